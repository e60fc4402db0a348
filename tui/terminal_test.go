package tui

import (
	"bytes"
	"encoding/base64"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/vt"

	"github.com/heatscope/heatscope/analyze/diagnosis"
)

// What a terminal sends for the keys that are no letter. Escape is in the form that needs no pause after it.
const (
	enter, escape, tabKey = "\r", "\x1b[27u", "\t"
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	wheelDown, clearLine  = "\x1b[<65;5;5M", "\x15"
)

const patience = 10 * time.Second

// A terminal is an emulator with the real program running in it.
type terminal struct {
	t        *testing.T
	keyboard io.Writer
	ended    chan struct{}
	result   *diagnosis.Diagnosis
	err      error

	mu        sync.Mutex
	emulator  *vt.Emulator
	output    bytes.Buffer
	clipboard string
}

func start(t *testing.T, config Config, width, height int, options ...tea.ProgramOption) *terminal {
	in, keyboard := io.Pipe()
	term := &terminal{t: t, keyboard: keyboard, ended: make(chan struct{}), emulator: vt.NewEmulator(width, height)}
	term.emulator.RegisterOscHandler(52, func(data []byte) bool {
		text, err := base64.StdEncoding.DecodeString(string(data[bytes.LastIndexByte(data, ';')+1:]))
		term.clipboard = string(text)
		return err == nil
	})
	go func() { _, _ = io.Copy(io.Discard, term.emulator) }() // It answers no query.
	go func() {
		defer close(term.ended)
		term.result, term.err = run(t.Context(), config, append([]tea.ProgramOption{
			tea.WithInput(in), tea.WithOutput(term), tea.WithWindowSize(width, height),
			tea.WithEnvironment([]string{"TERM=xterm-256color"}), tea.WithColorProfile(colorprofile.ANSI256),
		}, options...)...)
	}()
	t.Cleanup(func() {
		_ = keyboard.Close()
		<-term.ended
		term.emulator.InputPipe().(io.Closer).Close()
	})
	return term
}

// Write also does what a tty does to line feeds.
func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.output.Write(p)
	_, err := term.emulator.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n")))
	return len(p), err
}

func (term *terminal) press(keys ...string) *terminal {
	for _, k := range keys {
		if _, err := io.WriteString(term.keyboard, k); err != nil {
			term.t.Fatal(err)
		}
	}
	return term
}

func (term *terminal) screen() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.String()
}

func (term *terminal) await(what string, holds func(screen string) bool) *terminal {
	term.t.Helper()
	for deadline := time.Now().Add(patience); !holds(term.screen()); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			term.t.Fatalf("waited for %s, and the screen is:\n%s", what, term.screen())
		}
	}
	return term
}

func (term *terminal) shows(texts ...string) *terminal {
	term.t.Helper()
	for _, text := range texts {
		term.await(text, func(screen string) bool { return strings.Contains(screen, text) })
	}
	return term
}

func (term *terminal) hides(text string) *terminal {
	term.t.Helper()
	return term.await("the end of "+text, func(screen string) bool { return !strings.Contains(screen, text) })
}

func (term *terminal) selects(text string) *terminal {
	term.t.Helper()
	return term.await("the cursor on "+text, func(screen string) bool {
		for line := range strings.Lines(screen) {
			if strings.HasPrefix(line, "▌") && strings.Contains(line, text) {
				return true
			}
		}
		return false
	})
}

func (term *terminal) copied(want string) *terminal {
	term.t.Helper()
	return term.await("a copy of "+want, func(string) bool {
		term.mu.Lock()
		defer term.mu.Unlock()
		return term.clipboard == want
	})
}

// end waits for the program, and checks that it left the terminal as it found it.
func (term *terminal) end() (*diagnosis.Diagnosis, error) {
	term.t.Helper()
	select {
	case <-term.ended:
	case <-time.After(patience):
		term.t.Fatalf("the program still runs:\n%s", term.screen())
	}
	output := term.output.String()
	for mode, left := range map[string]bool{
		"the alternate screen": term.emulator.IsAltScreen(),
		"a hidden cursor":      term.emulator.CursorHidden(),
		"mouse reports":        strings.LastIndex(output, "\x1b[?1002h") > strings.LastIndex(output, "\x1b[?1002l"),
	} {
		if left {
			term.t.Errorf("the terminal is left with %s", mode)
		}
	}
	return term.result, term.err
}
