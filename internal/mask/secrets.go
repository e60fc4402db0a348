package mask

import (
	"regexp"
	"strings"
)

// hidden stands in for a secret.
const hidden = "***"

// A rule hides the last group of its pattern. The pattern runs only on text that
// holds one of the hints, because regular expressions are slow and secrets rare.
type rule struct {
	hints   []string
	pattern *regexp.Regexp
}

const (
	secretKey = `[\w.-]*(?:password|passwd|passphrase|adminpass|_pass|secret|token|private_key|encryption_key|secret_key|api_?key|access_key|user_data|signature|awsaccesskeyid|temp_url_sig|temp_url_key)`
	quoted    = `\\"(?:[^\\\n]|\\[^"])*|"(?:[^"\\\n]|\\.)*|'(?:[^'\\\n]|\\.)*`
)

var keyHints = []string{"pass", "secret", "token", "key", "user_data", "signature", "temp_url"}

var rules = []rule{
	{[]string{"private key"}, regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----(.*?)(?:-----END |\z)`)},
	{[]string{"://", ": //"}, regexp.MustCompile(`: ?//[^\s/:@]*: ?([^\s/]+)@`)},
	{keyHints, regexp.MustCompile(`(?i)` + secretKey + `(?:\\?["'])? *[=:] *[ub]?(` + quoted + `|[^\s"'&,;}]+)`)},
	{keyHints, regexp.MustCompile(`(?i)--` + secretKey + ` +(` + quoted + `|[^\s-]\S*)`)},
	{[]string{"authorization"}, regexp.MustCompile(`(?i)authorization["']?: *["']?(?:basic|bearer) +([^\s"']+)`)},
	{[]string{"gaaaaa"}, regexp.MustCompile(`\b(gAAAAA[\w=-]{20,})`)},
}

func secrets(s string) string {
	lower := strings.ToLower(s)
	for _, r := range rules {
		for _, hint := range r.hints {
			if strings.Contains(lower, hint) {
				s = r.apply(s)
				break
			}
		}
	}
	return s
}

func (r rule) apply(s string) string {
	var out strings.Builder
	done := 0
	for _, m := range r.pattern.FindAllStringSubmatchIndex(s, -1) {
		start, end := m[len(m)-2], m[len(m)-1]
		start += len(s[start:end]) - len(strings.TrimLeft(s[start:end], `\"'`))
		out.WriteString(s[done:start] + hidden + strings.Repeat("\n", strings.Count(s[start:end], "\n")))
		done = end
	}
	return out.String() + s[done:]
}
