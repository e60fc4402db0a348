package tui

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/heatscope/heatscope/internal/words"
)

// An axis maps times to columns. It is linear between its knots.
type axis struct {
	knots []knot
	width int
}

type knot struct {
	at       time.Time
	column   int
	squeezed bool // the stretch that ends here is a long gap, drawn short
}

// A gap is a stretch in which nothing began or ended.
type gap struct{ from, to time.Time }

func (g gap) length() time.Duration { return g.to.Sub(g.from) }

// newAxis spans the moments, which are in order, in width columns.
func newAxis(moments []time.Time, width int) axis {
	if len(moments) == 0 {
		return axis{width: width}
	}
	const gapWidth = 10 // the least that holds its length
	whole := gap{moments[0], moments[len(moments)-1]}
	gaps, busy := longGaps(moments, width/2/gapWidth)
	each := max(width/3/max(len(gaps), 1), gapWidth)
	scale := float64(width-1-each*len(gaps)) / float64(max(busy, 1))
	a := axis{knots: []knot{{at: whole.from}}, width: width}
	var elapsed time.Duration
	for i, g := range gaps {
		elapsed += g.from.Sub(a.knots[len(a.knots)-1].at)
		column := int(float64(elapsed)*scale) + i*each
		a.knots = append(a.knots, knot{at: g.from, column: column}, knot{g.to, column + each, true})
	}
	if last := &a.knots[len(a.knots)-1]; last.squeezed && last.at.Equal(whole.to) {
		last.column = width - 1
	} else {
		a.knots = append(a.knots, knot{at: whole.to, column: width - 1})
	}
	return a
}

// longGaps picks at most n gaps that would leave the rest unreadable, and says how long that rest is.
func longGaps(moments []time.Time, n int) (long []gap, busy time.Duration) {
	const leastGap, leastBusy = 20 * time.Second, time.Second
	var gaps []gap
	for i, m := range moments[1:] {
		if g := (gap{moments[i], m}); g.length() >= leastGap {
			gaps = append(gaps, g)
		}
	}
	slices.SortStableFunc(gaps, func(a, b gap) int { return cmp.Compare(b.length(), a.length()) })
	busy = moments[len(moments)-1].Sub(moments[0])
	rest := busy
	for i, g := range gaps[:min(n, len(gaps))] {
		if rest -= g.length(); rest >= leastBusy && g.length() > 2*rest {
			long, busy = gaps[:i+1], rest
		}
	}
	slices.SortFunc(long, func(a, b gap) int { return a.from.Compare(b.from) })
	return long, busy
}

func (a axis) column(t time.Time) int {
	i := sort.Search(len(a.knots), func(i int) bool { return !a.knots[i].at.Before(t) })
	switch i {
	case 0:
		return 0
	case len(a.knots):
		return a.width - 1
	}
	from, to := a.knots[i-1], a.knots[i]
	return from.column + int(math.Round(float64(to.column-from.column)*float64(t.Sub(from.at))/float64(to.at.Sub(from.at))))
}

// ruler draws the axis: times of day, above a line that shows each long gap and its length.
func (a axis) ruler() (labels, line string) {
	const size = len(time.TimeOnly)
	if len(a.knots) == 0 {
		return faint.Render("the input gives no times"), faint.Render(strings.Repeat("─", a.width))
	}
	above, below := []rune(spaces(a.width)), []rune(strings.Repeat("─", a.width))
	for i, k := range a.knots {
		if k.squeezed {
			from := a.knots[i-1]
			length := []rune(" " + words.Duration(k.at.Sub(from.at)) + " ")
			copy(below[from.column:k.column], []rune(strings.Repeat("≈", a.width)))
			copy(below[max(from.column+k.column-len(length)+1, 0)/2:], length)
		}
	}
	tick := func(at time.Time, column int) {
		start, clock := min(column, a.width-size), at.Format(time.TimeOnly)
		if start >= 0 && !strings.Contains(string(above), clock) &&
			strings.TrimSpace(string(above[max(start-2, 0):min(start+size+2, a.width)])) == "" {
			copy(above[start:], []rune(clock))
			below[column] = '┴'
		}
	}
	tick(a.knots[0].at, 0)
	for _, k := range slices.Backward(a.knots) {
		tick(k.at, k.column)
	}
	for i, to := range a.knots[1:] {
		from := a.knots[i]
		if ticks := (to.column - from.column) / (size + 4); ticks > 0 && !to.squeezed {
			step := roundStep(to.at.Sub(from.at) / time.Duration(ticks))
			for at := from.at.Truncate(step).Add(step); at.Before(to.at); at = at.Add(step) {
				tick(at, a.column(at))
			}
		}
	}
	return faint.Render(string(above)), faint.Render(string(below))
}

// roundStep is the first round length of time that is at least d.
func roundStep(d time.Duration) time.Duration {
	for _, unit := range []time.Duration{time.Second, time.Minute} {
		for _, n := range []time.Duration{1, 2, 5, 10, 15, 30} {
			if n*unit >= d {
				return n * unit
			}
		}
	}
	return d.Truncate(time.Hour) + time.Hour
}
