package pattern

import (
	"fmt"
	"slices"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var (
	updateStrandsResources = bug{"1570576", "An update after an engine crash leaves resources in progress", "8.0.0", nil}
	resetSkipsResources    = bug{"1487288", "The start-up reset skips resources", "5.0.0", []string{"2015.1.2"}}
	resetNeedsKeystone     = bug{"1570569", "The start-up reset fails if Keystone is not up yet", "7.0.0", nil}
)

var resourcesStranded = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "resources-stranded",
		Title:      "Resources are left in progress under a failed stack",
		Mechanism:  "An engine dies during an update. The next update steals its lock and fails the stack, but not the resources, which stay in progress. Every later update fails on them, and the start-up reset looks only at stacks that are in progress.",
		Evidence:   "`State invalid for UPDATE` or `Resource update already requested`. Resources in progress under a failed stack are only a weak sign.",
		LookAlikes: "`Attempted to UPDATE an IN_PROGRESS stack` is the mended behaviour: update again. Under convergence, resources normally run on after their stack has failed.",
		Releases:   "Legacy engine up to 7. An upgrade does not repair a stack that is already in this state.",
		Remedy:     "Reset the tree with heat-manage, or with scoped SQL before Heat 7, then update. A restart does nothing.",
	},
	bugs:  []bug{updateStrandsResources, resetSkipsResources, resetNeedsKeystone},
	role:  blocker,
	match: matchStranded,
}

func matchStranded(c *Case) *match {
	m := &match{progress: diagnosis.Stuck, confidence: diagnosis.High}
	var stranded []*history.Span
	if tripped := c.claim(tagged(fact.AlreadyRequested, fact.StateInvalid)); len(tripped) > 0 {
		m.bugs, m.since = []bug{updateStrandsResources}, tripped[0].fact.Time
		for _, f := range tripped {
			m.cite(f.fact, "an update fails on what was left in progress")
			if f.reason.Tag == fact.AlreadyRequested {
				m.culprits = append(m.culprits, f.culprit())
			}
			stranded = append(stranded, c.leftRunning(f.stack, f.reason)...)
		}
		m.confidence = sure(len(m.culprits)+len(stranded) > 0)
	} else if stranded = c.trippedInSilence(); len(stranded) > 0 {
		m.bugs, m.confidence = []bug{updateStrandsResources}, diagnosis.Medium
		m.citeState(c.Op)
	} else {
		for span := range c.spans {
			if op := span.Operation; span.Running() && span.Stored && span.Hook == nil && op.Status == fact.Failed && span.Resource.Nested == nil {
				stranded = append(stranded, span)
			}
		}
		switch {
		case len(stranded) == 0 || c.running() || c.Past:
			return nil
		case stranded[0].Operation.Reason.Tag == fact.EngineDown:
			m.bugs, m.confidence = []bug{resetSkipsResources}, diagnosis.Medium
		case len(c.failures) > 0 || c.ended(fact.Timeout, fact.Cancelled, fact.EngineDown) != nil || c.Mode == fact.Convergence || stranded[0].Began.Medium != fact.Listing:
			return nil
		default:
			m.progress, m.confidence, m.candidates = diagnosis.Ended, diagnosis.Low, []string{"resource-failed", "stack-timeout"}
		}
		m.citeState(c.Op)
	}
	m.blame(stranded...)
	describeStranded(c, m, stranded)
	return m
}

// trippedInSilence returns what an update of Juno or Kilo, which logs no failure,
// must have failed on: work that a dead engine left and that the update never took up.
func (c *Case) trippedInSilence() []*history.Span {
	for _, op := range c.ops {
		before := failedUpdateBefore(op)
		if !c.Old || !op.Running() || op.Action != fact.Update || before == nil || c.cloud.Now.Since(op.Start).Minutes() < 2 {
			continue
		}
		if tag := before.Reason.Tag; tag == fact.StateInvalid || tag == fact.EngineDown && len(op.Spans) == 0 {
			return slices.DeleteFunc(c.leftRunning(op.Stack, before.Reason), func(span *history.Span) bool { return span.Operation == op })
		}
	}
	return nil
}

// leftRunning returns the work that a stack's earlier operations never ended.
func (c *Case) leftRunning(s *history.Stack, reason *fact.Reason) (spans []*history.Span) {
	for _, r := range s.Resources {
		named := reason.Tag != fact.AlreadyRequested || len(reason.Path) == 0 || slices.Contains(reason.Path, r.Name)
		if span := r.Last(); span != nil && span.Running() && named && c.likelihood(span) > finished {
			spans = append(spans, span)
		}
	}
	slices.SortStableFunc(spans, func(a, b *history.Span) int { return int(c.likelihood(b) - c.likelihood(a)) })
	return spans
}

func describeStranded(c *Case, m *match, stranded []*history.Span) {
	names := "Resources"
	if len(m.culprits) > 0 {
		names = m.culprits[0].path()
	}
	m.summary = fmt.Sprintf("%s was left in progress when its engine died, and the stack was then failed without it. Nothing works on it, and every update fails on it.", names)
	if len(m.culprits) == 0 {
		m.summary = "An update found the stack in progress with its engine gone, and failed the stack alone. Resources that were in progress stay so, and every update will fail on them."
	}
	if m.confidence == diagnosis.Low {
		m.summary = names + " is in progress although its stack has failed. The input does not show whether anything still works on it."
	}
	if len(stranded) > 0 {
		first := stranded[0]
		m.citeWork(first)
		m.citeDeath(c.death(&first.Work))
		for _, n := range slices.Backward(first.Resource.Stack.Notes) {
			if n.Kind == fact.LockStolen && n.Time > first.Start {
				m.cite(n, "its engine does not answer")
				break
			}
		}
		for _, op := range slices.Backward(first.Resource.Stack.Operations) {
			if op.End > first.Start && (op.Reason.Tag == fact.StateInvalid || op.Reason.Tag == fact.EngineDown) {
				m.cite(op.Ended, "the stack is failed without its resources")
				if m.since = op.End; op.Reason.Tag == fact.EngineDown {
					m.bugs = []bug{resetSkipsResources}
				}
			}
		}
	}
	m.remedy = func(p *remedy.Plan) {
		p.LookAtResources("They are still IN_PROGRESS under a failed stack.")
		if m.confidence == diagnosis.Low {
			p.LookAt(stranded[0].Resource.Type, stranded[0].Resource.Physical, "See whether its own service is still at work on it.")
			p.Repeat()
			p.Otherwise()
		}
		for _, span := range stranded {
			if path := span.Resource.Path(); !slices.Contains(p.AtRisk, path) && span.Resource.Nested == nil {
				p.AtRisk = append(p.AtRisk, path)
			}
		}
		p.Reset()
		p.Reissue("")
		p.Never("Do not count on a restart: the start-up reset skips a stack that has already failed.")
	}
}
