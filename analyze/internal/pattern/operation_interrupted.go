package pattern

import (
	"slices"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var operationInterrupted = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "operation-interrupted",
		Title:      "A cancel or another request ended the operation",
		Mechanism:  "Someone cancelled the operation or reset the stack, or a parent did so on its way out. Nothing in the stack failed by itself.",
		Evidence:   "`Operation cancelled`, `Stack … cancelled`, `Starting cancel of updating stack`, or `Stack status manually reset`.",
		LookAlikes: "A parent that times out or is deleted cancels its nested stacks; that is a consequence.",
		Releases:   "All.",
		Remedy:     "Find out why it was stopped, then repeat the operation.",
	},
	role:  wait,
	match: matchInterrupted,
}

func matchInterrupted(c *Case) *match {
	if c.running() && c.Op == c.Asked || c.ended(fact.Timeout) != nil {
		return nil
	}
	m := &match{progress: diagnosis.Ended, confidence: diagnosis.Medium}
	for _, n := range c.notes {
		if n.Kind == fact.CancelRequested && n.stack == c.Root {
			m.confidence, m.since = diagnosis.High, n.Time
			m.cite(n.Fact, "someone cancels the %s", c.action().Verb())
		} else if n.Kind == fact.Remark && n.Reason.Tag == fact.Cancelled {
			m.cite(n.Fact, "the work is cancelled")
		}
	}
	if op := c.ended(fact.Cancelled, fact.ManualReset); op != nil {
		m.since = op.End
		m.citeState(op)
	}
	cancelled := slices.IndexFunc(c.frontier, func(span *history.Span) bool { return span.Reason.Tag == fact.Cancelled })
	if cancelled >= 0 {
		m.cite(c.frontier[cancelled].Ended, "%s is cancelled", nameOf(c.frontier[cancelled].Resource))
	}
	// A legacy cancel leaves no event of its own: work is aborted, and the rollback begins.
	unprovoked := len(m.evidence) == 0 && c.Op != c.Asked && c.Asked.Began.Medium == fact.Event && !c.Asked.Guessed &&
		len(c.frontier) > 0 && c.frontier[0].Reason.Tag == fact.Aborted
	if unprovoked {
		m.cite(c.frontier[0].Ended, "%s is aborted, although nothing has failed", nameOf(c.frontier[0].Resource))
		m.cite(c.Op.Began, "the rollback begins")
	}
	if len(m.evidence) == 0 {
		return nil
	}
	m.summary = "The " + c.action().Verb() + " was stopped from outside, by a cancel, a reset or another request. Nothing shows a failure of its own."
	if m.blame(c.frontier...); len(c.frontier) > 0 {
		m.summary += " Unfinished: " + namesOf(c.frontier) + "."
	}
	if m.confidence != diagnosis.High && (c.Op == nil || c.Op.Guessed || unprovoked) {
		m.candidates = []string{"stack-timeout"}
	}
	m.remedy = func(p *remedy.Plan) {
		p.Look("See what was running, and whether a timeout came first.", p.EventsCommand(), "The events before the cancel.")
		p.Advise("", "Ask whoever stopped it why, since that may still hold.")
		c.correct(p, ", if it is still wanted")
	}
	return m
}
