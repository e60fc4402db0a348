package bundle

import (
	"archive/tar"
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
)

const (
	tarBlock    = 512
	maxNameSize = 4096 // Linux's PATH_MAX
)

var (
	errStrayBytes = errors.New("bytes that belong to no member")
	errLongName   = fmt.Errorf("a member's name is longer than %d bytes", maxNameSize)
)

// tar reads tars that follow each other, and picks up again after a broken header.
func (w *walker) tar(e entry, in *bufio.Reader) error {
	var damage error
	for w.ctx.Err() == nil {
		err := w.tarMembers(e, in)
		if err != nil && !errors.Is(err, tar.ErrHeader) {
			return err
		}
		damage = cmp.Or(damage, err)

		next, stray, err := nextArchive(in, damage == nil)
		if stray {
			damage = cmp.Or(damage, errStrayBytes)
		}
		switch {
		case err != nil:
			return cmp.Or(damage, ignoreEOF(err))
		case next != tarFormat:
			return cmp.Or(damage, w.open(e, role{use: useText, doubtful: true}, source{Reader: in, counted: true}))
		}
	}
	return damage
}

// nextArchive skips blocks until one begins a tar or, after an intact one, any packed file.
func nextArchive(in *bufio.Reader, intact bool) (next format, stray bool, err error) {
	var zeros [tarBlock]byte
	for {
		block, err := in.Peek(tarBlock)
		if !bytes.Equal(block, zeros[:len(block)]) {
			if next = sniff(block); next == tarFormat || next != plain && intact && !stray {
				return next, stray, nil
			}
			stray = true
		}
		if err != nil {
			return plain, stray, err
		}
		_, _ = in.Discard(tarBlock) // they are buffered
	}
}

func (w *walker) tarMembers(e entry, in io.Reader) error {
	raw := &stickyReader{r: in}
	archive := tar.NewReader(raw)
	var (
		last    entry
		lastErr error
	)
	for {
		h, err := archive.Next()
		if errors.Is(err, io.EOF) && raw.err != nil {
			err = io.ErrUnexpectedEOF // archive/tar does not miss the closing blocks
		}
		if raw.err == nil {
			w.damaged(last, lastErr) // else the archive's damage explains the member's
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			if last.name == "" {
				return err
			}
			return fmt.Errorf("%w, in or after %s", err, last.name[len(e.name)+len("!/"):])
		case !w.meter.admitPacked(h.Name):
			return nil
		case len(h.Name) > maxNameSize || len(h.Linkname) > maxNameSize:
			last, lastErr = e.member("..."), errLongName
		default:
			last = e.member(h.Name)
			lastErr = w.tarMember(e, last, h, archive)
		}
	}
}

func (w *walker) tarMember(archive, e entry, h *tar.Header, body io.Reader) error {
	switch h.Typeflag {
	case tar.TypeSymlink:
		w.link(e, h.Linkname, resolve(e, h.Linkname))
	case tar.TypeLink:
		w.link(e, h.Linkname, archive.member(h.Linkname).path)
	case tar.TypeReg, tar.TypeCont, tar.TypeGNUSparse:
		if r := w.role(e); r.wanted() {
			if isSparse(h) {
				body = w.meter.counted(body, w.meter.expand)
			}
			return w.open(e, r, source{Reader: body, counted: true})
		}
	}
	return nil
}

// isSparse reports whether a member has holes, which expand out of nothing.
func isSparse(h *tar.Header) bool {
	return h.Typeflag == tar.TypeGNUSparse || h.PAXRecords["GNU.sparse.major"] != "" || h.PAXRecords["GNU.sparse.map"] != ""
}
