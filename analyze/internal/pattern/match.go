package pattern

import (
	"slices"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/analyze/internal/history"
	"github.com/heatscope/heatscope/analyze/internal/remedy"
	"github.com/heatscope/heatscope/internal/fact"
)

// A match is what a pattern found in a case.
type match struct {
	progress   diagnosis.Progress
	confidence diagnosis.Confidence
	since      fact.Time
	summary    string
	culprits   []culprit
	evidence   []citation
	bugs       []bug
	candidates []string
	// consequences are those that the ranker cannot see for itself.
	consequences []string
	remedy       func(*remedy.Plan)
}

func (m *match) blame(spans ...*history.Span) {
	for _, span := range spans {
		m.blameResource(span.Resource)
	}
}

func (m *match) blameResource(r *history.Resource) {
	const mostChecked = 64 // Only the few that patterns add by hand can come twice.
	if r != nil && !slices.ContainsFunc(m.culprits[:min(len(m.culprits), mostChecked)], func(c culprit) bool { return c.resource == r }) {
		m.culprits = append(m.culprits, culprit{stack: r.Stack, resource: r})
	}
}

func nameOf(r *history.Resource) string {
	if r.Name == "" {
		return "a resource"
	}
	return r.Path()
}

func namesOf(spans []*history.Span) string {
	names := make([]string, len(spans))
	for i, span := range spans {
		names[i] = nameOf(span.Resource)
	}
	return remedy.List(names)
}

func stackName(s *history.Stack) string {
	switch {
	case s.Name != "":
		return s.Name
	case s.ID != "":
		return s.ID
	}
	return "the stack"
}

// nestedName calls a nested stack by its path, which is shorter than its name.
func nestedName(s *history.Stack) string {
	if s.Via != nil {
		return s.Via.Path()
	}
	return stackName(s)
}

func target(s *history.Stack) remedy.Stack { return remedy.Stack{Name: s.Name, ID: s.ID} }

// sure is high confidence if the proof is whole, and otherwise medium.
func sure(proven bool) diagnosis.Confidence {
	if proven {
		return diagnosis.High
	}
	return diagnosis.Medium
}

// by names a worker in a sentence, if it is known.
func by(w history.Worker) string {
	if where := w.String(); where != "" {
		return " (" + where + ")"
	}
	return ""
}

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}
