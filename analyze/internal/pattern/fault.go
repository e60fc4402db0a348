package pattern

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

// saying recognises a failure by its class and its own words, never by the names in its path.
func saying(signature string) func(*failure) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?is)` + signature) })
	return func(f *failure) bool { return f.reason.Tag == fact.Failure && compiled().MatchString(f.says()) }
}

// fault is the match for the failures that fit, all of one kind, or nil if none does.
func (c *Case) fault(fits func(*failure) bool, because string, mend func(*remedy.Plan, []*failure)) *match {
	const mostCited = 3
	failed := c.claim(fits)
	if len(failed) == 0 {
		return nil
	}
	m := &match{progress: diagnosis.Ended, confidence: diagnosis.High, since: failed[0].fact.Time}
	for i, f := range failed {
		at := f.culprit()
		if m.culprits = append(m.culprits, at); i < mostCited && at.path() != "" {
			m.cite(f.fact, "%s fails", at.path())
		} else if i < mostCited {
			m.cite(f.fact, "the failure")
		}
	}
	m.summary = fmt.Sprintf("%s: %s. The message is: %s", c.whatFailed(m.culprits), because, sentence(failed[0].reason.Cause))
	if c.running() {
		m.progress, m.confidence = diagnosis.Waiting, diagnosis.Medium
		m.summary += " The stack is still in progress: Heat is trying again, waiting for other resources or rolling back."
	} else if c.Op != nil && !c.Op.Guessed {
		m.citeState(c.Op)
	} else if first := failed[0].fact; c.Op == nil && first.Medium == fact.Log && first.Kind != fact.Refused {
		m.confidence = diagnosis.Medium // Nothing shows that the error failed a stack.
	}
	m.remedy = func(p *remedy.Plan) { mend(p, failed) }
	return m
}

func sentence(text string) string {
	text = cut(strings.Join(strings.Fields(text), " "), 300)
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "…") {
		return text
	}
	return text + "."
}

// whatFailed names the culprits, and folds the members of one group into a count.
func (c *Case) whatFailed(culprits []culprit) string {
	var paths []string
	seen := map[string]bool{}
	for _, at := range culprits {
		if path := at.path(); path != "" && !seen[path] {
			seen[path], paths = true, append(paths, path)
		}
	}
	switch {
	case len(paths) == 0 && c.Op == nil && len(c.notesOf(fact.Refused)) > 0:
		return "Heat refused the request"
	case len(paths) == 0:
		return "The " + c.action().Verb() + " failed"
	case len(paths) == 1 && strings.Trim(paths[0], "0123456789") == "":
		return "The member " + paths[0] + " failed"
	case len(paths) == 1:
		return paths[0] + " failed"
	}
	for group := culprits[0].stack; group.Via != nil; group = group.Parent {
		if members := membersAmong(group, paths); members > 1 && isGroup(group) {
			return fmt.Sprintf("%d of %d members of %s failed alike, first %s", members, len(group.Resources), group.Via.Path(), paths[0])
		}
	}
	return remedy.List(paths) + " failed alike"
}

func isGroup(s *history.Stack) bool {
	return strings.HasSuffix(s.Via.Type, "Group") || !slices.ContainsFunc(s.Resources, func(r *history.Resource) bool {
		return strings.Trim(r.Name, "0123456789") != ""
	})
}

// membersAmong counts the group's members that the paths lead through, or is 0 if one lies outside.
func membersAmong(group *history.Stack, paths []string) int {
	members, prefix := map[string]bool{}, group.Via.Path()+"/"
	for _, path := range paths {
		below, inside := strings.CutPrefix(path, prefix)
		if !inside {
			return 0
		}
		member, _, _ := strings.Cut(below, "/")
		members[member] = true
	}
	return len(members)
}

// handOver adds the steps with which the owners of the failing service can take over.
func handOver(p *remedy.Plan, f *failure, otherwise string) {
	r := f.culprit().known()
	if service, known := remedy.ServiceOf(r.Type); known {
		otherwise = service.Name
	}
	p.HandOver(otherwise, serviceRequest.FindString(f.reason.Cause), r.Physical)
}

// retry repeats the operation once its fault is mended elsewhere.
func (c *Case) retry(p *remedy.Plan) {
	if c.Op != nil && c.Op == c.Asked && !c.Past && c.faults <= 1 {
		c.awaitEnd(p)
		p.Repeat()
	} else {
		c.correct(p, "") // The stored template is the old one after a rollback, and another failure may lie in it.
	}
}

// correct has the owner send the operation again with a change.
func (c *Case) correct(p *remedy.Plan, change string) {
	if c.faults > 1 {
		p.Advise("", "Mend this stack's other failures too, as their findings say. One new attempt then does for all.")
	}
	if c.Op == nil || c.Op != c.Asked && c.Asked.Action == fact.Create {
		p.Resubmit()
		return
	}
	c.awaitEnd(p)
	p.Reissue(change)
}

func (c *Case) awaitEnd(p *remedy.Plan) {
	if c.running() && !c.Op.Guessed {
		p.WaitFor("Let the running "+c.Op.Action.Verb()+" end.", c.busyStacks(p)...)
	}
}

// busyStacks are the root and the parents of the stacks at work in it: a wait covers their children.
func (c *Case) busyStacks(p *remedy.Plan) []remedy.Stack {
	const most = 10
	stacks := []remedy.Stack{p.Root}
	for _, op := range slices.Backward(c.runningNested()) {
		if parent := target(op.Stack.Parent); len(stacks) < most && parent != (remedy.Stack{}) && !slices.Contains(stacks, parent) {
			stacks = append(stacks, parent)
		}
	}
	return stacks
}
