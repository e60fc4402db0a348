package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// writeFile writes a file whole or not at all.
func writeFile(path string, mode fs.FileMode, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	// Renaming over /dev/stdout or a pipe would replace it.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return writeTo(path, os.O_WRONLY, mode, write)
	}
	draft := filepath.Join(filepath.Dir(path), ".heatscope-"+rand.Text())
	err := writeTo(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode, write)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // It may never have been made.
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok && pathError.Path == draft {
		return fmt.Errorf("cannot write %s: %w", path, pathError.Err)
	}
	return err
}

func writeTo(path string, flags int, mode fs.FileMode, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, flags, mode)
	if err != nil {
		return err
	}
	if err = write(file); err == nil && flags&os.O_CREATE != 0 {
		err = file.Sync() // A full disk may show only now.
	}
	return cmp.Or(err, file.Close())
}
