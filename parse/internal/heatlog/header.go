// Package heatlog turns the log lines of Heat's processes into facts.
package heatlog

import (
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
	"github.com/heatscope/heatscope/internal/mask"
	"github.com/heatscope/heatscope/parse/internal/stamp"
)

// A line is a log line with its prefixes read.
type line struct {
	time    fact.Time
	clock   fact.Clock
	host    string
	program string // as syslog names it
	pid     int
	level   string // "" in a line that a program printed without logging it
	logger  string
	request string
	bare    bool // it has no [context], which marks a line of a traceback
	message string
	trace   string // a traceback that came in a field of its own
}

const shortestLine = len("INFO heat.x")

// read fills in l from any of the line formats, and reports whether s is a log line.
func (l *line) read(s string) bool {
	if *l = (line{}); len(s) < shortestLine {
		return false
	}
	if l.readOslo(s) && strings.IndexByte(l.message, 0x1b) < 0 {
		return true
	}
	*l = line{}
	if s = strings.TrimLeft(mask.Uncolour(s), " \t"); strings.HasPrefix(s, "{") {
		return l.readJSON(s)
	}
	s = l.cutCollector(cutFileName(s))
	return l.readOslo(s) || l.readApache(s) || l.readPrinted(s) || l.readPrefixed(s)
}

// readOslo reads oslo.log's format. The time and the pid may be missing.
//
//	2022-12-07 06:22:49.602 24651 ERROR heat.engine.worker [req-5bba - admin - default default] Failed to …
func (l *line) readOslo(s string) bool {
	t, clock, s, dated := stamp.Cut(s)
	word, s := cutWord(s)
	pid, numbered := number(word)
	if numbered {
		word, s = cutWord(s)
	}
	if !isLevel(word) {
		return false
	}
	logger, s := cutWord(s)
	plausible := strings.HasPrefix(logger, "heat.") || strings.Contains(logger, ".") && (l.program != "" || strings.HasPrefix(logger, "oslo"))
	if !dated && !plausible {
		return false // Prose may begin with ERROR too.
	}
	if dated && (l.time == 0 || l.clock != fact.UTC) {
		l.time, l.clock = t, clock
	}
	if numbered {
		l.pid = pid
	}
	l.level, l.logger = word, logger
	l.readContext(s)
	return true
}

func (l *line) readContext(s string) {
	end := -1
	if strings.HasPrefix(s, "[") {
		end = strings.IndexByte(s, ']')
	}
	// In a traceback, "[SQL: …]" and "[Errno 111]" are text.
	if end < 0 || !isContext(s[1:end]) && (l.level == "ERROR" || l.level == "TRACE") {
		l.bare, l.message = true, s
		return
	}
	// Of two request ids the second is this service's.
	for context := s[1:end]; ; {
		word, rest := cutWord(context)
		if strings.HasPrefix(word, "req-") {
			l.request = word
		} else if word != "None" {
			break
		}
		context = rest
	}
	l.message = strings.TrimPrefix(s[end+1:], " ")
	if strings.HasPrefix(l.message, "<") { // A site's own field, such as <5c1e:shop>.
		_, l.message = cutWord(l.message)
	}
}

func isContext(s string) bool {
	return strings.HasPrefix(s, "-") || strings.HasPrefix(s, "None") || strings.Contains(s, "req-") ||
		strings.HasPrefix(s, "..") || strings.HasPrefix(s, "…") || strings.HasPrefix(s, "<") || s == ""
}

func isLevel(s string) bool {
	switch s {
	case "DEBUG", "INFO", "WARNING", "ERROR", "TRACE", "CRITICAL", "WARN", "AUDIT":
		return true
	}
	return false
}

// cutWord returns the first word of s, and what follows the space after it.
func cutWord(s string) (word, rest string) {
	for s != "" && s[0] == ' ' {
		s = s[1:]
	}
	if end := strings.IndexByte(s, ' '); end >= 0 {
		return s[:end], s[end+1:]
	}
	return s, ""
}

func number(s string) (n int, ok bool) {
	if s == "" || len(s) > 9 {
		return 0, false
	}
	for i := range len(s) {
		if s[i]-'0' > 9 {
			return 0, false
		}
		n = n*10 + int(s[i]-'0')
	}
	return n, true
}

// IsLine reports whether s is a log line, of any program.
func IsLine(s string) bool {
	var l line
	return l.read(s)
}

// BreaksOff reports whether s is a log line that ends before its message begins.
func BreaksOff(s string) bool {
	var l line
	return l.read(s) && l.level != "" && (!l.bare && l.message == "" || l.bare && strings.HasPrefix(l.message, "[") && isContext(l.message[1:]))
}

// StartsRecord reports whether s is a log line that does not continue the one before.
func StartsRecord(s string) bool {
	var l line
	return l.read(s) && !l.bare && l.level != ""
}

// Describe returns a log line's request id, and whether it is part of a traceback's frames.
func Describe(s string) (request string, frame bool) {
	var l line
	if !l.read(s) {
		return "", strings.HasPrefix(s, `  File "`)
	}
	return l.request, (l.bare || l.level == "") && !isException(l.message)
}
