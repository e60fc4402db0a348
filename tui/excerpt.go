package tui

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/internal/words"
)

// layout makes a block of each line of the excerpt, or of each folded traceback.
func (e *evidence) layout(width int) (blocks []block) {
	lines := e.excerpts[e.wanted]
	if e.shown = nil; len(lines) == 0 {
		return e.withoutContext(width)
	}
	digits := len(strconv.Itoa(lines[len(lines)-1].Number))
	if e.request != "" {
		lines = slices.DeleteFunc(slices.Clone(lines), func(l diagnosis.Line) bool { return l.Request != e.request })
	}
	for i := 0; i < len(lines); {
		run := lines[i : i+max(e.foldable(lines[i:]), 1)]
		var b block
		if i > 0 && e.request == "" && lines[i].Number > lines[i-1].Number+1 {
			b.lines = []string{faint.Render(spaces(digits+3) + "⋮ " + words.Count(lines[i].Number-lines[i-1].Number-1, "line") + " of other requests")}
		}
		texts := make([]string, len(run))
		for n, l := range run {
			texts[n] = l.Text
		}
		if b.source, b.stop = strings.Join(texts, "\n"), true; len(run) > 1 {
			b.lines = append(b.lines, faint.Render(fmt.Sprintf("  %*d ▸ %d lines of traceback", digits, run[0].Number, len(run))))
		} else {
			b.lines = append(b.lines, e.logLine(run[0], digits, width)...)
		}
		blocks, e.shown, i = append(blocks, b), append(e.shown, run[0]), i+len(run)
	}
	return blocks
}

// foldable counts the frames at the start of lines that may be hidden. A quoted one may not.
func (e *evidence) foldable(lines []diagnosis.Line) (n int) {
	for !e.tracebacks && n < len(lines) && lines[n].Traceback && lines[n].Number == lines[0].Number+n && !e.quotes(lines[n]) {
		n++
	}
	return n
}

func (e *evidence) quotes(l diagnosis.Line) bool {
	return slices.ContainsFunc(e.quotations, func(q diagnosis.Evidence) bool { return q.Line == l.Number && q.Source == e.wanted.source })
}

// withoutContext is the quotation alone, while its source is read or if it cannot be.
func (e *evidence) withoutContext(width int) []block {
	text, state := e.quotations[e.index].Text, wrap("", "Reading the lines around it…", amber, width)
	if e.err != nil {
		state = wrap("", "The lines around it cannot be shown: "+e.err.Error(), red, width)
	}
	return []block{{lines: quoted("", text, width), source: text}, prose([]string{""}, state)}
}

// logHeader is most of the width of a log line, so only its time, process and level are shown at first.
var logHeader = regexp.MustCompile(`^.{0,100}?(\d\d:\d\d:\d\d)[.,]\d+ (\d+) ([A-Z]{4,8}) \S+ (?:\[[^\]]*\] )?`)

func (e *evidence) logLine(l diagnosis.Line, digits, width int) []string {
	const mostShort, mostWhole = 4, 200
	sign, style := "  ", plain
	if l.Number == e.quotations[e.index].Line {
		sign, style = amber.Bold(true).Render("» "), amber.Bold(true)
	} else if e.quotes(l) {
		sign, style = amber.Render("› "), bold
	}
	prefix, text, most := sign+faint.Render(fmt.Sprintf("%*d ", digits, l.Number)), l.Text, mostWhole
	if !e.whole {
		if m := logHeader.FindStringSubmatch(text); m != nil {
			prefix, text = prefix+shortHeader(m[1], m[2], m[3], l.Request, width), text[len(m[0]):]
		} else if strings.HasPrefix(text, "|") {
			text = strings.Join(strings.Fields(text), " ") // The padding of a table does not survive wrapping.
		}
		if most = mostShort; strings.HasPrefix(text, "+--") {
			most = 1
		} else if e.quotes(l) {
			most = 3 * mostShort
		}
	}
	if text == "" {
		return []string{prefix}
	}
	return atMost(most, wrap(prefix, cut(text, (most+1)*width), style, width), width)
}

func shortHeader(clock, process, level, request string, width int) string {
	style := faint
	switch level {
	case "WARNING":
		level, style = "WARN", amber
	case "ERROR", "CRITICAL":
		style = red
	}
	header := faint.Render(clock) + " " + style.Render(fit(level, len("ERROR"))) + " "
	if width >= proseWidth {
		header += faint.Render(fmt.Sprintf("%-7s %-12.12s ", process, request))
	}
	return header
}
