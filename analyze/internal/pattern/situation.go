package pattern

import (
	"slices"
	"time"

	"github.com/heatscope/heatscope/analyze/internal/release"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

func (c *Case) situation(s Setting) remedy.Situation {
	at := remedy.Situation{Deployment: s.Deployment, Namespace: s.Namespace, Version: s.Version, Mode: c.Mode, Action: c.action(), Running: s.Running}
	if !c.Fragment {
		at.Root = target(c.Root)
	}
	if c.stopsRootsWorkers() {
		at.Action = fact.Delete
	} else if c.deletesBelow() {
		at.Action = fact.NoAction
	}
	if at.Assumed = !s.Version.Known(); at.Assumed {
		at.Version = c.likelyVersion()
	}
	for span := range c.spans {
		if span.Resource.Nested == nil && span.Hook == nil && span.Resource.Name != "" &&
			(span.Status == fact.Failed || slices.Contains(c.frontier[:min(len(c.frontier), 64)], span)) {
			at.AtRisk = append(at.AtRisk, span.Resource.Path())
		}
	}
	return at
}

// deletesBelow reports whether the input shows something being deleted, but not that it is the root.
func (c *Case) deletesBelow() bool {
	return c.action() == fact.Delete && (c.Fragment || c.Op == nil || c.Asked.Guessed || c.Op != c.Asked) && !c.stopsRootsWorkers()
}

// stopsRootsWorkers shows a delete of the root, since nothing else stops a stack's workers.
func (c *Case) stopsRootsWorkers() bool {
	return !c.Fragment && slices.ContainsFunc(c.notesOf(fact.WorkersNotStopped), func(n note) bool { return n.stack == c.Root })
}

// likelyVersion is the newest release that the case's dates and wording allow, where
// that is old enough to need other commands.
func (c *Case) likelyVersion() release.Version {
	now := c.cloud.Now.Std()
	for _, next := range []struct{ out, before string }{
		{"2015-04-30", "2014.2"}, {"2015-10-15", "2015.1"}, {"2016-04-07", "5.0.0"}, {"2016-10-06", "6.0.0"},
		{"2017-02-22", "7.0.0"}, {"2017-08-30", "8.0.0"}, {"2018-02-28", "9.0.0"},
	} {
		if now.Year() > 2010 && now.Format(time.DateOnly) < next.out && (!c.Old || next.out < "2017") {
			return release.Must(next.before)
		}
	}
	if c.Old {
		return release.Must("6.0.0")
	}
	return release.Version{}
}
