package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/internal/words"
	"github.com/heatscope/heatscope/report/internal/md"
)

func (t *ticket) leftOut(entries []entry) {
	if len(entries) == 0 {
		return
	}
	t.block("## Other open findings")
	t.block("Their evidence and remedies are left out for length. `heatscope report --stack NAME` gives one stack's, and `--full` all.")
	t.block(bullets(t.most.items, entries, func(e entry) string {
		return t.stack(e.Finding) + " " + predicate(e.Progress) + ". " + t.inBrief(e.Finding) + ", " + string(e.Confidence) + " confidence."
	}))
}

func (t *ticket) mended() {
	if len(t.resolved) == 0 {
		return
	}
	t.block("## Earlier trouble, now resolved")
	t.block(bullets(t.most.items, t.resolved, func(f diagnosis.Finding) string {
		return t.stack(f) + ifKnown(", ", words.Stamp(f.Since), "") + ": " + t.inBrief(f) + "." + ifKnown(" The stack is now ", t.text(f.Status), ".")
	}))
}

func (t *ticket) inBrief(f diagnosis.Finding) string {
	if len(f.Culprits) == 0 {
		return t.text(f.Title)
	}
	return t.text(f.Title) + " (" + t.code(f.Culprits[0].Path) + ")"
}

// unproved lists what the input cannot decide, and the commands that fetch what it lacks.
func (t *ticket) unproved(shown []entry) {
	var doubts []string
	var gaps []diagnosis.Gap
	for i, e := range shown {
		if len(e.Candidates) > 0 {
			doubts = append(doubts, fmt.Sprintf("Finding %d has %s confidence. The input does not rule out: %s.", i+1, e.Confidence, t.text(strings.Join(e.Candidates, ", "))))
		} else if e.Confidence != diagnosis.High {
			doubts = append(doubts, fmt.Sprintf("Finding %d has %s confidence: the evidence fits it, but does not prove it.", i+1, e.Confidence))
		}
		gaps = append(gaps, e.Missing...)
	}
	requests := byCommand(append(gaps, t.Missing...))
	if len(doubts)+len(requests) == 0 {
		return
	}
	t.block("## What is not proved")
	for _, doubt := range doubts {
		t.block(doubt)
	}
	if len(requests) == 0 {
		return
	}
	t.block("The input lacks the following. Where a command is given, please run it and send us the result.")
	t.block(bullets(t.most.items, requests, func(g diagnosis.Gap) string {
		if g.Command == "" {
			return t.phrase(g.What)
		}
		return t.phrase(g.What) + "\n" + md.Block("  ", "sh", g.Command)
	}))
}

// byCommand joins the gaps that one command fills, so that it is asked for once.
func byCommand(gaps []diagnosis.Gap) (joined []diagnosis.Gap) {
	seen, at := map[diagnosis.Gap]bool{}, map[string]int{}
	for _, g := range gaps {
		switch i, asked := at[g.Command]; {
		case seen[g]:
		case asked && g.Command != "":
			joined[i].What += " " + g.What
		default:
			at[g.Command], joined = len(joined), append(joined, g)
		}
		seen[g] = true
	}
	return joined
}

func (t *ticket) ruledOut() {
	if len(t.Noise) == 0 {
		return
	}
	t.block("## Alarming lines, ruled out")
	t.block(bullets(t.most.items, t.Noise, func(n diagnosis.Noise) string {
		return fmt.Sprintf("%s: %d. The first%s %s", t.text(n.What), n.Count, ifKnown(" is at ", words.Clock(n.Example.Time, t.Now), ""), t.quotation(n.Example))
	}))
}

// basis says what the cloud is and what was read. Only a full report names each listing.
func (t *ticket) basis() {
	t.block("## Environment and sources")
	t.block(joinKnown(" ", ifKnown("Environment: ", t.text(words.Environment(t.Environment)), "."),
		ifKnown("Read: ", joinKnown(", ", t.text(words.Read(t.Diagnosis)), words.Span(t.Sources)), ".")))
	sources := t.Sources
	if logs := slices.DeleteFunc(slices.Clone(sources), func(s diagnosis.Source) bool { return s.Kind != "log" }); !t.full && len(logs) > 0 {
		sources = logs
	}
	if len(sources) > 0 {
		t.block(bullets(t.most.items, sources, func(s diagnosis.Source) string {
			return joinKnown(", ", t.code(strings.TrimPrefix(s.Name, t.folder)), t.text(s.Host), words.Span([]diagnosis.Source{s}))
		}))
	}
	if len(t.Warnings) > 0 {
		t.block("Problems in reading:")
		t.block(bullets(t.most.items, t.Warnings, t.text))
	}
	if t.full {
		t.block("Written by heatscope, with secrets masked as `***`.")
	} else {
		t.block("Written by heatscope, with secrets masked as `***`. The full report (`--full`) adds every option's steps, whole timelines and every source.")
	}
}

// sharedFolder is the start that all names share. It is where the engineer keeps
// the customer's files, which is no business of the ticket's.
func sharedFolder(sources []diagnosis.Source) string {
	if len(sources) == 0 {
		return ""
	}
	folder := folderOf(sources[0].Name)
	for _, s := range sources {
		for !strings.HasPrefix(s.Name, folder) {
			folder = folderOf(folder[:len(folder)-1])
		}
	}
	return folder
}

func folderOf(name string) string { return name[:strings.LastIndexAny(name, `/\`)+1] }
