package pattern

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var resourceLockContention = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "resource-lock-contention",
		Title:      "Earlier work still holds a resource's lock",
		Mechanism:  "Under convergence a new operation may begin while an old one runs. It cannot touch a resource that the old one is working on, and stops there. When the holder ends, it hands the resource over.",
		Evidence:   "`Resource … is locked`, three times for an update, and no later work on that resource.",
		LookAlikes: "One or two such lines followed by progress are a harmless race. After `Failed to stop all workers` it is cancel-incomplete.",
		Releases:   "Convergence.",
		Remedy:     "Let the holder end, or end what it waits for. If it hangs, restart its engine and repeat the operation.",
	},
	role:  blocker,
	match: matchResourceLock,
}

func matchResourceLock(c *Case) *match {
	blocked := slices.DeleteFunc(c.blocked(), c.aboutToSteal)
	if !c.running() && (c.Op == nil || c.ended(fact.Timeout) == nil) {
		return nil
	}
	var span, holder *history.Span
	switch {
	case len(blocked) > 0:
		span, holder = blocked[0], blocked[0].Holder()
	case c.waitsOnLeftovers():
		span, holder = c.frontier[0], c.frontier[0]
	default:
		return nil
	}
	m := &match{progress: c.waitingOrEnded(), confidence: sure(holder != nil && holder != span), since: c.Op.Start,
		summary: fmt.Sprintf("The %s cannot take the lock on %s, which earlier work holds.", c.action().Verb(), nameOf(span.Resource))}
	var waiting []*history.Span
	if nested := span.Resource.Nested; nested != nil {
		waiting = c.within(nested)
	}
	var worker history.Worker
	gone := false
	if holder != nil {
		worker, gone = holder.Worker, c.death(&holder.Work) != nil
		m.summary = fmt.Sprintf("The %s cannot take the lock on %s: an earlier %s%s has held it%s.", c.action().Verb(), nameOf(span.Resource), holder.Action.Verb(), by(worker), c.forHowLong(holder.Start))
		m.cite(cmp.Or(holder.Acquired, holder.Began), "earlier work takes the lock")
	}
	if len(waiting) > 0 {
		m.summary += " That waits on " + namesOf(waiting) + "."
	}
	if gone {
		m.progress, m.summary = diagnosis.Stuck, m.summary+" Its worker has ended since, so nothing will hand the resource over."
	} else if c.running() {
		m.summary += " It goes on by itself when the holder ends." + c.whenTimeout()
	}
	m.blame(waiting...)
	if m.blame(append(blocked, span)...); len(span.Refusals) > 0 {
		m.cite(span.Refusals[0], "the lock is refused (%d %s)", len(span.Refusals), plural(len(span.Refusals), "try", "tries"))
	} else if m.citeState(c.Op); c.Op.Action == fact.Delete {
		m.candidates = []string{"cancel-incomplete"}
	}
	m.remedy = func(p *remedy.Plan) {
		p.Look("See what the earlier work waits for.", p.EventsCommand(), "The last event of "+nameOf(span.Resource)+".")
		p.LookAt(span.Resource.Type, span.Resource.Physical, "See whether its own service is still at work on it.")
		if !gone {
			clearHooks(p, hooked(waiting))
			p.Advise("", "Wait for the earlier work to end, or mend what it waits for.")
			p.CheckStatus("The stack goes on, and ends.")
			p.Otherwise()
			p.Restart(history.HostName(worker.Host), "If the holder hangs, end its worker.")
		}
		p.Repeat()
		p.Never("Do not send the request again meanwhile: it queues behind the same lock.")
	}
	return m
}

// waitsOnLeftovers is how contention looks without logs: for longer than stopping
// workers takes, nothing has been in progress but an earlier operation's work.
func (c *Case) waitsOnLeftovers() bool {
	leftovers := c.leftovers()
	return len(c.frontier) > 0 && len(c.frontier) <= len(leftovers) && slices.Contains(leftovers, c.frontier[0]) && !c.hasLogs() &&
		c.cloud.Now.Since(c.frontier[0].Resource.Stack.Last().Start).Seconds() > 20
}
