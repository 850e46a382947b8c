package importexport

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

var errNoInputs = errors.New("holds no input files, which have names like 01.in, input.txt or tests/01")

// member is a file in a folder or a zip archive.
type member struct {
	// name is its path within the collection, with slashes.
	name string
	role role
	open func() (stream io.ReadCloser, size int64, err error)
}

func (r *reading) readFolder(root string) {
	var members []member
	// The separator makes the walk follow a root that is a symbolic link.
	start := filepath.Clean(root) + string(filepath.Separator)
	_ = filepath.WalkDir(start, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			r.fail(fileError(filepath.Clean(file), err))
		case entry.IsDir() && file != start && isHidden(entry.Name()):
			return filepath.SkipDir
		case !entry.IsDir():
			name, _ := filepath.Rel(start, file)
			members = append(members, folderMember(filepath.ToSlash(name), file, entry))
		}
		return nil
	})
	r.readMembers(root, members)
}

func folderMember(name, file string, entry fs.DirEntry) member {
	m := member{name: name, role: roleOf(name), open: func() (io.ReadCloser, int64, error) {
		info, err := os.Stat(file)
		if err != nil {
			return nil, 0, err
		}
		stream, err := os.Open(file)
		return stream, info.Size(), err
	}}
	if !entry.Type().IsRegular() {
		// A pipe would block, and a linked folder could lead round in a circle.
		if info, err := os.Stat(file); err == nil && !info.Mode().IsRegular() && m.role != ignored {
			m.role = other
		}
	}
	return m
}

func isZip(data string) bool {
	return strings.HasPrefix(data, "PK\x03\x04") || strings.HasPrefix(data, "PK\x05\x06")
}

func (r *reading) readZip(data, source string) {
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked to disk
		r.fail(&Error{Source: source, Cause: fmt.Errorf("the archive is damaged: %w", err)})
		return
	}
	var members []member
	for _, file := range archive.File {
		if name := strings.ReplaceAll(file.Name, `\`, "/"); !strings.HasSuffix(name, "/") {
			members = append(members, zipMember(path.Clean("/" + name)[1:], file))
		}
	}
	r.readMembers(source, members)
}

func zipMember(name string, file *zip.File) member {
	return member{name: name, role: roleOf(name), open: func() (io.ReadCloser, int64, error) {
		if encrypted := file.Flags&1 != 0; encrypted {
			return nil, 0, errors.New("the file has a password; unpack the archive first")
		}
		stream, err := file.Open()
		// Package zip holds a member to its stated size. Packed bytes count too,
		// since many members can share them and so cost far more than the archive's size.
		return stream, int64(min(max(file.UncompressedSize64, file.CompressedSize64), MaxBytes+1)), err
	}}
}

func (r *reading) readMembers(root string, members []member) {
	matchNamedAnswers(members)
	preferMarkedInputs(members)
	slices.SortStableFunc(members, func(a, b member) int { return compareNaturally(a.name, b.name) })
	cases, faults := len(r.cases), len(r.errors)
	var others []string
	for _, m := range members {
		source := filepath.Join(root, filepath.FromSlash(m.name))
		switch {
		case r.full, m.role == ignored, m.role == answer:
		case m.role == other:
			others = append(others, m.name)
		default:
			err := r.readMember(m, source)
			if err != nil && m.role == possibleInput && !errors.Is(err, errTooLargeInAll) && !errors.Is(err, errTooManyCases) {
				r.notices.addf(source, err.Line, "skipped, because it does not read as input: %v", err.Cause)
			} else {
				r.fail(err)
			}
		}
	}
	if len(others) > 0 {
		const shown = 5
		list := strings.Join(others[:min(shown, len(others))], ", ")
		if len(others) > shown {
			list += ", ..."
		}
		r.notices.addf(root, 0, "skipped %s not named like an input: %s", count(len(others), "file"), printable(list))
	}
	if len(r.cases) == cases && len(r.errors) == faults {
		r.fail(&Error{Source: root, Cause: errNoInputs})
	}
}

func (r *reading) readMember(m member, source string) *Error {
	stream, size, err := m.open()
	if err != nil {
		return fileError(source, err)
	}
	defer func() { _ = stream.Close() }()
	data, err := r.load(stream, size)
	if err != nil {
		return fileError(source, err)
	}
	return r.readText(data, source)
}
