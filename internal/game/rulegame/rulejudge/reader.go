package rulejudge

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/number"
	"github.com/plyscope/plyscope/internal/words"
)

// maxNotices keeps a million alike from burying the results.
const maxNotices = 10

// token is a word of an input, and its offset. An empty one is the input's end, or an empty line.
type token struct {
	text        string
	start, line int
}

func (t token) end() int { return t.start + len(t.text) }

// reader is the lenient rulefile.Input. It takes the next token, and only notes a broken promise.
type reader struct {
	site   site
	source string
	// text has a line feed before each line.
	text string
	last token

	notices []importexport.Notice
	noticed int
}

// newReader decodes a whole input. A copy of the reader reads on by itself.
func newReader(input io.Reader, source string) (*reader, *importexport.Error) {
	raw, err := io.ReadAll(io.LimitReader(input, importexport.MaxBytes+1))
	text := strings.ReplaceAll("\n"+string(judge.Decode(raw)), "\r\n", "\n")
	switch {
	case len(raw) > importexport.MaxBytes:
		err = fmt.Errorf("larger than %d MiB, which is the limit", importexport.MaxBytes>>20)
	case strings.Contains(text, "\x00"):
		err = errors.New("this is not a text file in UTF-8; if it holds text, save the file as UTF-8")
	case strings.EqualFold(filepath.Ext(source), ".star"):
		err = errors.New("this is a rule file, and not an input")
	case err == nil:
		return &reader{source: source, text: strings.ReplaceAll(text, "\r", "\n")}, nil
	}
	return nil, &importexport.Error{Source: source, Cause: err}
}

// isSpace includes the marks that Windows leaves where files were joined, but not the thin spaces that group digits.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) && r != '\u2009' && r != '\u202f' || r == '\ufeff' || r == '\x1a'
}

func (r *reader) after(last token) token {
	word := strings.TrimLeftFunc(r.text[last.end():], isSpace)
	start := len(r.text) - len(word)
	length := strings.IndexFunc(word, isSpace)
	if length >= 0 {
		word = word[:length]
	}
	return token{word, start, last.line + strings.Count(r.text[last.end():start], "\n")}
}

func (r *reader) take(what string) (string, error) {
	next := r.after(r.last)
	if next.text == "" {
		return "", r.onLine(fmt.Errorf("the input ends, but %s reads %s", r.site, what))
	}
	r.last = next
	return next.text, nil
}

// onLine places an error on the line that was read last.
func (r *reader) onLine(cause error) *importexport.Error {
	return &importexport.Error{Source: r.source, Line: r.last.line, Cause: cause}
}

func (r *reader) atToken(at token, cause error) error {
	lineStart := strings.LastIndexByte(r.text[:at.start], '\n')
	return &importexport.Error{Source: r.source, Line: at.line, Column: utf8.RuneCountInString(r.text[lineStart:at.start]), Cause: cause}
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
		return 0, r.atToken(r.last, fmt.Errorf("%w, but %s reads a number", err, r.site))
	case len(text) == len("000") && text[0] == '0':
		return 0, r.atToken(r.last, fmt.Errorf("%q looks like a group of digits; write a number without spaces or leading zeros", text))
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

func (r *reader) List(count, low, high int64) ([]int64, error) {
	return numbersFrom(r, count, low, high)
}

// numbersFrom reads a list up to the end of its line, which it leaves.
func numbersFrom(input rulefile.Input, count, low, high int64) (values []int64, err error) {
	for range count {
		value, err := input.Number(low, high, false)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

func (r *reader) Word(letters string, shortest, longest int64) (string, error) {
	next := r.after(r.last)
	isEmptyLine := next.text == "" || next.line > r.last.line+1
	if shortest == 0 && isEmptyLine {
		r.last = token{start: r.last.end() + strings.IndexByte(r.text[r.last.end():], '\n') + 1, line: r.last.line + 1}
		return "", nil
	}
	word, err := r.take("a word")
	fault := wordFault(word, letters, shortest, longest)
	if err == nil && fault != nil {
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
	length := int64(utf8.RuneCountInString(word))
	if length < shortest || length > longest {
		return fmt.Errorf("the word's length is %d, but must be from %d to %d", length, shortest, longest)
	}
	return nil
}

func (r *reader) More(lastLine string) (bool, error) {
	ended := r.after(r.last).text == ""
	switch {
	case ended && r.last.line == 0:
		return false, r.onLine(errors.New("the input is empty"))
	case lastLine == "":
		return !ended, nil
	case ended:
		r.notice("the input ends without its last line, %q", lastLine)
		return false, nil
	}
	next := r.last
	for word := range strings.FieldsSeq(lastLine) {
		next = r.after(next)
		if next.text != word {
			return true, nil
		}
	}
	r.last = next
	return false, nil
}

func (r *reader) Require(holds bool) error {
	if !holds {
		r.notice("the input breaks what %s requires", r.site)
	}
	return nil
}
