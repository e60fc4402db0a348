package heatlog

import (
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
)

// A traceback keeps what matters of a Python traceback as its lines go by.
type traceback struct {
	exception fact.Quote // the last one raised
	inMessage bool       // the next line may continue the exception's text

	engine, eventlet, backup, persisting bool // which code its frames pass through
	layout                               fact.Deployment
}

// longestException bounds an exception's text, which may hold a script's whole output.
const longestException = 4 << 10

func (t *traceback) add(number int, s string) {
	s = strings.TrimRight(s, " ")
	switch text := strings.TrimLeft(s, " "); {
	case strings.HasPrefix(text, `File "`):
		t.inMessage = false
		t.addFrame(text)
	case text == "", strings.HasPrefix(text, "Traceback (most"), strings.HasPrefix(text, "During handling of"),
		strings.HasPrefix(text, "The above exception"):
		t.inMessage = false
	case t.inMessage:
		if len(t.exception.Text) < longestException {
			t.exception.Text += "\n" + text
		}
	case isException(text):
		t.exception, t.inMessage = fact.Quote{Line: number, Text: text}, true
	default: // The source line of a frame.
		t.backup = t.backup || strings.Contains(text, "backup_stack")
	}
}

var layouts = []struct {
	path   string
	layout fact.Deployment
}{
	{`File "/var/lib/kolla/`, fact.Kolla},
	{`File "/openstack/venvs/`, fact.Ansible},
	{`File "/opt/stack/`, fact.DevStack},
	{`/dist-packages/heat/`, fact.Deb},
}

func (t *traceback) addFrame(s string) {
	t.eventlet = t.eventlet || strings.Contains(s, "/eventlet/greenthread") || strings.Contains(s, "/eventlet/hubs/hub")
	if !strings.Contains(s, "heat/engine/") {
		return
	}
	t.engine = true
	t.backup = t.backup || strings.Contains(s, "backup_stack")
	t.persisting = t.persisting || strings.Contains(s, "persist_state")
	for _, l := range layouts {
		if t.layout == "" && strings.Contains(s, l.path) {
			t.layout = l.layout
		}
	}
}

// isException recognises "KeyError: 'web'" and "heat.common.exception.Error: …".
func isException(s string) bool {
	class, _, found := strings.Cut(s, ":")
	name := class[strings.LastIndexByte(class, '.')+1:]
	if name == "" || strings.ContainsAny(class, " ()[]='\"") {
		return false
	}
	capital := 'A' <= name[0] && name[0] <= 'Z'
	return capital && (found || name != class || strings.HasSuffix(name, "Error")) ||
		found && (name == "error" || name == "timeout")
}

// inlineException finds the exception that oslo.log appends to a message.
func inlineException(message string) string {
	for rest := message; ; {
		_, after, found := strings.Cut(rest, ": ")
		if !found {
			return ""
		}
		if rest = after; isException(rest) {
			return rest
		}
	}
}
