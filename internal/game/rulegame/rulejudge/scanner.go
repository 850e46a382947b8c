package rulejudge

import (
	"bufio"
	"errors"
	"io"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/plyscope/plyscope/importexport"
)

// token is a word of an input. An empty one is the input's end.
type token struct {
	text         string
	line, column int
}

// scanner cuts a stream into tokens, however it is spaced and encoded.
type scanner struct {
	runes        *bufio.Reader
	line, column int // of the character that was read last
	afterReturn  bool
	word         []byte
}

func newScanner(r io.Reader) *scanner {
	return &scanner{runes: bufio.NewReader(transform.NewReader(r, encoding.BOMOverride(encoding.UTF8.NewDecoder()))), line: 1}
}

func (s *scanner) next() (token, error) {
	var found token
	s.word = s.word[:0]
	for len(s.word) <= importexport.MaxBytes {
		r, _, err := s.runes.ReadRune()
		if errors.Is(err, io.EOF) {
			found.text = string(s.word)
			return found, nil
		}
		if err != nil {
			return found, err
		}
		s.pass(r)
		switch {
		case isSpace(r) && len(s.word) > 0:
			found.text = string(s.word)
			return found, nil
		case r == 0:
			return found, errors.New("this is not a text file in UTF-8; if it holds text, save the file as UTF-8")
		case isSpace(r):
		case len(s.word) == 0:
			found.line, found.column = s.line, s.column
			fallthrough
		default:
			s.word = utf8.AppendRune(s.word, r)
		}
	}
	return found, errors.New("this word has no end")
}

// pass counts a character. A line ends in LF, CRLF or CR.
func (s *scanner) pass(r rune) {
	switch {
	case r == '\n' && s.afterReturn:
	case r == '\n', r == '\r':
		s.line, s.column = s.line+1, 0
	default:
		s.column++
	}
	s.afterReturn = r == '\r'
}

// isSpace includes the marks that Windows leaves where files were joined, but not the thin spaces that group digits.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) && r != '\u2009' && r != '\u202f' || r == '\ufeff' || r == '\x1a'
}
