// Package pattern holds the known causes of trouble, one to a file, and the
// ranker that picks the cause of a case and folds its consequences under it.
package pattern

import (
	"slices"

	"github.com/heatscope/heatscope/analyze/diagnosis"
)

// A pattern is one known cause.
type pattern struct {
	diagnosis.Pattern
	bugs []bug
	role role
	// match returns nil unless the case shows the pattern.
	match func(*Case) *match
}

// A role says how a pattern stands to the others that match the same case.
type role int

const (
	// A blocker keeps the next attempt from working. It comes first, and explains all but a fault.
	blocker role = iota
	// A fault is a failure in its own right, and stays visible beside any other.
	fault
	// A wait is the cause only if nothing above matched.
	wait
)

// catalogue lists the patterns in the order in which they are tried, so the more
// specific of two stands first.
var catalogue = []*pattern{
	backupStackInvalidReference, nestedStacksNotReset, resourcesStranded, cancelIncomplete,
	deleteBlockedByNestedStack, nestedUpdateNotCancelled, databaseError, engineDied,
	resourceLockContention, stackLockContention, rollbackFailed,

	deploymentFailed, waitConditionTimeout, brokerUnreachable, rpcTimeout, noValidHost, limitExceeded, quotaExceeded,
	resourceInUse, authFailure, serviceUnavailable, resourceNotFound, templateInvalid, resourceFailed,

	operationInterrupted, waitingOnHook, waitingOnSignal, stackTimeout, stackStalled,
}

// Catalogue describes every pattern.
func Catalogue() []diagnosis.Pattern {
	all := make([]diagnosis.Pattern, len(catalogue))
	for i, p := range catalogue {
		all[i] = p.Pattern
		all[i].Bugs = describeBugs(slices.Concat(p.bugs, bugsBySignatureOf(p.ID)), versionUnknown)
	}
	return all
}
