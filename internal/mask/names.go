package mask

import (
	"regexp"
	"slices"
	"strings"
)

var (
	inKey          = alphanumericOr("-_.")
	isAlphanumeric = alphanumericOr("")
)

// namedValues hides the values whose names call them secret, in whatever notation.
func namedValues(s string) string {
	e := editor{text: s}
	for i := 0; i < len(s); i++ {
		start := i
		for i < len(s) && inKey[s[i]] {
			i++
		}
		if i == start || i == len(s) {
			continue
		}
		if p, ok := pairAt(s, start, i); ok && (isSecretName(p.name) || p.name == "value" && labelledSecret(s, start)) {
			p.hideValue(&e)
			i = max(i, e.done-1)
		}
	}
	return e.String()
}

// A pair is a name that a value follows.
type pair struct {
	name     string
	start    int    // of the name
	quote    string // that closes the name, with its backslashes
	notation notation
	value    int // where it starts
}

type notation int

const (
	assignment notation = iota // password=x, password = x, password => x
	colon                      // password: x, "password": "x"
	option                     // --password x, ['--password', 'x'], ('X-Auth-Token', 'x')
	tableRow                   // | password | x |
	complaint                  // Parameter 'password' is invalid: "x" does not match
)

// pairAt reads what follows the word s[start:end].
func pairAt(s string, start, end int) (p pair, ok bool) {
	p = pair{name: s[start:end], start: start, quote: quoteAt(s[end:])}
	rest := skipSpaces(s[end+len(p.quote):])
	isOption, skip := strings.HasPrefix(p.name, "--"), 1
	switch {
	case rest == "":
		return p, false
	case rest[0] == '=':
		if strings.HasPrefix(rest, "=>") {
			skip = 2
		}
		p.notation, ok = assignment, !strings.HasPrefix(rest, "==")
	case rest[0] == ':':
		// Not a type, such as OS::Barbican::Secret.
		p.notation, ok = colon, !strings.HasPrefix(rest, "::") && !strings.HasSuffix(s[:start], "::")
	case rest[0] == ',':
		p.notation, ok = option, p.quote != "" && (isOption || strings.HasPrefix(p.name, "X-"))
	case rest[0] == '|' && !isOption:
		p.notation, ok = tableRow, strings.HasSuffix(s[:start], "| ")
	case isOption:
		p.notation, ok, skip = option, p.quote == "" && (s[end] == ' ' || s[end] == '\n') && rest[0] != '-', 0
	case p.quote != "":
		p.notation, ok, skip = complaint, strings.HasPrefix(rest, "is invalid:"), len("is invalid:")
	}
	if ok {
		p.value = len(s) - len(skipSpaces(rest[skip:]))
	}
	return p, ok
}

func skipSpaces(s string) string {
	for s != "" && s[0] == ' ' {
		s = s[1:]
	}
	return s
}

// Secret names end in one of these, once case, punctuation and a last number are set aside.
var (
	secretEndings = []string{
		"password", "passwords", "passwd", "passphrase", "adminpass", "rootpass", "dbpass", "secret", "token", "credential",
		"userdata", "outputvalue", "signature", "awsaccesskeyid", "tempurlsig", "cookie",
	}
	// Most keys are no secret: public_key, output_key, ssh_key.
	secretKeys = []string{
		"private", "secret", "encryption", "api", "access", "auth", "tempurl", "signing", "fernet",
		"admin", "client", "master", "shared", "ssl", "tls", "hmac", "license", "activation",
	}
	// These are too short to count inside a word, as in bypass.
	secretWords = []string{"pass", "pwd", "pw", "psk"}
)

func isSecretName(name string) bool {
	var buffer [24]byte
	at := len(buffer)
	for i := len(name) - 1; i >= 0 && at > 0; i-- {
		if c := name[i]; c >= 'A' && isAlphanumeric[c] {
			at--
			buffer[at] = c | 0x20
		}
	}
	letters := string(buffer[at:])
	if len(letters) < 3 {
		return false
	}
	if kind, isKey := strings.CutSuffix(letters, "key"); isKey {
		return endsInAny(kind, secretKeys)
	}
	if i := strings.LastIndexAny(name, "_-"); i > 0 && slices.ContainsFunc(secretWords, func(w string) bool { return strings.EqualFold(w, name[i+1:]) }) {
		return true
	}
	return endsInAny(letters, secretEndings)
}

func endsInAny(s string, endings []string) bool {
	for _, ending := range endings {
		if strings.HasSuffix(s, ending) {
			return true
		}
	}
	return false
}

var label = regexp.MustCompile(`["']name\\*["']: *u?\\*["']([\w.-]+)`)

// labelledSecret recognises a deployment's input, {"name": "db_password", "value": "x"},
// from a place inside it.
func labelledSecret(s string, at int) bool {
	const reach = 300
	before, after := s[max(0, at-reach):at], s[at:min(len(s), at+reach)]
	after, _, _ = strings.Cut(after, "}")
	open := strings.LastIndexByte(before, '{')
	if open < 0 {
		return false
	}
	m := label.FindStringSubmatch(before[open:] + after)
	return m != nil && isSecretName(m[1])
}
