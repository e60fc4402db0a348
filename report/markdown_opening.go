package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/internal/words"
)

// opening is for the customer: which stack, what happened, why, and what to do next.
func (t *ticket) opening(shown []entry) {
	t.block("# ", t.title())
	if t.Damaged {
		t.block("**The input is cut short or corrupt.** This report rests on the part that could be read.")
	}
	for i, e := range shown {
		t.abstract(i+1, e)
	}
	switch tally := words.Tally(t.Diagnosis); {
	case len(t.Trees) == 0:
		t.block("The input shows no work on any stack in the period examined, so it says nothing of their health.")
	case len(t.open) == 0:
		t.block("Nothing in the input shows a stack that is stuck or failed, so there is nothing to repair. It covers ", tally,
			ifKnown(", as of ", words.Stamp(t.Now), ""), ".")
	case len(t.Trees) > 1 || len(shown) == 0:
		t.block("In all, the input covers ", tally, ".")
	}
	if len(t.open) > len(shown) {
		t.block("To fit a ticket, this report gives ", fmt.Sprint(len(shown)), " of ", words.Count(len(t.open), "open finding"), " in full.")
	}
	if !t.Now.IsZero() {
		t.block("Times are in ", t.text(t.Zone), ".")
	}
}

func (t *ticket) title() string {
	unwell := 0
	for _, e := range t.open {
		if !e.further {
			unwell++
		}
	}
	switch {
	case len(t.Trees) == 0:
		return "No Heat stack found"
	case unwell == 0:
		return "No Heat stack is stuck or failed"
	case unwell > 1:
		return fmt.Sprintf("%d Heat stacks need attention", unwell)
	}
	f := t.open[0].Finding
	return "Heat stack " + t.stack(f) + " " + predicate(f.Progress)
}

func predicate(p diagnosis.Progress) string {
	if p == diagnosis.Ended {
		return "failed"
	}
	return "is " + words.Progress(p)
}

func (t *ticket) stack(f diagnosis.Finding) string {
	return t.code(words.StackName(f.Stack, f.StackID))
}

func (t *ticket) abstract(number int, e entry) {
	lead := "Stack " + t.stack(e.Finding) + " " + t.standing(e.Finding) + "."
	if e.further {
		lead = "Stack " + t.stack(e.Finding) + " has a further problem."
	}
	doubt := ""
	if e.Confidence != diagnosis.High {
		doubt = "This is not proved: confidence is " + string(e.Confidence) + "."
	}
	t.block(joinKnown(" ", lead, t.text(e.Summary), doubt))
	if next := t.outline(option(e.Remedy, 1)); next != "" {
		t.block("**What to do:** ", next, fmt.Sprintf(" Follow the steps under finding %d in order", number), caution(option(e.Remedy, 1)), ".")
	}
}

// standing says where a stack stands, and since when.
func (t *ticket) standing(f diagnosis.Finding) string {
	status := t.text(f.Status)
	if f.Progress == diagnosis.Ended {
		return "failed" + ifKnown(" on ", words.Stamp(f.Since), "") + ifKnown(" and is ", status, "")
	}
	if f.Since.IsZero() || t.Now.Sub(f.Since.Time).Seconds() < 1 {
		return predicate(f.Progress) + ifKnown(" (", status, ")")
	}
	return "had been " + words.Progress(f.Progress) + " for " + words.Between(f.Since, t.Now) + " as of " + words.Stamp(t.Now) + ifKnown(", and is ", status, "")
}

// outline is a way out in a few words: the first sentence of each step that changes
// something, or else of its first step.
func (t *ticket) outline(steps []diagnosis.Step) string {
	acts := slices.DeleteFunc(slices.Clone(steps), func(s diagnosis.Step) bool { return s.Phase != diagnosis.Act })
	if len(acts) == 0 {
		acts = steps[:min(len(steps), 1)]
	}
	var sentences []string
	for _, step := range acts {
		first, _, _ := strings.Cut(step.Why, ". ")
		sentences = append(sentences, strings.TrimSuffix(first, ".")+".")
	}
	return t.phrase(strings.Join(sentences, " "))
}

// caution warns of the worst that some steps can do, since an outline drops their own warnings.
func caution(steps []diagnosis.Step) string {
	var harms []string
	if slices.ContainsFunc(steps, func(s diagnosis.Step) bool { return s.Risk == diagnosis.Disruptive }) {
		harms = append(harms, "affect other stacks")
	}
	if slices.ContainsFunc(steps, func(s diagnosis.Step) bool { return s.Risk == diagnosis.Destructive }) {
		harms = append(harms, "lose data")
	}
	return ifKnown("; they can ", strings.Join(harms, " and "), "")
}

func option(remedy []diagnosis.Step, number int) []diagnosis.Step {
	return slices.DeleteFunc(slices.Clone(remedy), func(s diagnosis.Step) bool { return s.Option != number })
}
