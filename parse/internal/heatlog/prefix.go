package heatlog

import (
	"regexp"
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
	"github.com/heatscope/heatscope/parse/internal/stamp"
)

var (
	embedded = regexp.MustCompile(`^([^"]{1,200}?)(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d[.,\d]* +(?:\d+ +)?[A-Z]{4,8} +(?:heat|oslo|eventlet).*)$|^([^"]{0,100}?)\b((?:\d+ )?(?:INFO|ERROR|TRACE|DEBUG|WARNING) heat\.[a-z].*)$`)
	podName  = regexp.MustCompile(`^\[pod/([^/]+)`)
)

// readPrefixed finds Heat's line behind whatever else a tool put before it.
//
//	[pod/heat-engine-6d9f/heat-engine] 2024-04-02 10:00:00.120 31 INFO heat.engine.service …
//	heat-engine.log-9120-2024-04-02 10:00:00.120 31 INFO heat.engine.service …
func (l *line) readPrefixed(s string) bool {
	if !strings.Contains(s, " heat.") && !strings.Contains(s, " oslo") && !strings.Contains(s, " eventlet.") {
		return false
	}
	m := embedded.FindStringSubmatch(s)
	if m == nil {
		return false
	}
	if pod := podName.FindStringSubmatch(s); pod != nil {
		l.host = pod[1]
	}
	return l.readOslo(m[2] + m[4])
}

// readPrinted accepts what a program wrote to stderr and a collector stamped.
func (l *line) readPrinted(s string) bool {
	l.message = s
	return l.program != ""
}

// cutFileName removes what grep puts before a line: "heat-engine.log:9120:".
func cutFileName(s string) string {
	name, rest, found := strings.Cut(s, ":")
	if _, numbered := number(name); !found || strings.Contains(name, " ") ||
		!numbered && !strings.Contains(name, ".log") && !strings.Contains(name, "/") {
		return s
	}
	if n, after, found := strings.Cut(rest, ":"); found {
		if _, numbered := number(n); numbered {
			return after
		}
	}
	return rest
}

// cutCollector removes what syslog, the journal or a container runtime put before a line.
//
//	Dec  7 06:22:49 ctl1 heat-engine[44]:
//	2025-05-14T11:22:46.963+02:00 ctl1 heat-engine[44]:
//	2025-05-14T11:22:46.963Z stderr F
//	2025-05-14T11:22:46.963Z [heat-engine]
func (l *line) cutCollector(s string) string {
	t, clock, rest, ok := stamp.Cut(s)
	if !ok {
		if t, rest, ok = stamp.CutSyslog(s); !ok {
			return s
		}
		clock = fact.Yearless
	}
	first, afterFirst := cutWord(rest)
	second, afterSecond := cutWord(afterFirst)
	_, numbered := number(first)
	switch {
	case numbered || isLevel(first):
		return s
	case (first == "stderr" || first == "stdout") && len(second) == 1:
		l.program, rest = "heat", afterSecond
	case strings.HasPrefix(first, "[heat") && strings.HasSuffix(first, "]"):
		l.program, rest = "heat", afterFirst
	case strings.HasSuffix(second, ":") && !strings.HasPrefix(first, "[") && !strings.HasPrefix(second, "["):
		program, pid, _ := strings.Cut(strings.TrimRight(second, "]:"), "[")
		l.host, l.program, rest = first, program, afterSecond
		l.pid, _ = number(pid)
	case clock != fact.UTC:
		return s
	default:
		rest = strings.TrimPrefix(rest, " ")
	}
	l.time, l.clock = t, clock
	return strings.ReplaceAll(rest, "#012", "\n")
}
