package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/internal/words"
)

// Past these, findings get a line each or a count, and --stack shows them whole.
const (
	mostInFull   = 10
	mostResolved = 10
)

// Text writes the findings, most urgent first: verdict, cause, proof, way out.
func Text(w io.Writer, d *diagnosis.Diagnosis, t Terminal) error {
	p := newPage(w, t)
	p.heading(d)
	open := slices.IndexFunc(d.Findings, func(f diagnosis.Finding) bool { return f.State != diagnosis.Open })
	if open < 0 {
		open = len(d.Findings)
	}
	for _, f := range d.Findings[:min(open, mostInFull)] {
		p.line()
		p.finding(d, f)
	}
	p.briefly("More open findings; --stack NAME shows one in full:", d, d.Findings[min(open, mostInFull):open], open)
	p.briefly("Resolved:", d, d.Findings[open:], mostResolved)
	if len(d.Missing) > 0 {
		p.line()
		p.line(p.paint(bold, "Missing from the input:"))
		p.gaps(d.Missing)
	}
	if open > 0 {
		p.line()
		p.line(p.paint(faint, "More: heatscope explain "+d.Findings[0].Pattern))
	}
	return p.Flush()
}

func (p page) heading(d *diagnosis.Diagnosis) {
	if d.Damaged {
		p.wrap("", p.paint(red, "WARNING: the input is cut short or corrupt. This is a diagnosis of the part that could be read."))
	}
	read := "Read " + words.Read(d)
	if span := words.Span(d.Sources); span != "" {
		read += ", " + span + ". Times are in " + d.Zone
	}
	if environment := words.Environment(d.Environment); environment != "" {
		read += ". " + strings.ToUpper(environment[:1]) + environment[1:]
	}
	p.wrap("", read+".")
	p.hosts(d)
	p.line(p.paint(bold, words.Tally(d)+"."))
}

// hosts says what each host's logs span, where there are several.
func (p page) hosts(d *diagnosis.Diagnosis) {
	var names []string
	logs := map[string][]diagnosis.Source{}
	for _, s := range d.Sources {
		if s.Kind == "log" && s.Host != "" {
			if logs[s.Host] = append(logs[s.Host], s); len(logs[s.Host]) == 1 {
				names = append(names, s.Host)
			}
		}
	}
	for _, name := range names {
		if first := logs[name][0]; len(names) > 1 {
			p.line("  ", name, "  ", words.Span(logs[name]), p.paint(faint, "  "+first.Level+strings.TrimSuffix(", written in "+first.Zone, ", written in ")))
		}
	}
}

func (p page) finding(d *diagnosis.Diagnosis, f diagnosis.Finding) {
	verdict := words.Progress(f.Progress)
	if f.Progress == diagnosis.Ended && !f.Since.IsZero() {
		verdict += " at " + words.Clock(f.Since, d.Now)
	} else if !f.Since.IsZero() && d.Now.Sub(f.Since.Time).Seconds() >= 1 {
		verdict += " for " + words.Between(f.Since, d.Now)
	}
	if f.Status != "" && (verdict == "failed" || verdict == "in progress") {
		verdict = "" // The status says as much.
	}
	colour := yellow
	if f.Progress == diagnosis.Stuck || f.Progress == diagnosis.Ended {
		colour = red
	}
	p.line(p.paint(bold, words.StackName(f.Stack, f.StackID)), "  ", p.paint(colour, strings.Trim(f.Status+", "+verdict, ", ")))
	p.wrap("  ", p.paint(cyan, f.Pattern+",")+" "+string(f.Confidence)+" confidence. "+f.Title+".")
	p.wrap("  ", strings.Join(append([]string{f.Summary}, f.Consequences...), " "))
	if len(f.Candidates) > 0 {
		p.wrap("  ", "Not ruled out: "+strings.Join(f.Candidates, ", ")+".")
	}
	p.culprits(f.Culprits)
	p.line()
	p.evidence(d, f.Evidence)
	for _, b := range f.Bugs {
		p.wrap("  Bug: ", b.URL+" "+b.Title+": "+words.Fix(b)+".")
	}
	p.remedy(f)
	if own := slices.DeleteFunc(slices.Clone(f.Missing), func(g diagnosis.Gap) bool { return slices.Contains(d.Missing, g) }); len(own) > 0 {
		p.line()
		p.gaps(own)
	}
}

