// Package number reads whole numbers as people type them.
package number

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// Parse reads one whole number.
func Parse(text string) (int64, error) {
	text = strings.NewReplacer(",", "", "_", "").Replace(strings.TrimSpace(text))
	if power, ok := strings.CutPrefix(text, "10^"); ok {
		text = "1e" + power
	}
	if value, _, err := big.ParseFloat(text, 10, 128, big.ToZero); err == nil && value.IsInt() {
		return strconv.ParseInt(value.Text('f', 0), 10, 64)
	}
	return 0, fmt.Errorf("%q is not a whole number", text)
}

// ParsePair reads two numbers, split by spaces, a comma, a semicolon or an x.
func ParsePair(text string) (first, second int64, err error) {
	words := regexp.MustCompile(`[\s,;xX]+`).Split(strings.TrimSpace(text), -1)
	if len(words) != 2 {
		return 0, 0, fmt.Errorf("%q is not two numbers", text)
	}
	first, firstErr := Parse(words[0])
	second, secondErr := Parse(words[1])
	return first, second, errors.Join(firstErr, secondErr)
}
