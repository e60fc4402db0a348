package listing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
	"github.com/heatscope/heatscope/internal/mask"
	"github.com/heatscope/heatscope/parse/internal/reason"
)

var (
	// 2018-03-01 09:00:02Z [shop.tier.0]: CREATE_FAILED  CREATE aborted
	eventLine = regexp.MustCompile(`^(.*?)\[([^\[\]]+)\]:\s+((?i:[a-z]+_(?:in_progress|complete|failed)))(?:\s+(.*))?$`)
	// A selection often misses the first character.
	eventStamp = regexp.MustCompile(`\d?(\d{3}-\d\d-\d\d)[ T]+(\d\d:\d\d:\d\d)`)
)

// Event reads a line of the client's log format.
func (r *Reader) Event(lines []Line) int {
	if !strings.Contains(lines[0].Text, "]:") {
		return 0
	}
	m := eventLine.FindStringSubmatch(strings.TrimSpace(lines[0].Text))
	if m == nil || !isState(m[3]) {
		return 0
	}
	rec := &record{words: lines[0].quote()}
	rec.words.Text = rec.words.Text[len(m[1]):]
	rec.values[eventTime] = "-"
	if at := eventStamp.FindStringSubmatch(m[1]); at != nil {
		rec.values[eventTime] = "2" + at[1] + " " + at[2]
	} else if written := strings.TrimSpace(m[1]); written != "" {
		rec.values[eventTime] = written
	}
	rec.values[dottedPath], rec.values[resourceStatus], rec.values[resourceReason] = m[2], m[3], m[4]
	r.add(rec)
	if m[4] != "state changed" && !strings.HasSuffix(m[4], "successfully") && !strings.HasSuffix(m[4], "started") {
		r.open = rec
	}
	return 1
}

// stackNames says which names in one command's output are stacks, not resources.
type stackNames struct {
	all  map[string]bool
	root string // the one that rows with no stack of their own belong to
}

func (r *Reader) stackNames() *stackNames {
	names := &stackNames{all: map[string]bool{}}
	consider := func(name string) {
		names.all[name] = true
		if names.root == "" || strings.HasPrefix(names.root, name+"-") {
			names.root = name
		}
	}
	if stack := r.command.stack; stack != "" && !isUUID(stack) {
		consider(stack)
	}
	for _, rec := range r.output {
		if rec.has(stackStatus) && !rec.has(id) && rec.has(stackName) {
			consider(rec.get(stackName)) // The client's verdict.
		}
	}
	for i, rec := range r.output {
		name := rec.get(resourceName, dottedPath)
		if rec.has(eventTime) && reason.OfStack(rec.reason()) &&
			(rec.has(resourceName) || !strings.Contains(name, ".") || i == 0 && r.allBelow(name)) {
			consider(name)
		}
	}
	return names
}

// allBelow tells a stack with a dot in its name from a path.
func (r *Reader) allBelow(name string) bool {
	return r.output[0].reason() == "Stack CREATE started" && !slices.ContainsFunc(r.output, func(rec *record) bool {
		return rec.has(dottedPath) && !strings.HasPrefix(rec.get(dottedPath)+".", name+".")
	})
}

// follow fills in what a dotted path leads to: "shop.tier.0" is resource 0 of shop's tier.
func (*Reader) follow(dotted string, f *fact.Fact, root string) {
	below, found := strings.CutPrefix(dotted, root+".")
	if !found {
		root, below, _ = strings.Cut(dotted, ".")
	}
	steps := strings.Split(below, ".")
	f.Stack, f.Path, f.Resource = root, strings.Join(steps[:len(steps)-1], "/"), steps[len(steps)-1]
}

func (r *Reader) event(rec *record, f *fact.Fact, names *stackNames) {
	f.Medium = fact.Event
	r.setTime(f, rec, eventTime)
	text, name := rec.reason(), rec.get(resourceName, dottedPath)
	switch {
	case name == rec.get(stackName) || names.all[name] && (reason.OfStack(text) || !rec.has(stackName) || rec.get(stackName) == names.root):
		f.Stack, f.StackID, f.Root = name, rec.get(physicalID), r.command.stack
		if !strings.HasPrefix(name, names.root+"-") {
			names.root = name
		}
		if isUUID(f.Root) && name == names.root && !r.command.nested {
			f.StackID, f.Root = f.Root, ""
		}
	case rec.has(dottedPath) && strings.Contains(name, "."):
		r.follow(name, f, names.root)
		if aboutNestedStack(text, f) {
			f.Path, f.Resource = strings.TrimPrefix(f.Path+"/"+f.Resource, "/"), ""
		}
	case rec.get(stackName, stackID) != "":
		f.Stack, f.StackID, f.Resource, f.Root = rec.get(stackName), rec.get(stackID), name, r.command.stack
	case isUUID(r.command.stack):
		f.StackID, f.Resource = r.command.stack, name
	default:
		f.Stack, f.Resource = names.root, name
	}
	if f.Resource == "" {
		f.Kind = fact.StackState
	} else {
		f.Type = rec.get(resourceType)
		// A resource that has no id yet shows its physical name instead.
		if physical := rec.get(physicalID); !strings.HasPrefix(physical, f.Stack+"-") {
			f.Physical = physical
		}
		resourceEvent(text, f)
	}
	r.emit(f, rec)
}

// aboutNestedStack tells a nested stack's event from that of the resource that
// stands for it, since the client prints both under one path.
func aboutNestedStack(text string, f *fact.Fact) bool {
	return reason.OfStack(text) || f.Reason != nil && len(f.Reason.Path) > 0 &&
		!slices.Contains(f.Reason.Path, f.Resource) && !strings.Contains(text, "."+f.Resource)
}

var (
	hookReached = regexp.MustCompile(`^(\w+) paused until Hook (\S+) is cleared`)
	hookCleared = regexp.MustCompile(`^Hook (\S+) is cleared`)
)

// resourceEvent sets the kind. Hooks and signals carry the resource's current
// state, and are no change of it.
func resourceEvent(text string, f *fact.Fact) {
	if m := hookReached.FindStringSubmatch(text); m != nil {
		f.Kind, f.Action, f.Status, f.Detail, f.Reason = fact.HookReached, fact.ParseAction(m[1]), fact.NoStatus, m[2], nil
	} else if m := hookCleared.FindStringSubmatch(text); m != nil {
		f.Kind, f.Action, f.Status, f.Detail, f.Reason = fact.HookCleared, fact.NoAction, fact.NoStatus, m[1], nil
	} else if f.Action == fact.Signal || strings.HasPrefix(text, "Signal: ") || strings.HasPrefix(text, "Cannot signal") {
		f.Kind, f.Action, f.Status = fact.Signalled, fact.NoAction, fact.Complete
		if strings.HasPrefix(text, "Signal: deployment") {
			f.Detail = fact.ByDeployment
		}
		if f.Detail != "" && strings.Contains(text, " failed") || strings.Contains(text, "status:FAILURE") {
			f.Status = fact.Failed
		}
	} else {
		f.Kind = fact.ResourceState
		if about := (fact.Fact{}); reason.Subject(text, &about) && about.Resource == f.Resource && f.Type == "" {
			f.Type = about.Type
		}
	}
}

// lastLines masks text and returns the whole lines among its last bytes.
func lastLines(text string, bytes int) string {
	if text = strings.TrimSpace(mask.Text(text)); len(text) <= bytes {
		return text
	}
	text = strings.ToValidUTF8(text[len(text)-bytes:], "")
	if _, whole, found := strings.Cut(text, "\n"); found {
		return whole
	}
	return text
}
