package listing

import (
	"errors"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
	"github.com/heatscope/heatscope/parse/internal/stamp"
)

func isTime(s string) bool {
	_, err := stamp.Cell(s)
	return !errors.Is(err, stamp.ErrNoTime)
}

// byContent tells the columns of a row that has lost its heading, or returns nil.
func byContent(cells []string) *record {
	rec := &record{}
	v := &rec.values
	first := func(is func(string) bool) string {
		if i := slices.IndexFunc(cells, is); i >= 0 {
			return cells[i]
		}
		return ""
	}
	prose := first(func(s string) bool { return strings.Contains(s, " ") && !isState(s) && !isTime(s) })
	at := slices.IndexFunc(cells, isState)
	switch {
	case slices.Contains(cells, "heat-engine") && first(isUUID) != "":
		// | ctl1 | heat-engine | c048… | ctl1 | engine | 2016-02-01T10:00:00.000000 | up |
		v[hostname], v[engineID], v[reported], v[status] = cells[0], first(isUUID), first(isTime), cells[len(cells)-1]
	case at < 0:
		// | 77aa… | 88bb… | 99cc… | CREATE | FAILED | 2016-02-01T10:00:00 | deploy_status_code : … |
		i := slices.IndexFunc(cells, func(s string) bool { return fact.ParseStatus(s) != fact.NoStatus })
		if i < 2 || fact.ParseAction(cells[i-1]) == fact.NoAction {
			return nil
		}
		v[id], v[action], v[status], v[statusReason] = cells[0], cells[i-1], cells[i], prose
	case at == 0:
		return nil
	case slices.ContainsFunc(cells[:at], isType):
		// | install | 77aa… | OS::Heat::SoftwareDeployment | CREATE_IN_PROGRESS | 2017-06-01T10:00:00Z | shop-tier-k3v7q2m4x5ab |
		v[resourceType], v[resourceStatus], v[updated] = first(isType), cells[at], first(isTime)
		if i := slices.IndexFunc(cells, isType); i > 0 {
			v[resourceName] = cells[0]
			if i > 1 {
				v[physicalID] = cells[1]
			}
		}
		if last := cells[len(cells)-1]; at < len(cells)-1 && strings.Contains(last, " ") && !isTime(last) {
			v[resourceReason] = last
		} else if at < len(cells)-1 && !isTime(last) {
			v[holderColumn(last)] = last
		}
	case isUUID(cells[0]) && at >= 2 && at <= 3 && !strings.Contains(cells[1], " "):
		// | 5c1e… | shop | DELETE_IN_PROGRESS | 2020-01-05T10:00:00Z | None | 77aa… |
		v[id], v[stackName], v[stackStatus] = cells[0], cells[1], cells[at]
		for i, cell := range cells[at+1:] {
			if isTime(cell) {
				v[updated] = cell
			} else if isUUID(cell) || i == 2 {
				v[parent] = cell
			}
		}
	case first(isTime) != "" || prose != "" && prose != cells[0] && len(cells) > 2:
		// | web | 0b1c… | CREATE aborted | CREATE_FAILED | 2016-02-01T10:00:00 | shop |
		v[resourceName], v[resourceStatus], v[resourceReason], v[eventTime] = cells[0], cells[at], prose, "-"
		if i := slices.IndexFunc(cells, isTime); i >= 0 {
			v[eventTime] = cells[i]
			if after := cells[i+1:]; i > at && len(after) == 1 {
				v[stackName] = after[0]
			} else if i > at && len(after) == 3 {
				v[physicalID], v[stackName] = after[0], after[1]
			}
		}
	default:
		return nil
	}
	return rec
}

// holderColumn tells a stack's name from the parent_resource of old clients, as
// far as the name shows it. What it cannot tell is taken for a stack.
func holderColumn(name string) field {
	if name != "" && strings.Trim(name, "0123456789") == "" {
		return parentResource // A stack's name begins with a letter.
	}
	return stackName
}

// Values reads a row of -f value, in which only spaces set the columns apart.
func (r *Reader) Values(lines []Line) int {
	words := strings.Fields(lines[0].Text)
	rec, used := &record{words: lines[0].quote()}, 1
	if r.command.stacks && len(words) == 2 && !isUUID(words[0]) && isUnderscoredState(words[1]) {
		rec.values[stackName], rec.values[stackStatus] = words[0], words[1]
		r.add(rec)
		return 1
	}
	if len(words) < 4 || !slices.ContainsFunc(words[:3], func(s string) bool { return isUUID(s) || isType(s) }) {
		return 0
	}
	// An event's reason comes before its time, and may span lines.
	for ; isUUID(words[1]) && !slices.ContainsFunc(words, isTime) && used < min(len(lines), 20); used++ {
		words = append(words, strings.Fields(lines[used].Text)...)
	}
	cells := words
	at, timeAt := slices.IndexFunc(words, isUnderscoredState), slices.IndexFunc(words, isTime)
	switch prose := func(from, to int) []string { return []string{strings.Join(words[from:to], " ") + " "} }; {
	case words[1] == "heat-engine":
	case at < 1 || timeAt < at:
		return 0
	case timeAt > at+1:
		cells = slices.Concat(words[:at+1], prose(at+1, timeAt), words[timeAt:])
	case at > 3 && isUUID(words[1]):
		cells = slices.Concat(words[:2], prose(2, at), words[at:])
	}
	if rec = byContent(cells); rec == nil {
		return 0
	}
	rec.words = lines[0].quote()
	r.add(rec)
	return used
}

func isUnderscoredState(s string) bool { return strings.Contains(s, "_") && isState(s) }

// Column reads one stack from -f value, which prints a field to a line and no keys.
func (r *Reader) Column(lines []Line) int {
	text := func(i int) string { return strings.TrimSpace(lines[i].Text) }
	rec, at := &record{}, 0
	if isUUID(text(0)) && len(lines) > 2 {
		at = slices.IndexFunc(lines[:min(len(lines), 8)], func(l Line) bool { return isUnderscoredState(l.Text) })
		rec.values[id], rec.values[stackName] = text(0), text(1)
	}
	if at < 0 || !isUnderscoredState(text(at)) || at == 0 && r.command.stack == "" || strings.Contains(rec.values[stackName], " ") {
		return 0
	}
	rec.set(stackStatus, text(at), lines[at].quote())
	if at+1 < len(lines) && strings.Contains(text(at+1), " ") && !prompt.MatchString(text(at+1)) {
		at++
		rec.set(stackReason, text(at), lines[at].quote())
	}
	r.add(rec)
	return at + 1
}
