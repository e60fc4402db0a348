// Package mask is the one place where text from the input is made fit to show:
// secrets are replaced and whatever could steer a terminal is removed.
package mask

import (
	"regexp"
	"strings"
	"unicode"
)

// Text masks secrets and removes control characters. It keeps every line break,
// so that line numbers hold.
func Text(s string) string { return secrets(Plain(s)) }

// Name is Text for names and ids, nearly all of which need nothing done.
func Name(s string) string {
	for i := range len(s) {
		if !inName[s[i]] {
			return Text(s)
		}
	}
	return s
}

var inName = func() (set [256]bool) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.*" {
		set[c] = true
	}
	return set
}()

var (
	// Colour codes also arrive spelt out by terminals, syslog and JSON.
	colour = regexp.MustCompile(`(?:\x1b|\^\[|#033|\\u001[bB]|\\x1b|\\033)\[[0-9;]*[mK]`)
	escape = regexp.MustCompile(`\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])`)
)

// Uncolour removes colour codes, however they are spelt.
func Uncolour(s string) string {
	for _, sign := range [...]string{"\x1b", "^[", "#033", `\u001`, `\x1b`, `\033`} {
		if strings.Contains(s, sign) {
			return colour.ReplaceAllString(s, "")
		}
	}
	return s
}

// Plain removes escape sequences, control characters other than the line feed,
// and the invisible characters that reorder text.
func Plain(s string) string {
	if s = Uncolour(s); strings.Contains(s, "\x1b") {
		s = escape.ReplaceAllString(s, "")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', ' ' <= r && r <= '~':
			return r
		case r == '\t':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp):
			return -1
		}
		return r
	}, s)
}
