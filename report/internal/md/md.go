// Package md turns any text into Markdown that renders as that text.
//
// It uses code spans and no backslashes: they read better raw, and only in code
// do trackers leave addresses, @mentions and #references alone.
package md

import (
	"regexp"
	"strings"
)

var (
	// An underscore between letters or digits is inert, as in CREATE_FAILED.
	markup = regexp.MustCompile("[`*~|<>\\[\\]{}\\\\@#$]|&[^ ]|(?:^|[^a-zA-Z0-9])_|_(?:$|[^a-zA-Z0-9])|://|(?i:www\\.)|:[a-z+-][\\w+-]*:")
	// These open a list, a rule or a heading, but only at the start of a line.
	opener = regexp.MustCompile(`^(?:[-+=]+|\d+[.)])$`)
)

// Text returns s on one line, with each word that could be taken for markup set as code.
func Text(s string) string {
	words := strings.Fields(s)
	for i, word := range words {
		switch {
		case i == 0 && opener.MatchString(word):
			words[i] = Code(word)
		case markup.MatchString(word):
			inner := strings.TrimRight(word, ".,;")
			words[i] = Code(inner) + word[len(inner):]
		}
	}
	return strings.Join(words, " ")
}

var quotation = regexp.MustCompile("(?:^| )`([^`]+)`[.,;:]?(?: |$)")

// Phrase is Text for heatscope's own sentences, in which backticks quote a message.
func Phrase(s string) string {
	m := quotation.FindStringSubmatchIndex(s)
	if m == nil || strings.TrimSpace(s[m[2]:m[3]]) == "" {
		return Text(s)
	}
	quoted := Code(s[m[2]:m[3]]) + strings.TrimSpace(s[m[3]+1:m[1]])
	return strings.TrimSpace(Text(s[:m[0]]) + " " + quoted + " " + Phrase(s[m[1]:]))
}

// Code returns s on one line as a code span, or "" if it is blank.
func Code(s string) string {
	if s = strings.Join(strings.Fields(s), " "); s == "" {
		return ""
	}
	if s[0] == '`' || s[len(s)-1] == '`' {
		s = " " + s + " "
	}
	ticks := strings.Repeat("`", longestTicks(s)+1)
	return ticks + s + ticks
}

// Block returns s unchanged between fences, each line after the indent.
func Block(indent, language, s string) string {
	fence := strings.Repeat("`", max(3, longestTicks(s)+1))
	fenced := fence + language + "\n" + strings.TrimRight(s, "\n") + "\n" + fence
	return indent + strings.ReplaceAll(fenced, "\n", "\n"+indent)
}

func longestTicks(s string) (longest int) {
	run := 0
	for i := range len(s) {
		if run++; s[i] != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}
