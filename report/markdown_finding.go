package report

import (
	"fmt"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/internal/words"
	"github.com/heatscope/heatscope/report/internal/md"
)

// mostTicketCulprits keeps a group of which every member failed from filling the page.
const mostTicketCulprits = 3

func (t *ticket) finding(number int, e entry) {
	t.block(fmt.Sprintf("## Finding %d: ", number), t.text(e.Title))
	facts := []string{
		"- **Cause:** " + joinKnown(" ", t.code(e.Pattern)+", "+string(e.Confidence)+" confidence.", t.text(strings.Join(e.Consequences, " "))),
		"- **Stack:** " + joinKnown(", ", t.stack(e.Finding), ifKnown("id ", t.code(e.StackID), ""), t.text(e.Status)),
	}
	culprits := e.Culprits
	if !t.full {
		culprits = culprits[:min(len(culprits), mostTicketCulprits)]
	}
	for _, c := range culprits {
		facts = append(facts, "- **Resource:** "+t.culprit(c))
	}
	if len(culprits) < len(e.Culprits) {
		facts = append(facts, "- Further resources are left out for length.")
	}
	for _, b := range e.Bugs {
		facts = append(facts, "- **Known bug:** "+t.text(b.Title+": "+words.Fix(b))+". <"+b.URL+">")
	}
	t.block(strings.Join(facts, "\n"))
	if !e.further {
		t.moments(e)
	}
	t.proof(e.Evidence, culprits)
	t.remedy(e.Finding)
}

func (t *ticket) culprit(c diagnosis.Culprit) string {
	return joinKnown(", ", t.code(c.Path), ifKnown("type ", t.code(c.Type), ""), ifKnown("physical id ", t.code(c.PhysicalID), ""),
		ifKnown("exit code ", t.text(c.ExitCode), ""), ifKnown("the service's request ", t.code(c.Request), ""))
}

func (t *ticket) proof(evidence []diagnosis.Evidence, culprits []diagnosis.Culprit) {
	if len(evidence) > 0 {
		t.block("### Evidence")
		t.block(bullets(t.most.items, evidence, func(e diagnosis.Evidence) string {
			return ifKnown("", words.Clock(e.Time, t.Now), ": ") + t.text(e.Shows) + " " + t.quotation(e)
		}))
	}
	for _, c := range culprits {
		if c.Stderr != "" {
			t.block("The standard error of ", t.code(c.Path), " ends:")
			t.block(md.Block("", "text", lastBytes(c.Stderr, t.most.text)))
		}
	}
}

func lastBytes(s string, most int) string {
	if len(s) <= most {
		return s
	}
	return "…" + strings.ToValidUTF8(s[len(s)-most:], "")
}

// quotation ends a list item with where some evidence stands, and its words. They
// are a code span, which wraps where a block would scroll out of sight.
func (t *ticket) quotation(e diagnosis.Evidence) string {
	return "(" + joinKnown(", ", t.text(e.Host), t.text(t.place(e)), t.text(e.Request)) + ")" + ifKnown("\n  > ", t.code(e.Text), "")
}

// place is a file and line, with the folders only if its host has another file of that name.
func (t *ticket) place(e diagnosis.Evidence) string {
	if t.namesakes[fileOn(e.Host, e.Source)] > 1 {
		return fmt.Sprintf("%s:%d", strings.TrimPrefix(e.Source, t.folder), e.Line)
	}
	return words.Place(e.Source, e.Line)
}

// A hostFile is a file's name without its folders, on one host or, with none, on any.
type hostFile struct{ host, file string }

func fileOn(host, source string) hostFile {
	return hostFile{host, source[len(folderOf(source)):]}
}

func countNamesakes(sources []diagnosis.Source) map[hostFile]int {
	counts := map[hostFile]int{}
	for _, s := range sources {
		if counts[fileOn("", s.Name)]++; s.Host != "" {
			counts[fileOn(s.Host, s.Name)]++
		}
	}
	return counts
}

func (t *ticket) remedy(f diagnosis.Finding) {
	if len(f.Remedy)+len(f.Avoid) == 0 {
		return
	}
	t.block("### Remedy")
	for _, assumption := range f.Assumptions {
		t.block("**Assumed:** ", t.phrase(assumption))
	}
	for _, warning := range f.Avoid {
		t.block("**Caution:** ", t.phrase(warning))
	}
	t.steps(option(f.Remedy, 1))
	for number := 2; len(option(f.Remedy, number)) > 0; number++ {
		steps, lead := option(f.Remedy, number), fmt.Sprintf("**Option %d, only if the above is not enough", number)
		if t.full {
			t.block(lead, ":**")
			t.steps(steps)
		} else {
			t.block(lead, ":** ", t.outline(steps), " The steps are in the full report", caution(steps), ".")
		}
	}
}

func (t *ticket) steps(steps []diagnosis.Step) {
	for i, step := range steps {
		marker := fmt.Sprintf("%d. ", i+1)
		indent := strings.Repeat(" ", len(marker))
		lines := []string{marker + "**[" + string(step.Risk) + "]** " + t.phrase(step.Why) + ifKnown(" Where: ", t.text(step.Where), ".")}
		if step.Command != "" {
			// Never clipped: half a command is worse than none.
			lines = append(lines, md.Block(indent, "sh", step.Command))
		}
		t.block(joinKnown("\n", append(lines, ifKnown(indent+"Expect: ", t.phrase(step.Expect), ""))...))
	}
}
