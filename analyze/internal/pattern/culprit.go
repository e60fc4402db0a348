package pattern

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/internal/fact"
)

// A culprit is a resource, or one that only a reason's path shows below a known place.
type culprit struct {
	stack    *history.Stack
	resource *history.Resource
	below    []string
	unnamed  *history.Resource // a listed resource whose name was cut off
	reason   *fact.Reason
}

func (c culprit) path() string {
	steps := c.stack.Path()
	if c.resource != nil {
		steps = append(steps, c.resource.Name)
	}
	return strings.Join(append(steps, c.below...), "/")
}

// known returns the resource itself, if the input shows more of it than its name.
func (c culprit) known() *history.Resource {
	if len(c.below) == 0 && c.resource != nil {
		return c.resource
	}
	if c.unnamed != nil {
		return c.unnamed
	}
	return &history.Resource{}
}

// mostCulprits bounds the list. The summary counts them all.
const mostCulprits = 50

var serviceRequest = regexp.MustCompile(`req-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
var exitCode = regexp.MustCompile(`non-zero status code: (\d+)`)

func (v Verdict) describeCulprits() []diagnosis.Culprit {
	described := []diagnosis.Culprit{}
	for _, c := range v.culprits[:min(len(v.culprits), mostCulprits)] {
		path, r := c.path(), c.known()
		d := diagnosis.Culprit{Resource: r.Name, Path: path, Type: r.Type, PhysicalID: r.Physical}
		holder := c.stack
		if len(c.below) > 0 {
			if d.Resource = c.below[len(c.below)-1]; c.resource != nil {
				holder = c.resource.Nested
			}
		}
		if d.Resource == "" && r.Type == "" {
			continue
		}
		if holder != nil && len(c.below) <= 1 {
			d.Stack, d.StackID = holder.Name, holder.ID
		}
		if c.reason != nil {
			d.Message, d.Request = cut(c.reason.Cause, longestQuote), serviceRequest.FindString(c.reason.Cause)
			if m := exitCode.FindStringSubmatch(c.reason.Cause); m != nil {
				d.ExitCode = m[1]
			}
		}
		if output := v.of.outputOf(r, len(v.culprits) == 1 && d.ExitCode != ""); output != nil {
			lines := strings.Split(output.Detail, "\n")
			if d.Stderr = strings.Join(lines[max(0, len(lines)-10):], "\n"); output.Number != 0 {
				d.ExitCode = strconv.Itoa(output.Number)
			}
		}
		described = append(described, d)
	}
	return described
}

// outputOf returns what a deployment's server reported. If it is the only one that
// failed, output that has lost its id will do.
func (c *Case) outputOf(r *history.Resource, alone bool) *fact.Fact {
	for _, f := range slices.Concat(c.cloud.Loose, c.Root.Notes) {
		if f.Kind == fact.DeploymentOutput && (f.Physical != "" && f.Physical == r.Physical || f.Physical == "" && alone && c.cloud.Len() == 1) {
			return f
		}
	}
	return nil
}
