package pattern

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/internal/fact"
)

// A failure is one that no deeper failure explains.
type failure struct {
	stack    *history.Stack
	span     *history.Span // nil if only a stack's reason, or a loose one, shows it
	reason   *fact.Reason
	fact     *fact.Fact
	rollback bool // it happened in the rollback
	claimed  bool // a pattern has explained it
}

// says is the text in which patterns look for another service's words.
func (f *failure) says() string { return f.reason.Class + ": " + f.reason.Cause }

// isCause tells a failure of its own from the consequence of another.
func isCause(r *fact.Reason) bool {
	switch r.Tag {
	case fact.Failure, fact.Database, fact.StateInvalid, fact.AlreadyRequested, fact.ActionInProgress:
		return true
	}
	return false
}

// findFailures walks the case down to its deepest failures, earliest first.
func (c *Case) findFailures() []*failure {
	var all []*failure
	for _, s := range c.Stacks {
		ops := c.opsOf(s)
		for i, op := range ops {
			// What a nested stack got over later did not fail its parent, unless the later was the rollback.
			if op.Status != fact.Complete && (i == len(ops)-1 || c.inRollback(ops[i+1]) && !c.inRollback(op)) {
				all = append(all, c.failuresOf(op)...)
			}
		}
	}
	all = onceEach(deepestOnly(all))
	if len(all) == 0 && c.ended(fact.Timeout, fact.Cancelled, fact.EngineDown, fact.ManualReset) == nil && !c.running() {
		all = c.looseFailures()
	}
	slices.SortStableFunc(all, func(a, b *failure) int { return history.ByTime(a.fact, b.fact) })
	return all
}

func (c *Case) inRollback(op *history.Operation) bool {
	return c.Op != c.Asked && (op == c.Op || op != c.Asked && c.Op.Start != 0 && op.Start >= c.Op.Start)
}

func (c *Case) failuresOf(op *history.Operation) (found []*failure) {
	for _, span := range lastSpans(op) {
		if span.Status == fact.Failed && isCause(span.Reason) && !c.retried(span) {
			f := &failure{stack: op.Stack, span: span, reason: span.Reason, fact: span.Ended, rollback: c.inRollback(op)}
			// A chain of tracebacks that is cut short ends in an exception which was handled.
			if whole := op.Reason; f.fact.Medium == fact.Log && whole.Class != "" && whole.Class != f.reason.Class && slices.Equal(whole.Path, []string{span.Resource.Name}) {
				f.reason, f.fact = whole, op.Ended
			}
			found = append(found, f)
		}
	}
	if op.Status == fact.Failed && isCause(op.Reason) && op.Ended != nil {
		own := &failure{stack: op.Stack, reason: op.Reason, fact: op.Ended, rollback: c.inRollback(op)}
		if len(found) == 0 || len(op.Reason.Path) > 0 && op.Stack.Resource(op.Reason.Path[0]) != nil && !slices.ContainsFunc(found, own.passesThrough) {
			found = append(found, own)
		}
	}
	return found
}

func (f *failure) passesThrough(other *failure) bool {
	return other.span != nil && slices.Contains(f.reason.Path, other.span.Resource.Name)
}

// retried recognises a create that failed and was tried again. Heat logs no success,
// so the sign is that the stack went on long after.
func (c *Case) retried(span *history.Span) bool {
	if span.Stored || span.Action != fact.Create || span.Reason.Class != "ResourceInError" || span.Resource.Nested != nil {
		return false
	}
	op, patience := span.Operation, 5*time.Minute // A legacy stack waits four for its other resources.
	if slices.Contains(op.Reason.Path, span.Resource.Name) || op.Inferred {
		return false
	}
	if c.Mode == fact.Convergence {
		patience = time.Minute
	}
	return cmp.Or(op.End, c.cloud.Now).Since(span.End) > patience
}

// deepestOnly drops the failures that merely pass a deeper one on.
func deepestOnly(all []*failure) []*failure {
	type place struct {
		stack    *history.Stack
		resource *history.Resource
		rollback bool
	}
	explained := map[place]bool{}
	for _, f := range all {
		for s := f.stack; s.Parent != nil; s = s.Parent {
			explained[place{s.Parent, nil, f.rollback}] = true
			if s.Via != nil {
				explained[place{s.Parent, s.Via, f.rollback}] = true
			}
		}
	}
	texts := map[string]bool{}
	for _, f := range all {
		if f.span != nil {
			texts[f.reason.Cause] = true
		}
	}
	return slices.DeleteFunc(all, func(f *failure) bool {
		if f.span != nil {
			return explained[place{f.stack, f.span.Resource, f.rollback}]
		}
		// A table of nested events may put a resource in the wrong stack.
		return explained[place{f.stack, nil, f.rollback}] || texts[f.reason.Cause] && f.stack.Via != nil && f.stack.Via.Last() == nil
	})
}

