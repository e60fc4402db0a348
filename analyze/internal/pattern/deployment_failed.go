package pattern

import (
	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
)

var deploymentFailed = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "deployment-failed",
		Title:      "A server reported that its script failed",
		Mechanism:  "A server runs a software deployment, or the script behind a wait condition, and signals failure. Heat only passes that on.",
		Evidence:   "`Deployment to server failed` with the exit code, or `WaitConditionFailure`.",
		LookAlikes: "A server that never answers is waiting-on-signal or wait-condition-timeout.",
		Releases:   "All.",
		Remedy:     "Read the script's output, mend the script or the server, and update.",
	},
	role:  fault,
	match: matchDeploymentFailed,
}

var serverReportedFailure = saying(`Deployment to server failed|Deployment exited with non-zero|^\w*WaitConditionFailure`)

func matchDeploymentFailed(c *Case) *match {
	return c.fault(serverReportedFailure, "the server ran its script and reported an error", func(p *remedy.Plan, failed []*failure) {
		switch r := failed[0].culprit().known(); {
		case failed[0].reason.Class == "WaitConditionFailure":
			p.LookOn("the server that sent the signal", "Read what its script did.", "tail -n 100 /var/log/cloud-init-output.log", "The error before the signal.")
		case r.Nested == nil && remedy.IsID(r.Physical) && (isDeployment(r) || r.Type == ""):
			p.LookAtDeployment(r.Physical, "Read the script's output.", "Its deploy_stderr ends with the error.")
		default:
			p.LookAtFailures()
		}
		p.Advise("the server, or the template", "Mend what the script's output names.")
		c.correct(p, ", which runs the script again")
		p.Never("Do not signal success in its place: all that depends on the script would go ahead without it.")
	})
}
