package history

import (
	"slices"

	"github.com/heatscope/heatscope/internal/fact"
)

// splitRollback parts a legacy update from its rollback, of which only the end is logged.
// Nothing starts after a failure, so what did belongs to the rollback.
func (b *builder) splitRollback(update *Operation, end *fact.Fact) *Operation {
	if update.Guessed && update.Action == fact.Delete {
		update.Action = fact.Update // No delete is rolled back.
	}
	failure := end
	for _, span := range update.Spans {
		if span.Status == fact.Failed && span.End < failure.Time && span.Ended != nil {
			failure = span.Ended
		}
	}
	for _, note := range b.Notes {
		if note.Kind == fact.CancelRequested && note.Time >= update.Start && note.Time < failure.Time {
			failure = note
		}
	}
	i := slices.IndexFunc(update.Spans, func(s *Span) bool { return s.Start > failure.Time })
	if i < 0 {
		i = len(update.Spans)
	}
	rollback := b.begin(fact.Rollback, end)
	if update.Spans, rollback.Spans = update.Spans[:i:i], update.Spans[i:]; len(rollback.Spans) > 0 {
		rollback.Start, update.End = rollback.Spans[0].Start, rollback.Spans[0].Start-1
	}
	for _, span := range rollback.Spans {
		span.Operation = rollback
	}
	return rollback
}

// inferQuietEnd fails an operation whose end goes unrecorded, as that of an update
// does in Juno and Kilo, if one of its resources failed or its time ran out.
func (b *builder) inferQuietEnd(op *Operation) bool {
	quiet := op != nil && op.Running() && op.Unsaved == nil && (op.Guessed && op.Began.Medium != fact.Log ||
		b.tree.Old && (op.Action == fact.Update || op.Action == fact.Rollback))
	if !quiet {
		return false
	}
	for _, span := range slices.Backward(op.Spans) {
		if span.Status == fact.Failed && span == span.Resource.Last() {
			op.infer(fact.Failed, span.Ended)
			op.End = max(op.End, span.End)
		}
	}
	for _, note := range slices.Backward(b.Notes) {
		if note.Time < op.Start {
			break
		}
		if note.Kind == fact.TimedOut || note.Kind == fact.GraceEnded {
			op.infer(fact.Failed, note)
			op.End = max(op.End, note.Time)
		}
	}
	return !op.Running()
}
