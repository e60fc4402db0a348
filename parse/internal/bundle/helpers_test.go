package bundle

import (
	"archive/tar"
	"bytes"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// All fixtures in this package are written, not recorded.

const logLine = "2022-12-07 03:56:57.001 24648 INFO heat.engine.stack [-] Stack CREATE IN_PROGRESS (web)\n"

// files maps paths to contents. "-> target" is a symbolic link.
type files map[string]string

func (f files) under(folder string) files {
	moved := files{}
	for name, data := range f {
		moved[folder+"/"+name] = data
	}
	return moved
}

func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f files) tree() fstest.MapFS {
	tree := fstest.MapFS{}
	for name, data := range f {
		if target, ok := strings.CutPrefix(data, "-> "); ok {
			tree[name] = &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink | 0o777}
		} else {
			tree[name] = &fstest.MapFile{Data: []byte(data), Mode: 0o644}
		}
	}
	return tree
}

func (f files) onDisk(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, f.tree()))
	return dir
}

// rawTar stores names and contents in the order given, and the names unchecked.
func rawTar(t testing.TB, pairs ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for pair := range slices.Chunk(pairs, 2) {
		must(t, w.WriteHeader(&tar.Header{Name: pair[0], Size: int64(len(pair[1]))}))
		_, err := io.WriteString(w, pair[1])
		must(t, err)
	}
	must(t, w.Close())
	return out.Bytes()
}

// noise is text that hardly compresses.
func noise(size int) string {
	random := rand.New(rand.NewPCG(1, 2))
	text := make([]byte, size)
	for i := range text {
		text[i] = byte('0' + random.IntN(64))
	}
	return string(text)
}

type outcome struct {
	Result
	data  map[string]string
	texts map[string]Text
}

func (o outcome) names() []string { return slices.Sorted(maps.Keys(o.data)) }

func tryWalk(t testing.TB, in Input, limits Limits) (outcome, error) {
	t.Helper()
	o := outcome{data: map[string]string{}, texts: map[string]Text{}}
	var err error
	o.Result, err = Walk(t.Context(), in, limits, nil, func(text Text) error {
		data, err := io.ReadAll(text)
		o.data[text.Name], o.texts[text.Name] = string(data), text
		return err
	})
	return o, err
}

func walk(t testing.TB, in Input) outcome {
	t.Helper()
	o, err := tryWalk(t, in, Limits{})
	must(t, err)
	return o
}

func stream(data []byte) Input { return Input{Name: "in", Stream: bytes.NewBuffer(data)} }

func savedAs(t testing.TB, name string, data []byte) Input {
	t.Helper()
	name = filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(name, data, 0o600))
	return Input{Name: name}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantNames(t testing.TB, o outcome, want ...string) {
	t.Helper()
	if got := o.names(); !slices.Equal(got, want) {
		t.Errorf("offered %q, want %q", got, want)
	}
}

// wantWarnings wants one warning for each phrase, and no other.
func wantWarnings(t testing.TB, o outcome, phrases ...string) {
	t.Helper()
	if !slices.EqualFunc(o.Warnings, phrases, strings.Contains) {
		t.Errorf("warnings are %q, want %q", o.Warnings, phrases)
	}
}

func wantError(t testing.TB, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("error is %v, want one with %q", err, phrase)
	}
}
