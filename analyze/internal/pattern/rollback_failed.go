package pattern

import (
	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var rollbackFailed = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "rollback-failed",
		Title:      "The rollback failed too",
		Mechanism:  "An operation fails and Heat rolls it back, which is an update like any other and can fail in turn. The stack is left part old and part new.",
		Evidence:   "ROLLBACK_FAILED. The first failure is reported as a finding of its own.",
		LookAlikes: "ROLLBACK_COMPLETE has only the first failure.",
		Releases:   "All.",
		Remedy:     "Mend both failures, then update with a template that is known to be good.",
	},
	role:  blocker,
	match: matchRollbackFailed,
}

func matchRollbackFailed(c *Case) *match {
	if c.Op == nil || c.Op.Action != fact.Rollback || c.Op.Status != fact.Failed {
		return nil
	}
	mend := func(p *remedy.Plan, failed []*failure) {
		p.LookAtFailures()
		if len(failed) > 0 {
			handOver(p, failed[0], "")
		}
		p.Advise("", "Mend what failed the rollback, and what failed the "+c.action().Verb()+" before it.")
		p.Reissue(", as they were when the stack was last complete, or corrected")
		p.Never("Do not update with --existing: the stored template is part old and part new.")
	}
	m := c.fault(func(f *failure) bool { return f.rollback || c.Op == c.Asked }, "the rollback could not undo the "+c.action().Verb(), mend)
	if m == nil {
		m = &match{progress: diagnosis.Ended, confidence: diagnosis.High, since: c.Op.End,
			summary: "The rollback failed too, so the stack is part old and part new.", remedy: func(p *remedy.Plan) { mend(p, nil) }}
		m.blame(c.frontier...)
		m.citeState(c.Op)
	}
	if c.Op != c.Asked {
		m.cite(c.Asked.Ended, "the %s fails, and the rollback begins", c.action().Verb())
	}
	return m
}
