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
	if len(blocked) == 0 || !c.running() && c.ended(fact.Timeout) == nil {
		return nil
	}
	span := blocked[0]
	holder := span.Holder()
	m := &match{progress: c.waitingOrEnded(), confidence: sure(holder != nil), since: span.Refusals[0].Time,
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
	m.blame(blocked...)
	m.cite(span.Refusals[0], "the lock is refused (%d %s)", len(span.Refusals), plural(len(span.Refusals), "try", "tries"))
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
