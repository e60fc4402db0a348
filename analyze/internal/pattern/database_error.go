package pattern

import (
	"cmp"
	"slices"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var databaseError = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "database-error",
		Title:      "Heat's database failed this work",
		Mechanism:  "The database goes away for longer than Heat retries. The worker gives up, and may be unable to store even that, so the stack stays in progress and the resource stays locked by an engine that is alive.",
		Evidence:   "A database exception as the stack's reason, or in the worker that ran it. `Stack … FAILED` followed by a traceback through `_persist_state` was never stored.",
		LookAlikes: "Database errors that Heat's retries outlast harm nothing. Another service's database error is that service's failure.",
		Releases:   "All.",
		Remedy:     "Mend the database. If the stack is still in progress, restart the engine that holds the lock. Then repeat the operation.",
	},
	role:  blocker,
	match: matchDatabase,
}

func matchDatabase(c *Case) *match {
	var unsaved, crash *fact.Fact
	for _, op := range c.ops {
		if op.Running() {
			unsaved = cmp.Or(unsaved, op.Unsaved)
		}
	}
	for _, n := range c.notesOf(fact.Crashed, fact.StateLost) {
		if n.Reason.Tag == fact.Database {
			crash = cmp.Or(crash, n.Fact)
		}
	}
	if unsaved != nil && unsaved.Reason.Tag == fact.Database {
		crash = cmp.Or(crash, unsaved)
	}
	timedOut := c.ended(fact.Timeout) != nil
	if crash == nil || !c.running() && !timedOut {
		return c.fault(tagged(fact.Database), "Heat's own database failed", func(p *remedy.Plan, _ []*failure) {
			p.LookAtDatabase()
			c.retry(p)
		})
	}
	c.claim(tagged(fact.Database))
	worker := history.WorkerOf(crash)
	m := &match{progress: diagnosis.Stuck, confidence: sure(unsaved != nil), since: crash.Time,
		summary: "A database error ended the work of the worker" + by(worker) + ", and the failure was never stored. So the work stays in progress and locked, with nothing running. The message is: " + sentence(crash.Reason.Cause)}
	for span := range c.spans {
		if span.Running() && span.Worker.Is(worker) && slices.Contains(c.frontier, span) {
			m.blame(span)
		}
	}
	if len(m.culprits) == 0 {
		m.blame(c.frontier...)
	}
	if len(m.culprits) > 0 {
		m.citeWork(m.culprits[0].resource.Last())
	}
	m.cite(crash, "the worker gives up")
	m.cite(unsaved, "this state is logged, but never stored")
	m.remedy = func(p *remedy.Plan) {
		p.LookAtDatabase()
		if c.Mode == fact.Legacy && !p.RestartResets() {
			p.Reset()
			p.Repeat()
			return
		}
		if c.cloud.Engines.Death(worker) == nil {
			p.Restart(history.HostName(worker.Host), "End the engine that still holds the lock.")
			if c.Mode == fact.Legacy {
				p.WaitFor("Let the start-up reset fail the stack.", c.busyStacks(p)...)
			}
		}
		p.Repeat()
		p.Otherwise()
		p.Reset()
		p.Repeat()
		p.Never("Do not just update or cancel: a live engine holds the lock, so the work would wait on it again.")
	}
	return m
}
