package tui

import (
	"errors"
	"io/fs"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// A prompt is a question in the footer.
type prompt struct {
	input   textinput.Model
	oneKey  bool // the first key answers it
	changed func(value string)
	accept  func(value string) tea.Cmd
}

func (m *model) ask(question, value string, accept func(string) tea.Cmd) {
	input := textinput.New()
	input.Prompt, input.CharLimit = question, 1000
	input.SetStyles(textinput.Styles{Focused: textinput.StyleState{Prompt: heading}})
	input.SetValue(value)
	input.Focus()
	m.prompt = &prompt{input: input, changed: func(string) {}, accept: accept}
}

func (p *prompt) view(width int) string {
	p.input.SetWidth(max(width-ansi.StringWidth(p.input.Prompt)-1, 1))
	return p.input.View()
}

func (p *prompt) edit(msg tea.Msg) {
	p.input, _ = p.input.Update(msg) // Its commands blink the cursor and read the local clipboard.
	p.changed(p.input.Value())
}

func (m *model) answer(k tea.KeyPressMsg) tea.Cmd {
	switch p := m.prompt; {
	case p.oneKey:
		m.prompt = nil
		return p.accept(k.Text)
	case key.Matches(k, keyEnter):
		m.prompt = nil
		return p.accept(p.input.Value())
	case k.Code == tea.KeyEscape:
		m.prompt = nil
		p.changed("")
	default:
		p.edit(k)
	}
	return nil
}

// askQuery filters the stacks, and searches the screens where neighbouring rows matter.
func (m *model) askQuery() {
	if m.tab == stacksTab {
		m.ask("Filter: ", m.stacks.filter, func(string) tea.Cmd { return nil })
		m.prompt.changed = m.stacks.setFilter
		return
	}
	m.ask("Search: ", "", func(string) tea.Cmd {
		m.search(1)
		return nil
	})
	m.prompt.changed = func(query string) { m.query = query }
}

func (m *model) askPath() {
	m.ask("Save the report as: ", "heatscope-report.md", func(path string) tea.Cmd {
		if path = strings.TrimSpace(path); path == "" {
			return nil
		}
		return m.save(path, false)
	})
}

// save starts at once, so that leaving the program can wait for the file to be whole.
func (m *model) save(path string, overwrite bool) tea.Cmd {
	d, done := m.diagnosis, make(chan error, 1)
	m.notice = "Saving " + path + "…"
	m.saving.Go(func() { done <- m.config.Save(d, path, overwrite) })
	return func() tea.Msg {
		err := <-done
		return outcome(func() tea.Cmd {
			switch {
			case errors.Is(err, fs.ErrExist) && !overwrite:
				m.askOverwrite(path)
			case err != nil:
				m.notice = red.Render("Not saved: " + err.Error())
			default:
				m.notice = green.Render("Saved " + path)
			}
			return nil
		})
	}
}

func (m *model) askOverwrite(path string) {
	const question = " exists. Overwrite it? (y/N) "
	m.ask(cut(path, m.width-len(question)-1)+question, "", func(answer string) tea.Cmd {
		if strings.EqualFold(answer, "y") {
			return m.save(path, true)
		}
		m.notice = "Not saved: " + path + " is as it was."
		return nil
	})
	m.prompt.oneKey = true
}
