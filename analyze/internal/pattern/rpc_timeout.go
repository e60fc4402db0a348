package pattern

import (
	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
)

var rpcTimeout = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "rpc-timeout",
		Title:      "An engine did not answer a call in time",
		Mechanism:  "A parent creates or updates a nested stack by calling another engine worker. If that worker is frozen or overloaded, or the broker loses the message, the call times out and the resource fails.",
		Evidence:   "`MessagingTimeout: Timed out waiting for a reply to message ID`.",
		LookAlikes: "The stack's own timeout reads just `Timed out`.",
		Releases:   "All.",
		Remedy:     "Find the engine that does not answer, mend or stop it, and repeat the operation.",
	},
	role:  fault,
	match: matchRPCTimeout,
}

var unansweredCall = saying(`^\w*MessagingTimeout|^(?:\w*|: The request processing has failed[^:]*): ?Timed out waiting for a reply`)

func matchRPCTimeout(c *Case) *match {
	return c.fault(unansweredCall, "no engine answered the call for it in time", func(p *remedy.Plan, _ []*failure) {
		p.LookAtEngines("Look for an engine that has stopped reporting: a frozen one still takes its share of the calls.")
		p.LookOn("a broker host, as root", "Look for calls that no engine picks up.", "rabbitmqctl list_queues name messages consumers | grep engine", "No queue holds messages.")
		p.AdviseAtRisk(diagnosis.Disruptive, "the engine hosts", "Restart an engine that is frozen. If all are merely busy, raise num_engine_workers or rpc_response_timeout.")
		c.retry(p)
	})
}
