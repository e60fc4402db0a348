package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/heatscope/heatscope/analyze/diagnosis"
)

// newRemedy lists a finding's steps, after what must be known before any is taken.
func newRemedy(s subject) *page {
	return newPage(func(width int) []block {
		f := s.finding()
		switch {
		case f == nil:
			return []block{prose(wrap("", noFinding(s), plain, width))}
		case len(f.Remedy) == 0 && f.State == diagnosis.Resolved:
			return []block{prose(wrap("", "This trouble is over, and there is nothing to do.", plain, width))}
		}
		return remedyBlocks(f, width)
	}, as(keyCopy, "copy command"), keyPrint)
}

func remedyBlocks(f *diagnosis.Finding, width int) []block {
	narrow := min(width, proseWidth)
	blocks := []block{prose([]string{cut(verdict(f), width)}, cautions(f, narrow))}
	option, number := 0, 0
	for _, step := range f.Remedy {
		lines := []string{""}
		if number++; step.Option != option {
			if option, number = step.Option, 1; option > 1 {
				lines = append(lines, rule(heading.Render(fmt.Sprintf("Option %d, only if the above is not enough", option)), narrow))
			}
		}
		where := labelled("On ", step.Where)
		if step.Interactive {
			where = join("; ", where, "it asks before it acts")
		}
		blocks = append(blocks, prose(lines), block{stop: true, source: step.Command, lines: slices.Concat(
			withRisk(stepNumber(number), step, where, narrow),
			wrap("   ", step.Why, plain, narrow),
			commandLines("   ", step.Command, width),
			wrap("   "+faint.Render("Expect: "), step.Expect, faint, narrow),
		)})
	}
	return append(blocks, gapBlocks("To be surer", f.Missing, narrow)...)
}

func cautions(f *diagnosis.Finding, width int) (lines []string) {
	for _, text := range f.Avoid {
		lines = append(lines, wrap(red.Bold(true).Render("Avoid: "), text, red, width)...)
	}
	for _, text := range f.Assumptions {
		lines = append(lines, wrap(amber.Bold(true).Render("Assumed: "), text, amber, width)...)
	}
	return lines
}

func stepNumber(n int) string { return bold.Render(fmt.Sprintf("%d. ", n)) }

// withRisk wraps text after the risk of a step.
func withRisk(prefix string, step diagnosis.Step, text string, width int) []string {
	risk := "[" + string(step.Risk) + "]"
	lines := wrap(prefix, risk+" "+text, plain, width)
	lines[0] = strings.Replace(lines[0], risk, riskStyles[step.Risk].Render(risk), 1)
	return lines
}

// commandLines shows all of a command. An arrow marks where the window, and not the command, breaks a line.
func commandLines(prefix, command string, width int) (lines []string) {
	sign := "$ "
	for line := range strings.Lines(command) {
		for _, piece := range wrap("", line, bold, width-ansi.StringWidth(prefix)-2) {
			lines, sign = append(lines, prefix+blue.Render(sign)+piece), "↪ "
		}
		sign = "  "
	}
	return lines
}

func commandBlock(why, command string, width int) block {
	return block{source: command, lines: append(wrap("", why, plain, width), commandLines("  ", command, width)...)}
}

func gapBlocks(title string, gaps []diagnosis.Gap, width int) (blocks []block) {
	if len(gaps) > 0 {
		blocks = append(blocks, section(title))
	}
	for _, gap := range gaps {
		blocks = append(blocks, commandBlock(gap.What, gap.Command, width))
	}
	return blocks
}
