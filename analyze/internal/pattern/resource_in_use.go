package pattern

import (
	"regexp"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
)

var resourceInUse = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "resource-in-use",
		Title:      "Something else still uses a resource",
		Mechanism:  "A service refuses to delete or assign a resource because something uses it: most often a port, server or snapshot that was made outside this stack, or that belongs to another.",
		Evidence:   "`in use`, `still attached`, `one or more ports`, or `already allocated`.",
		LookAlikes: "A lock inside Heat is resource-lock-contention.",
		Releases:   "All.",
		Remedy:     "Find what uses it and ask its owner. Once it is gone, repeat the operation.",
	},
	role:  fault,
	match: matchInUse,
}

var inUse = saying(`InUse|\bin[ -]use\b|One or more ports have an IP allocation|still has ports|still attached|already (?:attached|allocated|associated)|AlreadyAllocated|is required by one or more|dependent snapshots|must not .{0,80}have snapshots`)

var refusedOn = regexp.MustCompile(`operation on (network|subnet) ([0-9a-f-]{36})`)

func matchInUse(c *Case) *match {
	return c.fault(inUse, "something else still uses it", func(p *remedy.Plan, failed []*failure) {
		r := failed[0].culprit().known()
		filter := map[string]string{"Net": "--network ", "ProviderNet": "--network ", "Subnet": "--fixed-ip subnet=", "Router": "--router "}[kind(r)]
		id := r.Physical
		if m := refusedOn.FindStringSubmatch(failed[0].reason.Cause); m != nil {
			filter, id = map[string]string{"network": "--network ", "subnet": "--fixed-ip subnet="}[m[1]], m[2]
		}
		if filter != "" && remedy.IsID(id) {
			p.LookOn("a client, as an admin", "Find the ports that use it, in any project.", "openstack port list --long "+filter+id, "Ports that this stack did not make.")
		} else {
			p.LookAtFailures()
			p.LookAt(r.Type, r.Physical, "See what uses it.")
		}
		handOver(p, failed[0], "")
		p.AdviseAtRisk(diagnosis.Destructive, "", "Have the owner of whatever uses the resource remove that, if it is no longer needed. If it belongs to another stack, deal with that stack first.")
		c.retry(p)
		p.Never("Do not delete what uses the resource without asking: it is not this stack's, and may be in service.")
	})
}
