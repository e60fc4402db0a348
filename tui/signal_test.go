//go:build unix

package tui

import (
	"os"
	"syscall"
	"testing"
)

func TestASignalEndsItAsQuittingDoes(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM} {
		d := written()
		term := start(t, showing(d), 80, 24).shows("shop")
		if err := syscall.Kill(os.Getpid(), signal); err != nil {
			t.Fatal(err)
		}
		if got, err := term.end(); got != d || err != nil {
			t.Errorf("after %v: %p, %v; want %p", signal, got, err, d)
		}
	}
}
