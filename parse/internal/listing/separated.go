package listing

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
)

// Separated reads a row of -f csv, or one that a spreadsheet or a browser made of it.
func (r *Reader) Separated(lines []Line) int {
	for _, separator := range ",;\t" {
		if !strings.ContainsRune(lines[0].Raw, separator) {
			continue
		}
		// A quoted reason may span lines.
		text, used := strings.Trim(lines[0].Raw, " "), 1
		for ; strings.HasPrefix(text, `"`) || len(r.columns) > 0; used++ {
			if strings.Count(text, `"`)%2 == 0 || used == min(len(lines), 50) {
				break
			}
			text += "\n" + lines[used].Raw
		}
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.LazyQuotes = separator, true
		cells, err := reader.Read()
		if err != nil || len(cells) < 2 {
			continue
		}
		for i := range cells {
			cells[i] = strings.Trim(cells[i], ` "`)
		}
		if columns := r.heading(cells); columns != nil && !slices.ContainsFunc(cells, isState) {
			r.columns = columns
			return 1
		}
		if rec := r.byColumns(cells); rec != nil {
			rec.words = fact.Quote{Line: lines[0].Number, Text: text}
			r.add(rec)
			return used
		}
	}
	return 0
}
