package pattern

import (
	"fmt"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
)

var waitingOnHook = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "waiting-on-hook",
		Title:      "Work stands at a hook that nobody cleared",
		Mechanism:  "The environment sets a hook on a resource, and Heat pauses there until someone clears it or the stack times out. TripleO paces its updates this way.",
		Evidence:   "`Reached hook on`, or the event `paused until Hook … is cleared`, with no clear after it.",
		LookAlikes: "If the parent has failed or the engine is gone, clearing the hook is not enough.",
		Releases:   "From Kilo.",
		Remedy:     "Clear the hook on the stack that directly holds the resource.",
	},
	role:  wait,
	match: matchHook,
}

func matchHook(c *Case) *match {
	paused, timeout := hooked(c.frontier), c.timedOut()
	if len(paused) == 0 || !c.running() && timeout == nil {
		return nil
	}
	hook, _ := paused[0].HookName()
	m := &match{progress: c.waitingOrEnded(), confidence: diagnosis.High, since: paused[0].Start,
		summary: fmt.Sprintf("The %s has stood%s at the %s hook on %s, which nobody has cleared. It goes on as soon as someone does.%s",
			c.action().Verb(), c.forHowLong(paused[0].Start), hook, namesOf(paused), c.whenTimeout())}
	m.blame(paused...)
	for _, span := range paused[:min(len(paused), 3)] {
		m.citeWork(span)
	}
	if !c.running() {
		m.summary = fmt.Sprintf("The %s stood at the %s hook on %s until the stack timed out. Nobody cleared it.", c.action().Verb(), hook, namesOf(paused))
		m.cite(timeout, "the time runs out")
	}
	m.remedy = func(p *remedy.Plan) {
		p.LookAtHooks(target(paused[0].Resource.Stack))
		if !c.running() {
			p.Reissue(withoutHooks(paused))
			return
		}
		clearHooks(p, paused)
		p.CheckStatus("The stack goes on, to its end or to the next hook.")
		p.Never("Do not clear a hook through the root's id with a bare resource name: that exits 0 and clears nothing.")
	}
	return m
}

func clearHooks(p *remedy.Plan, paused []*history.Span) {
	const most = 10
	for _, span := range paused[:min(len(paused), most)] {
		hook, named := span.HookName()
		if !named {
			p.Assume("The log does not name the hook; " + hook + " follows from where it stands. The events name it.")
		}
		p.ClearHook(target(span.Resource.Stack), span.Resource.Name, nameOf(span.Resource), hook)
	}
	if len(paused) > most {
		p.Advise("", fmt.Sprintf("Clear the other %d hooks in the same way.", len(paused)-most))
	}
}
