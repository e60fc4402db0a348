package bundle

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/heatscope/heatscope/internal/fact"
)

// A config is what one heat.conf sets.
type config struct {
	mode    fact.Mode
	timeout time.Duration
}

func learnConfig(h *host, file, text string) error {
	if h.configs == nil {
		h.configs = map[string]config{}
	}
	h.configs[file] = parseConfig(text)
	return nil
}

func parseConfig(text string) (c config) {
	section := ""
	for line := range strings.Lines(text) {
		line = strings.Trim(line, " \t\r\n\ufeff")
		if strings.HasPrefix(line, "[") {
			section = line
		}
		i := strings.IndexAny(line, "=:")
		if i < 0 || section != "[DEFAULT]" {
			continue
		}
		switch value := strings.ToLower(strings.Trim(line[i+1:], " \t\"'")); strings.TrimSpace(line[:i]) {
		case "convergence_engine":
			switch value {
			case "true", "yes", "on", "1":
				c.mode = fact.Convergence
			case "false", "no", "off", "0":
				c.mode = fact.Legacy
			}
		case "stack_action_timeout":
			if seconds, err := strconv.ParseInt(value, 10, 32); err == nil && seconds > 0 {
				c.timeout = time.Duration(seconds) * time.Second
			}
		}
	}
	return c
}

// settings merges the host's files. In order of path, heat.conf.d follows
// heat.conf, and a container's file follows the host's.
func (h *host) settings(version string) (mode fact.Mode, timeout time.Duration) {
	for _, file := range slices.Sorted(maps.Keys(h.configs)) {
		c := h.configs[file]
		mode, timeout = cmp.Or(c.mode, mode), cmp.Or(c.timeout, timeout)
	}
	if mode == fact.UnknownMode && len(h.configs) > 0 {
		mode = defaultMode(version)
	}
	return mode, timeout
}

// defaultMode is that of a heat.conf that names none. It changed on the way to Heat 7.
func defaultMode(version string) fact.Mode {
	first, _, _ := strings.Cut(version, ".")
	switch major, err := strconv.Atoi(first); {
	case err != nil, major == 7 && strings.Contains(version, "b"):
		return fact.UnknownMode
	case major < 7, major > 2000:
		return fact.Legacy
	default:
		return fact.Convergence
	}
}
