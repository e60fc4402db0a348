package pattern

import (
	"fmt"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
	"github.com/heatscope/heatscope/internal/words"
)

var stackTimeout = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "stack-timeout",
		Title:      "The stack's timeout ran out",
		Mechanism:  "An operation may take `timeout_mins`, or else `stack_action_timeout`. The timeout is a symptom: the cause is the deepest resource that never finished.",
		Evidence:   "`Timed out` or `Create timed out` on the stack, and `Task … timed out`.",
		LookAlikes: "`Task pause timed out` is retry back-off, and `Task _resource_update … timed out` ends the grace period after a failure. A timeout at a hook, signal or lock is reported as that.",
		Releases:   "All.",
		Remedy:     "See why the resource is slow in its own service. Raise the timeout only if it was making progress.",
	},
	role:  wait,
	match: matchTimeout,
}

func matchTimeout(c *Case) *match {
	m := &match{progress: diagnosis.Ended, confidence: diagnosis.High}
	timeout := c.ended(fact.Timeout)
	for _, span := range c.frontier {
		if span.Reason.Tag == fact.Timeout && len(m.evidence) < 2 {
			m.citeWork(span)
			m.cite(span.Ended, "%s is cut short", nameOf(span.Resource))
		}
	}
	for _, n := range c.notes {
		if timeout == nil && (n.Kind == fact.TimedOut || n.Kind == fact.Remark && n.Reason.Tag == fact.Timeout) {
			m.cite(n.Fact, "the timeout runs out")
			if len(c.frontier) == 0 && len(n.Reason.Path) > 0 {
				m.culprits = append(m.culprits, (&failure{stack: n.stack, reason: n.Reason}).culprit())
			}
		}
	}
	if timeout == nil && (len(m.evidence) == 0 || c.running() && !c.Op.Guessed) {
		return nil
	}
	m.summary = "The " + c.action().Verb() + " ran out of time"
	if timeout != nil {
		if m.since = timeout.End; timeout.End.Since(timeout.Start) > 0 && !timeout.Guessed {
			m.summary += " after " + words.Duration(timeout.End.Since(timeout.Start))
		}
		m.citeState(timeout)
		if len(c.frontier) == 0 && len(timeout.Reason.Path) > 0 {
			m.culprits = append(m.culprits, (&failure{stack: timeout.Stack, reason: timeout.Reason}).culprit())
		}
	}
	if m.blame(c.frontier...); len(c.frontier) == 0 {
		m.summary += ". The input does not show what it was waiting for."
		m.confidence, m.candidates = diagnosis.Medium, []string{"waiting-on-signal", "waiting-on-hook"}
	} else {
		m.summary += fmt.Sprintf(", waiting for %s. The input does not show why that was slow.", namesOf(c.frontier))
		m.confidence = sure(c.likelihood(c.frontier[0]) == certain && isLeaf(c.frontier[0].Resource))
		m.citeWork(c.frontier[0])
	}
	m.remedy = func(p *remedy.Plan) {
		p.LookAtResources("The resource that was aborted.")
		if len(c.frontier) > 0 {
			r := c.frontier[0].Resource
			p.LookAt(r.Type, r.Physical, "See whether it has finished since, or hangs.")
			service, _ := remedy.ServiceOf(r.Type)
			p.HandOver(service.Name, r.Physical)
		}
		p.Advise("the resource's own service", "Mend what held it up. Only if it was making progress, give the next attempt more minutes with --timeout.")
		c.retry(p)
	}
	return m
}
