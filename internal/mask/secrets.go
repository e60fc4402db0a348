package mask

import (
	"math/bits"
	"regexp"
	"strings"
)

// hidden stands in for a secret.
const hidden = "***"

// secrets hides the secrets that show by their shape, and those that show by their name.
func secrets(s string) string {
	s = urlPasswords(privateKeys(s))
	for left := hinted(s); left != 0; left &= left - 1 {
		s = shapes[bits.TrailingZeros64(left)].apply(s)
	}
	return blobs(namedValues(elements(s)))
}

// An editor replaces stretches of a text, from left to right. It copies nothing until it must.
type editor struct {
	text string
	done int
	out  []byte
}

// hide replaces a stretch, unless it is empty or hidden already.
func (e *editor) hide(start, end int) {
	if strings.Trim(e.text[start:end], "*\n") != "" {
		e.replace(start, end, hidden)
	}
}

func (e *editor) replace(start, end int, with string) {
	lineBreaks := strings.Repeat("\n", strings.Count(e.text[start:end], "\n"))
	e.out, e.done = append(e.out, e.text[e.done:start]+with+lineBreaks...), end
}

func (e *editor) String() string {
	if e.out == nil {
		return e.text
	}
	return string(e.out) + e.text[e.done:]
}

// A shape hides the group of its pattern that took part in a match. The pattern runs
// only on text that holds the hint, because regular expressions are slow and secrets rare.
type shape struct {
	hint    string
	pattern *regexp.Regexp
}

var shapes = append([]shape{
	{"gAAAAA", regexp.MustCompile(`(gAAAAA[\w=%-]{20,})`)},                      // a Fernet token
	{"eyJ", regexp.MustCompile(`(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,})`)},         // a JSON web token
	{"content", regexp.MustCompile(`content\\*["']?: *u?\\*["']?([\w-]{43}=)`)}, // a Fernet key, as TripleO lists them
	{"==", regexp.MustCompile(`\b(AQ[A-Za-z0-9+/]{36}==)`)},                     // a Ceph key
	{"uthorization", regexp.MustCompile(`uthorization\\*["']?[:=,] *u?\\*["']?(?i:basic|bearer|negotiate|token) +([\w+/=.~-]{8,})`)},
	{"chpasswd", regexp.MustCompile(`echo +\\*["']?[\w.-]+: ?([^\s'"\\|]+)\\*["']? *\| *(?:sudo +)?chpasswd`)},
	{"IDENTIFIED BY", regexp.MustCompile(`IDENTIFIED BY +(?:PASSWORD +)?` + argument)},
	{"identified by", regexp.MustCompile(`identified by +\\*'([^'\n]*[^'\\\n])`)},
}, commands...)

// hintBytes has, for each of a hint's first two bytes, a bit for each shape: there is room for 64.
var hintBytes = func() (table [2][256]uint64) {
	for i, r := range shapes {
		table[0][r.hint[0]] |= 1 << i
		table[1][r.hint[1]] |= 1 << i
	}
	return table
}()

// hinted finds the shapes whose hint may be in a text. One pass costs less than a search for each.
func hinted(s string) (found uint64) {
	for i := 1; i < len(s); i++ {
		found |= hintBytes[0][s[i-1]] & hintBytes[1][s[i]]
	}
	return found
}

func (r shape) apply(s string) string {
	if !strings.Contains(s, r.hint) {
		return s
	}
	e := editor{text: s}
	for _, m := range r.pattern.FindAllStringSubmatchIndex(s, -1) {
		for group := 2; group < len(m); group += 2 {
			if m[group] >= 0 {
				e.hide(m[group], m[group+1])
			}
		}
	}
	return e.String()
}

var (
	keyMarker = regexp.MustCompile(`-----(BEGIN|END) [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----`)
	// Of a key that lacks its start or its end, these find the line that is too short for a blob.
	keyTail = regexp.MustCompile(`(?m)(?:^ *|\\n)([A-Za-z0-9+/=]+)(?:\n *|\\+n)\z`)
	keyHead = regexp.MustCompile(`^[^\n]*(?:\n *[A-Za-z0-9+/=]{16,}(?m:$))*`)
)

