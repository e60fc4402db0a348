package heatlog

import (
	"regexp"
	"strings"
	"time"

	"github.com/heatscope/heatscope/internal/fact"
	"github.com/heatscope/heatscope/parse/internal/reason"
	"github.com/heatscope/heatscope/parse/internal/stamp"
)

// finish adds the facts of a complete record.
func (s *Scanner) finish(r *record) {
	if r.layout != "" {
		s.Coverage.Layout = r.layout
	}
	var m match
	w := r.find(&m)
	switch {
	case w == nil && !s.readOther(r, &m):
		return
	case w != nil && w.traced:
		m.reason = r.cause()
	}
	if m.Kind == fact.Crashed && r.backup {
		m.Detail = fact.ThroughBackup
	}
	m.Reason = s.parseReason(m.reason)
	s.add(r, &m.Fact)
	if r.persisting && m.Reason != nil {
		s.add(r, &fact.Fact{Kind: fact.StateLost, Reason: m.Reason})
	}
	if m.Status == fact.InProgress && r.clock == fact.Local {
		_, at, _ := strings.Cut(m.reason, " started at ")
		s.addZone(r, at)
	}
}

func (r *record) find(m *match) *wording {
	var book *phrasebook
	switch {
	case strings.HasPrefix(r.logger, "heat.engine"):
		book = engineWordings
	case r.level == "DEBUG":
		return nil
	case strings.HasPrefix(r.logger, "oslo_service"), r.logger == "heat.openstack.common.service":
		book = launcherWordings
	case strings.HasPrefix(r.logger, "oslo_messaging"), strings.HasPrefix(r.logger, "oslo.messaging"):
		book = messagingWordings
	default:
		return nil
	}
	if strings.IndexByte(r.message, '\n') < 0 {
		return book.find(&r.line, m)
	}
	// An editor may have wrapped the line at any space. A reason keeps its own breaks.
	if w := book.find(&r.line, m); w != nil && w.kind == fact.StackState {
		return w
	}
	unwrapped := r.line
	unwrapped.message = strings.Join(strings.Fields(r.message), " ")
	return book.find(&unwrapped, m)
}

// cause is the exception that a record reports, wherever it stands.
func (r *record) cause() string {
	switch inline := inlineException(r.message); {
	case r.exception.Text != "":
		return r.exception.Text
	case inline != "":
		return inline
	case isFailureLine(r.message):
		return ""
	}
	return r.message
}

// Cluster error, stack status: CREATE_FAILED, stack_id: 5c1e, reason: Timed out
var magnum = regexp.MustCompile(`stack status: (\w+),\s+stack_id: ([\w-]+),\s+reason: ((?s).*)`)

// readOther reads a record that has no wording of its own.
func (s *Scanner) readOther(r *record, m *match) bool {
	*m = match{}
	alarming := r.level == "ERROR" || r.level == "TRACE" || r.level == "CRITICAL"
	switch {
	case r.level == "DEBUG":
		return false
	case r.level == "":
		s.Heat = s.Heat || r.engine
		m.Kind, m.reason = fact.Remark, r.exception.Text
		if r.eventlet || r.backup {
			m.Kind = fact.Crashed
		}
		return r.engine && m.reason != ""
	case !alarming && (strings.HasSuffix(r.logger, "wsgi") || strings.HasSuffix(r.logger, "wsgi.server") || strings.HasPrefix(r.logger, "heat.api")):
		if readAccess(r.message, &m.Fact) {
			s.Heat, s.Coverage.API = true, true
		}
		return m.Kind != 0
	case strings.HasPrefix(r.logger, "magnum"):
		found := magnum.FindStringSubmatch(r.message)
		if found == nil {
			return false
		}
		s.Heat = true
		m.Kind, m.Medium, m.StackID, m.Parent, m.reason = fact.StackListed, fact.Listing, found[2], fact.NoParent, found[3]
		m.Action, m.Status, _ = fact.ParseState(found[1])
		return m.Status != fact.NoStatus
	case strings.HasPrefix(r.logger, "oslo") && strings.Contains(r.logger, "db.") && r.level != "INFO",
		alarming && (reason.MentionsDatabase(r.exception.Text) || reason.MentionsDatabase(r.message)) && r.logger != "root":
		if m.Kind, m.reason = fact.DatabaseError, r.cause(); strings.Contains(r.message, "; reconnecting") {
			m.Status = fact.InProgress
		}
		return reason.MentionsDatabase(m.reason) || strings.HasPrefix(m.reason, "SQL connection failed")
	}
	m.Kind, m.reason = fact.Remark, r.cause()
	return alarming && m.reason != "" && (strings.HasPrefix(r.logger, "heat") || r.engine)
}

func (s *Scanner) parseReason(text string) *fact.Reason {
	if text == "" {
		return nil
	}
	parsed, known := s.reasons[text]
	if !known {
		if parsed = reason.Parse(text); s.reasons == nil {
			s.reasons = map[string]*fact.Reason{}
		}
		s.reasons[text] = parsed
	}
	return parsed
}

func (s *Scanner) add(r *record, f *fact.Fact) {
	f.Host, f.PID, f.Request = r.host, r.pid, r.request
	if f.Medium == fact.Log {
		f.Time, f.Clock = r.time, r.clock
	}
	if strings.HasPrefix(f.StackID, "<") || strings.HasPrefix(f.StackID, ".") || f.StackID == "None" {
		f.StackID = "" // Someone redacted it.
	}
	words, cause := fact.Quote{Line: r.number, Text: r.message}, r.exception
	if r.message == "" {
		words, cause = cause, fact.Quote{}
	}
	if f.Kind == fact.Converging || f.Kind == fact.WorkersStopped {
		words.Text = "" // They are many, and prove nothing that a finding would quote.
	}
	if !s.repeats.fold(f, words) {
		s.Facts.Add(f, words, cause)
	}
}

// addZone uses the one message that gives the time in UTC beside the local one.
func (s *Scanner) addZone(r *record, at string) {
	if utc, _, _, ok := stamp.Cut(at); ok && r.time != 0 {
		offset := r.time.Since(utc).Round(15 * time.Minute)
		s.add(r, &fact.Fact{Kind: fact.ZoneShown, Number: int(offset.Minutes())})
	}
}

// Message takes a line that has lost its prefix if it can only be the engine's,
// and reports whether it was.
func (s *Scanner) Message(number int, text string) bool {
	l := line{level: "INFO", logger: "heat.engine", message: text}
	if w := engineWordings.find(&l, &match{}); w == nil || !w.alone {
		return false
	}
	s.Heat = true
	s.begin(number, &l)
	return true
}
