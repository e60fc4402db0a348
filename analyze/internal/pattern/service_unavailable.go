package pattern

import (
	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
)

var serviceUnavailable = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "service-unavailable",
		Title:      "Another service could not be reached",
		Mechanism:  "Heat calls a service that is down, overloaded, unreachable or missing from the catalogue.",
		Evidence:   "`ConnectionError`, `ConnectFailure`, HTTP 502, 503 or 504, or `endpoint … not found`.",
		LookAlikes: "A service that answers with an error of its own is resource-failed.",
		Releases:   "All.",
		Remedy:     "Mend the service or the way to it, then repeat the operation.",
	},
	role:  fault,
	match: matchUnavailable,
}

var unreachable = saying(`Connect(?:ion)?(?:Error|Fail|Refused|Timeout)|Connection (?:refused|reset|aborted)|Unable to establish connection|Max retries exceeded with|ECONNREFUSED|EHOSTUNREACH|No route to host|Service ?Unavailable|currently unavailable|Gateway ?Time-?out|Bad ?Gateway|\(HTTP 50[234]\)|EndpointNotFound|endpoint .{0,60}not found|endpoint is not in service catalog|ResourceTypeUnavailable|SSLError|Request to \S+ ?\S* ?\S* timed out`)

func matchUnavailable(c *Case) *match {
	// What a service says of its own resource is its failure, whatever it could not reach.
	fits := func(f *failure) bool { return f.reason.Class != "ResourceInError" && unreachable(f) }
	return c.fault(fits, "the service behind it could not be reached", func(p *remedy.Plan, failed []*failure) {
		p.Look("Find the endpoint that Heat calls, and try it from an engine host.", "openstack catalog list", "The service is listed, and answers.")
		handOver(p, failed[0], "")
		p.Advise("that service's hosts", "Mend the service, or the way to it.")
		c.retry(p)
	})
}
