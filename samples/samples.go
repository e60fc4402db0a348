// Package samples holds recordings of a real Heat that was broken on purpose.
package samples

import (
	"embed"
	"io/fs"
	"slices"
)

//go:embed recorded/*/sosreport-* recorded/*/events recorded/*/cli
var recorded embed.FS

// Names lists the samples.
func Names() []string {
	entries, _ := recorded.ReadDir("recorded") // It is embedded.
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// Open returns a sample: a sosreport for each controller, and the client's listings.
func Open(name string) (fs.FS, error) {
	if !slices.Contains(Names(), name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return fs.Sub(recorded, "recorded/"+name)
}