func (p page) culprits(culprits []diagnosis.Culprit) {
	const most = 3
	for _, c := range culprits[:min(len(culprits), most)] {
		about := []string{c.Type, c.PhysicalID}
		if c.Request != "" {
			about = append(about, "the service's request "+c.Request)
		}
		if c.ExitCode != "" {
			about = append(about, "exit code "+c.ExitCode)
		}
		p.wrap("  Culprit: ", p.paint(bold, c.Path)+" "+strings.Join(slices.DeleteFunc(about, func(s string) bool { return s == "" }), ", "))
		for line := range strings.Lines(c.Stderr) {
			p.line("    stderr| ", strings.TrimSuffix(line, "\n"))
		}
	}
}

func (p page) evidence(d *diagnosis.Diagnosis, evidence []diagnosis.Evidence) {
	const mostWidth = 330
	width := 0
	for _, e := range evidence {
		width = max(width, len(words.Clock(e.Time, d.Now))+2)
	}
	several := slices.ContainsFunc(d.Sources, func(s diagnosis.Source) bool { return s.Host != d.Sources[0].Host && s.Host != "" })
	for _, e := range evidence {
		place := words.Place(e.Source, e.Line)
		if several && e.Host != "" {
			place = e.Host + " " + place
		}
		p.line("  ", pad(words.Clock(e.Time, d.Now), width), e.Shows, "  ", p.paint(faint, place))
		p.wrap(strings.Repeat(" ", width+2)+p.paint(faint, "> "), ansi.Truncate(oneLine(e.Text), mostWidth, "…"))
	}
}

var riskStyles = map[diagnosis.Risk]style{diagnosis.ReadOnly: green, diagnosis.Safe: green, diagnosis.Disruptive: yellow, diagnosis.Destructive: red}

func (p page) remedy(f diagnosis.Finding) {
	for _, assumption := range f.Assumptions {
		p.wrap("  Assumed: ", assumption)
	}
	option, number := 0, 0
	for _, step := range f.Remedy {
		if number++; step.Option != option {
			p.line()
			if option, number = step.Option, 1; option > 1 {
				p.line("  ", p.paint(bold, fmt.Sprintf("Option %d, only if the above is not enough:", option)))
			}
		}
		p.wrap(fmt.Sprintf("  %d. ", number), p.paint(riskStyles[step.Risk], "["+string(step.Risk)+"]")+" "+step.Why+" On: "+step.Where+".")
		// A command is never wrapped or cut, so that it can be pasted.
		for line := range strings.Lines(step.Command) {
			p.line("       ", p.paint(bold, strings.TrimSuffix(line, "\n")))
		}
		if step.Expect != "" {
			p.wrap("     Expect: ", step.Expect)
		}
	}
	if len(f.Avoid) > 0 {
		p.line()
	}
	for _, warning := range f.Avoid {
		p.wrap("  "+p.paint(yellow, "!")+" ", warning)
	}
}

func (p page) gaps(gaps []diagnosis.Gap) {
	for _, gap := range gaps {
		p.wrap("  ? ", gap.What)
		if gap.Command != "" {
			p.line("       ", gap.Command)
		}
	}
}

func (p page) briefly(title string, d *diagnosis.Diagnosis, findings []diagnosis.Finding, most int) {
	if len(findings) == 0 {
		return
	}
	p.line()
	p.line(p.paint(bold, title))
	for _, f := range findings[:min(len(findings), most)] {
		at := ""
		if len(f.Culprits) > 0 {
			at = " at " + f.Culprits[0].Path
		}
		p.line("  ", words.StackName(f.Stack, f.StackID), "  ", p.paint(cyan, f.Pattern), at, strings.TrimSuffix(", "+words.Clock(f.Since, d.Now), ", "), strings.TrimSuffix("; now "+f.Status, "; now "))
	}
	if len(findings) > most {
		p.line(fmt.Sprintf("  and %d more", len(findings)-most))
	}
}
