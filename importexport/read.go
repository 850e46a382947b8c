package importexport

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/importexport/internal/lexer"
)

var (
	errTooLarge      = errors.New("larger than 64 MiB, which is the limit")
	errTooLargeInAll = errors.New("the input comes to more than 64 MiB in all, which is the limit")
)

// Read reads one text or zip archive, which source names in cases and messages.
// The result has at least one case or one error.
func Read(r io.Reader, source string, options Options) Input {
	reading := newReading(options)
	reading.readStream(r, source)
	return reading.result()
}

// ReadPaths reads files, test folders and zip archives, in the order given, and
// the inputs within each in natural order. Answer files among other paths are
// skipped. Given any path, the result has at least one case or one error.
func ReadPaths(paths []string, options Options) Input {
	reading := newReading(options)
	onlyAnswers := !slices.ContainsFunc(paths, func(path string) bool { return !isAnswerFile(path) })
	for _, path := range paths {
		switch {
		case reading.full:
		case !onlyAnswers && isAnswerFile(path):
			reading.notices.addf(path, 0, "skipped, because it is named like an answer file")
		default:
			reading.readPath(path)
		}
	}
	return reading.result()
}

// reading gathers the results of one call, and holds it to the limits.
type reading struct {
	options   Options
	bytesLeft int64
	// full is set once a limit is reached, after which nothing more is read.
	full    bool
	cases   []Case
	notices noticeList
	errors  []*Error
	buffer  []byte
}

func newReading(options Options) *reading {
	return &reading{options: options, bytesLeft: MaxBytes, buffer: make([]byte, 32<<10)}
}

func (r *reading) result() Input {
	return Input{Cases: r.cases, Notices: r.notices.list(), Errors: r.errors}
}

func (r *reading) readPath(path string) {
	file, err := os.Open(path)
	if err != nil {
		r.fail(fileError(path, err))
		return
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		r.readFolder(path)
		return
	}
	r.readStream(file, path)
}

func (r *reading) readStream(stream io.Reader, source string) {
	var size int64
	if file, ok := stream.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	data, err := r.load(stream, size)
	switch {
	case err != nil:
		r.fail(fileError(source, err))
	case isZip(data):
		r.bytesLeft += int64(len(data)) // its members count instead
		r.readZip(data, source)
	default:
		r.fail(r.readText(data, source))
	}
}

// load reads a stream that is expected to have size bytes, or 0 if that is unknown.
func (r *reading) load(stream io.Reader, size int64) (string, error) {
	var data strings.Builder
	if size <= r.bytesLeft {
		data.Grow(int(size))
		read, err := io.CopyBuffer(&data, io.LimitReader(stream, r.bytesLeft+1), r.buffer)
		if size = max(size, read); err != nil {
			r.bytesLeft -= min(size, r.bytesLeft)
			return "", err
		}
	}
	switch {
	case size > MaxBytes:
		return "", errTooLarge
	case size > r.bytesLeft:
		return "", errTooLargeInAll
	}
	r.bytesLeft -= size
	return data.String(), nil
}

// readText adds all of a text's cases and notices, or else returns its first fault.
func (r *reading) readText(data, source string) *Error {
	text, guessed, err := lexer.Decode(data)
	if err != nil {
		return &Error{Source: source, Cause: err}
	}
	parser := newParser(text, source, r.options, MaxCases-len(r.cases))
	if guessed {
		parser.notice(0, "the text is not Unicode, so it was read as Windows-1252")
	}
	if err := parser.parse(); err != nil {
		return err
	}
	if r.cases == nil {
		r.cases = parser.cases
	} else {
		r.cases = append(r.cases, parser.cases...)
	}
	r.notices.merge(parser.notices)
	return nil
}

// fail records an error, if there is one.
func (r *reading) fail(err *Error) {
	if err == nil {
		return
	}
	if errors.Is(err, errTooLargeInAll) || errors.Is(err, errTooManyCases) && len(r.cases) > 0 {
		r.full = true
		err.Cause = fmt.Errorf("%w; this file and those after it were not read", err.Cause)
	}
	r.errors = append(r.errors, err)
}

// fileError avoids naming the path twice.
func fileError(source string, err error) *Error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &Error{Source: source, Cause: err}
}
