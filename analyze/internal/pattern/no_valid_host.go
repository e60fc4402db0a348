package pattern

import (
	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
)

var noValidHost = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "no-valid-host",
		Title:      "Nova found no host for a server",
		Mechanism:  "Nova's scheduler finds no compute host that fits the server's flavor, zone, group or networks, and the server goes to ERROR. Heat tries again a few times, then fails it.",
		Evidence:   "`No valid host was found`.",
		LookAlikes: "A quota is refused before any host is sought.",
		Releases:   "All.",
		Remedy:     "Find the filter that refused in the scheduler's log. Add capacity or change the flavor, then update.",
	},
	role:  fault,
	match: matchNoValidHost,
}

var unplaced = saying(`No valid host|NoValidHost`)

func matchNoValidHost(c *Case) *match {
	return c.fault(unplaced, "Nova found no host that fits", func(p *remedy.Plan, failed []*failure) {
		p.LookAtFailures()
		handOver(p, failed[0], "Nova")
		p.Advise("the compute hosts, or the template", "Free or add capacity, or choose a flavor and zone that fit.")
		c.correct(p, "")
	})
}
