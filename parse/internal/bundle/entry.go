package bundle

import (
	"path"
	"path/filepath"
	"strings"
)

// An entry says where a file or folder is.
type entry struct {
	name string // as the user knows it
	// path is absolute, clean and slash-separated, with "!" after each archive.
	// It is only ever compared, never opened.
	path     string
	floor    int  // how much of path is the input itself
	depth    int  // archives and compressed files around it
	archived bool // it is in an archive
}

func inputEntry(name, location string) entry {
	p := cleanPath(location)
	return entry{name: name, path: p, floor: len(p)}
}

// cleanPath roots p, so that no ".." leads above it. The root itself is "".
// Zips made on Windows may separate with backslashes.
func cleanPath(p string) string {
	return strings.TrimSuffix(path.Clean("/"+strings.ReplaceAll(p, `\`, "/")), "/")
}

// named reports whether the user asked for this very file.
func (e entry) named() bool { return len(e.path) == e.floor }

func (e entry) child(base string) entry {
	if e.name != "" {
		e.name = strings.TrimRight(filepath.ToSlash(e.name), "/") + "/"
	}
	e.name += base
	e.path += "/" + base
	return e
}

func (e entry) member(stored string) entry {
	e.name += "!/" + stored
	e.path += "!" + cleanPath(stored)
	e.archived = true
	return e
}

// nameOf returns the user's name for a folder above e, as far as e's name goes back.
func (e entry) nameOf(folder string) string {
	name := e.name
	for range strings.Count(e.path[len(folder):], "/") {
		i := strings.LastIndexAny(name, `/\`)
		if i < 0 {
			return "."
		}
		name = name[:i]
	}
	if name == "" {
		return "/"
	}
	return strings.TrimSuffix(strings.TrimSuffix(name, "/."), "!")
}

// split returns the folder and the last element of an entry's path.
func split(p string) (folder, base string) {
	i := strings.LastIndexByte(p, '/')
	return p[:max(i, 0)], p[i+1:]
}
