package judge

import (
	"bytes"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const whiteSpace = " \t\r\n\v\f"

// Tokens reads an output as judges do: words, with any white space between them.
type Tokens struct {
	rest []byte
}

// NewTokens starts at an output's first word.
func NewTokens(output []byte) *Tokens { return &Tokens{rest: Decode(output)} }

// Decode drops a byte-order mark, and decodes the UTF-16 that one announces.
func Decode(text []byte) []byte {
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), text); err == nil {
		return decoded
	}
	return text
}

// Next returns the next word, or "" at the end.
func (t *Tokens) Next() string {
	t.rest = bytes.TrimLeft(t.rest, whiteSpace)
	end := bytes.IndexAny(t.rest, whiteSpace)
	if end < 0 {
		end = len(t.rest)
	}
	word := t.rest[:end]
	t.rest = t.rest[end:]
	return string(word)
}

// RestOfLine shows what follows the last word on its line.
func (t *Tokens) RestOfLine() string {
	line, _, _ := bytes.Cut(t.rest, []byte("\n"))
	return string(line)
}

// Words cuts a text as Tokens does.
func Words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(whiteSpace, r) })
}

// Blank reports whether an output holds no token at all.
func Blank(output []byte) bool { return NewTokens(output).Next() == "" }

// ParseInteger takes only the plain spelling of a number, as testlib does: no plus sign, no leading zero.
func ParseInteger(word string) (int64, bool) {
	n, err := strconv.ParseInt(word, 10, 64)
	return n, err == nil && strconv.FormatInt(n, 10) == word
}

// Quote shows a stranger's text briefly, with look-alikes and control characters spelled out.
func Quote(text string) string {
	const longest = 24
	for i := range text {
		if i >= longest {
			return strconv.QuoteToASCII(text[:i]) + "..."
		}
	}
	return strconv.QuoteToASCII(text)
}
