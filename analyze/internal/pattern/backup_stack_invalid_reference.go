package pattern

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var (
	backupLacksResource = bug{"1446575", "Resources updated in place are missing from the backup stack", "5.0.0", []string{"2014.2.4", "2015.1.1"}}
	deleteDuringUpdate  = bug{"1384750", "A delete during an update crashes on the backup stack", "2015.1.0", []string{"2014.2.4"}}
	crashLeavesState    = bug{"1492433", "An unexpected exception leaves the stack in progress", "6.0.0", []string{"2015.1.3", "5.0.1"}}
)

var backupStackInvalidReference = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "backup-stack-invalid-reference",
		Title:      "The backup of a failed update cannot be loaded",
		Mechanism:  "A legacy update moves the resources that it replaces into a backup stack, which stays if the update fails. When one of them refers to a resource that is not in the backup, the next delete or update cannot build the backup's graph. The exception kills the stack's thread, so even the timeout never fires.",
		Evidence:   "A failed update, then a delete that reaches `NAME*` and deletes nothing, and `InvalidTemplateReference` or a `KeyError` in the backup's delete. Before Heat 6 the traceback is only on stderr.",
		LookAlikes: "`InvalidTemplateReference` during validation is a mistake in the template, and changes no state. The error that failed the update is a separate matter.",
		Releases:   "Legacy engine. Mirantis tracks it as bug 1446678. The fix does not repair a backup that already exists.",
		Remedy:     "Mark the backup as deleted in the database, delete again, and remove the backup's resources by hand. A restart or a reset changes only the status.",
	},
	bugs:  []bug{backupLacksResource, deleteDuringUpdate, crashLeavesState},
	role:  blocker,
	match: matchBackupStack,
}

var invalidReference = regexp.MustCompile(`specified reference "([^"]+)" \(in ([^.)]+)`)

func matchBackupStack(c *Case) *match {
	for _, op := range slices.Backward(c.ops) {
		if op.Stack.Backup || op.Status == fact.Complete || c.Mode == fact.Convergence || op.Action != fact.Delete && op.Action != fact.Update {
			continue
		}
		update, backup := failedUpdateBefore(op), c.backupDelete(op.Stack)
		crash := c.backupCrash(op, update != nil || backup != nil)
		silent := op.Running() && update != nil && backup != nil && backup.Running() && len(backup.Spans)+len(op.Spans) == 0 &&
			c.cloud.Now.Since(backup.Start) > 20*time.Second && c.death(&op.Work) == nil
		if crash != nil || silent {
			return brokenBackup(c, op, update, backup, crash)
		}
	}
	return crashAlone(c)
}

// crashAlone matches the traceback where nothing else is shown, not even whose it is.
func crashAlone(c *Case) *match {
	for _, n := range c.notesOf(fact.Crashed) {
		names := invalidReference.FindStringSubmatch(n.Reason.Cause)
		if c.Op != nil || names == nil || n.Detail != fact.ThroughBackup {
			continue
		}
		c.claim(func(f *failure) bool { return f.reason.Cause == n.Reason.Cause })
		m := &match{progress: diagnosis.Stuck, confidence: diagnosis.Medium, since: n.Time, bugs: []bug{backupLacksResource},
			summary: "A stack's thread died on the backup that an unfinished update left behind. " + lacking(names), culprits: referrers(n.stack, names, n.Fact)}
		m.cite(n.Fact, "the thread dies on the backup")
		m.remedy = func(p *remedy.Plan) {
			p.Look("Find the stack. Give heatscope this list and the whole log, for steps with its id.", p.StacksCommand(), "A stack whose delete or update is in progress or has failed.")
			p.Never(sameBackup)
		}
		return m
	}
	return nil
}

const sameBackup = "Do not just restart, reset or try again: the next attempt dies on the same backup."

// lacking words a match of invalidReference.
func lacking(names []string) string {
	return fmt.Sprintf("In the backup, %s refers to %s, which is not there. Every further attempt will die the same way.", names[2], names[1])
}

// referrers are the two resources of such a match, the one that refers first.
func referrers(s *history.Stack, names []string, crash *fact.Fact) (culprits []culprit) {
	for _, name := range []string{names[2], names[1]} {
		culprits = append(culprits, (&failure{stack: s, reason: &fact.Reason{Path: []string{name}, Cause: crash.Reason.Cause}}).culprit())
	}
	return culprits
}

