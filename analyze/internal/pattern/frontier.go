package pattern

import (
	"cmp"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

// findFrontier returns the work that the case waits on, or did when it was cut
// short, likeliest first. A nested stack's resource counts only if nothing in it does.
func (c *Case) findFrontier() []*history.Span {
	var open []*history.Span
	waitsBelow := map[*history.Resource]bool{}
	for span := range c.spans {
		if unfinished(span) && span.Operation.Status != fact.Complete && c.likelihood(span) > finished {
			open = append(open, span)
		}
	}
	open = append(open, c.leftovers()...)
	for _, span := range open {
		for s := span.Resource.Stack; s.Parent != nil; s = s.Parent {
			waitsBelow[s.Via] = true
		}
	}
	open = slices.DeleteFunc(open, func(span *history.Span) bool { return waitsBelow[span.Resource] })
	slices.SortStableFunc(open, func(a, b *history.Span) int {
		return cmp.Or(int(c.likelihood(b)-c.likelihood(a)), b.Resource.Stack.Depth-a.Resource.Stack.Depth,
			int(pace(b.Resource)-pace(a.Resource)), cmp.Compare(b.Start, a.Start))
	})
	if len(open) == 0 {
		return nil
	}
	// What is certain makes guesses needless, and what is slow makes the quick unlikely.
	least := min(c.likelihood(open[0]), certain)
	if least == slow {
		least = unhurried
	}
	return slices.DeleteFunc(open, func(span *history.Span) bool { return c.likelihood(span) < least })
}

// leftovers returns the work of earlier operations that Heat's database still shows
// in progress, under a running operation that has not touched it.
func (c *Case) leftovers() (spans []*history.Span) {
	for _, op := range c.ops {
		if !op.Running() || len(op.Stack.Operations) == 1 || c.Mode == fact.Legacy {
			continue
		}
		for _, r := range op.Stack.Resources {
			if span := r.Last(); span != nil && span.Operation != op && span.Running() && span.Stored && span.Hook == nil {
				spans = append(spans, span)
			}
		}
	}
	return spans
}

func unfinished(span *history.Span) bool {
	switch span.Reason.Tag {
	case fact.Aborted, fact.Timeout, fact.Cancelled, fact.EngineDown, fact.ManualReset:
		return true
	}
	// A listing shows that it failed, and no log that it did so by itself.
	return span.Running() || span.Status == fact.Failed && span.Reason == fact.NoReason && span.Ended.Medium == fact.Listing
}

// A likelihood is how likely a span is to be still at work when no end shows.
type likelihood int

const (
	finished likelihood = iota
	quick
	unhurried
	slow
	unanswered // a deployment for which no signal came
	certain
)

func (c *Case) likelihood(span *history.Span) likelihood {
	r := span.Resource
	switch {
	case span.Stored || span.Hook != nil || !span.Running() || span.Blocked():
		return certain
	case r.Nested != nil && r.Nested.Last() != nil && r.Nested.Last().Status != fact.Complete:
		return quick // Whatever runs inside it is the better answer.
	case span.Polled != nil, isWaitCondition(r) && span.Action == fact.Create:
		return certain
	case isDeployment(r) && span.Signal != nil:
		return finished
	case isDeployment(r) && span.Action == fact.Delete:
		return unhurried
	case isDeployment(r) && c.signalsShow() && r.Nested == nil:
		return unanswered
	}
	return pace(r)
}

// signalsShow reports whether a signal would have left a line in what was read.
func (c *Case) signalsShow() bool {
	return slices.ContainsFunc(c.cloud.Sources, func(s *history.Source) bool { return s.API || s.Debug })
}

// kind is a type without its namespace, so that OS::Nova::Server and Server agree.
func kind(r *history.Resource) string { return r.Type[strings.LastIndexByte(r.Type, ':')+1:] }

func pace(r *history.Resource) likelihood {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.HasSuffix(kind(r), part) })
	}
	switch {
	case has("Config", "Handle", "RandomString", "MultipartMime", "Value", "None", "NoneResource", "SoftwareComponent", "Policy"):
		return finished // They call no other service.
	case has("Net", "Subnet", "Port", "Router", "RouterInterface", "SecurityGroup", "SecurityGroupRule", "FloatingIP", "KeyPair", "ServerGroup", "Flavor"):
		return quick
	case has("Volume"):
		return unhurried
	}
	return slow
}

func isDeployment(r *history.Resource) bool {
	if k := kind(r); k != "" {
		return strings.HasPrefix(k, "SoftwareDeployment") || strings.HasPrefix(k, "StructuredDeployment")
	}
	// Events give no types, but a group's members are all alike.
	siblings := r.Stack.Resources
	return r.Deployment || r.Stack.Parent != nil && r.Nested == nil && slices.ContainsFunc(siblings[:min(len(siblings), 64)], func(s *history.Resource) bool {
		return s.Deployment && strings.TrimRight(s.Name, "0123456789") == strings.TrimRight(r.Name, "0123456789")
	})
}

// isLeaf reports whether a resource is known to have no stack nested in it.
func isLeaf(r *history.Resource) bool {
	_, known := remedy.ServiceOf(r.Type)
	return known
}

func isWaitCondition(r *history.Resource) bool { return strings.HasSuffix(kind(r), "WaitCondition") }

// within returns the frontier's spans in a stack or below it.
func (c *Case) within(s *history.Stack) (spans []*history.Span) {
	for _, span := range c.frontier {
		if holder := span.Resource.Stack; holder == s || slices.Contains(slices.Collect(holder.Ancestors()), s) {
			spans = append(spans, span)
		}
	}
	return spans
}

// hooked returns the spans that stand at a hook.
func hooked(spans []*history.Span) []*history.Span {
	return slices.DeleteFunc(slices.Clone(spans), func(span *history.Span) bool { return span.Hook == nil })
}

// blocked returns the spans that could not get their lock, deepest first.
func (c *Case) blocked() (spans []*history.Span) {
	for span := range c.spans {
		if span.Blocked() && span.Operation.Status != fact.Complete {
			spans = append(spans, span)
		}
	}
	slices.SortStableFunc(spans, func(a, b *history.Span) int { return b.Resource.Stack.Depth - a.Resource.Stack.Depth })
	return spans
}
