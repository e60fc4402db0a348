package pattern

import (
	"fmt"
	"time"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/internal/fact"
	"github.com/heatscope/heatscope/internal/words"
)

// forHowLong says how long something has lasted by now, or nothing if that is unknown.
func (c *Case) forHowLong(since fact.Time) string {
	if d := c.cloud.Now.Since(since); d >= time.Second {
		return " for " + words.Duration(d)
	}
	return ""
}

// whenTimeout says when the root's timeout fires, as far as the input shows.
func (c *Case) whenTimeout() string {
	if !c.running() || c.Op.Start == 0 || c.Op.Guessed {
		return ""
	}
	limit, known := c.timeout()
	left := limit - c.cloud.Now.Since(c.Op.Start)
	switch {
	case known && left > 0:
		return fmt.Sprintf(" The stack's timeout of %s fires in %s.", words.Duration(limit), words.Duration(left))
	case known:
		return fmt.Sprintf(" The stack's timeout of %s has passed without firing.", words.Duration(limit))
	case left > 0:
		return fmt.Sprintf(" Unless the stack has a timeout of its own, it times out in %s.", words.Duration(left))
	}
	return fmt.Sprintf(" The default timeout of %s has passed, so the stack has a longer one or nothing works on it.", words.Duration(limit))
}

// timeout returns the root's timeout, and whether that is its own rather than the default.
func (c *Case) timeout() (limit time.Duration, known bool) {
	if c.Root.Timeout > 0 {
		return c.Root.Timeout, true
	}
	for _, site := range c.cloud.Sites {
		if site.Timeout > 0 {
			return site.Timeout, false
		}
	}
	return time.Hour, false
}

// overdue reports whether the root has outrun its own timeout, and the grace after it.
func (c *Case) overdue() bool {
	limit, known := c.timeout()
	return known && c.running() && c.cloud.Now.Since(c.Op.Start) > limit+5*time.Minute
}

// waitingOrEnded is the progress of work that nothing proves stuck.
func (c *Case) waitingOrEnded() diagnosis.Progress {
	switch {
	case c.overdue():
		return diagnosis.Stuck
	case c.running():
		return diagnosis.Waiting
	}
	return diagnosis.Ended
}
