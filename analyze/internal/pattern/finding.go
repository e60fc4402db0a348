package pattern

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/release"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

// A Setting is what findings need to know of the cloud as a whole.
type Setting struct {
	Zone       *time.Location
	Version    release.Version
	Deployment fact.Deployment
	Running    []string // the root stacks in progress
	// Unread are hosts that run an engine and whose logs are not among the inputs.
	Unread []string
}

// Time returns a moment in the diagnosis's zone.
func (s Setting) Time(t fact.Time) diagnosis.Time {
	if t == 0 {
		return diagnosis.Time{}
	}
	return diagnosis.Time{Time: t.Std().In(s.Zone)}
}

// Cites reports whether a verdict rests on a fact of some kind.
func (v Verdict) Cites(kind fact.Kind) bool {
	return slices.ContainsFunc(v.evidence, func(c citation) bool {
		return c.Kind == kind || kind == fact.DatabaseError && c.Reason.Tag == fact.Database
	})
}

// Finding writes a verdict out.
func (v Verdict) Finding(s Setting) diagnosis.Finding {
	c := v.of
	f := diagnosis.Finding{Pattern: v.pattern.ID, Title: v.pattern.Title, Stack: c.Root.Name, StackID: c.Root.ID,
		State: diagnosis.Resolved, Progress: diagnosis.Ended, Confidence: v.confidence, Since: s.Time(v.since), Summary: v.summary,
		Culprits: v.describeCulprits(), Evidence: v.quote(s), Consequences: append(c.consequences(v), v.consequences...),
		Candidates: append([]string{}, v.candidates...), Bugs: describeBugs(slices.Concat(v.bugs, c.signedBugs()), s.Version),
		Missing: []diagnosis.Gap{}, Remedy: []diagnosis.Step{}, Avoid: []string{}, Assumptions: []string{}}
	if f.Status, _ = c.Root.State(); v.progress == diagnosis.Ended && c.Op != nil {
		if f.Since = s.Time(cmp.Or(c.Asked.End, c.Op.End)); v.pattern == rollbackFailed {
			f.Since = s.Time(c.Op.End)
		}
	}
	if !v.Open {
		return f
	}
	plan := &remedy.Plan{Situation: c.situation(s)}
	v.remedy(plan)
	f.State, f.Progress, f.Remedy = diagnosis.Open, v.progress, plan.Steps
	var doubt bool
	if f.Missing, doubt = v.gaps(s, plan); doubt || slices.ContainsFunc(f.Bugs[:len(v.bugs)], func(b diagnosis.Bug) bool { return b.Here == "fixed" }) {
		f.Confidence = lower(f.Confidence)
	}
	if c.faults > 1 && v.pattern.role == fault {
		plan.Never("Do not try again before this stack's other failures are mended too: one attempt then does for all.")
	}
	if slices.ContainsFunc(f.Culprits, func(c diagnosis.Culprit) bool { return ofMagnum.MatchString(c.Path) }) {
		plan.Never("Do not update or delete this stack directly if it is a Magnum cluster's, as its resources suggest: Magnum holds the templates, so use `openstack coe cluster` for that step.")
	}
	f.Avoid, f.Assumptions = append(f.Avoid, plan.Avoid...), append(f.Assumptions, plan.Assumptions...)
	return f
}

var ofMagnum = regexp.MustCompile(`^(?:kube_(?:masters|minions|cluster_deploy)|swarm_(?:masters|primary_master|nodes))(?:/|$)`)

// lower takes away high confidence. Less than that is for the pattern to say.
func lower(c diagnosis.Confidence) diagnosis.Confidence {
	if c == diagnosis.High {
		return diagnosis.Medium
	}
	return c
}

func (c *Case) situation(s Setting) remedy.Situation {
	at := remedy.Situation{Deployment: s.Deployment, Version: s.Version, Mode: c.Mode, Action: c.action(), Running: s.Running}
	if !c.Fragment {
		at.Root = target(c.Root)
	}
	if c.Op != nil && c.Op.Guessed && at.Action == fact.Delete {
		at.Action = fact.NoAction // An update deletes resources too, so it may be either.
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

const longestQuote = 600

func cut(s string, most int) string {
	if len(s) <= most {
		return s
	}
	return strings.ToValidUTF8(s[:most], "") + "…"
}

func (v Verdict) quote(s Setting) []diagnosis.Evidence {
	cited := slices.Clone(v.evidence)
	slices.SortStableFunc(cited, func(a, b citation) int { return cmp.Compare(a.moment(), b.moment()) })
	quoted := []diagnosis.Evidence{}
	for _, c := range cited {
		quoted = append(quoted, s.Quote(c.Fact, c.shows)...)
	}
	return quoted
}

// moment puts a listing after the history that led to it.
func (c citation) moment() uint64 {
	if c.Medium == fact.Listing || c.Time == 0 {
		return 1 << 63
	}
	return uint64(c.Time)
}

// Quote returns the words of a fact and, if it has one, the exception below them.
func (s Setting) Quote(f *fact.Fact, shows string) []diagnosis.Evidence {
	e := diagnosis.Evidence{Source: SourceName(f.Origin.Source()), Request: f.Request, Shows: shows}
	if f.Medium != fact.Listing {
		e.Time = s.Time(f.Time)
	}
	if f.Medium == fact.Log {
		e.Host = history.HostName(f.Host)
	}
	words, cause := f.Origin.Quotes()
	e.Line, e.Text = words.Line, cut(strings.TrimSpace(words.Text), longestQuote)
	quoted := []diagnosis.Evidence{e}
	if first, _, _ := strings.Cut(cause.Text, "\n"); !strings.Contains(e.Text, first) {
		e.Line, e.Text, e.Shows = cause.Line, cut(cause.Text, longestQuote), "and why"
		quoted = append(quoted, e)
	}
	return quoted
}

// consequences lists what failed only because of the cause.
func (c *Case) consequences(v Verdict) []string {
	lines := []string{}
	var parents, aborted []string
	for span := range c.spans {
		switch {
		case span.Status != fact.Failed || slices.ContainsFunc(v.culprits[:min(len(v.culprits), mostCulprits)], func(c culprit) bool { return c.resource == span.Resource }):
		case span.Reason.Tag == fact.Aborted:
			aborted = append(aborted, nameOf(span.Resource))
		case span.Resource.Nested != nil && len(v.culprits) > 0 && strings.HasPrefix(v.culprits[0].path(), span.Resource.Path()+"/"):
			parents = append(parents, nameOf(span.Resource))
		}
	}
	if len(parents) > 0 {
		lines = append(lines, fmt.Sprintf("%s failed only because of what is nested in %s.", remedy.List(parents), plural(len(parents), "it", "them")))
	}
	if len(aborted) > 0 {
		lines = append(lines, fmt.Sprintf("%s %s aborted, and not at fault.", remedy.List(aborted), plural(len(aborted), "was", "were")))
	}
	if (v.pattern.role == blocker || v.pattern == waitingOnHook) && slices.ContainsFunc(c.Root.Operations[max(0, len(c.Root.Operations)-3):], func(op *history.Operation) bool {
		return op.Reason.Tag == fact.Timeout
	}) {
		lines = append(lines, "The timeout is a consequence: a longer one will not help.")
	}
	if c.Op != c.Asked && c.Op.Status == fact.Complete {
		lines = append(lines, "Heat rolled the "+c.Asked.Action.Verb()+" back.")
	}
	return lines
}
