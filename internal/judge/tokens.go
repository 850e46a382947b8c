package judge

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const whiteSpace = " \t\r\n\v\f"

// tokens reads an output as judges do: words, with any white space between them.
type tokens struct {
	rest []byte
}

// newTokens drops a byte-order mark, and decodes the UTF-16 that one announces.
func newTokens(output []byte) *tokens {
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), output); err == nil {
		output = decoded
	}
	return &tokens{rest: output}
}

// next returns the next word, or "" at the end.
func (t *tokens) next() string {
	t.rest = bytes.TrimLeft(t.rest, whiteSpace)
	end := bytes.IndexAny(t.rest, whiteSpace)
	if end < 0 {
		end = len(t.rest)
	}
	word := t.rest[:end]
	t.rest = t.rest[end:]
	return string(word)
}

// Blank reports whether an output holds no token at all.
func Blank(output []byte) bool { return newTokens(output).next() == "" }

// parseInteger takes only the plain spelling of a number, as testlib does: no plus sign, no leading zero.
func parseInteger(word string) (int64, bool) {
	n, err := strconv.ParseInt(word, 10, 64)
	return n, err == nil && strconv.FormatInt(n, 10) == word
}

// expected words a format fault. An empty word stands for the end of the output.
func expected(what, word string) string {
	if word == "" {
		return fmt.Sprintf("expected %s, but the output ends", what)
	}
	return fmt.Sprintf("expected %s, found %s", what, quote(word))
}

// quote shows a stranger's text briefly, with look-alikes and control characters spelled out.
func quote(text string) string {
	const longest = 24
	var short strings.Builder
	for i, r := range text {
		if i >= longest {
			return strconv.QuoteToASCII(short.String()) + "..."
		}
		short.WriteRune(r)
	}
	return strconv.QuoteToASCII(text)
}
