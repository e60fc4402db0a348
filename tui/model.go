package tui

import (
	"context"
	"slices"
	"sync"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/heatscope/heatscope/analyze/diagnosis"
)

// A screen is what fills the window between the tab bar and the footer.
type screen interface {
	view(width, height int) []string
	press(m *model, k tea.KeyPressMsg) tea.Cmd
	// find moves to the next match of a query, forwards if step is 1 and backwards if it is -1.
	find(query string, step int) bool
	// keys lists the screen's own keys, the most useful first.
	keys() []key.Binding
}

// The model holds what the screens share, and hands each key to one of them.
type model struct {
	ctx           context.Context
	config        Config
	width, height int

	diagnosis *diagnosis.Diagnosis
	read      string // the header's account of the sources
	tally     string
	loading   *loading
	failure   error // of the first load
	saving    sync.WaitGroup

	tab     tab
	trail   []tab // the way back
	screens [helpTab + 1]screen
	stacks  *stacks
	subject subject

	prompt *prompt
	query  string
	notice string // takes the place of the footer until the next key
}

func newModel(ctx context.Context, config Config) *model {
	return &model{ctx: ctx, config: config}
}

func (m *model) Init() tea.Cmd { return m.load() }

// An outcome is the end of slow work, to be applied to the model in its own goroutine.
type outcome func() tea.Cmd

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case outcome:
		cmd = msg()
	case tea.KeyPressMsg:
		m.notice = ""
		cmd = m.press(msg)
	case tea.MouseWheelMsg:
		if code, ok := wheelKeys[msg.Button]; ok && m.ready() && m.prompt == nil {
			cmd = m.screen().press(m, tea.KeyPressMsg{Code: code})
		}
	case tea.PasteMsg:
		if m.prompt != nil {
			m.prompt.edit(msg)
		}
	}
	return m, cmd
}

var wheelKeys = map[tea.MouseButton]rune{tea.MouseWheelUp: tea.KeyUp, tea.MouseWheelDown: tea.KeyDown}

// ready reports whether a screen is showing.
func (m *model) ready() bool {
	return m.diagnosis != nil && m.width >= leastWidth && m.height >= leastHeight
}

func (m *model) press(k tea.KeyPressMsg) tea.Cmd {
	switch {
	case m.prompt != nil && k.String() != "ctrl+c":
		return m.answer(k)
	case key.Matches(k, keyQuit) && (m.tab != helpTab || k.Text == ""):
		return tea.Quit
	case key.Matches(k, keySuspend):
		return tea.Suspend
	case key.Matches(k, keyRedraw):
		return tea.ClearScreen
	case !m.ready():
		return nil
	case key.Matches(k, keyBack), m.tab == helpTab && key.Matches(k, keyHelp, keyQuit):
		return m.back()
	case key.Matches(k, keyHelp):
		m.screens[helpTab] = newHelp(m.screen().keys(), m.config.Live)
		return m.open(helpTab)
	case key.Matches(k, keyNextTab):
		return m.open(m.neighbour(1))
	case key.Matches(k, keyPriorTab):
		return m.open(m.neighbour(-1))
	case key.Matches(k, keySearch):
		m.askQuery()
	case key.Matches(k, keyNextMatch):
		m.search(1)
	case key.Matches(k, keyPriorMatch):
		m.search(-1)
	case key.Matches(k, keySave):
		m.askPath()
	case key.Matches(k, keyRefresh) && m.config.Live:
		return m.load()
	default:
		if t := slices.IndexFunc(tabKeys[:], func(b key.Binding) bool { return key.Matches(k, b) }); t >= 0 {
			return m.open(tab(t))
		}
		return m.screen().press(m, k)
	}
	return nil
}

func (m *model) screen() screen { return m.screens[m.tab] }

func (m *model) available(t tab) bool { return !t.ofStack() || m.stacks.selected().tree != nil }

func (m *model) neighbour(step int) tab {
	t, _ := seek(len(tabKeys), int(m.tab), step, func(t int) bool { return m.available(tab(t)) })
	return tab(t)
}

// open goes to a screen, and remembers the way back.
func (m *model) open(t tab) tea.Cmd {
	if !m.available(t) {
		m.notice = "Select a stack first."
		return nil
	}
	m.trail = append(m.trail, m.tab)
	if i := slices.Index(m.trail, t); i >= 0 {
		m.trail = m.trail[:i]
	}
	m.trail = slices.DeleteFunc(m.trail, func(t tab) bool { return t == helpTab })
	return m.enter(t)
}

// back drops the search, else the filter, else the screen.
func (m *model) back() tea.Cmd {
	switch {
	case m.query != "":
		m.query = ""
	case m.tab == stacksTab:
		m.stacks.setFilter("")
	case len(m.trail) > 0:
		return m.open(m.trail[len(m.trail)-1])
	default:
		return m.enter(stacksTab)
	}
	return nil
}

// enter shows a screen, which is built when it is first wanted.
func (m *model) enter(t tab) tea.Cmd {
	if e, ok := m.screens[evidenceTab].(*evidence); ok {
		if e.stop(); e.borrowed && t != evidenceTab && t != helpTab {
			m.screens[evidenceTab] = nil
		}
	}
	if m.tab == stacksTab {
		m.focus(m.stacks.selected())
	}
	if m.tab, m.query = t, ""; m.screens[t] == nil {
		m.screens[t] = m.build(t)
	}
	if e, ok := m.screen().(*evidence); ok {
		return e.fetch(m)
	}
	return nil
}

// focus makes the screens of one stack show another subject.
func (m *model) focus(s subject) {
	if s != m.subject {
		m.subject = s
		clear(m.screens[causeTab : treeTab+1])
	}
}

func (m *model) build(t tab) screen {
	d, s := m.diagnosis, m.subject
	switch t {
	case causeTab:
		return newCause(d, s)
	case remedyTab:
		return newRemedy(s)
	case evidenceTab:
		return newEvidence(d, s.quotations(), 0)
	case timelineTab:
		return newTimeline(d, s)
	case treeTab:
		return newTree(s)
	case inputTab:
		return newInput(d)
	}
	return newHelp(nil, m.config.Live)
}

// quote opens the evidence screen at one of the finding's quotations.
func (m *model) quote(index int) tea.Cmd {
	m.screens[evidenceTab] = newEvidence(m.diagnosis, m.subject.quotations(), index)
	return m.open(evidenceTab)
}

// visit opens the evidence screen on other lines than the finding's, until it is left.
func (m *model) visit(quotations []diagnosis.Evidence, index int) tea.Cmd {
	e := newEvidence(m.diagnosis, quotations, index)
	e.borrowed, m.screens[evidenceTab] = true, e
	return m.open(evidenceTab)
}

func (m *model) search(step int) {
	if m.query != "" && !m.screen().find(m.query, step) {
		m.notice = amber.Render("Nothing here matches " + m.query)
	}
}
