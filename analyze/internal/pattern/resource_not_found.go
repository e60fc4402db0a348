package pattern

import (
	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
)

var resourceNotFound = &pattern{
	Pattern: diagnosis.Pattern{
		ID:         "resource-not-found",
		Title:      "Something that the stack refers to does not exist",
		Mechanism:  "The template names an image, flavor, key, network or other object that does not exist or that the project cannot see, or a resource was deleted behind the back of Heat.",
		Evidence:   "`could not be found`, `NotFound`, `Unable to find`, or HTTP 404.",
		LookAlikes: "An unknown resource type or a bad reference inside the template is template-invalid.",
		Releases:   "All.",
		Remedy:     "Create the object or correct its name, then repeat the operation.",
	},
	role:  fault,
	match: matchNotFound,
}

var (
	absent           = saying(`NotFound|not be found|not found|Unable to find|Could not find|No \w+ matching|does not exist|\(HTTP 404\)`)
	absentInTemplate = saying(`The Resource Type|Unknown resource Type|Could not fetch|The Referenced Attribute|The Resource \(`)
)

func matchNotFound(c *Case) *match {
	fits := func(f *failure) bool { return absent(f) && !absentInTemplate(f) && f.reason.Class != "ResourceInError" }
	return c.fault(fits, "something that it refers to does not exist", func(p *remedy.Plan, failed []*failure) {
		if c.Op != nil {
			p.LookAtFailures()
		}
		handOver(p, failed[0], "")
		p.Advise("the template, or the project", "If the missing object is named in the template, correct the name, or create it and share it with the project. If it was one of the stack's own and was deleted outside Heat, mark that resource unhealthy, so that the update makes it anew.")
		c.correct(p, "")
	})
}
