package tui

import (
	"context"
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/heatscope/heatscope/analyze/diagnosis"
)

// evidence shows each quotation among its neighbours in the source.
type evidence struct {
	*page
	diagnosis  *diagnosis.Diagnosis
	quotations []diagnosis.Evidence
	index      int
	borrowed   bool // the quotations are not the finding's

	excerpts map[place][]diagnosis.Line
	wanted   place
	cancel   context.CancelFunc // of the reading under way, if any
	err      error

	request    string // if set, other lines are hidden
	tracebacks bool
	whole      bool
	shown      []diagnosis.Line // the first line of each block
	target     int              // the line to centre on at the next redraw
}

// A place is what an excerpt is taken around.
type place struct {
	source  string
	line    int
	request string
}

func newEvidence(d *diagnosis.Diagnosis, quotations []diagnosis.Evidence, index int) *evidence {
	e := &evidence{diagnosis: d, quotations: quotations, excerpts: map[place][]diagnosis.Line{}}
	e.page = newPage(e.layout)
	if len(quotations) > 0 {
		e.turnTo(index)
	}
	return e
}

func (e *evidence) turnTo(index int) {
	q := e.quotations[index]
	e.index, e.request, e.wanted = index, "", place{q.Source, q.Line, q.Request}
	e.showLine(q.Line)
}

func (e *evidence) showLine(number int) {
	e.target, e.cursor = number, none
	e.invalidate()
}

// fetch reads the wanted excerpt unless it is at hand. In a large archive that takes a while.
func (e *evidence) fetch(m *model) tea.Cmd {
	e.stop()
	at := e.wanted
	if e.err = nil; len(e.quotations) == 0 || e.excerpts[at] != nil {
		return nil
	}
	ctx, cancel := context.WithCancel(m.ctx)
	e.cancel = cancel
	e.invalidate()
	return func() tea.Msg {
		excerpt, err := m.config.Excerpt(ctx, diagnosis.Evidence{Source: at.source, Line: at.line, Request: at.request})
		return outcome(func() tea.Cmd {
			if ctx.Err() == nil {
				e.stop()
				e.excerpts[at], e.err = excerpt.Lines, err
				e.showLine(at.line)
			}
			return nil
		})
	}
}

func (e *evidence) stop() {
	if e.cancel != nil {
		e.cancel()
		e.cancel = nil
	}
}

// current is the selected line, or the quoted one while there are no others.
func (e *evidence) current() diagnosis.Line {
	if e.cursor == none || e.cursor >= len(e.shown) {
		return diagnosis.Line{Number: e.wanted.line, Request: e.wanted.request}
	}
	return e.shown[e.cursor]
}

func (e *evidence) press(m *model, k tea.KeyPressMsg) tea.Cmd {
	switch n := len(e.quotations); {
	case n == 0:
	case key.Matches(k, keyLeft, keyRight):
		e.turnTo((e.index + n + direction(k)) % n)
		return e.fetch(m)
	case key.Matches(k, keyRequest):
		return e.followRequest(m)
	case key.Matches(k, keyTraceback), key.Matches(k, keyEnter) && e.current().Traceback:
		e.tracebacks = !e.tracebacks
		e.showLine(e.current().Number)
	case key.Matches(k, keyEnter):
		e.request = ""
		return e.readAround(m, e.current())
	case key.Matches(k, keyWhole):
		e.whole = !e.whole
		e.showLine(e.current().Number)
	default:
		return e.page.press(m, k)
	}
	return nil
}

// followRequest shows only the selected line's request, or all lines again.
func (e *evidence) followRequest(m *model) tea.Cmd {
	line := e.current()
	switch {
	case e.request != "":
		e.request = ""
	case line.Request == "":
		m.notice = "This line names no request."
		return nil
	default:
		e.request = line.Request
	}
	e.showLine(line.Number)
	// An excerpt holds the distant lines of one request only.
	if e.request != "" && e.request != e.wanted.request {
		return e.readAround(m, line)
	}
	return nil
}

func (e *evidence) readAround(m *model, line diagnosis.Line) tea.Cmd {
	e.wanted = place{e.wanted.source, line.Number, line.Request}
	e.showLine(line.Number)
	return e.fetch(m)
}

func (e *evidence) view(width, height int) []string {
	if len(e.quotations) == 0 {
		return []string{"  Nothing is quoted for this stack."}
	}
	q := e.quotations[e.index]
	position := heading.Render(fmt.Sprintf("%d of %d", e.index+1, len(e.quotations))) + "  "
	source := cutLeft(fmt.Sprintf("%s:%d", q.Source, q.Line), width-margins)
	lines := []string{position + bold.Render(cut(q.Shows, width)), rule(faint.Render(source), width)}
	if e.request != "" {
		lines = append(lines, amber.Render("  Only the lines of "+e.request))
	}
	if e.resize(width, height-len(lines)); e.target != 0 && len(e.shown) > 0 {
		after, _ := slices.BinarySearchFunc(e.shown, e.target+1, func(l diagnosis.Line, n int) int { return l.Number - n })
		e.centre(max(after-1, 0))
		e.target = 0
	}
	return append(lines, e.page.view(width, height-len(lines))...)
}

func (e *evidence) find(query string, step int) bool {
	if len(e.quotations) == 0 {
		return false
	}
	return e.page.find(query, step)
}

func (e *evidence) keys() []key.Binding {
	if len(e.quotations) == 0 {
		return nil
	}
	request := keyRequest
	if e.request != "" {
		request = as(request, "all requests")
	}
	return []key.Binding{as(keySideways, "quotation"), request, keyTraceback, keyWhole, as(keyCopy, "copy line"), as(keyEnter, "read around it")}
}
