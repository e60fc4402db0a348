package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/report/internal/md"
)

// MarkdownOptions adjust Markdown. The zero value gives a report that fits a ticket.
type MarkdownOptions struct {
	// Full lifts the limit on size: every finding, every way out and whole timelines.
	Full bool
}

const (
	ticketLimit = 30_000 // in bytes, which are never fewer than characters
	unlimited   = math.MaxInt
)

// An allowance is how much a report may show.
type allowance struct {
	findings int // in full
	items    int // of any one list
	text     int // bytes of any one name, sentence or quotation
}

// allowances are tried in order. The last shows no list and no command, so it always fits.
var allowances = []allowance{
	{5, 20, 1000}, {4, 20, 1000}, {3, 20, 1000}, {2, 20, 1000}, {1, 20, 1000},
	{1, 5, 1000}, {1, 3, 300}, {0, 5, 300}, {0, 0, 200},
}

// Markdown writes a report for a ticket, for a reader who has not seen the logs.
// Unless it is full it stays under 30,000 characters, and says what it left out.
func Markdown(w io.Writer, d *diagnosis.Diagnosis, o MarkdownOptions) error {
	t := &ticket{Diagnosis: d, full: o.Full, folder: sharedFolder(d.Sources), namesakes: countNamesakes(d.Sources),
		timelines: map[*diagnosis.Tree]diagnosis.Timeline{}}
	for i := range d.Trees {
		for n, f := range d.Trees[i].Findings {
			if f.State == diagnosis.Open {
				t.open = append(t.open, entry{f, &d.Trees[i], n > 0})
			} else {
				t.resolved = append(t.resolved, f)
			}
		}
	}
	tries := allowances
	if o.Full {
		tries = []allowance{{unlimited, unlimited, unlimited}}
	}
	for _, t.most = range tries {
		if t.compose(); t.out.Len() < ticketLimit {
			break
		}
	}
	_, err := io.WriteString(w, t.out.String())
	return err
}

// A ticket is a Markdown report being written.
type ticket struct {
	*diagnosis.Diagnosis
	full      bool
	folder    string // that holds every source
	namesakes map[hostFile]int
	open      []entry
	resolved  []diagnosis.Finding
	timelines map[*diagnosis.Tree]diagnosis.Timeline // kept from one try to the next

	most allowance
	out  strings.Builder
}

// An entry is an open finding in its place.
type entry struct {
	diagnosis.Finding
	tree    *diagnosis.Tree
	further bool // its stack has a more pressing one
}

func (t *ticket) compose() {
	t.out.Reset()
	shown := t.open[:min(len(t.open), t.most.findings)]
	t.opening(shown)
	for i, e := range shown {
		t.finding(i+1, e)
	}
	t.leftOut(t.open[len(shown):])
	t.mended()
	t.unproved(shown)
	t.ruledOut()
	t.basis()
	if t.full {
		t.wholeTimelines()
	}
}

// block writes a heading, paragraph or list. Its parts are Markdown already.
func (t *ticket) block(parts ...string) {
	if t.out.Len() > 0 {
		t.out.WriteByte('\n')
	}
	t.out.WriteString(strings.Join(parts, "") + "\n")
}

// bullets returns a list of as many items as are allowed, and a count of the rest.
func bullets[T any](most int, items []T, describe func(T) string) string {
	var lines []string
	for _, item := range items[:min(len(items), most)] {
		lines = append(lines, "- "+describe(item))
	}
	if rest := len(items) - len(lines); rest > 0 {
		lines = append(lines, fmt.Sprintf("- %d more, left out for length.", rest))
	}
	return strings.Join(lines, "\n")
}

// Every string of the diagnosis but a command reaches the report through one of these three.
func (t *ticket) text(s string) string   { return md.Text(clipText(s, t.most.text)) }
func (t *ticket) phrase(s string) string { return md.Phrase(clipText(s, t.most.text)) }
func (t *ticket) code(s string) string   { return md.Code(clipText(s, t.most.text)) }

func clipText(s string, most int) string {
	if len(s) <= most {
		return s
	}
	return strings.ToValidUTF8(s[:most], "") + "…"
}

// joinKnown joins the parts that are not empty.
func joinKnown(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), separator)
}

// ifKnown puts a value between two strings, or is empty with it.
func ifKnown(before, value, after string) string {
	if value == "" {
		return ""
	}
	return before + value + after
}
