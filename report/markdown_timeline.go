package report

import (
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
	lastMoments    = 8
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
	earlier := max(0, len(timeline.Operations)-lastOperations)
	var moments []moment
	for _, op := range timeline.Operations[earlier:] {
		moments = append(moments, momentsOf(op, e.Culprits, t.Now)...)
	}
	if moments = slices.DeleteFunc(moments, func(m moment) bool { return m.at.IsZero() }); len(moments) == 0 {
		return
	}
	slices.SortStableFunc(moments, func(a, b moment) int { return a.at.Compare(b.at.Time) })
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

// momentsOf picks an operation's start and end, the work on the first culprit, and the marks.
func momentsOf(op diagnosis.Operation, culprits []diagnosis.Culprit, now diagnosis.Time) []moment {
	verb := strings.ToLower(op.Action)
	moments := []moment{{op.Start, "stack " + verb + " begins"}}
	for _, s := range op.Spans {
		if len(culprits) > 0 && s.Path == culprits[0].Path {
			subject := s.Path + ": " + strings.ToLower(s.Action)
			moments = append(moments, moment{s.Start, subject + " begins"}, endOf(subject, s.Interval, now))
		}
	}
	for _, m := range op.Marks {
		moments = append(moments, moment{m.Time, ifKnown("", m.Path, ": ") + m.Summary})
	}
	return append(moments, endOf("stack "+verb, op.Interval, now))
}

// endOf is the end of an interval, or the present if it has none. Its time is zero if unknown.
func endOf(subject string, i diagnosis.Interval, now diagnosis.Time) moment {
	took := words.Between(i.Start, i.End)
	switch {
	case i.Ending == diagnosis.Running:
		return moment{now, subject + " has not ended" + ifKnown(" after ", words.Between(i.Start, now), "")}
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
			row += fmt.Sprintf(" (%d times, until %s)", times, words.Clock(moments[times-1].at, m.at))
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
