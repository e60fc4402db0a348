// Package remedy writes the steps that free a stack, in the commands of one
// cloud. It prints commands and runs none.
package remedy

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/release"
	"github.com/heatscope/heatscope/internal/fact"
)

// A Situation is what the commands must fit.
type Situation struct {
	Deployment fact.Deployment
	Namespace  string // of Heat's pods, if the input shows it
	// Version picks the commands. If Assumed, the input did not give it.
	Version release.Version
	Assumed bool
	Mode    fact.Mode

	Root   Stack
	Action fact.Action // of the operation to repeat
	// Running are the root stacks that the input shows in progress.
	Running []string
	// AtRisk are the resources that the next update may replace.
	AtRisk []string
}

// A Stack is a stack as far as the input identifies it.
type Stack struct{ Name, ID string }

// A Plan collects the options of one remedy.
type Plan struct {
	Situation
	Steps       []diagnosis.Step
	Avoid       []string
	Assumptions []string

	option int
}

// Otherwise begins the next way out.
func (p *Plan) Otherwise() {
	if len(p.Steps) > 0 {
		p.option++
	}
}

// Never warns against an obvious step that is wrong here.
func (p *Plan) Never(warning string) { p.Avoid = append(p.Avoid, warning) }

// Assume states what the commands take for granted.
func (p *Plan) Assume(assumption string) {
	if !slices.Contains(p.Assumptions, assumption) {
		p.Assumptions = append(p.Assumptions, assumption)
	}
}

// Places to run a command.
const (
	asOwner = "a client, in the stack's project"
	asAdmin = "a client, as an admin"
)

func (p *Plan) add(step diagnosis.Step) {
	step.Option, step.Where = p.option+1, cmp.Or(step.Where, asOwner)
	if step.Phase != diagnosis.Act {
		step.Risk = diagnosis.ReadOnly
	}
	step.Command = p.fitCluster(step.Command)
	p.Steps = append(p.Steps, step)
}

// Look adds a read-only client command that comes before acting.
func (p *Plan) Look(why, command, expect string) {
	p.add(diagnosis.Step{Phase: diagnosis.Look, Why: why, Command: command, Expect: expect})
}

// LookOn is Look in another place than a client.
func (p *Plan) LookOn(where, why, command, expect string) {
	p.add(diagnosis.Step{Phase: diagnosis.Look, Where: where, Why: why, Command: command, Expect: expect})
}

// Advise adds something to do for which there is no command.
func (p *Plan) Advise(where, why string) { p.AdviseAtRisk(diagnosis.Safe, where, why) }

// AdviseAtRisk is Advise for something that can do harm.
func (p *Plan) AdviseAtRisk(risk diagnosis.Risk, where, why string) {
	p.add(diagnosis.Step{Phase: diagnosis.Act, Where: where, Why: why, Risk: risk})
}

// Before reports whether the commands are for a release older than version.
func (p *Plan) Before(version string) bool {
	if p.Assumed && p.Version.Known() {
		p.Assume("The input does not give Heat's version; by its dates and wording the commands are for " + p.Version.Name() + ". Change that with --heat-version.")
	} else if p.Assumed {
		p.Assume("The input does not give Heat's version, so the commands are for Queens or later. Change that with --heat-version.")
	}
	return p.Version.Before(version)
}

// RestartResets reports whether a starting engine fails a legacy stack whose thread has
// died. Such a stack has no lock, and the first start-up resets looked only at locks.
func (p *Plan) RestartResets() bool {
	return !p.Before("6.0.0") || p.Version.Has("6.0.0", "2015.1.3", "5.0.1")
}

var (
	uuid      = regexp.MustCompile(`^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)
	shellSafe = regexp.MustCompile(`^[\w@%+:,./][\w@%+=:,./-]*$`)
)

// IsID reports whether s is a whole UUID, and so safe in a shell and in SQL.
func IsID(s string) bool { return uuid.MatchString(s) }

// Quote makes text from the input one word of a shell command.
func Quote(s string) string {
	if shellSafe.MatchString(s) {
		return s
	}
	return "'" + strings.NewReplacer("'", `'\''`, "\n", " ").Replace(s) + "'"
}

// argument is Quote for a name that a client must not take for a flag. Such a
// name is none that Heat gives out, so the reader gets to fill it in.
func argument(name, placeholder string) string {
	if name == "" || name[0] == '-' {
		return placeholder
	}
	return Quote(name)
}

// ref names a stack in a command that only reads.
func (p *Plan) ref(s Stack) string {
	if name := argument(s.Name, ""); name != "" && !IsID(s.ID) {
		return name
	}
	return p.id(s)
}

// id names a stack in a command that changes it. A name may match another
// project's stack, so without an id the reader must fill one in.
func (p *Plan) id(s Stack) string {
	if IsID(s.ID) {
		return s.ID
	}
	if s.Name == "" {
		p.Assume("The input does not identify the root stack. Replace STACK_ID with its id, from `openstack stack list --nested`.")
	} else {
		p.Assume("The input does not give the id of " + s.Name + ". Replace STACK_ID with it, from `openstack stack list --nested`.")
	}
	return "STACK_ID"
}

// List joins names for a sentence, and counts those past the first few.
func List(names []string) string {
	const most = 5
	switch n := len(names); {
	case n == 0:
		return ""
	case n == 1:
		return names[0]
	case n > most:
		return strings.Join(names[:most], ", ") + " and " + strconv.Itoa(n-most) + " more"
	default:
		return strings.Join(names[:n-1], ", ") + " and " + names[n-1]
	}
}
