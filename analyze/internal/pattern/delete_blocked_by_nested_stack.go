package pattern

import (
	"fmt"
	"slices"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var deleteDoesNotCancel = []bug{
	{"1592374", "Deleting a stack with a nested stack in progress hangs", "7.0.0", nil},
	{"1545063", "Convergence cannot delete a stack in progress", "7.0.0", nil},
}

var deleteBlockedByNestedStack = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "delete-blocked-by-nested-stack",
		Title:      "The delete waits on a nested stack that is still at work",
		Mechanism:  "Early convergence cannot cancel running work. The resource that stands for a nested stack stays locked by its create or update, so the delete never reaches the nested stack, which goes on waiting.",
		Evidence:   "The parent is DELETE_IN_PROGRESS and the nested stack still CREATE_IN_PROGRESS or UPDATE_IN_PROGRESS. The delete is refused a lock, and logs no attempt to stop workers.",
		LookAlikes: "With `Failed to stop all workers` it is cancel-incomplete. A legacy delete may wait 250 s for a cancel, which is normal.",
		Releases:   "Convergence in 5, 6 and the betas of 7.",
		Remedy:     "Fail the deployments that the nested stack waits for, and the delete goes on by itself. Otherwise restart the engine and delete again.",
	},
	bugs:  deleteDoesNotCancel,
	role:  blocker,
	match: matchDeleteBlocked,
}

func matchDeleteBlocked(c *Case) *match {
	if c.Op == nil || c.Op.Action != fact.Delete || c.Op.Guessed || c.Past {
		return nil
	}
	nested := slices.DeleteFunc(c.runningNested(), func(op *history.Operation) bool {
		return op.Action != fact.Create && op.Action != fact.Update
	})
	if len(nested) == 0 {
		return nil
	}
	outer := nested[len(nested)-1]
	refusal := c.refusalAt(outer.Stack)
	if refusal == nil && (c.deleteStillWorks() || len(c.failures) > 0 || c.death(&c.Op.Work) != nil) {
		return nil
	}
	c.claim(tagged(fact.ActionInProgress))
	waiting := c.within(outer.Stack)
	m := &match{progress: diagnosis.Stuck, confidence: sure(refusal != nil), since: c.Op.Start,
		summary: fmt.Sprintf("The delete cannot reach the nested stack %s, whose %s was never cancelled and still holds the lock.", nestedName(outer.Stack), outer.Action.Verb())}
	if refusal == nil {
		m.progress = diagnosis.Unknown
	}
	if c.Mode != fact.Legacy {
		m.bugs = deleteDoesNotCancel
	}
	if len(waiting) > 0 {
		m.summary += " That " + outer.Action.Verb() + " waits on " + namesOf(waiting) + "."
		m.citeWork(waiting[0])
	}
	m.blame(waiting...)
	m.blameResource(outer.Stack.Via)
	m.citeState(outer)
	m.citeState(c.Op)
	m.cite(refusal, "the delete cannot take the lock")
	m.remedy = func(p *remedy.Plan) { unblockDelete(c, p, outer, waiting) }
	return m
}

// refusalAt returns the sign that the delete was turned away on its way to a nested stack.
func (c *Case) refusalAt(nested *history.Stack) *fact.Fact {
	if via := nested.Via; via != nil && via.Last() != nil && via.Last().Blocked() {
		return via.Last().Refusals[0]
	}
	for _, n := range c.notesOf(fact.ResourceLocked, fact.StackLocked) {
		if n.Kind == fact.ResourceLocked || n.stack == nested {
			return n.Fact
		}
	}
	for _, f := range c.failures {
		if f.reason.Tag == fact.ActionInProgress && (f.reason.Stack == nested.Name || f.span != nil && f.span.Resource == nested.Via) {
			return f.fact
		}
	}
	return nil
}

// deleteStillWorks reports whether the delete is busy with other resources, and may not have come to this one.
func (c *Case) deleteStillWorks() bool {
	return slices.ContainsFunc(c.frontier, func(span *history.Span) bool {
		return span.Action == fact.Delete && span.Running() && span.Resource.Nested == nil && !span.Blocked()
	})
}

func unblockDelete(c *Case, p *remedy.Plan, nested *history.Operation, waiting []*history.Span) {
	const mostSignals = 20
	gone := c.death(&nested.Work) != nil
	p.Look("See that the nested stack is still at work.", p.EventsCommand(), "No event of a delete in "+nestedName(nested.Stack)+".")
	if n := len(waiting); n > 0 && n <= mostSignals && !gone && !slices.ContainsFunc(waiting, func(s *history.Span) bool { return !isDeployment(s.Resource) || s.Resource.Nested != nil }) {
		for _, span := range waiting {
			p.FailDeployment(target(span.Resource.Stack), span.Resource.Name, "Fail the waiting deployment "+nameOf(span.Resource)+", so that the "+nested.Action.Verb()+" ends and lets go.")
		}
		if c.running() {
			p.WaitFor("The pending delete now goes on by itself.", target(c.Root))
			p.CheckGone()
		} else {
			p.Reissue("")
		}
		p.Otherwise()
	}
	if !gone {
		p.Restart("", "End the workers that hold the locks.")
	}
	p.Delete("Delete again: a restart alone resumes nothing.", "The delete completes. Delete any nested stack that is left over by its own id.")
	p.Never("Do not try to get round this by setting convergence_engine = False in heat.conf: the stack's nested stacks would be orphaned.")
}
