package pattern

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var stackLockContention = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "stack-lock-contention",
		Title:      "Requests are refused while another action holds the stack",
		Mechanism:  "A legacy stack has one lock. While an action runs under a live engine, Heat refuses every other request for it.",
		Evidence:   "`already has an action … in progress`, `Lock on stack … is owned by engine`, or status 409 in the API's log.",
		LookAlikes: "If the holder is a nested stack whose parent has failed, see nested-update-not-cancelled. A 409 for a create means that the name is taken.",
		Releases:   "Legacy engine.",
		Remedy:     "Wait, since the holder is alive. To stop it, cancel without rollback and update with a corrected template.",
	},
	role:  blocker,
	match: matchStackLock,
}

func matchStackLock(c *Case) *match {
	m := &match{progress: c.waitingOrEnded(), confidence: diagnosis.High}
	failed := c.claim(tagged(fact.ActionInProgress))
	var refusals []*fact.Fact
	for _, f := range failed {
		refusals, m.culprits = append(refusals, f.fact), append(m.culprits, f.culprit())
	}
	if c.running() || c.Op == nil {
		refusals = append(refusals, c.lockRefusals()...)
	}
	if len(refusals) == 0 {
		return nil
	}
	m.since, m.confidence = refusals[0].Time, sure(refusals[0].Kind != fact.Requested)
	m.summary = "Another action held the stack's lock, so Heat refused the request. The input does not show what that action was doing."
	if c.running() {
		m.summary = fmt.Sprintf("The %s has held the stack's lock%s, so Heat refuses other requests.", c.Op.Action.Verb(), c.forHowLong(c.Op.Start))
		if m.blame(c.frontier...); len(c.frontier) > 0 {
			m.summary += " It waits on " + namesOf(c.frontier) + "."
			m.citeWork(c.frontier[0])
		}
		m.summary += c.whenTimeout()
		m.citeState(c.Op)
	} else if c.Op == nil {
		m.progress = diagnosis.Unknown
	}
	for _, f := range refusals[:min(len(refusals), 2)] {
		m.cite(f, "a request is refused")
	}
	m.remedy = func(p *remedy.Plan) {
		p.Look("See what the running action waits for.", p.EventsCommand(), "The resource that is still in progress.")
		clearHooks(p, hooked(c.frontier))
		p.Advise("", "Wait for the running action to end, then send the refused request again.")
		p.CheckStatus("The stack is no longer in progress.")
		if c.running() && p.CanCancel(c.Op.Action) {
			p.Otherwise()
			p.Cancel(p.Root, "Stop the running "+c.Op.Action.Verb()+".")
			p.WaitFor("Let the cancel end.", c.busyStacks(p)...)
			p.Reissue(", with the slow step corrected")
		}
		p.Never("Do not restart the engine or delete the lock: its holder is alive, and two actions would then run at once.")
	}
	return m
}

func (c *Case) lockRefusals() []*fact.Fact {
	var stated, unanswered []*fact.Fact
	for _, n := range c.notes {
		switch {
		case n.Kind == fact.StackLocked, n.Kind == fact.Refused && n.Reason.Tag == fact.ActionInProgress,
			n.Kind == fact.Refused && n.Number == http.StatusConflict && n.Action != fact.Create && c.Op != nil:
			if !slices.ContainsFunc(stated[max(0, len(stated)-4):], func(f *fact.Fact) bool { return f.Request == n.Request && f.Request != "" }) {
				stated = append(stated, n.Fact)
			}
		// At INFO the engine logs no refusal, only a request that starts nothing.
		case n.Kind == fact.Requested && n.Action == fact.Update && c.Mode == fact.Legacy && n.stack.Last() != nil && n.stack.Last().Running() && c.cloud.Now.Since(n.Time) > 3*time.Second:
			unanswered = append(unanswered, n.Fact)
		}
	}
	if len(stated) > 0 {
		return stated
	}
	return unanswered
}
