package reason

import (
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/heatscope/heatscope/internal/fact"
)

// A task is the scheduler's description of a piece of work:
//
//	create from Server "web" [77aa] Stack "shop" [5c1e]
//	stack_task from Stack "shop" [5c1e]
//	Stack "shop" [5c1e] Update
//	_resource_update from Stack "shop" [5c1e] Update
type task struct {
	Function string  `parser:"(@Word 'from')?"`
	Resource *entity `parser:"((?! 'Stack') @@)?"`
	Stack    *entity `parser:"@@?"`
	Phase    string  `parser:"@('Update' | 'Rollback')?"`
}

type entity struct {
	Class string `parser:"@Word"`
	Name  string `parser:"@Name"`
	ID    string `parser:"@ID?"`
}

var tasks = sync.OnceValue(func() *participle.Parser[task] {
	unwrap := func(t lexer.Token) (lexer.Token, error) {
		t.Value = t.Value[1 : len(t.Value)-1]
		return t, nil
	}
	return participle.MustBuild[task](participle.UseLookahead(2), participle.Map(unwrap, "Name", "ID"),
		participle.Lexer(lexer.MustSimple([]lexer.SimpleRule{
			{Name: "space", Pattern: `\s+`},
			{Name: "Name", Pattern: `"[^"]*"`},
			{Name: "ID", Pattern: `\[[^\]]*\]`},
			{Name: "Word", Pattern: `\S+`},
		})))
})

// TimedOut fills in what it means that the described task timed out, and reports
// whether it means anything: the scheduler also times retry back-off this way.
func TimedOut(description string, f *fact.Fact) bool {
	if len(description) > longest || strings.HasPrefix(description, "pause") {
		return false
	}
	t, err := tasks().ParseString("", description)
	if err != nil || t.Stack == nil {
		return false
	}
	f.Kind, f.Stack, f.StackID = fact.TimedOut, t.Stack.Name, t.Stack.ID
	if r := t.Resource; r != nil {
		f.Type, f.Resource, f.Physical = r.Class, r.Name, r.ID
		f.Action = fact.ParseAction(strings.ToUpper(t.Function))
	}
	// A legacy stack times its resources only once one of them has failed.
	if t.Function == "_resource_update" || t.Resource != nil && f.Action == fact.NoAction {
		f.Kind = fact.GraceEnded
	}
	return true
}

// Subject fills in the resource and stack that a reason such as
// "CREATE aborted (Task create from … Timed out)" names, and reports whether it did.
func Subject(text string, f *fact.Fact) bool {
	_, rest, _ := strings.Cut(text, "(Task ")
	description, _, found := strings.Cut(rest, " Timed out")
	return found && TimedOut(description, f)
}
