// Package number reads whole numbers as people type them.
package number

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// The ways in which a text is not a number. Each completes a sentence about that text.
var (
	errSyntax    = errors.New("is not a whole number")
	ErrRange     = errors.New("is too large")
	errAmbiguous = errors.New("is ambiguous: its dot may mark thousands or decimals")
)

const (
	// maxLength is the most bytes in a number, however it is written.
	maxLength = 80
	// safeDigits is the most digits that always fit an int64.
	safeDigits   = 18
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"
)

// grouped is digits in groups of thousands, with one kind of mark. A single dot is not one.
const grouped = `[1-9]\d{0,2}(?:(?:,\d{3})+|(?:_\d{3})+|(?:'\d{3})+|(?: \d{3})+|(?:\.\d{3}){2,})`

var (
	// form = [sign] (base '^' power | whole [fraction] [('e' | '*10^') exponent]) [addend]
	form  = regexp.MustCompile(`^([-+]?)(?:(\d+)\^(\d+)|(\d+|` + grouped + `)(\.\d+)?(?:(?:e|\*10\^)([-+]?\d+))?)([-+]\d+)?$`)
	marks = strings.NewReplacer(",", "", "_", "", "'", "", " ", "", ".", "")
)

// Parse reads one whole number, exactly, in any of these forms:
//
//	1000000  1,000,000  1_000_000  1'000'000  1 000 000  1.000.000
//	1e6  2.5E+05  10^6  10**6  10⁶  2^20  2*10^5  10^9+7  3.0
func Parse(text string) (int64, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return 0, errors.New("a number is missing")
	}
	value, err := evaluate(text)
	if err != nil {
		return 0, fmt.Errorf("%.40q %w", text, err)
	}
	return value, nil
}

// evaluate is Parse without the cost of a message.
func evaluate(text string) (int64, error) {
	if value, ok := evaluateQuickly(text); ok {
		return value, nil
	}
	if len(text) > maxLength {
		if isDigits(text) {
			return 0, ErrRange
		}
		return 0, errSyntax
	}
	if comma := leadingDigits(text); comma > 3 && strings.HasPrefix(text[comma:], ",") {
		return 0, errSyntax // spares each line of a CSV file the pattern
	}
	if value, ok := evaluateAsFloat(text); ok {
		return value, nil
	}
	parts := form.FindStringSubmatch(plain(text))
	if parts == nil {
		return 0, errSyntax
	}
	sign, base, power, whole, fraction, exponent, addend := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7]
	times, err := strconv.ParseInt(cmp.Or(power, exponent, "0"), 10, 8)
	switch {
	case addend != "" && power == "" && exponent == "", fraction != "" && strings.Contains(whole, "."), err != nil && times < 0:
		return 0, errSyntax
	case exponent == "" && len(whole) <= 3 && len(fraction) == len(".000") && whole[0] != '0':
		return 0, errAmbiguous
	case err != nil:
		return 0, ErrRange
	}
	// The pattern lets through only what SetString takes. Rationals round nothing.
	value, _ := new(big.Rat).SetString(cmp.Or(base, marks.Replace(whole)) + fraction + "e" + cmp.Or(exponent, "0"))
	if !value.IsInt() {
		return 0, errSyntax
	}
	result := value.Num()
	if power != "" {
		result.Exp(result, big.NewInt(times), nil)
	}
	if sign == "-" {
		result.Neg(result)
	}
	added, _ := new(big.Int).SetString(cmp.Or(addend, "0"), 10)
	result.Add(result, added)
	if !result.IsInt64() {
		return 0, ErrRange
	}
	return result.Int64(), nil
}

// evaluateQuickly knows the commonest forms: digits, perhaps in groups of thousands.
func evaluateQuickly(text string) (value int64, ok bool) {
	first := leadingDigits(text)
	if first == 0 || len(text) > safeDigits {
		return 0, false
	}
	if first < len(text) && (first > 3 || text[0] == '0' || (len(text)-first)%4 != 0 || text[first] != ',' && text[first] != '_') {
		return 0, false
	}
	for i := range len(text) {
		switch isMark := i >= first && (i-first)%4 == 0; {
		case isMark && text[i] == text[first]:
		case !isMark && isDigit(rune(text[i])):
			value = value*10 + int64(text[i]-'0')
		default:
			return 0, false
		}
	}
	return value, true
}

// evaluateAsFloat is the quick way through 1e9, 1.00E+09, 10^9, 2*10^5 and 3.0. A float64 is exact to 15 digits.
func evaluateAsFloat(text string) (value int64, ok bool) {
	if exponent, isPower := strings.CutPrefix(text, "10^"); isPower && isDigits(exponent) {
		text = "1e" + exponent
	}
	_, fraction, hasDot := strings.Cut(text, ".")
	decimals := leadingDigits(fraction)
	// Leave to the pattern what only Go takes for a number, and what may be a group of thousands.
	if len(text) > 15 || leadingDigits(text) == 0 || strings.ContainsAny(text, "xX_") || hasDot && (decimals == 0 || decimals == 3) {
		return 0, false
	}
	float, err := strconv.ParseFloat(strings.Replace(text, "*10^", "e", 1), 64)
	return int64(float), err == nil && 1 <= float && float < 1e15 && float == float64(int64(float))
}

var (
	symbols        = strings.NewReplacer("**", "^", "x", "*", "×", "*", "х", "*", "·", "*", "⋅", "*", "−", "-", "’", "'")
	lowered        = strings.NewReplacer("⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
	raised         = regexp.MustCompile(`[` + superscripts + `]+`)
	spacedOperator = regexp.MustCompile(` ?([-+*^]) ?`)
)

// plain rewrites a number in ASCII, with ^ for a power, * for times, and spaces only between digits.
func plain(text string) string {
	text = strings.ToLower(text)
	if strings.Trim(text, "0123456789,_.e^+") == "" {
		return text
	}
	// The space keeps 10²3 from reading as 10^23.
	text = lowered.Replace(raised.ReplaceAllString(symbols.Replace(width.Fold.String(text)), "^$0 "))
	return spacedOperator.ReplaceAllString(strings.Join(strings.Fields(text), " "), "$1")
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isDigits(text string) bool { return text != "" && leadingDigits(text) == len(text) }

func leadingDigits(text string) int {
	i := 0
	for i < len(text) && isDigit(rune(text[i])) {
		i++
	}
	return i
}

// isTimes reports whether r is an x or looks like one.
func isTimes(r rune) bool { return r == 'x' || r == 'X' || r == '×' || r == 'х' || r == 'Х' }

// Brief writes a large round number as "1e9", and any other in full.
func Brief(n int64) string {
	digits := strconv.FormatInt(n, 10)
	if lead := strings.TrimRight(digits, "0"); len(lead) == 1 && len(digits) > 5 {
		return lead + "e" + strconv.Itoa(len(digits)-1)
	}
	return digits
}