// failedUpdateBefore returns the update that left a backup behind, or nil.
func failedUpdateBefore(op *history.Operation) *history.Operation {
	all := op.Stack.Operations
	for _, earlier := range slices.Backward(all[:slices.Index(all, op)]) {
		if earlier.Status == fact.Complete {
			break
		}
		if earlier.Action == fact.Update {
			return earlier
		}
	}
	return nil
}

func (c *Case) backupDelete(owner *history.Stack) *history.Operation {
	for _, op := range c.ops {
		if op.Stack.Backup && op.Stack.Parent == owner && op.Status != fact.Complete {
			return op
		}
	}
	return nil
}

// backupCrash returns the exception that ended the operation's thread, or nil.
func (c *Case) backupCrash(op *history.Operation, hasBackup bool) *fact.Fact {
	fits := func(f *fact.Fact) bool {
		through := f.Detail == fact.ThroughBackup
		return len(f.Reason.Path) == 0 && (invalidReference.MatchString(f.Reason.Cause) && (hasBackup || through) || f.Reason.Class == "KeyError" && through)
	}
	for _, n := range c.notesOf(fact.Crashed) {
		if fits(n.Fact) && (hasBackup || n.stack == op.Stack) {
			return n.Fact
		}
	}
	if op.Ended != nil && fits(op.Ended) {
		return op.Ended
	}
	// A traceback on stderr names no stack, so the resources that it names must be this one's.
	for _, f := range c.cloud.Loose {
		if f.Kind == fact.Crashed && op.Running() && fits(f) && c.covers(f.Time) {
			names := invalidReference.FindStringSubmatch(f.Reason.Cause)
			if c.cloud.Len() == 1 || hasBackup && (names == nil && len(op.Spans) == 0 || names != nil && (op.Stack.Resource(names[1]) != nil || op.Stack.Resource(names[2]) != nil)) {
				return f
			}
		}
	}
	return nil
}

func brokenBackup(c *Case, op, update, backup *history.Operation, crash *fact.Fact) *match {
	m := &match{progress: diagnosis.Stuck, confidence: sure(crash != nil), since: op.Start, bugs: []bug{backupLacksResource}}
	detail := "It reached the backup and then did nothing; the exception that would prove this is not in the input, and before Heat 6 is only on the engine's stderr."
	if crash != nil {
		c.claim(func(f *failure) bool { return f.fact == crash || f.reason.Cause == crash.Reason.Cause })
		m.cite(crash, "the thread dies on the backup")
		if names := invalidReference.FindStringSubmatch(crash.Reason.Cause); names != nil {
			detail, m.culprits = lacking(names), referrers(op.Stack, names, crash)
		} else {
			detail, m.bugs = "The backup holds a resource that the stack no longer has.", []bug{deleteDuringUpdate}
		}
	}
	if op.Running() {
		m.bugs = append(m.bugs, crashLeavesState)
	}
	m.summary = fmt.Sprintf("The %s of %s died on the backup stack that an unfinished update left behind. %s", op.Action.Verb(), stackName(op.Stack), detail)
	if update != nil {
		m.cite(update.Ended, "the update fails and leaves a backup")
	}
	m.citeState(op)
	if backup != nil {
		m.cite(backup.Began, "the delete reaches the backup")
	}
	m.remedy = func(p *remedy.Plan) {
		if crash == nil {
			p.LookOn("every host that runs heat-engine", "Find the exception first, and go no further without it.",
				"grep -B 30 -e InvalidTemplateReference -e KeyError /var/log/upstart/heat-engine.log || journalctl -u '*heat-engine' | grep -B 30 -e InvalidTemplateReference -e KeyError",
				"A traceback through the backup stack's delete.")
		}
		p.DropBackup(target(op.Stack))
		switch {
		case op.Running() && p.RestartResets():
			p.WaitFor("Let the starting engine fail the abandoned "+op.Action.Verb()+".", target(op.Stack))
		case op.Running() && p.Action != fact.Delete: // Only a delete is accepted in any state.
			p.Reset()
		}
		p.Reissue("")
		p.AdviseAtRisk(diagnosis.Destructive, "", "Remove the backup's resources by hand, once nothing needs them: one may be the old server or volume that still has the data. Until they are gone they can block the delete of others.")
		p.Never(sameBackup)
	}
	return m
}
