package heatlog

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/heatscope/heatscope/internal/fact"
)

var actionOfMethod = map[string]fact.Action{"PUT": fact.Update, "PATCH": fact.Update, "DELETE": fact.Delete}

// readAccess reads what the logs of heat-api and heat-api-cfn show of signals and
// refusals. It reports whether the message is about a request to Heat at all.
//
//	192.0.2.4 - - [25/Dec/2026 16:55:03] "PUT /v1/9f3c/stacks/shop/5c1e HTTP/1.1" 409 1525 0.12
//	Processing request: POST /v1/9f3c/stacks/shop/5c1e/resources/deploy/signal
//	"POST /v1/signal/arn%3Aopenstack%3Aheat%3A%3A9f3c%3Astacks/shop/5c1e/resources/deploy?… HTTP/1.1" 200
func readAccess(message string, f *fact.Fact) bool {
	request, ok := strings.CutPrefix(message, "Processing request: ")
	if !ok {
		var after string
		_, request, _ = strings.Cut(message, `"`)
		if request, after, ok = strings.Cut(request, `"`); !ok {
			return false
		}
		status, _ := cutWord(strings.TrimPrefix(after, " status:"))
		f.Number, _ = number(status)
	}
	method, request := cutWord(request)
	target, _ := cutWord(request)
	target, _, _ = strings.Cut(target, "?")
	if !strings.Contains(target, "stacks") {
		return false
	}
	if method == "GET" {
		return true
	}
	if plain, err := url.PathUnescape(target); err == nil {
		target = plain
	}
	before, below, _ := strings.Cut(target, "stacks")
	path := append(strings.Split(strings.Trim(below, "/"), "/"), "", "", "", "")
	f.Stack, f.StackID = path[0], path[1]
	byCFN := strings.Contains(before, "/signal/") || strings.Contains(before, "/waitcondition/")
	switch {
	case path[2] == "resources" && (byCFN || path[4] == "signal"):
		f.Kind, f.Resource = fact.Signalled, path[3]
	case f.Number < 400 || f.Number == 404 || slices.Contains(path, "preview"):
	case f.Stack == "" && method == "POST":
		f.Kind, f.Action = fact.Refused, fact.Create
	case f.StackID != "":
		f.Kind = fact.Refused
		if path[2] == "" {
			f.Action = actionOfMethod[method]
		}
	}
	return true
}

// readApache reads a line of the web server that many clouds run the API in.
//
//	192.0.2.4 - - [25/Dec/2026:16:55:03 +0100] "PUT /v1/9f3c/stacks/shop/5c1e HTTP/1.1" 409 1525
func (l *line) readApache(s string) bool {
	const layout = "02/Jan/2006:15:04:05 -0700"
	end := strings.Index(s, `] "`)
	if end < len(layout) {
		return false
	}
	t, err := time.Parse(layout, s[end-len(layout):end])
	if err != nil {
		return false
	}
	l.time, l.clock, l.level, l.logger, l.message = fact.At(t), fact.UTC, "INFO", "eventlet.wsgi.server", s
	return true
}
