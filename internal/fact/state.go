package fact

import "strings"

// Action is what Heat does to a stack or resource.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	Init
	Create
	Update
	Delete
	Rollback
	Suspend
	Resume
	Adopt
	Snapshot
	Check
	Restore
	Signal
)

var actions = [...]string{"", "INIT", "CREATE", "UPDATE", "DELETE", "ROLLBACK", "SUSPEND",
	"RESUME", "ADOPT", "SNAPSHOT", "CHECK", "RESTORE", "SIGNAL"}

func (a Action) String() string { return actions[a] }

// Verb is the action as a word in a sentence.
func (a Action) Verb() string {
	if a == NoAction {
		return "operation"
	}
	return strings.ToLower(a.String())
}

// ParseAction returns the action that Heat spells s, or NoAction.
func ParseAction(s string) Action {
	for a, name := range actions {
		if s == name {
			return Action(a)
		}
	}
	return NoAction
}

// Status is how far an action has come.
type Status uint8

// The statuses.
const (
	NoStatus Status = iota
	InProgress
	Complete
	Failed
)

var statuses = [...]string{"", "IN_PROGRESS", "COMPLETE", "FAILED"}

func (s Status) String() string { return statuses[s] }

// ParseStatus returns the status that Heat spells s, or NoStatus.
func ParseStatus(s string) Status {
	for status, name := range statuses {
		if s == name {
			return Status(status)
		}
	}
	return NoStatus
}

// ParseState reads CREATE_IN_PROGRESS, and the dashboard's "Create In Progress".
func ParseState(s string) (Action, Status, bool) {
	if len(s) > len("SNAPSHOT_IN_PROGRESS") {
		return NoAction, NoStatus, false
	}
	action, status, _ := strings.Cut(strings.ReplaceAll(strings.ToUpper(s), " ", "_"), "_")
	a, st := ParseAction(action), ParseStatus(status)
	if a == NoAction || st == NoStatus {
		return NoAction, NoStatus, false
	}
	return a, st, true
}

var states = func() (all [len(actions)][len(statuses)]string) {
	for a := 1; a < len(actions); a++ {
		for s := 1; s < len(statuses); s++ {
			all[a][s] = actions[a] + "_" + statuses[s]
		}
	}
	return all
}()

// State spells an action and a status as listings do, or is "" if either is unknown.
func State(a Action, s Status) string { return states[a][s] }
