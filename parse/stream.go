package parse

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"github.com/heatscope/heatscope/internal/fact"
	"github.com/heatscope/heatscope/parse/internal/heatlog"
)

const (
	// chunkSize is fixed so that the result does not depend on the number of cores.
	chunkSize = 1 << 20
	// One reader cannot feed more.
	mostCores = 8
)

// A chunk is a stretch of a log that begins with a record, and what it says.
type chunk struct {
	text     []byte
	lines    int
	batches  []*fact.Batch
	coverage fact.Coverage
	heat     bool
}

func (c *chunk) scan(facts *fact.Builder, shared bool) {
	s := heatlog.Scanner{Facts: facts, Shared: shared}
	// The buffer is used again after this. Facts hold copies of whatever they keep.
	c.lines = s.Scan(unsafe.String(unsafe.SliceData(c.text), len(c.text)))
	s.Flush()
	c.batches, c.coverage, c.heat = facts.Batches(), s.Coverage, s.Heat
}

// streamLog scans a log of any size on all cores, and reports whether it is Heat's.
// What was read before an error is kept.
func streamLog(ctx context.Context, r io.Reader, source *fact.Source, shared bool, longestLine int64) (heat bool, err error) {
	var chunks []*chunk
	var workers sync.WaitGroup
	cores := min(runtime.GOMAXPROCS(0), mostCores)
	work, free := make(chan *chunk, cores), make(chan []byte, 2*cores+2)
	for range cores {
		workers.Go(func() {
			var facts fact.Builder
			for c := range work {
				c.scan(&facts, shared)
				free <- c.text
				c.text = nil
			}
		})
	}
	err = split(ctx, r, longestLine, func(text []byte) (spare []byte) {
		c := &chunk{text: text}
		chunks = append(chunks, c)
		select {
		case spare = <-free:
		default:
		}
		work <- c
		return spare
	})
	close(work)
	workers.Wait()

	lines := 0
	for _, c := range chunks {
		for _, b := range c.batches {
			b.Offset = lines
		}
		source.Batches = append(source.Batches, c.batches...)
		source.Merge(c.coverage)
		lines, heat = lines+c.lines, heat || c.heat
	}
	return heat, err
}

// A longLineError says that a line is past the limit.
type longLineError struct{ limit int64 }

func (e longLineError) Error() string {
	return fmt.Sprintf("a line is longer than %d bytes; raise --max-line to read it", e.limit)
}

// split cuts a log into chunks, between records where it can. It gives each buffer
// away, and may get a spare one back.
func split(ctx context.Context, r io.Reader, longestLine int64, emit func([]byte) []byte) error {
	var buffer, rest []byte
	for ctx.Err() == nil {
		held := len(buffer)
		buffer = slices.Grow(buffer, chunkSize)
		n, err := fill(r, buffer[held:held+chunkSize])
		buffer = buffer[:held+n]
		if hasLongLine(buffer, longestLine) {
			return longLineError{longestLine}
		}
		if err != nil {
			if emit(buffer); errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
		if end := lastBoundary(buffer); end > 0 {
			rest = append(rest[:0], buffer[end:]...)
			buffer = append(emit(buffer[:end])[:0], rest...)
		}
	}
	return ctx.Err()
}

// fill is io.ReadFull, but keeps a truncated archive's error apart from a short last read.
func fill(r io.Reader, p []byte) (n int, err error) {
	for n < len(p) && err == nil {
		var more int
		more, err = r.Read(p[n:])
		n += more
	}
	return n, err
}

func hasLongLine(text []byte, limit int64) bool {
	for int64(len(text)) > limit {
		end := bytes.LastIndexByte(text[:limit+1], '\n')
		if end < 0 {
			return true
		}
		text = text[end+1:]
	}
	return false
}

// lastBoundary returns the start of the last whole line that begins a record or,
// if that is far back, of the last line.
func lastBoundary(text []byte) int {
	last := bytes.LastIndexByte(text, '\n') + 1
	for end := last; end > 0 && last-end < chunkSize/4; {
		start := bytes.LastIndexByte(text[:end-1], '\n') + 1
		if start > 0 && heatlog.StartsRecord(string(text[start:end-1])) {
			return start
		}
		end = start
	}
	return last
}
