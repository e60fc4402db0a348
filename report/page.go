package report

import (
	"bufio"
	"cmp"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A Terminal is where text goes. The zero value is a pipe.
type Terminal struct {
	Width  int
	Colour bool
}

// A page writes text for a terminal, and keeps the first error for the end.
type page struct {
	*bufio.Writer
	Terminal
}

func newPage(w io.Writer, t Terminal) page {
	t.Width = min(max(cmp.Or(t.Width, 100), 60), 120)
	return page{bufio.NewWriter(w), t}
}

type style string

const (
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
)

func (p page) paint(s style, text string) string {
	if !p.Colour || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[m"
}

func (p page) line(parts ...string) {
	_, _ = p.WriteString(strings.TrimRight(strings.Join(parts, ""), " ") + "\n") // Flush reports it.
}

// wrap writes a paragraph after a lead, with further lines aligned under its first.
// It breaks at spaces only, so that names and ids stay whole and can be copied.
func (p page) wrap(lead, text string) {
	indent := ansi.StringWidth(lead)
	current, width := "", indent
	for word := range strings.FieldsSeq(text) {
		size := ansi.StringWidth(word)
		if current != "" && width+size > p.Width {
			p.line(lead, current)
			lead, current, width = strings.Repeat(" ", indent), "", indent
		}
		current, width = current+word+" ", width+size+1
	}
	p.line(lead, current)
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-ansi.StringWidth(text)))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
