package fact

import (
	"strings"

	"github.com/klauspost/compress/s2"

	"github.com/heatscope/heatscope/internal/mask"
)

// A Quote is the input's own words and the line, from 1, on which they start.
type Quote struct {
	Line int
	Text string
}

// Origin is where a Fact was read.
type Origin struct {
	batch *Batch
	index int
}

// Source returns the source of the fact.
func (o Origin) Source() *Source { return o.batch.Source }

// Line returns the line on which the fact's record starts.
func (o Origin) Line() int { return o.batch.Offset + o.batch.Line(o.index) }

const causeMark = "\x00\x01"

// Quotes returns, masked, the words that state the fact and the exception below
// them that gives its reason, if there is one.
func (o Origin) Quotes() (words, cause Quote) {
	all, err := s2.Decode(nil, o.batch.quotes[o.index/factsPerBlock])
	if err != nil {
		panic("fact: cannot decode own quotes: " + err.Error())
	}
	p, start := o.batch.facts[o.index], uint32(0)
	if o.index%factsPerBlock > 0 {
		start = o.batch.facts[o.index-1].quoteEnd
	}
	text := string(all[start:p.quoteEnd])
	if p.causeLine > 0 {
		var exception string
		text, exception, _ = strings.Cut(text, causeMark)
		cause = Quote{o.Line() + int(p.causeLine) - 1, mask.Text(exception)}
	}
	return Quote{o.Line(), mask.Text(text)}, cause
}
