package pattern

import (
	"fmt"
	"slices"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var resetSkipsNested = bug{"1501828", "The start-up reset skips nested stacks", "6.0.0", []string{"2015.1.2", "5.0.0"}}

var nestedStacksNotReset = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "nested-stacks-not-reset",
		Title:      "A restart failed the root and left nested stacks in progress",
		Mechanism:  "A starting engine fails the stacks whose engine is gone. In Kilo it looks at root stacks only, so nested ones stay in progress with nothing working on them, and the next update trips over them.",
		Evidence:   "`Engine went down during stack` on the root, and no such line for a nested stack that was in progress at the time.",
		LookAlikes: "A sound reset takes the stacks one by one, seconds apart. If the nested stack's engine is alive, see nested-update-not-cancelled.",
		Releases:   "Legacy engine, 2015.1.0 and 2015.1.1.",
		Remedy:     "Reset the tree with heat-manage, or with scoped SQL before Heat 7, then update without the hooks.",
	},
	bugs:  []bug{resetSkipsNested},
	role:  blocker,
	match: matchNotReset,
}

func matchNotReset(c *Case) *match {
	var left []*history.Operation
	var reset *history.Operation
	for _, op := range c.runningNested() {
		if above := resetAbove(op); above != nil && (!op.Worker.Known() || c.death(&op.Work) != nil || op.Worker.Is(above.Worker)) {
			left, reset = append(left, op), above
		}
	}
	if reset == nil {
		return nil
	}
	c.claim(tagged(fact.StateInvalid, fact.AlreadyRequested, fact.ActionInProgress))
	// A sound reset needs a few seconds for each stack.
	settled := c.cloud.Now.Since(reset.End).Seconds() > 10*float64(len(left))
	m := &match{progress: diagnosis.Stuck, confidence: sure(settled), since: reset.End, bugs: []bug{resetSkipsNested},
		summary: fmt.Sprintf("heat-engine was restarted during the %s. It failed %s, but left %d nested %s in progress with no engine at work on %s, down to %s.",
			reset.Action.Verb(), stackName(reset.Stack), len(left), plural(len(left), "stack", "stacks"), plural(len(left), "it", "them"), nestedName(left[0].Stack))}
	if !settled {
		m.summary += " The input ends soon after, so first see that the reset did not simply go on."
		m.candidates = []string{"engine-died"}
	}
	waiting := c.within(left[len(left)-1].Stack)
	m.blame(waiting...)
	m.blameResource(left[0].Stack.Via)
	m.citeState(left[0])
	if len(waiting) > 0 {
		m.citeWork(waiting[0])
	}
	m.citeDeath(c.death(&left[0].Work))
	m.cite(reset.Ended, "the reset fails %s, and nothing below it", stackName(reset.Stack))
	m.remedy = func(p *remedy.Plan) {
		p.LookAtResources("Nested stacks are still IN_PROGRESS under the failed root. If none is, skip to the update.")
		p.Reset()
		p.Reissue(withoutHooks(waiting))
		p.Never("Do not restart again, cancel or clear the hooks: with the engine gone, none of that resumes anything.")
		p.Never("Do not run an UPDATE in SQL without a stack filter: it fails every running update in the cloud.")
	}
	return m
}

// resetAbove returns an ancestor's operation that a starting engine failed while op ran.
func resetAbove(op *history.Operation) *history.Operation {
	for s := range op.Stack.Ancestors() {
		for _, above := range slices.Backward(s.Operations) {
			if above.End != 0 && above.End < op.Start {
				break
			}
			if above.Reason.Tag == fact.EngineDown && len(above.Reason.Path) == 0 && above.Status == fact.Failed {
				return above
			}
		}
	}
	return nil
}

func withoutHooks(waiting []*history.Span) string {
	if len(hooked(waiting)) == 0 {
		return ""
	}
	return ", without the hooks unless someone is there to clear them (--existing would bring them back)"
}
