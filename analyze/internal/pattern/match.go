package pattern

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
	"github.com/heatscope/heatscope/internal/words"
)

// A match is what a pattern found in a case.
type match struct {
	progress   diagnosis.Progress
	confidence diagnosis.Confidence
	since      fact.Time
	summary    string
	culprits   []culprit
	evidence   []citation
	bugs       []bug
	candidates []string
	// consequences are those that the ranker cannot see for itself.
	consequences []string
	remedy       func(*remedy.Plan)
}

// A citation is a fact and what it proves.
type citation struct {
	*fact.Fact
	shows string
}

// cite adds evidence, if there is any.
func (m *match) cite(f *fact.Fact, shows string, arguments ...any) {
	if f != nil && !slices.ContainsFunc(m.evidence, func(c citation) bool { return c.Origin == f.Origin }) {
		m.evidence = append(m.evidence, citation{f, fmt.Sprintf(shows, arguments...)})
	}
}

// citeWork shows where a span began, or the hook at which it stands.
func (m *match) citeWork(span *history.Span) {
	switch {
	case span.Hook != nil:
		m.cite(span.Hook, "%s pauses at a hook", nameOf(span.Resource))
	case span.Began.Medium == fact.Listing:
		m.cite(span.Began, "%s is %s", nameOf(span.Resource), fact.State(span.Action, span.Status))
	case span.Began == span.Ended:
		m.cite(span.Ended, "%s is cut short", nameOf(span.Resource))
	default:
		m.cite(span.Began, "the %s of %s begins", span.Action.Verb(), nameOf(span.Resource))
	}
}

// citeState shows the state in which an operation stands.
func (m *match) citeState(op *history.Operation) {
	switch name := stackName(op.Stack); {
	case op.Ended != nil && !op.Inferred:
		m.cite(op.Ended, "%s is %s", name, fact.State(op.Action, op.Status))
	case op.Ended != nil:
		m.cite(op.Ended, "the %s of %s cannot have outlasted this", op.Action.Verb(), name)
	case op.Began.Medium == fact.Listing:
		m.cite(op.Began, "%s is %s", name, fact.State(op.Action, op.Status))
	case !op.Guessed:
		m.cite(op.Began, "the %s of %s begins", op.Action.Verb(), name)
	}
}

func (m *match) citeDeath(d *history.Death) {
	switch {
	case d == nil || d.Fact == nil:
	case d.Fact.Kind == fact.HostStarted || d.Fact.Kind == fact.EngineStarted:
		m.cite(d.Fact, "the engine starts anew, so the old worker is gone")
	default:
		m.cite(d.Fact, "the worker is gone")
	}
}

func (m *match) blame(spans ...*history.Span) {
	for _, span := range spans {
		m.blameResource(span.Resource)
	}
}

func (m *match) blameResource(r *history.Resource) {
	const mostChecked = 64 // Only the few that patterns add by hand can come twice.
	if r != nil && !slices.ContainsFunc(m.culprits[:min(len(m.culprits), mostChecked)], func(c culprit) bool { return c.resource == r }) {
		m.culprits = append(m.culprits, culprit{stack: r.Stack, resource: r})
	}
}

// A culprit is a resource, or one that only a reason's path shows below a known place.
type culprit struct {
	stack    *history.Stack
	resource *history.Resource
	below    []string
	unnamed  *history.Resource // a listed resource whose name was cut off
	reason   *fact.Reason
}

func (c culprit) path() string {
	steps := c.stack.Path()
	if c.resource != nil {
		steps = append(steps, c.resource.Name)
	}
	return strings.Join(append(steps, c.below...), "/")
}

// known returns the resource itself, if the input shows more of it than its name.
func (c culprit) known() *history.Resource {
	if len(c.below) == 0 && c.resource != nil {
		return c.resource
	}
	if c.unnamed != nil {
		return c.unnamed
	}
	return &history.Resource{}
}

func nameOf(r *history.Resource) string {
	if r.Name == "" {
		return "a resource"
	}
	return r.Path()
}

func namesOf(spans []*history.Span) string {
	names := make([]string, len(spans))
	for i, span := range spans {
		names[i] = nameOf(span.Resource)
	}
	return remedy.List(names)
}

func stackName(s *history.Stack) string {
	switch {
	case s.Name != "":
		return s.Name
	case s.ID != "":
		return s.ID
	}
	return "the stack"
}

// nestedName calls a nested stack by its path, which is shorter than its name.
func nestedName(s *history.Stack) string {
	if s.Via != nil {
		return s.Via.Path()
	}
	return stackName(s)
}

func target(s *history.Stack) remedy.Stack { return remedy.Stack{Name: s.Name, ID: s.ID} }

// sure is high confidence if the proof is whole, and otherwise medium.
func sure(proven bool) diagnosis.Confidence {
	if proven {
		return diagnosis.High
	}
	return diagnosis.Medium
}

// forHowLong says how long something has lasted by now, or nothing if that is unknown.
func (c *Case) forHowLong(since fact.Time) string {
	if d := c.cloud.Now.Since(since); d >= time.Second {
		return " for " + words.Duration(d)
	}
	return ""
}

// whenTimeout says when the root's timeout fires, as far as the input shows.
func (c *Case) whenTimeout() string {
	if !c.running() || c.Op.Start == 0 || c.Op.Guessed {
		return ""
	}
	limit, known := c.timeout()
	left := limit - c.cloud.Now.Since(c.Op.Start)
	switch {
	case known && left > 0:
		return fmt.Sprintf(" The stack's timeout of %s fires in %s.", words.Duration(limit), words.Duration(left))
	case known:
		return fmt.Sprintf(" The stack's timeout of %s has passed without firing.", words.Duration(limit))
	case left > 0:
		return fmt.Sprintf(" Unless the stack has a timeout of its own, it times out in %s.", words.Duration(left))
	}
	return fmt.Sprintf(" The default timeout of %s has passed, so the stack has a longer one or nothing works on it.", words.Duration(limit))
}

// timeout returns the root's timeout, and whether that is its own rather than the default.
func (c *Case) timeout() (limit time.Duration, known bool) {
	if c.Root.Timeout > 0 {
		return c.Root.Timeout, true
	}
	for _, site := range c.cloud.Sites {
		if site.Timeout > 0 {
			return site.Timeout, false
		}
	}
	return time.Hour, false
}

// overdue reports whether the root has outrun its own timeout, and the grace after it.
func (c *Case) overdue() bool {
	limit, known := c.timeout()
	return known && c.running() && c.cloud.Now.Since(c.Op.Start) > limit+5*time.Minute
}

// waitingOrEnded is the progress of work that nothing proves stuck.
func (c *Case) waitingOrEnded() diagnosis.Progress {
	switch {
	case c.overdue():
		return diagnosis.Stuck
	case c.running():
		return diagnosis.Waiting
	}
	return diagnosis.Ended
}

// by names a worker in a sentence, if it is known.
func by(w history.Worker) string {
	if where := w.String(); where != "" {
		return " (" + where + ")"
	}
	return ""
}

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}
