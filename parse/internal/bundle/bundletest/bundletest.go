// Package bundletest packs file trees in the ways that customers do. Only tests may import it.
package bundletest

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/dsnet/compress/bzip2"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

// A Packing turns a tree into one file.
type Packing struct {
	Name string // also fit to be the file's extension
	Pack func(testing.TB, fs.FS) []byte
}

// Packings lists each format, and each way of nesting and joining them.
var Packings = []Packing{
	{"tar", Tar},
	{"zip", Zip},
	{"tar.gz", func(t testing.TB, tree fs.FS) []byte { return Gzip(t, Tar(t, tree)) }},
	{"tar.xz", func(t testing.TB, tree fs.FS) []byte { return XZ(t, Tar(t, tree)) }},
	{"tar.zst", func(t testing.TB, tree fs.FS) []byte { return Zstd(t, Tar(t, tree)) }},
	{"tar.bz2", func(t testing.TB, tree fs.FS) []byte { return Bzip2(t, Tar(t, tree)) }},
	{"tar.xz.zip", func(t testing.TB, tree fs.FS) []byte { return Zip(t, File("inner.tar.xz", XZ(t, Tar(t, tree)))) }},
	{"zip.tar.gz", func(t testing.TB, tree fs.FS) []byte { return Gzip(t, Tar(t, File("inner.zip", Zip(t, tree)))) }},
	{"joined.tar.xz", func(t testing.TB, tree fs.FS) []byte {
		first, second := halves(t, tree)
		return append(XZ(t, Tar(t, first)), XZ(t, Tar(t, second))...)
	}},
}

// File returns a tree of one file.
func File(name string, data []byte) fstest.MapFS {
	return fstest.MapFS{name: {Data: data, Mode: 0o644}}
}

// Tar packs a tree, with its symbolic links.
func Tar(t testing.TB, tree fs.FS) []byte {
	t.Helper()
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	check(t, w.AddFS(tree))
	check(t, w.Close())
	return out.Bytes()
}

// Zip packs a tree, with its symbolic links.
func Zip(t testing.TB, tree fs.FS) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	each(t, tree, func(name string, f *fstest.MapFile) {
		h := &zip.FileHeader{Name: name, Method: zip.Deflate}
		h.SetMode(f.Mode)
		member, err := w.CreateHeader(h)
		check(t, err)
		_, err = member.Write(f.Data)
		check(t, err)
	})
	check(t, w.Close())
	return out.Bytes()
}

// Gzip compresses data.
func Gzip(t testing.TB, data []byte) []byte {
	t.Helper()
	return compress(t, data, func(w io.Writer) (io.WriteCloser, error) { return gzip.NewWriter(w), nil })
}

// XZ compresses data.
func XZ(t testing.TB, data []byte) []byte {
	t.Helper()
	return compress(t, data, func(w io.Writer) (io.WriteCloser, error) { return xz.WriterConfig{DictCap: 1 << 18}.NewWriter(w) })
}

// Zstd compresses data.
func Zstd(t testing.TB, data []byte) []byte {
	t.Helper()
	return compress(t, data, func(w io.Writer) (io.WriteCloser, error) { return zstd.NewWriter(w) })
}

// Bzip2 compresses data.
func Bzip2(t testing.TB, data []byte) []byte {
	t.Helper()
	return compress(t, data, func(w io.Writer) (io.WriteCloser, error) { return bzip2.NewWriter(w, nil) })
}

func compress(t testing.TB, data []byte, newWriter func(io.Writer) (io.WriteCloser, error)) []byte {
	t.Helper()
	var out bytes.Buffer
	w, err := newWriter(&out)
	check(t, err)
	_, err = w.Write(data)
	check(t, err)
	check(t, w.Close())
	return out.Bytes()
}

// halves deals the files of a tree out to two.
func halves(t testing.TB, tree fs.FS) (first, second fstest.MapFS) {
	t.Helper()
	first, second = fstest.MapFS{}, fstest.MapFS{}
	each(t, tree, func(name string, f *fstest.MapFile) {
		first[name] = f
		first, second = second, first
	})
	return first, second
}

// each visits the files and links of a tree. A link's data is its target.
func each(t testing.TB, tree fs.FS, visit func(string, *fstest.MapFile)) {
	t.Helper()
	check(t, fs.WalkDir(tree, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		f := &fstest.MapFile{Mode: d.Type() | 0o644}
		if d.Type() == fs.ModeSymlink {
			var target string
			target, err = fs.ReadLink(tree, name)
			f.Data = []byte(target)
		} else {
			f.Data, err = fs.ReadFile(tree, name)
		}
		visit(name, f)
		return err
	}))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
