package pattern

import (
	"slices"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var brokerUnreachable = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "broker-unreachable",
		Title:      "Heat cannot reach its message broker",
		Mechanism:  "Engines talk to each other and to the API through RabbitMQ. While it is away, nested stacks cannot start, convergence cannot hand work on, and no signal arrives.",
		Evidence:   "`AMQP server … is unreachable` during the operation, with no reconnection after it, or a failure that names the broker.",
		LookAlikes: "An outage that ended, and after which the work went on, harmed nothing.",
		Releases:   "All.",
		Remedy:     "Mend the broker. Heat reconnects by itself; repeat the operation only if it does not go on.",
	},
	role:  fault,
	match: matchBroker,
}

var namesBroker = saying(`MessageDeliveryFailure|AMQP server|\bamqp\.|\bkombu\.`)

func matchBroker(c *Case) *match {
	mend := func(p *remedy.Plan, _ []*failure) {
		p.LookAtBroker()
		p.Advise("the broker hosts", "Mend the broker, or the network to it. Heat reconnects by itself.")
		p.LookAtEngines("See that the engines answer again.")
		if c.running() {
			p.CheckStatus("The stack goes on within a minute or two.")
			p.Otherwise()
			p.Repeat()
		} else {
			c.retry(p)
		}
	}
	if m := c.fault(namesBroker, "Heat could not reach its message broker", mend); m != nil {
		return m
	}
	down := c.outage()
	if down == nil || !c.running() && c.Op != nil || len(c.failures) > 0 || c.explained {
		return nil
	}
	m := &match{progress: diagnosis.Waiting, confidence: diagnosis.Medium, since: down.Time, remedy: func(p *remedy.Plan) { mend(p, nil) },
		summary: "Heat has been unable to reach its message broker" + c.forHowLong(down.Time) + ", so no work can be handed on and no signal can arrive." + c.whenTimeout()}
	if m.blame(c.frontier...); len(c.frontier) > 0 {
		m.citeWork(c.frontier[0])
	} else if c.Op != nil {
		m.citeState(c.Op)
	}
	m.cite(down, "the broker is away, and no reconnection follows")
	return m
}

// outage returns the start of a broker outage that has not ended, or nil.
func (c *Case) outage() (start *fact.Fact) {
	for _, f := range slices.Backward(c.cloud.Engines.Broker) {
		if f.Kind == fact.BrokerUp {
			break
		}
		start = f
	}
	// Heat complains every half minute at least, so silence means that the outage is over.
	if all := c.cloud.Engines.Broker; start == nil || c.cloud.Now.Since(all[len(all)-1].Time).Minutes() > 2 {
		return nil
	}
	return start
}
