package formula

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/plyscope/plyscope/internal/number"
)

var (
	wordPattern   = regexp.MustCompile(`\d[\d.]*[eE]\+\d[\w.]*|\.?\d[\w.]*|\w+|&&|\|\||<<|>>|[<>=!]=|=[<>]|<>|//|/\*|\*\*|\+\+|--|[^\s\pZ]`)
	numberPattern = regexp.MustCompile(`^\d+$|^\d+(\.\d+)?e\+?\d+$`)
	synonyms      = map[string]string{"and": "&&", "or": "||", "not": "!", "xor": "^", "≠": "!=", "≤": "<=", "≥": ">=", "−": "-", "×": "*"}
)

// word is a name, a number or a symbol. The zero word is the end of the text.
type word struct {
	text  string // in lower case
	op    string // Number, Variable for any name, or a symbol's usual spelling
	value int64  // the number, or the index of a name among the variables, or -1
	name  string // of that variable

	line, column int
}

// spelling is the same for two words that are one name.
func (w word) spelling() string { return cmp.Or(w.name, w.text) }

// refuse says where the word stands, and why it is at fault.
func (w word) refuse(why string) error {
	if w.line > 1 {
		return fmt.Errorf("%q at line %d, column %d %s", w.text, w.line, w.column, why)
	}
	return fmt.Errorf("%q at column %d %s", w.text, w.column, why)
}

// split cuts a text into words, and refuses those that no formula may have.
func split(text string, variables []string) (words []word, _ error) {
	for _, span := range wordPattern.FindAllStringIndex(text, -1) {
		typed := text[span[0]:span[1]]
		lineStart := strings.LastIndexByte(text[:span[0]], '\n') + 1
		w := word{text: strings.ToLower(typed), op: Variable}
		w.line, w.column = strings.Count(text[:lineStart], "\n")+1, utf8.RuneCountInString(text[lineStart:span[0]])+1
		w.value = int64(slices.Index(variables, typed))
		if w.value < 0 {
			w.value = int64(slices.Index(variables, w.text)) // N stands for n, unless it is a variable of its own
			if fault := w.classify(); fault != "" {
				return nil, w.refuse(fault)
			}
		}
		if w.op == Variable && w.value >= 0 {
			w.name = variables[w.value]
		}
		words = append(words, w)
	}
	return append(words, word{}), nil
}

// classify sets the word's op and value, or else says what is wrong with it.
func (w *word) classify() (fault string) {
	symbol := cmp.Or(synonyms[w.text], w.text)
	switch symbol {
	case "=<", "=>", "<>":
		return "is not a comparison: write <=, >= or !="
	case "**":
		return "is not supported: write a power as a product such as n*n, or as 1 << n"
	case "/*", "#":
		return "starts a comment: leave it out"
	case "++", "--":
		return "would change a variable in c++: add or subtract 1, or put a space between the signs"
	}
	switch {
	case operations[symbol].precedence > 0, slices.Contains([]string{"!", "(", ")", ",", "=", ";", "?", ":", "if", "else"}, symbol):
		w.op = symbol
	case symbol == "true", symbol == "false":
		w.op, w.value = Number, oneIf(symbol == "true")
	case token.IsIdentifier(symbol): // which a keyword such as return is not
	case strings.Contains(symbol, ".") && symbol != "." && !numberPattern.MatchString(symbol):
		return isFraction
	case symbol[0] < '0' || symbol[0] > '9':
		return "has no place in a formula"
	case symbol[0] == '0' && symbol != "0":
		return "starts with 0: write it in decimal, without the leading 0"
	case !numberPattern.MatchString(symbol):
		return "is not a whole number: write digits only, and a product as 2*n"
	default:
		value, err := number.Parse(symbol)
		if errors.Is(err, number.ErrRange) {
			return "does not fit in 64 bits"
		} else if err != nil {
			return isFraction
		}
		w.op, w.value = Number, value
	}
	return ""
}

const isFraction = "is a fraction: use whole numbers, as in 2*n > 3 for n > 1.5"
