package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/internal/words"
	"github.com/heatscope/heatscope/report/internal/md"
)

// A short timeline keeps the start and the end of the last few operations.
const (
	lastOperations = 3
	firstMoments   = 4
	lastMoments    = 9
	longestMoment  = 160
)

type moment struct {
	at   diagnosis.Time
	what string
}

// moments writes the short timeline of a finding.
func (t *ticket) moments(e entry) {
	timeline, built := t.timelines[e.tree]
	if !built {
		timeline = e.tree.Timeline()
		t.timelines[e.tree] = timeline
	}
	earlier := settled(timeline.Operations, e.Since)
	culprit := ""
	if len(e.Culprits) > 0 {
		culprit = e.Culprits[0].Path
	}
	var moments []moment
	for _, op := range timeline.Operations[earlier:] {
		moments = append(moments, momentsOf(op, culprit, t.Now)...)
	}
	if moments = slices.DeleteFunc(moments, func(m moment) bool { return m.at.IsZero() }); len(moments) == 0 {
		return
	}
	// Events are cut to the second and logs are not, so within a second the order of cause holds.
	slices.SortStableFunc(moments, func(a, b moment) int { return cmp.Compare(a.at.Unix(), b.at.Unix()) })
	rows := momentRows(moments)
	if skipped := len(rows) - firstMoments - lastMoments; skipped > 1 {
		rows = slices.Replace(rows, firstMoments, firstMoments+skipped, fmt.Sprintf("(%d moments left out)", skipped))
	}
	if earlier > 0 {
		rows = slices.Insert(rows, 0, "("+words.Count(earlier, "earlier operation")+" left out)")
	}
	zone, _, _ := strings.Cut(t.Zone, ", ") // The opening says how it is known.
	t.block("### Timeline", ifKnown(", in ", t.text(zone), ""))
	t.block(md.Block("", "text", strings.Join(rows, "\n")))
}

// settled counts the first operations that are no part of the story: those that
// completed before the trouble, and any before the last few.
func settled(ops []diagnosis.Operation, trouble diagnosis.Time) int {
	n := max(0, len(ops)-lastOperations)
	for n < len(ops)-1 && ops[n].Status == "COMPLETE" && ops[n].End.Before(trouble.Time) {
		n++
	}
	return n
}

// momentsOf picks an operation's start and end, the work on the culprit, and the marks.
func momentsOf(op diagnosis.Operation, culprit string, now diagnosis.Time) []moment {
	subject := "stack " + strings.ToLower(op.Action)
	moments := []moment{{op.Start, subject + " begins"}}
	var end moment // of the latest work on the culprit
	for _, s := range op.Spans {
		if s.Path == culprit && culprit != "" {
			work := s.Path + ": " + strings.ToLower(s.Action)
			moments, end = append(moments, end, moment{s.Start, work + " begins"}), endOf(work, s.Interval, now)
		}
	}
	for _, m := range op.Marks {
		// A timeout or a cancel is passed on to every nested stack.
		if passedOn := m.Kind == diagnosis.MarkTimeout || m.Kind == diagnosis.MarkCancel; !passedOn || m.Path == "" {
			moments = append(moments, moment{m.Time, ifKnown("", m.Path, ": ") + m.Summary})
		}
	}
	return append(moments, end, endOf(subject, op.Interval, now))
}

// endOf is the end of an interval, or the present if it has none. Its time is zero if unknown.
func endOf(subject string, i diagnosis.Interval, now diagnosis.Time) moment {
	took := words.Between(i.Start, i.End)
	switch {
	case i.Ending == diagnosis.Running:
		return moment{now, subject + ifKnown(" of ", words.Clock(i.Start, now), "") + " has not ended" + ifKnown(" after ", words.Between(i.Start, now), "")}
	case i.Ending == diagnosis.Unseen:
		return moment{}
	case i.Status == "":
		return moment{i.End, subject + " is superseded" + ifKnown(" after ", took, "")}
	case i.Status == "FAILED":
		return moment{i.End, subject + " FAILS" + ifKnown(" after ", took, "")}
	case i.Ending == diagnosis.Inferred:
		return moment{i.End, subject + " has completed" + ifKnown(" within ", took, "")}
	}
	return moment{i.End, subject + " completes" + ifKnown(" in ", took, "")}
}

// momentRows gives each moment a row, and counts those that repeat the one before.
func momentRows(moments []moment) (rows []string) {
	for len(moments) > 0 {
		m, times := moments[0], 1
		for times < len(moments) && moments[times].what == m.what {
			times++
		}
		row := words.Stamp(m.at) + "  " + clipText(oneLine(m.what), longestMoment)
		if times > 1 {
			row += fmt.Sprintf(" (%d times by %s)", times, words.Clock(moments[times-1].at, m.at))
		}
		rows, moments = append(rows, row), moments[times:]
	}
	return rows
}

// wholeTimelines appends what the timeline command prints.
func (t *ticket) wholeTimelines() {
	if len(t.Trees) > 0 {
		t.block("## Whole timelines")
	}
	for _, tree := range t.Trees {
		var text strings.Builder
		p := newPage(&text, Terminal{})
		for _, op := range tree.Timeline().Operations {
			p.operation(op, t.Now)
		}
		_ = p.Flush() // A Builder takes everything.
		t.block("### ", joinKnown(", ", t.code(words.StackName(tree.Name, tree.ID)), t.text(tree.Status)))
		if text.Len() == 0 {
			t.block("The input shows no operation on this stack.")
		} else {
			t.block(md.Block("", "text", text.String()))
		}
	}
}
