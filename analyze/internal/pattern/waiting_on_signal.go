package pattern

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

var waitingOnSignal = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "waiting-on-signal",
		Title:      "A server has not reported back",
		Mechanism:  "A software deployment or wait condition ends only when its server signals Heat. The server is still at work, its agent is not running, or it cannot reach Heat's API. Heat logs nothing meanwhile.",
		Evidence:   "A deployment or wait condition that began and did not end, and no signal for it in the events or the API's log.",
		LookAlikes: "A failure that the server reports is deployment-failed. A wait condition's own timeout is wait-condition-timeout.",
		Releases:   "All.",
		Remedy:     "Look at the server and its agent. Signal failure to end the wait; signal success only if the work is known to be done.",
	},
	role:  wait,
	match: matchSignal,
}

func matchSignal(c *Case) *match {
	timeout := c.timedOut()
	waiting := slices.DeleteFunc(slices.Clone(c.frontier), func(span *history.Span) bool {
		return !isDeployment(span.Resource) && !isWaitCondition(span.Resource) || c.likelihood(span) < c.likelihood(c.frontier[0])
	})
	if len(waiting) == 0 || !c.running() && timeout == nil && waiting[0].Reason.Tag != fact.Aborted {
		return nil
	}
	first := waiting[0]
	// Without events or the API's log, the deployment may have ended and something else hangs.
	if c.likelihood(first) < unanswered && first != c.frontier[0] {
		return nil
	}
	none, toHandle := "none", signalToHandle(first)
	if toHandle != nil {
		none = "none that ended the wait"
	}
	m := &match{progress: c.waitingOrEnded(), since: first.Start,
		confidence: sure(c.likelihood(first) >= unanswered && first.Start != 0 && first.Resource.Type != "" && !c.Op.Guessed),
		summary: fmt.Sprintf("%s %s waited%s for a signal from %s server, and the input shows %s.%s", namesOf(waiting),
			plural(len(waiting), "has", "have"), c.forHowLong(first.Start), plural(len(waiting), "its", "each"), none, c.whenTimeout())}
	m.blame(waiting...)
	for _, span := range waiting[:min(len(waiting), 3)] {
		m.citeWork(span)
	}
	if !c.running() {
		m.summary = namesOf(waiting) + " waited for a signal until the stack timed out, and the input shows " + none + "."
		m.cite(first.Ended, "the wait is cut short")
		if m.cite(timeout, "the time runs out"); timeout == nil {
			m.confidence, m.candidates = diagnosis.Medium, []string{"resource-failed", "operation-interrupted"}
			m.summary = namesOf(waiting) + " still waited for a signal when it was aborted. The input shows no other failure, so most likely the stack timed out."
		}
	}
	if toHandle != nil {
		m.confidence, m.candidates = diagnosis.Medium, append(m.candidates, "deployment-failed")
		m.summary += " A wait handle beside it did get one: it may need more, or the log may end too soon."
		m.cite(toHandle, "a wait handle gets a signal")
	}
	for _, mark := range first.Marks {
		if mark.Kind == fact.Signalled && mark.Number >= 400 {
			m.summary += fmt.Sprintf(" One did come, but the API refused it with status %d.", mark.Number)
			m.cite(mark, "the API refuses the signal")
			break
		}
	}
	m.remedy = func(p *remedy.Plan) { endWait(c, p, waiting) }
	return m
}

// signalToHandle returns a signal that a wait condition may have been waiting for. It goes to another resource.
func signalToHandle(span *history.Span) *fact.Fact {
	for _, r := range span.Resource.Stack.Resources {
		if handle := r.Last(); isWaitCondition(span.Resource) && strings.HasSuffix(r.Type, "Handle") && handle != nil && handle.Signal != nil && handle.Signal.Time >= span.Start {
			return handle.Signal
		}
	}
	return nil
}

func endWait(c *Case, p *remedy.Plan, waiting []*history.Span) {
	r := waiting[0].Resource
	if isDeployment(r) {
		p.LookAtDeployment(r.Physical, "Find the server that has not reported.", "Its server_id.")
		p.LookOn("that server", "See whether its agent got the deployment, and can reach Heat.", "journalctl -n 100 -u os-collect-config -u heat-container-agent", "The script still runs, or an error.")
	} else {
		p.LookOn("the server that should signal", "See how far its script has come, and whether it can reach Heat.", "tail -n 100 /var/log/cloud-init-output.log", "The script still runs, or an error.")
	}
	if c.running() {
		p.Advise("that server", "Let a script that is only slow finish. Otherwise mend the server's agent, or its way to Heat's API.")
	} else {
		p.Advise("that server", "Mend the server's agent, or its way to Heat's API. If the script was only slow, give the next attempt more minutes with --timeout.")
	}
	p.Never("Do not restart heat-engine: it would abandon the wait, not end it.")
	if !c.running() {
		p.Repeat()
		return
	}
	p.CheckStatus("The stack goes on once the signal arrives.")
	if isDeployment(r) && r.Nested == nil {
		p.Otherwise()
		for _, span := range waiting[:min(len(waiting), 10)] {
			p.FailDeployment(target(span.Resource.Stack), span.Resource.Name, "End the wait of "+nameOf(span.Resource)+" with a failure.")
		}
		if len(waiting) > 10 {
			p.Advise("", "Fail the other waiting deployments in the same way.")
		}
		c.awaitEnd(p)
		p.Reissue(", once the server is mended")
		p.Otherwise()
		p.SignalSuccess(target(r.Stack), r.Name)
		p.CheckStatus("The stack goes on.")
	}
}
