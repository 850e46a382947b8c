package importexport

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/plyscope/plyscope/importexport/internal/lexer"
	"github.com/plyscope/plyscope/internal/studyfile"
	"github.com/plyscope/plyscope/internal/testfiles"
)

var (
	errTooLarge      = errors.New("larger than 64 MiB, which is the limit")
	errTooManyCases  = errors.New("more than 1,000,000 cases, which is the limit")
	errStudy         = errors.New("this is a Plyscope study, and not a judge's input; open it as a file of its own")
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
	onlyAnswers := testfiles.AreAnswers(paths)
	for _, path := range paths {
		switch {
		case reading.full:
		case !onlyAnswers && testfiles.IsAnswer(path):
			reading.notices.addf(path, 0, testfiles.SkippedAnswer)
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
	// spareLeft is for the files that had to be read to learn that they are no input.
	spareLeft int64
	// full is set once a limit is reached, after which nothing more is read.
	full    bool
	Input   // its notices are gathered in the next field
	notices noticeList
}

func newReading(options Options) *reading {
	return &reading{options: options, bytesLeft: MaxBytes, spareLeft: MaxBytes}
}

func (r *reading) result() Input {
	if len(r.Cases)+len(r.BeforeErrors) > MaxCases {
		r.BeforeErrors = nil
	}
	r.Notices = r.notices.kept
	if r.notices.dropped > 0 {
		r.Notices = append(r.Notices, Notice{Text: "and " + count(r.notices.dropped, "more notice")})
	}
	return r.Input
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
	// An archive on disk is read in place, so that only its inputs count towards the limit.
	if file, ok := stream.(io.ReaderAt); ok && size > 0 && isZip(file) {
		r.readZip(file, size, source)
		return
	}
	data, size, err := load(stream, size, r.bytesLeft)
	if archive := strings.NewReader(data); isZip(archive) {
		r.readZip(archive, size, source)
		return
	}
	r.bytesLeft -= min(size, r.bytesLeft)
	r.keep(r.parseFile(data, source, err))
}

// load reads a stream that is expected to have size bytes, or 0 if that is unknown. cost is the bytes to count for it.
func load(stream io.Reader, size, limit int64) (text string, cost int64, err error) {
	var data strings.Builder
	if size <= limit {
		data.Grow(int(size))
		buffer := make([]byte, min(max(size, 1<<10), 32<<10)) // most texts are short
		_, err = io.CopyBuffer(&data, io.LimitReader(stream, limit+1), buffer)
		size = max(size, int64(data.Len()))
	}
	switch {
	case err != nil:
		return "", size, err
	case size > MaxBytes:
		return "", 0, errTooLarge
	case size > limit:
		return "", 0, errTooLargeInAll
	}
	return data.String(), size, nil
}

// parseFile parses a file's bytes, unless loadErr says why there are none.
func (r *reading) parseFile(data, source string, loadErr error) parsed {
	text, err := lexer.Decode(data)
	if err := cmp.Or(loadErr, refuseOwnFile(source, text), err); err != nil {
		return parsed{fault: fileError(source, err)}
	}
	if fault := refuseRules(source, text); fault != nil {
		return parsed{fault: fault}
	}
	result := parse(text, source, r.options, MaxCases-len(r.Cases), r.notices)
	result.notices.noteRules(source, text)
	if result.fault != nil && !errors.Is(result.fault, errTooManyCases) {
		blameEncoding(result.fault, text)
	}
	return result
}

// reportStarts knows the reports, also after a formatter or a spreadsheet has saved them again.
var reportStarts = map[string]*regexp.Regexp{
	"JSON": regexp.MustCompile(`^[\s\[]*\{\s*"game"\s*:\s*"(ttt|piece|rules)"`),
	"CSV":  regexp.MustCompile(`^\W*case\W+source\W+line\W+game\W`),
	"text": regexp.MustCompile(`^.*: ((tic-tac-toe, window|chess piece, n =) \d|rule file .*, at )`),
}

// refuseOwnFile returns an error if text is a study, or what WriteJSON, WriteCSV or WriteText wrote.
func refuseOwnFile(source, text string) error {
	start := text[:min(len(text), studyfile.StartSize)]
	if studyfile.Is(source, []byte(start)) {
		return errStudy
	}
	for _, kind := range [...]string{"JSON", "CSV", "text"} {
		if reportStarts[kind].MatchString(start) {
			return fmt.Errorf("this is a %s report that Plyscope wrote, which holds results and cannot be opened; open the input that it was made from", kind)
		}
	}
	return nil
}

// blameEncoding names undecoded bytes as the cause of a fault on their line, and as a possible cause of any other.
func blameEncoding(fault *Error, text string) {
	if line, column := lexer.FindUndecoded(text, fault.Line); line > 0 && line == fault.Line {
		fault.Column, fault.Cause = column, errors.New("this character cannot be read; save the file as UTF-8")
	} else if line, _ := lexer.FindUndecoded(text, 0); line > 0 {
		fault.Cause = fmt.Errorf("%w; line %d cannot be read either, so first save the file as UTF-8", fault.Cause, line)
	}
}

func (r *reading) keep(text parsed) {
	switch {
	case text.fault != nil:
		r.fail(text.fault)
		if len(r.BeforeErrors) <= MaxCases {
			r.BeforeErrors = append(r.BeforeErrors, text.cases...)
		}
	case r.Cases == nil:
		r.Cases, r.notices = text.cases, text.notices
	default:
		r.Cases, r.notices = append(r.Cases, text.cases...), text.notices
	}
}

func (r *reading) fail(err *Error) {
	if errors.Is(err, errTooLargeInAll) || errors.Is(err, errTooManyCases) && len(r.Cases) > 0 {
		r.full = true
		err.Cause = fmt.Errorf("%w; this file and those after it were not read", err.Cause)
	}
	r.Errors = append(r.Errors, err)
}

// fileError avoids naming the path twice.
func fileError(source string, err error) *Error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &Error{Source: source, Cause: err}
}
