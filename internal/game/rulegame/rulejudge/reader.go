package rulejudge

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/number"
	"github.com/plyscope/plyscope/internal/words"
)

// maxNotices keeps a million alike from burying the results.
const maxNotices = 10

// reader is the lenient rulefile.Input. It takes the next token, and only notes a broken promise.
type reader struct {
	site    site
	source  string
	scanner *scanner
	// last is the token that was taken last, and ahead are those that have only been looked at.
	last  token
	ahead []token

	notices []importexport.Notice
	noticed int
}

func newReader(r io.Reader, source string) *reader {
	return &reader{source: source, scanner: newScanner(r)}
}

// peek looks at the token after so many more.
func (r *reader) peek(after int) (token, error) {
	for len(r.ahead) <= after {
		next, err := r.scanner.next()
		if err != nil {
			return next, r.fault(next, err)
		}
		r.ahead = append(r.ahead, next)
	}
	return r.ahead[after], nil
}

func (r *reader) skip(count int) {
	r.last = r.ahead[count-1]
	r.ahead = append(r.ahead[:0], r.ahead[count:]...)
}

func (r *reader) take(what string) (string, error) {
	next, err := r.peek(0)
	if err != nil {
		return "", err
	}
	if next.text == "" {
		return "", r.fault(token{line: r.last.line}, fmt.Errorf("the input ends, but %s reads %s", r.site, what))
	}
	r.skip(1)
	return next.text, nil
}

func (r *reader) fault(at token, cause error) error {
	if strings.EqualFold(filepath.Ext(r.source), ".star") {
		return &importexport.Error{Source: r.source, Cause: errors.New("this is a rule file, and not an input")}
	}
	return &importexport.Error{Source: r.source, Line: at.line, Column: at.column, Cause: cause}
}

func (r *reader) notice(format string, args ...any) {
	r.noticed++
	if r.noticed <= maxNotices {
		r.notices = append(r.notices, importexport.Notice{Source: r.source, Line: r.last.line, Text: fmt.Sprintf(format, args...)})
	}
}

func (r *reader) allNotices() []importexport.Notice {
	if r.noticed <= maxNotices {
		return r.notices
	}
	return append(r.notices, importexport.Notice{Text: words.Plural(r.noticed-maxNotices, "and %d more notice", "and %d more notices")})
}

func (r *reader) Number(low, high int64, _ bool) (int64, error) {
	text, err := r.take("a number")
	if err != nil {
		return 0, err
	}
	value, err := parseNumber(text)
	switch {
	case err != nil:
		return 0, r.fault(r.last, fmt.Errorf("%w, but %s reads a number", err, r.site))
	case len(text) == len("000") && text[0] == '0':
		return 0, r.fault(r.last, fmt.Errorf("%q looks like a group of digits; write a number without spaces or leading zeros", text))
	case value < low || value > high:
		r.notice("%d is out of bounds: %s reads from %d to %d", value, r.site, low, high)
	}
	return value, nil
}

// parseNumber also takes 1e9 and 10^9+7, but not 100,200, which may be one number or two.
func parseNumber(text string) (int64, error) {
	if value, err := strconv.ParseInt(text, 10, 64); err == nil {
		return value, nil
	}
	if strings.ContainsAny(text, ",;") {
		return 0, fmt.Errorf("%s has a separator other than a space", judge.Quote(text))
	}
	return number.Parse(text)
}

func (r *reader) List(count, low, high int64) (values []int64, err error) {
	for range count {
		value, err := r.Number(low, high, false)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

func (r *reader) Word(letters string, shortest, longest int64) (string, error) {
	next, err := r.peek(0)
	isEmptyLine := next.text == "" || next.line > r.last.line+1
	if err == nil && shortest == 0 && isEmptyLine {
		r.last.line++
		return "", nil
	}
	word, err := r.take("a word")
	if fault := wordFault(word, letters, shortest, longest); err == nil && fault != nil {
		r.notice("%v, by %s", fault, r.site)
	}
	return word, err
}

func wordFault(word, letters string, shortest, longest int64) error {
	for _, letter := range word {
		if !strings.ContainsRune(letters, letter) {
			return fmt.Errorf("the word has %+q, but its letters must be among %+q", letter, letters)
		}
	}
	if length := int64(utf8.RuneCountInString(word)); length < shortest || length > longest {
		return fmt.Errorf("the word's length is %d, but must be from %d to %d", length, shortest, longest)
	}
	return nil
}

func (r *reader) More(last string) (bool, error) {
	next, err := r.peek(0)
	switch {
	case err != nil:
		return false, err
	case next.text == "" && r.last.text == "":
		return false, r.fault(next, errors.New("the input is empty"))
	case next.text == "" && last != "":
		r.notice("the input ends without its last line, %q", last)
		return false, nil
	case next.text == "":
		return false, nil
	}
	ending := strings.Fields(last)
	for i, word := range ending {
		next, err := r.peek(i)
		if err != nil || next.text != word {
			return true, err
		}
	}
	if len(ending) > 0 {
		r.skip(len(ending))
	}
	return len(ending) == 0, nil
}

func (r *reader) Require(holds bool) error {
	if !holds {
		r.notice("the input breaks what %s requires", r.site)
	}
	return nil
}

// end refuses input that main has not read, as it shows that the two do not match.
func (r *reader) end() error {
	next, err := r.peek(0)
	if err != nil || next.text == "" {
		return err
	}
	return r.fault(next, fmt.Errorf("main has ended, but the input goes on with %s", judge.Quote(next.text)))
}