// privateKeys hides what stands between the markers of a PEM key. A key that was
// cut short does not take the rest of the text with it.
func privateKeys(s string) string {
	if !strings.Contains(s, "PRIVATE KEY") {
		return s
	}
	e, markers, after := editor{text: s}, keyMarker.FindAllStringSubmatchIndex(s, -1), 0
	begins := func(i int) bool { return s[markers[i][2]] == 'B' }
	for i, m := range markers {
		next := len(s)
		if i+1 < len(markers) {
			next = markers[i+1][0]
		}
		switch {
		case begins(i) && next < len(s) && !begins(i+1):
			e.hide(m[1], next)
		case begins(i):
			e.hide(m[1], m[1]+len(keyHead.FindString(s[m[1]:next])))
		case i == 0 || !begins(i-1):
			if tail := keyTail.FindStringSubmatchIndex(s[after:m[0]]); tail != nil {
				e.hide(after+tail[2], after+tail[3])
			}
		}
		after = m[1]
	}
	return e.String()
}

const (
	slashes = `(?://|\\/\\/)`
	wrap    = ` *\|?\n[ |]*` // of a table's cell
	// Heat puts a space after each colon of a nested reason, and again at each level.
	spacedColon = `:(?:` + wrap + `| +)`
)

var (
	urlBody = regexp.MustCompile(`: *//(?:: +|[^\s"'@/])*` + wrap + `[^\s"'@]*@[^\s"']*` +
		`|:` + slashes + `[^\s"']+` +
		`|` + spacedColon + slashes + `(?:` + spacedColon + `|[^\s"'])+`)
	// A transport URL names several hosts, each with its own password.
	nextHost = regexp.MustCompile(`,[^,@:/]*:`)
	login    = regexp.MustCompile(`(?s)^[^/:\[]*: *(.*)@`)
	port     = regexp.MustCompile(`^\d{1,5}\\?[/?\s]`)
)

// urlPasswords hides the password of user:password@host, even one with an unescaped / or @.
func urlPasswords(s string) string {
	if !strings.Contains(s, "@") {
		return s
	}
	e := editor{text: s}
	for _, url := range urlBody.FindAllStringIndex(s, -1) {
		for start := url[1] - len(strings.TrimLeft(s[url[0]+1:url[1]], " |\n\\/")); start < url[1]; {
			at, end := strings.IndexByte(s[start:url[1]], '@'), url[1]
			if at < 0 {
				break
			}
			if next := nextHost.FindStringIndex(s[start+at : end]); next != nil {
				end = start + at + next[0]
			}
			if m := login.FindStringSubmatchIndex(s[start:end]); m != nil && !port.MatchString(s[start+m[2]:end]) {
				e.hide(start+m[2], start+m[3])
			}
			start = end + 1
		}
	}
	return e.String()
}

var inBase64 = alphanumericOr("+/")

// blobs hides long runs of base64: user data, or a line of a key that is seen without its markers.
func blobs(s string) string {
	const shortest = 60
	e := editor{text: s}
	for start := 0; start+shortest <= len(s); {
		end := start + shortest
		// Looking from the far end skips most of an ordinary line.
		from := end
		for from > start && inBase64[s[from-1]] {
			from--
		}
		if from > start {
			start = from
			continue
		}
		for end < len(s) && inBase64[s[end]] {
			end++
		}
		if looksRandom(s[start:end]) {
			e.hide(start, end)
		}
		start = end
	}
	return e.String()
}

// looksRandom tells base64, which is two fifths capitals, from paths, digests and CamelCase.
func looksRandom(run string) bool {
	var upper, lower, digits int
	for _, c := range []byte(run) {
		switch {
		case c >= 'a':
			lower++
		case c >= 'A':
			upper++
		case c >= '0':
			digits++
		}
	}
	return digits > 0 && min(upper, lower) > len(run)/5
}
