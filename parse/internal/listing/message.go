package listing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
	"github.com/heatscope/heatscope/parse/internal/reason"
)

var (
	//  Stack shop CREATE_FAILED
	verdict = regexp.MustCompile(`^(?:ERROR: )?Stack ([\w.-]+?)(?:/([0-9a-f-]{36}))? ([A-Z]+_(?:IN_PROGRESS|COMPLETE|FAILED))$`)
	// ERROR: Failed to validate: resources[0]: The Resource Type (Shop::Port) could not be found.
	clientError = regexp.MustCompile(`(?:^|Exception occur+ed while running the command |[a-z]: )ERROR: +(.+)`)
	heatsOwn    = regexp.MustCompile(`Failed to validate|Property error|resources[.\[]|The (?:Parameter|Resource Type|Referenced Attribute|specified reference|template|Stack) |already has an action|Maximum resources per stack|maximum stacks per tenant|Recursion depth exceeds|Template (?:format|size)|Error parsing template|Timed out waiting for a reply|^Authorization failed\.|^Remote error: |HEAT-E\d`)
	// <ErrorResponse><Error><Message>Timed out waiting for a reply to message ID 4d5e</Message>
	errorBody = regexp.MustCompile(`<ErrorResponse>.*<Message>([^<]+)|"explanation": .*"error": *\{[^}]*"message": *"((?:[^"\\]|\\.)+)`)
)

// Message reads the client's verdict on a stack, or an error that Heat returned.
func (r *Reader) Message(lines []Line) int {
	text, rec := strings.TrimSpace(lines[0].Text), &record{words: lines[0].quote()}
	if m := verdict.FindStringSubmatch(text); m != nil && isState(m[3]) {
		rec.values[stackName], rec.values[stackID], rec.values[stackStatus] = m[1], m[2], m[3]
		r.add(rec)
		return 1
	}
	if stack, gone := strings.CutPrefix(text, "Stack not found: "); gone && slices.Contains(r.deleting, stack) {
		if rec.values[stackStatus], rec.values[stackName] = "DELETE_COMPLETE", stack; isUUID(stack) {
			rec.values[stackName], rec.values[stackID] = "", stack
		}
		r.add(rec)
		return 1
	}
	return r.refusal(lines[0])
}

func (r *Reader) refusal(l Line) int {
	m := clientError.FindStringSubmatch(strings.TrimSpace(l.Text))
	// A stack that a look-up cannot find has not failed.
	if m == nil || strings.Contains(m[1], "could not be found") && r.command.action == fact.NoAction && strings.HasPrefix(m[1], "The Stack") ||
		!r.command.heat && !heatsOwn.MatchString(m[1]) {
		return 0
	}
	rec := &record{kind: fact.Refused, words: quoteOf(l, l.Text[strings.Index(l.Text, "ERROR: "):])}
	rec.values[resourceReason] = m[1]
	r.add(rec)
	r.open = rec
	return 1
}

// Quotation reads a reason or an error body that stands in other text.
func (r *Reader) Quotation(lines []Line) int {
	rec := &record{kind: fact.Remark}
	text := reason.Find(lines[0].Text)
	if m := errorBody.FindStringSubmatch(lines[0].Text); m != nil {
		rec.kind, text = fact.Refused, m[1]+m[2]
	}
	if text == "" {
		return r.refusal(lines[0])
	}
	rec.values[resourceReason], rec.words = text, quoteOf(lines[0], text)
	r.add(rec)
	r.open = rec
	return 1
}

// quoteOf quotes part of a line.
func quoteOf(l Line, text string) fact.Quote {
	return fact.Quote{Line: l.Number, Text: strings.TrimSpace(text)}
}
