package fact

import "strings"

// Coverage is what the log lines of a source span, whether or not they yield facts.
type Coverage struct {
	From, To  Time
	Clock     Clock
	Debug     bool
	Engine    bool       // it has lines of heat-engine
	API       bool       // it has lines of an access log
	Layout    Deployment // what the paths in its tracebacks suggest
	Processes []Sighting

	index map[process]int
	last  int // the sighting that the last line went to
}

// A Sighting is the first and last time at which a process logged anything.
type Sighting struct {
	Host        string
	PID         int
	First, Last Time
}

type process struct {
	host string
	pid  int
}

// See widens the coverage by a sighting.
func (c *Coverage) See(s Sighting, clock Clock) {
	if c.From == 0 {
		c.From, c.Clock, c.index = s.First, clock, map[process]int{}
	}
	if clock != c.Clock {
		return // A stray line of another format cannot be compared yet.
	}
	c.From, c.To = min(c.From, s.First), max(c.To, s.Last)
	if c.last >= len(c.Processes) || c.Processes[c.last].PID != s.PID || c.Processes[c.last].Host != s.Host {
		var known bool
		if c.last, known = c.index[process{s.Host, s.PID}]; !known {
			s.Host = strings.Clone(s.Host)
			c.last, c.index[process{s.Host, s.PID}] = len(c.Processes), len(c.Processes)
			c.Processes = append(c.Processes, s)
		}
	}
	p := &c.Processes[c.last]
	p.First, p.Last = min(p.First, s.First), max(p.Last, s.Last)
}

// Merge widens the coverage by that of another stretch of the same source.
func (c *Coverage) Merge(other Coverage) {
	for _, s := range other.Processes {
		c.See(s, other.Clock)
	}
	c.Debug, c.Engine, c.API = c.Debug || other.Debug, c.Engine || other.Engine, c.API || other.API
	if c.Layout == "" {
		c.Layout = other.Layout
	}
}
