package pattern

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var cancelIncomplete = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "cancel-incomplete",
		Title:      "A worker that cannot be stopped blocks the delete",
		Mechanism:  "A worker hangs in an earlier operation and keeps a resource's lock. A delete asks it to stop, waits 15 s, goes ahead and cannot take the lock. The holder still answers pings, so Heat neither steals the lock nor tries again, and the parent waits until it times out.",
		Evidence:   "`Failed to stop all workers of stack`, then `is locked` for a resource of that stack, and no `delete … attempt 1` after it.",
		LookAlikes: "The same two lines followed by `attempt 1` are a recovery. A timeout alone is stack-timeout.",
		Releases:   "Convergence, from 7. There is no upstream fix.",
		Remedy:     "Restart the engine that holds the lock, then delete again. Neither works alone.",
	},
	role:  blocker,
	match: matchCancelIncomplete,
}

func matchCancelIncomplete(c *Case) *match {
	notStopped := c.notesOf(fact.WorkersNotStopped)
	for _, span := range c.blocked() {
		i := slices.IndexFunc(notStopped, func(n note) bool { return n.stack == span.Resource.Stack })
		if i >= 0 && !c.aboutToSteal(span) {
			return uncancelled(c, notStopped[i], span)
		}
	}
	// The input may end, or be cut, before the lock is tried.
	for _, n := range slices.Backward(notStopped) {
		if op := n.stack.Last(); op != nil && op.Status != fact.Complete && len(op.Spans) == 0 && len(c.failures) == 0 {
			return uncancelled(c, n, nil)
		}
	}
	return nil
}

// aboutToSteal recognises the moment before Heat takes the lock from a dead holder.
func (c *Case) aboutToSteal(span *history.Span) bool {
	holder, refusal := span.Holder(), span.Refusals[len(span.Refusals)-1]
	if holder == nil {
		return false
	}
	death := c.death(&holder.Work)
	return death != nil && death.At < refusal.Time && (span.Action != fact.Delete || c.cloud.Now.Since(refusal.Time) < 30*time.Second)
}

func uncancelled(c *Case, notStopped note, span *history.Span) *match {
	m := &match{progress: diagnosis.Stuck, confidence: diagnosis.High, since: notStopped.Time}
	m.cite(notStopped.Fact, "the cancel does not take")
	var holder history.Worker
	gone := false
	if span == nil {
		m.progress, m.confidence = diagnosis.Unknown, diagnosis.Medium
		m.summary = "The delete could not stop an earlier operation's workers in " + stackName(notStopped.stack) + ". The input ends before it shows which resource they hold."
	} else {
		m.blame(span)
		held := "An earlier operation's worker still holds the lock on " + nameOf(span.Resource)
		if h := span.Holder(); h != nil {
			holder, gone, m.since = h.Worker, c.death(&h.Work) != nil, h.Start
			held = fmt.Sprintf("A worker%s began to %s %s, never finished and kept its lock", by(holder), h.Action.Verb(), nameOf(span.Resource))
			m.cite(cmp.Or(h.Acquired, h.Began), "the worker takes the lock")
		}
		m.summary = held + ". Heat could not stop it, so no delete can reach the resource."
		if gone {
			m.summary += " That worker has ended since, but nothing resumes the delete by itself."
		}
		m.cite(span.Refusals[0], "the delete cannot take the lock (%d %s)", len(span.Refusals), plural(len(span.Refusals), "try", "tries"))
	}
	if ops := c.Root.Operations; len(ops) > 0 {
		for _, op := range ops[max(0, len(ops)-2):] {
			if op.Reason.Tag == fact.Timeout {
				m.cite(op.Ended, "the parent's wait ends in a timeout")
			}
		}
	}
	m.remedy = func(p *remedy.Plan) {
		if span != nil {
			p.LookAt(span.Resource.Type, span.Resource.Physical, "See why the call hung: if the cause is still there, the next delete hangs too.")
		} else {
			p.Look("See whether the delete has gone on since.", p.EventsCommand(), "If events still come, wait. Go on only if they have stopped.")
		}
		if !gone {
			p.Restart(history.HostName(holder.Host), "End the worker that holds the lock.")
		}
		p.Delete("Delete again: a restart alone resumes nothing.", "`Failed to stop all workers` and `is locked` appear once more for each level, then `attempt 1`. That is success.")
		p.Otherwise()
		p.Reset()
		p.Delete("Delete again.", "The delete completes.")
		p.Never("Do not raise the timeout, and do not keep deleting: neither frees the lock.")
	}
	return m
}
