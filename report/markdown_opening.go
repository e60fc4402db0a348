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
		t.abstract(e)
		if steps := option(e.Remedy, 1); len(steps) > 0 {
			t.block(fmt.Sprintf("**What to do:** follow the steps under finding %d, in order", i+1), caution(steps), ". In short: ", t.outline(steps))
		}
	}
	if len(shown) == 0 && len(t.open) > 0 {
		t.abstract(t.open[0])
	}
	t.block(joinKnown(" ", t.scope(), t.shortened(len(shown)), t.zone()))
}

// title speaks only of the stacks examined, since --stack may have hidden others.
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
	case unwell > 1:
		return fmt.Sprintf("%d Heat stacks need attention", unwell)
	case unwell == 1 && t.open[0].Stack+t.open[0].StackID == "":
		return "A Heat stack " + predicate(t.open[0].Progress)
	case unwell == 1:
		return "Heat stack " + t.stack(t.open[0].Finding) + " " + predicate(t.open[0].Progress)
	case len(t.Trees) == 1:
		return "No fault found in Heat stack " + t.code(words.StackName(t.Trees[0].Name, t.Trees[0].ID))
	}
	return fmt.Sprintf("No fault found in %d Heat stacks", len(t.Trees))
}

// scope counts the stacks, and says that nothing is wrong only if the input shows it.
func (t *ticket) scope() string {
	covers := "This report covers " + words.Tally(t.Diagnosis) + "."
	switch {
	case len(t.Trees) == 0:
		return "The input shows no work on any stack in the period examined, so it says nothing of their health."
	case len(t.open) > 0:
		return covers
	case t.Damaged || slices.ContainsFunc(t.Trees, func(tree diagnosis.Tree) bool { return tree.Status == "" }):
		return "Nothing that was read shows a stuck or failed stack, but the input is too incomplete to rule one out. " + covers
	}
	return "Nothing is stuck or failed" + ifKnown(" as of ", words.Stamp(t.Now), "") + ", and there is nothing to repair. " + covers
}

func (t *ticket) shortened(shown int) string {
	if shown == len(t.open) {
		return ""
	}
	return fmt.Sprintf("To fit a ticket, it gives %d of %s in full.", shown, words.Count(len(t.open), "open finding"))
}

func (t *ticket) zone() string {
	if t.Now.IsZero() {
		return ""
	}
	return ifKnown("Times are in ", t.text(t.Zone), ".")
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

func (t *ticket) abstract(e entry) {
	doubt := ""
	if e.Confidence != diagnosis.High {
		doubt = "The input does not prove this diagnosis: confidence is " + string(e.Confidence) + "."
	}
	subject := "Stack " + t.stack(e.Finding)
	if e.Stack+e.StackID == "" {
		subject = "A stack that the input does not name"
	}
	t.block(joinKnown(" ", subject+" "+t.standing(e)+".", t.text(e.Summary), doubt))
}

// standing says where a stack stands, and since when.
func (t *ticket) standing(e entry) string {
	status := t.text(e.Status)
	if e.tree.StatusFrom == "inferred" {
		status = ifKnown("presumably ", status, "")
	}
	switch {
	case e.further:
		return "has a further problem"
	case e.Progress == diagnosis.Ended && status != "" && !e.tree.Since.IsZero():
		return "failed at " + words.Stamp(e.tree.Since) + ", and is " + status
	case e.Progress == diagnosis.Stuck && !e.Since.IsZero() && t.Now.Sub(e.Since.Time).Seconds() >= 1:
		return "has been stuck for " + words.Between(e.Since, t.Now) + " (" + ifKnown("", status, " ") + "as of " + words.Stamp(t.Now) + ")"
	}
	return predicate(e.Progress) + ifKnown(" (", joinKnown(" ", status, ifKnown("as of ", words.Stamp(t.Now), "")), ")")
}

// outline is a way out in a few words: its steps that change something, or else its
// first. Advice stays whole. Other steps go on to their risks, which caution sums up.
func (t *ticket) outline(steps []diagnosis.Step) string {
	acts := slices.DeleteFunc(slices.Clone(steps), func(s diagnosis.Step) bool { return s.Phase != diagnosis.Act })
	if len(acts) == 0 {
		acts = steps[:min(len(steps), 1)]
	}
	var sentences []string
	for _, step := range acts {
		first, _, _ := strings.Cut(step.Why, ". ")
		if step.Command == "" && step.Risk == diagnosis.Safe {
			first = step.Why
		}
		sentences = append(sentences, strings.TrimSuffix(first, ".")+".")
	}
	return t.phrase(strings.Join(sentences, " "))
}

// caution warns of the worst that some steps can do.
func caution(steps []diagnosis.Step) string {
	var harms []string
	if slices.ContainsFunc(steps, func(s diagnosis.Step) bool { return s.Risk == diagnosis.Disruptive }) {
		harms = append(harms, "affect other stacks")
	}
	if slices.ContainsFunc(steps, func(s diagnosis.Step) bool { return s.Risk == diagnosis.Destructive }) {
		harms = append(harms, "lose data")
	}
	return ifKnown("; some can ", strings.Join(harms, " and "), "")
}

func option(remedy []diagnosis.Step, number int) []diagnosis.Step {
	return slices.DeleteFunc(slices.Clone(remedy), func(s diagnosis.Step) bool { return s.Option != number })
}