// onceEach drops a failure whose path ends another's with the same cause. Old
// clients print a nested resource under its bare name, as if it were the root's.
func onceEach(all []*failure) []*failure {
	key := func(f *failure, path string) string {
		return path + " " + strings.Join(strings.Fields(f.reason.Cause[:min(len(f.reason.Cause), 24)]), "")
	}
	endings := map[string]bool{}
	for _, f := range all {
		for path, found := f.culprit().path(), true; found; {
			_, path, found = strings.Cut(path, "/")
			endings[key(f, path)] = found || endings[key(f, path)]
		}
	}
	return slices.DeleteFunc(all, func(f *failure) bool {
		return f.fact.Medium == fact.Event && f.stack.Parent == nil && endings[key(f, f.culprit().path())]
	})
}

// looseFailures returns the reasons that stand beside a stack which gives none itself.
func (c *Case) looseFailures() (found []*failure) {
	kinds := []fact.Kind{fact.Remark, fact.DeploymentOutput, fact.Crashed}
	if c.Op == nil {
		kinds = append(kinds, fact.Refused, fact.DatabaseError)
	}
	notes := c.notesOf(kinds...)
	if len(notes) == 0 && c.cloud.Len() == 1 {
		for _, f := range c.cloud.Loose {
			if slices.Contains(kinds, f.Kind) && c.covers(f.Time) {
				notes = append(notes, note{f, c.Root})
			}
		}
	}
	for _, n := range notes {
		if reason := cmp.Or(failedDeployment(n.Fact), n.Reason); isCause(reason) && (n.Kind != fact.DeploymentOutput || n.Status == fact.Failed) {
			found = append(found, &failure{stack: n.stack, reason: reason, fact: n.Fact})
		}
	}
	// The same reason is often pasted at several depths. The longest path says most.
	slices.SortStableFunc(found, func(a, b *failure) int { return len(b.reason.Path) - len(a.reason.Path) })
	if len(found) > 0 && len(found[0].reason.Path) > 0 {
		return found[:1]
	}
	return found
}

func failedDeployment(f *fact.Fact) *fact.Reason {
	if f.Kind != fact.DeploymentOutput || f.Status != fact.Failed {
		return nil
	}
	return &fact.Reason{Tag: fact.Failure, Cause: "Deployment to server failed: " + cmp.Or(f.Reason.Cause, "it exited with an error")}
}

// claim returns the unexplained failures for which is holds, and marks them explained.
func (c *Case) claim(is func(*failure) bool) (claimed []*failure) {
	for _, f := range c.failures {
		if !f.claimed && is(f) {
			f.claimed, claimed = true, append(claimed, f)
		}
	}
	return claimed
}

func tagged(tags ...fact.Tag) func(*failure) bool {
	return func(f *failure) bool { return slices.Contains(tags, f.reason.Tag) }
}

// culprit follows the reason's path on from where the failure was seen.
func (f *failure) culprit() culprit {
	var holder *history.Resource
	path := f.reason.Path
	if f.span != nil && f.span.Resource.Name != "" {
		holder = f.span.Resource
		if i := slices.Index(path, holder.Name); i >= 0 {
			path = slices.Delete(slices.Clone(path), i, i+1)
		}
	}
	at := culprit{stack: f.stack, resource: holder, reason: f.reason}
	for _, name := range path {
		next := at.stack
		if at.resource != nil {
			next = at.resource.Nested
		}
		if next != nil && len(at.below) == 0 && next.Resource(name) != nil {
			at.stack, at.resource = next, next.Resource(name)
		} else {
			at.below = append(at.below, name)
		}
	}
	if at.resource == nil && len(at.below) == 0 && f.span == nil && f.stack.Via != nil {
		at.stack, at.resource = f.stack.Parent, f.stack.Via
	}
	if f.span != nil && holder == nil {
		at.unnamed = f.span.Resource
	} else if f.fact != nil && f.fact.Kind == fact.DeploymentOutput {
		at.unnamed = &history.Resource{Type: "OS::Heat::SoftwareDeployment", Physical: f.fact.Physical}
	}
	return at
}
