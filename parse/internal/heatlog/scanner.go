package heatlog

import (
	"slices"
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
)

// A Scanner groups log lines into records and adds their facts to a builder.
// What it finds depends on the lines alone, so parts of a log can be scanned apart.
type Scanner struct {
	Facts *fact.Builder
	// Shared says that other programs write to this log, so only lines that name
	// Heat as their program or logger count.
	Shared bool

	// Coverage is what the lines so far span.
	Coverage fact.Coverage
	// Heat says that some line was certainly Heat's. Until then the facts may be
	// another service's, since all of OpenStack shares its libraries' wordings.
	Heat bool

	current record    // the last record, which a line with no prefix continues
	held    []*record // those that a traceback may yet follow, one per process
	last    *record   // whichever of them got the last line
	repeats repeats
	reasons map[string]*fact.Reason
}

// A record is a message with the lines that continue it and its traceback.
type record struct {
	line
	number int
	traceback
	traced bool // lines now go to the traceback
}

// Scan reads text that holds nothing but a log, and returns its number of lines.
func (s *Scanner) Scan(text string) (lines int) {
	for text != "" {
		var next string
		next, text, _ = cutByte(text, '\n')
		next = strings.TrimSuffix(next, "\r")
		lines++
		if len(next) < shortestLine && s.last == nil {
			continue
		}
		if s.Shared && !strings.Contains(next, "heat") && !strings.Contains(next, "@h-") {
			s.last = nil
		} else if !s.Line(lines, next) && !s.Shared {
			s.Continue(lines, next)
		}
	}
	return lines
}

// Line takes a line if it is a log line, and reports whether it was.
func (s *Scanner) Line(number int, text string) bool {
	var l line
	if !l.read(text) {
		return false
	}
	ours := strings.HasPrefix(l.logger, "heat")
	named := strings.Contains(l.program, "heat") || strings.Contains(l.program, "@h-")
	if !ours && !named && (s.Shared || l.program != "" && !strings.HasPrefix(l.logger, "magnum")) {
		s.last = nil
		return true
	}
	s.Heat = s.Heat || ours
	switch {
	case l.level == "":
		s.printed(number, &l)
	case l.bare && (l.level == "ERROR" || l.level == "TRACE"):
		s.cover(&l)
		s.traceLine(number, &l)
	case l.level == "DEBUG" && !ours && len(s.held) == 0: // Most of a debug log.
		s.cover(&l)
		s.last = nil
	default:
		s.cover(&l)
		s.begin(number, &l)
	}
	return true
}

// Continue takes a line with no prefix as more of the last record.
func (s *Scanner) Continue(number int, text string) {
	s.printed(number, &line{message: text})
}

// InRecord reports whether there is a record for Continue to add to.
func (s *Scanner) InRecord() bool { return s.last != nil }

// Break says that the next line does not continue the last.
func (s *Scanner) Break() { s.last = nil }

// Flush ends the text.
func (s *Scanner) Flush() {
	s.finishCurrent()
	for _, r := range s.held {
		s.finish(r)
	}
	s.held, s.last = nil, nil
	s.repeats.flush(s.Facts)
	clear(s.reasons)
}

func (s *Scanner) begin(number int, l *line) {
	s.finishCurrent()
	if i := s.heldFor(l); i >= 0 {
		s.finish(s.held[i])
		s.held = slices.Delete(s.held, i, i+1)
	}
	if l.level == "ERROR" || l.level == "CRITICAL" || l.level == "TRACE" || l.level == "" || isFailureLine(l.message) {
		s.last = &record{line: *l, number: number}
		s.hold(s.last)
	} else {
		s.current = record{line: *l, number: number}
		s.last = &s.current
	}
	for text := range strings.Lines(l.trace) {
		s.last.add(number, strings.TrimSuffix(text, "\n"))
	}
}

// isFailureLine recognises `CREATE: Server "web" …`, which is INFO and has a traceback.
func isFailureLine(message string) bool {
	action, _, found := cutByte(message[:min(len(message), len("SNAPSHOT:"))], ':')
	return found && fact.ParseAction(action) != fact.NoAction
}

func (s *Scanner) hold(r *record) {
	const mostProcesses = 64
	if len(s.held) == mostProcesses {
		s.finish(s.held[0])
		s.held = slices.Delete(s.held, 0, 1)
	}
	s.held = append(s.held, r)
}

func (s *Scanner) heldFor(l *line) int {
	return slices.IndexFunc(s.held, func(r *record) bool { return r.pid == l.pid && r.host == l.host })
}

func (s *Scanner) finishCurrent() {
	if s.current.number > 0 {
		s.finish(&s.current)
		s.current.number = 0
	}
}

// traceLine adds a prefixed line of a traceback to its process's record.
func (s *Scanner) traceLine(number int, l *line) {
	switch i := s.heldFor(l); {
	case i >= 0 && s.held[i].logger == l.logger:
		s.last = s.held[i]
	case s.current.number > 0 && s.current.pid == l.pid && s.current.logger == l.logger && s.current.time == l.time && l.time != 0:
		s.last = &s.current
	default: // Its record was cut off.
		orphan := *l
		orphan.message = ""
		s.begin(number, &orphan)
	}
	s.last.traced = true
	for text := range strings.SplitSeq(l.message, "\n") {
		s.last.add(number, text)
	}
}

// printed takes a line that did not come from a logger. Before Heat 6, the
// exception that kills a stack's thread is only ever printed.
func (s *Scanner) printed(number int, l *line) {
	const longestMessage = 16 << 10
	opens := strings.HasPrefix(strings.TrimLeft(l.message, " "), "Traceback (most recent")
	switch r := s.last; {
	case opens && (r == nil || r == &s.current || r.level == ""):
		s.begin(number, l)
		s.last.message, s.last.traced = "", true
	case r == nil:
	case opens || r.traced:
		r.traced = true
		r.add(number, l.message)
	case r.level != "DEBUG" && len(r.message) < longestMessage:
		r.message += "\n" + l.message
	}
}

func (s *Scanner) cover(l *line) {
	c := &s.Coverage
	c.Debug = c.Debug || l.level == "DEBUG"
	c.Engine = c.Engine || strings.HasPrefix(l.logger, "heat.engine")
	if l.time != 0 {
		c.See(fact.Sighting{Host: l.host, PID: l.pid, First: l.time, Last: l.time}, l.clock)
	}
}
