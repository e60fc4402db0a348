package main

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/term"
)

// A progress shows one line of status on a terminal, once work has lasted a second.
type progress struct {
	status  atomic.Pointer[string]
	done    chan struct{}
	drawing sync.WaitGroup
}

func startProgress() *progress {
	p := &progress{done: make(chan struct{})}
	if p.set("Reading"); term.IsTerminal(os.Stderr.Fd()) && os.Getenv("TERM") != "dumb" {
		p.drawing.Go(p.draw)
	}
	return p
}

func (p *progress) set(status string) { p.status.Store(&status) }

func (p *progress) draw() {
	const clearLine = "\r\x1b[K"
	start := time.Now()
	for wait := time.Second; ; wait = 100 * time.Millisecond {
		select {
		case <-p.done:
			if wait != time.Second {
				fmt.Fprint(os.Stderr, clearLine)
			}
			return
		case <-time.After(wait):
			fmt.Fprintf(os.Stderr, "%s%s (%d s)", clearLine, *p.status.Load(), int(time.Since(start).Seconds()))
		}
	}
}

func (p *progress) stop() {
	close(p.done)
	p.drawing.Wait()
}
