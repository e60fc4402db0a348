package tui

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/internal/words"
)

// stacks is the first screen: the root stacks, worst first, above the selected one's finding.
type stacks struct {
	list
	diagnosis *diagnosis.Diagnosis
	entries   []entry
	rows      []*entry // those in view; nil is the row that the fine stacks fold into
	filter    string
	unfolded  bool

	fine, recovered                                int
	stateWidth, nameWidth, statusWidth, causeWidth int
	chart                                          *timeline // of the selection, kept between redraws
}

// An entry is an open finding, or a stack that has none.
type entry struct {
	subject
	health string
	terms  string // what a filter looks in, in lower case
}

func newStacks(d *diagnosis.Diagnosis) *stacks {
	s := &stacks{diagnosis: d, stateWidth: len("STATE"), nameWidth: len("STACK"), statusWidth: len("STATUS"), causeWidth: len("CAUSE")}
	var fine []entry
	for i := range d.Trees {
		t := &d.Trees[i]
		first := s.describe(subject{t, 0})
		if first.health == "fine" {
			fine, s.recovered = append(fine, first), s.recovered+min(len(t.Findings), 1)
			continue
		}
		s.entries = append(s.entries, first)
		for n := 1; n < len(t.Findings) && t.Findings[n].State == diagnosis.Open; n++ {
			s.entries = append(s.entries, s.describe(subject{t, n}))
		}
	}
	s.unfolded, s.fine, s.entries = len(s.entries) == 0, len(fine), append(s.entries, fine...)
	s.arrange()
	if s.unfolded {
		s.moveTo(1)
	}
	return s
}

// describe makes an entry, and room for it in the columns.
func (s *stacks) describe(of subject) entry {
	e := entry{subject: of, health: words.Health(*of.tree)}
	terms := []string{of.tree.Name, of.tree.ID, of.tree.Status, e.health, e.cause()}
	for _, c := range of.culprits() {
		terms = append(terms, c.Path, c.Type, c.Stack, c.StackID, c.PhysicalID)
	}
	e.terms = strings.ToLower(strings.Join(terms, "\n"))
	s.stateWidth = max(s.stateWidth, len(e.health))
	s.nameWidth = max(s.nameWidth, ansi.StringWidth(of.name()))
	s.statusWidth = max(s.statusWidth, len(of.tree.Status))
	s.causeWidth = max(s.causeWidth, len(e.cause()))
	return e
}

func (e *entry) cause() string {
	switch f := e.finding(); {
	case f == nil:
		return ""
	case f.State == diagnosis.Resolved:
		return "was " + f.Pattern
	default:
		return f.Pattern
	}
}

// arrange lists the rows. A filter looks among the folded stacks too.
func (s *stacks) arrange() {
	s.rows = s.rows[:0]
	filter := strings.ToLower(s.filter)
	for i := range s.entries {
		if filter == "" && i == len(s.entries)-s.fine {
			if s.rows = append(s.rows, nil); !s.unfolded {
				break
			}
		}
		if strings.Contains(s.entries[i].terms, filter) {
			s.rows = append(s.rows, &s.entries[i])
		}
	}
	s.length = len(s.rows)
	s.moveTo(s.cursor)
}

func (s *stacks) selected() subject {
	if s.length == 0 || s.rows[s.cursor] == nil {
		return subject{}
	}
	return s.rows[s.cursor].subject
}

// pick selects the first entry that matches, unfolding the fine stacks if it is one of them.
func (s *stacks) pick(matches func(subject) bool) bool {
	i := slices.IndexFunc(s.entries, func(e entry) bool { return matches(e.subject) })
	if i < 0 {
		return false
	}
	s.unfolded = s.unfolded || s.filter == "" && i >= len(s.entries)-s.fine
	s.arrange()
	row := slices.Index(s.rows, &s.entries[i])
	s.moveTo(row)
	return row >= 0
}

// setFilter keeps the selection when the filter is dropped, and otherwise selects the worst match.
func (s *stacks) setFilter(filter string) {
	if filter == s.filter {
		return
	}
	was := s.selected()
	s.filter, s.cursor = filter, 0
	if s.arrange(); filter == "" {
		s.pick(func(x subject) bool { return x == was })
	}
}

// resume takes up where the screen of an earlier diagnosis was, and reports whether its stack is still there.
func (s *stacks) resume(earlier *stacks) bool {
	s.filter, s.unfolded, s.top = earlier.filter, earlier.unfolded, earlier.top
	s.arrange()
	was := earlier.selected()
	if was.tree == nil {
		s.moveTo(slices.Index(s.rows, nil))
		return true
	}
	same := func(x subject) bool { return cmp.Or(x.tree.ID, x.tree.Name) == cmp.Or(was.tree.ID, was.tree.Name) }
	if s.pick(func(x subject) bool { return same(x) && x.index == was.index }) || s.pick(same) {
		return true
	}
	s.filter = "" // It may no longer match.
	s.arrange()
	return s.pick(same)
}

func (s *stacks) press(m *model, k tea.KeyPressMsg) tea.Cmd {
	switch onFold := s.length > 0 && s.rows[s.cursor] == nil; {
	case onFold && key.Matches(k, keyEnter, keyLeft, keyRight):
		s.unfolded = key.Matches(k, keyRight) || key.Matches(k, keyEnter) && !s.unfolded
		s.arrange()
	case key.Matches(k, keyEnter, keyRight):
		return m.open(causeTab)
	case key.Matches(k, keyCopy, keyPrint):
		m.notice = "Commands are copied from the remedy, beside their warnings: press r."
	default:
		s.move(k)
	}
	return nil
}

func (*stacks) find(string, int) bool { return false } // It is filtered instead.

func (s *stacks) keys() []key.Binding {
	filter := as(keySearch, "filter")
	if s.filter != "" {
		filter = as(keyBack, "drop filter")
	}
	if s.selected().tree == nil && s.filter == "" {
		return []key.Binding{as(keyEnter, "fold or unfold"), filter}
	}
	return []key.Binding{as(keyEnter, "cause"), shortcut(remedyTab, "remedy"), shortcut(evidenceTab, "evidence"),
		filter, shortcut(timelineTab, "timeline"), shortcut(treeTab, "tree")}
}
