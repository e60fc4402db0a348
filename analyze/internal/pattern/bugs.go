package pattern

import (
	"regexp"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/release"
	"github.com/heatscope/heatscope/internal/fact"
)

// A bug is a report in Heat's Launchpad, with the first release that has its fix.
type bug struct {
	number    string
	title     string
	fixed     string
	backports []string
}

// bugsBySignature are the bugs that one message is enough to recognise. A match
// adds the bug to whatever finding the case has.
var bugsBySignature = []struct {
	bug
	pattern   string // under which the catalogue lists it
	legacy    bool
	signature *regexp.Regexp
}{
	{bug{"1448384", "Cancelling an update crashes", "5.0.0", []string{"2014.2.4", "2015.1.1"}},
		"operation-interrupted", true, regexp.MustCompile(`TypeError: call\(\) takes exactly 3 arguments`)},
	{bug{"1498495", "An update of a failed nested stack races its lock", "5.0.0", nil},
		"stack-lock-contention", true, regexp.MustCompile(`resources.*already has an action \(CREATE\) in progress`)},
	{bug{"1526045", "With one or two workers, nested stacks deadlock", "6.0.0", []string{"2015.1.4", "5.0.1"}},
		"rpc-timeout", false, regexp.MustCompile(`MessagingTimeout: \S*resources\[\d+\]: Timed out waiting for a reply`)},
	{bug{"1578615", "Writes to a stack's row deadlock", "7.0.0", nil},
		"database-error", false, regexp.MustCompile(`(?s)Deadlock.*UPDATE stack\b`)},
	{bug{"1732969", "Writes to a resource's row deadlock", "10.0.0", []string{"9.0.7"}},
		"database-error", false, regexp.MustCompile(`(?s)Deadlock.*UPDATE resource\b`)},
}

func bugsBySignatureOf(pattern string) (bugs []bug) {
	for _, known := range bugsBySignature {
		if known.pattern == pattern {
			bugs = append(bugs, known.bug)
		}
	}
	return bugs
}

// signedBugs returns the bugs whose signature stands in a reason of the case.
func (c *Case) signedBugs() (bugs []bug) {
	var reasons []*fact.Reason
	for _, op := range c.ops {
		reasons = append(reasons, op.Reason)
	}
	for _, f := range c.failures {
		reasons = append(reasons, f.reason)
	}
	for _, n := range c.notes {
		reasons = append(reasons, n.Reason)
	}
	for _, known := range bugsBySignature {
		if (!known.legacy || c.Mode != fact.Convergence) && slices.ContainsFunc(reasons, func(r *fact.Reason) bool { return known.signature.MatchString(r.Text) }) {
			bugs = append(bugs, known.bug)
		}
	}
	return bugs
}

var versionUnknown release.Version

func describeBugs(bugs []bug, version release.Version) []diagnosis.Bug {
	described := make([]diagnosis.Bug, len(bugs))
	for i, b := range bugs {
		d := diagnosis.Bug{ID: "LP " + b.number, Title: b.title, URL: "https://bugs.launchpad.net/heat/+bug/" + b.number, FixedIn: b.fixed}
		if len(b.backports) > 0 {
			d.FixedIn += " (also " + strings.Join(b.backports, ", ") + ")"
		}
		if version.Known() && version.Has(b.fixed, b.backports...) {
			d.Here = "fixed"
		} else if version.Known() {
			d.Here = "affected"
		}
		described[i] = d
	}
	return described
}
