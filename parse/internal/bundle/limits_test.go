package bundle

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/heatscope/heatscope/parse/internal/bundle/bundletest"
)

func wantLimit(t *testing.T, err error, flag string) {
	t.Helper()
	if limit, ok := errors.AsType[*LimitError](err); !ok || limit.Flag != flag {
		t.Errorf("error is %v, want a LimitError for %s", err, flag)
	}
	wantError(t, err, flag)
}

func TestLimits(t *testing.T) {
	text := []byte(strings.Repeat(logLine, 4000))
	size := int64(len(text))
	three := files{"a": "1", "b": "2", "c": "3"}.tree()
	for name, c := range map[string]struct {
		data         []byte
		flag         string
		within, past Limits
	}{
		"depth":       {bundletest.XZ(t, bundletest.Zip(t, three)), "--max-depth", Limits{Depth: 2}, Limits{Depth: 1}},
		"plain size":  {text, "--max-size", Limits{Size: size}, Limits{Size: size - 1}},
		"packed size": {bundletest.Gzip(t, text), "--max-size", Limits{Size: size}, Limits{Size: size - 1}},
		"zipped size": {bundletest.Zip(t, bundletest.File("a", text)), "--max-size", Limits{Size: size}, Limits{Size: size - 1}},
		"skipped":     {bundletest.Gzip(t, rawTar(t, ".git/a", string(text))), "--max-size", Limits{Size: 2 * size}, Limits{Size: size}},
		"tar members": {bundletest.Tar(t, three), "--max-members", Limits{Members: 3}, Limits{Members: 2}},
		"zip members": {bundletest.Zip(t, three), "--max-members", Limits{Members: 3}, Limits{Members: 2}},
		"xz window":   {bundletest.XZ(t, text), "--max-dictionary", Limits{Dictionary: 1 << 18}, Limits{Dictionary: 1 << 17}},
		"zstd window": {bundletest.Zstd(t, text), "--max-dictionary", Limits{Dictionary: 8 << 20}, Limits{Dictionary: 1 << 17}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := tryWalk(t, stream(c.data), c.within)
			must(t, err)
			_, err = tryWalk(t, stream(c.data), c.past)
			wantLimit(t, err, c.flag)
		})
	}
}

func TestEndlessNestingIsRefused(t *testing.T) {
	data := []byte(logLine)
	for range DefaultLimits.Depth + 1 {
		data = bundletest.Zip(t, bundletest.File("self.zip", data))
	}
	_, err := tryWalk(t, stream(data), Limits{})
	wantLimit(t, err, "--max-depth")
}

func TestBombIsRefusedLongBeforeTheSizeLimit(t *testing.T) {
	zeros := bundletest.Zstd(t, make([]byte, 32<<20))
	bomb := append(bundletest.Zstd(t, rawTar(t, "a", "1")), bytes.Repeat(zeros, 1000)...)
	_, err := tryWalk(t, stream(bomb), Limits{})
	wantLimit(t, err, "--max-size")
	wantError(t, err, "decompression bomb")
}

func TestCredit(t *testing.T) {
	const gib = 1 << 30
	expand := func(m *meter, gibs int) {
		for range gibs {
			m.expand(gib)
		}
	}
	for name, c := range map[string]struct {
		limits  Limits
		use     func(*meter)
		refused bool
	}{
		"20 GiB of logs": {use: func(m *meter) {
			for range 20 << 7 {
				m.take(8 << 20)
				m.expand(40 * 8 << 20)
			}
		}},
		"a bomb behind honest bytes": {use: func(m *meter) { m.take(gib); expand(m, 3) }, refused: true},
		"empty members": {refused: true, use: func(m *meter) {
			for i := 0; i < 2_000_000 && m.admitPacked("usr/lib/a"); i++ {
				m.take(2)
				m.expand(tarBlock)
			}
		}},
		"a zip taken at once": {use: func(m *meter) { m.hoard(true); m.take(100 << 20); m.hoard(false); expand(m, 10) }},
		"a raised limit":      {limits: Limits{Size: 2 * DefaultLimits.Size}, use: func(m *meter) { expand(m, 3) }},
	} {
		ctx, stop := context.WithCancelCause(t.Context())
		c.use(newMeter(ctx, stop, "in", c.limits, nil))
		if err := context.Cause(ctx); (err != nil) != c.refused {
			t.Errorf("%s: error is %v", name, err)
		}
		stop(nil)
	}
}

func TestZipInMemoryIsCapped(t *testing.T) {
	endless := readerFunc(func(p []byte) (int, error) { return len(p), nil })
	_, err := tryWalk(t, Input{Name: "in", Stream: io.MultiReader(strings.NewReader("PK\x03\x04"), endless)}, Limits{})
	wantError(t, err, "more than 256 MiB")
}
