package number

import (
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for want, texts := range map[int64][]string{
		0:  {"0", "0e5", "0.0"},
		-5: {"-5", "−5"},
		3:  {"3", " 3\u00a0", "+3", "003", "3.0", "3.00", "３", "30e-1"},
		1_000_000_000: {
			"1000000000", "1e9", "1E9", "1e+09", "1.0E+09", "1.000E+09", "0.1e10", "10^9", "10 ^ 9", "10**9", "10⁹", "1*10^9", "1,000,000,000",
			"1_000_000_000", "1'000'000'000", "1 000 000 000", "1\u202f000\u202f000\u202f000", "1.000.000.000", "1,000,000,000.00",
		},
		250_000:           {"2.5e5", "2.5*10^5", "2.5·10⁵", "2.5 x 10^5", "25×10^4"},
		1 << 20:           {"2^20", "2²⁰"},
		1_000_000_007:     {"1e9+7", "10^9 + 7", "10⁹+7"},
		999_999_999:       {"1e9-1", "10^9-1", "9.99999999e8"},
		9007199254740993:  {"9007199254740993", "9.007199254740993e15"}, // no float64 holds it
		math.MaxInt64:     {"9223372036854775807"},
		1_000_000_000_000: {"10^12", "10¹²"},
	} {
		for _, text := range texts {
			if got, err := Parse(text); got != want || err != nil {
				t.Errorf("Parse(%q) = %d, %v; want %d", text, got, err, want)
			}
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for want, texts := range map[string][]string{
		"missing": {"", " "},
		"not a whole number": {
			"abc", "1.5", "1e-1", "1e", "e9", "10^", "^9", "3 4", "3,4", "1,00", "1,0000", "1,000_000", ",100", "0,100", "1O", "0x10",
			"2*3", "3+4", "3-4", "--3", "1.", ".5", "10^-1", "10²3", "²", "1e9e9", "2^3^2", "3 e", "1e 9", "NaN", "1e9+",
		},
		"too large": {"9223372036854775808", "1e19", "10^19", "2^63", "1e999999999", "10^999999999", "9223372036854775807e0+1", strings.Repeat("9", 500)},
		"ambiguous": {"1.000", "12.500"},
	} {
		for _, text := range texts {
			if got, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("Parse(%q) = %d, %v; want an error with %q", text, got, err, want)
			}
		}
	}
}

func TestParsePair(t *testing.T) {
	for want, texts := range map[[2]int64][]string{
		{3, 4}: {
			"3 4", "3\t4", "3,4", "3, 4", "3 ,4", "3;4", "3x4", "3 X 4", "3×4", "3х4", "(3, 4)", "[3,4]", `"3","4"`, "3,4,", "03,04", "３，４", "| 3 | 4 |",
		},
		{1e9, 1e9}: {
			"1e9 x 1e9", "1e9x1e9", "10^9,10^9", "10^9x10^9", "10 ^ 9 10 ^ 9", "1,000,000,000 1,000,000,000", "1,000,000,000,1,000,000,000",
			"1,000,000,000, 1,000,000,000", "1,000,000,000x1,000,000,000", "1 000 000 000 1 000 000 000", "1_000_000_000,1_000_000_000",
		},
		{100, 200}:   {"100,200", "100 200"},
		{1500, 2500}: {"1,500 2,500", "1,500x2,500", "1,500;2,500", "1\u2009500 2\u2009500"},
		{5, 1e8}:     {"5x10^8", "5 x 10^8", "5,100,000,000"},
		{5e8, 3}:     {"5x10^8 3", "5*10^8,3", "5 * 10^8 3"},
		{1e9 + 7, 2}: {"1e9+7 2", "1e9 + 7 2"},
		{3, -4}:      {"3 -4", "3,-4"},
	} {
		for _, text := range texts {
			if a, b, err := ParsePair(text); [2]int64{a, b} != want || err != nil {
				t.Errorf("ParsePair(%q) = %d, %d, %v; want %d", text, a, b, err, want)
			}
		}
	}
	for _, text := range []string{"", "3", "1,000", "1,000,000", "1 000", "3 4 5", "3,4,5", "1,100,200", "3 4x", "x3 4", "3 four", "3,5 4", "3.5 4", "1,00,000"} {
		if a, b, err := ParsePair(text); err == nil {
			t.Errorf("ParsePair(%q) = %d, %d; want an error", text, a, b)
		}
	}
}

func scanAll(line string) (values []int64, offsets []int, err error) {
	for scanner := NewScanner(line); ; {
		value, offset, err := scanner.Next()
		if errors.Is(err, io.EOF) {
			return values, offsets, nil
		}
		if offsets = append(offsets, offset); err != nil {
			return values, offsets, err
		}
		values = append(values, value)
	}
}

func TestScanner(t *testing.T) {
	values, offsets, err := scanAll(" 2,2  1,500x3;4,5,6,7 8")
	if err != nil || !slices.Equal(values, []int64{2, 2, 1500, 3, 4, 5, 6, 7, 8}) || !slices.Equal(offsets, []int{1, 3, 6, 12, 14, 16, 18, 20, 22}) {
		t.Errorf("got %v at %v, %v", values, offsets, err)
	}
	if _, offsets, err := scanAll("12 3a"); err == nil || !slices.Equal(offsets, []int{0, 3}) {
		t.Errorf("got offsets %v, %v; want an error at 3", offsets, err)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1e9", "10^9+7", "1,000,000", "2.5·10⁵", "-3", "1.000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Parse(text)
		if want, plainErr := strconv.ParseInt(text, 10, 64); plainErr == nil && want != math.MinInt64 && len(text) <= maxLength && (err != nil || got != want) {
			t.Fatalf("Parse(%q) = %d, %v; want %d", text, got, err, want)
		}
		// Whatever both take for a number, they must agree on it, within a float's precision.
		if want, floatErr := strconv.ParseFloat(text, 64); err == nil && floatErr == nil && float64(got) != want {
			t.Fatalf("Parse(%q) = %d; want %g", text, got, want)
		}
	})
}

func FuzzScanner(f *testing.F) {
	for _, seed := range []string{"3 4", "1,000,1,000", "2,2,1,1", "1e9 x 10 ^ 9", "1 000;(5)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		values, offsets, err := scanAll(line)
		if !slices.IsSorted(offsets) || len(offsets) > 0 && offsets[len(offsets)-1] > len(line) {
			t.Fatalf("offsets %v in %q", offsets, line)
		}
		if err == nil && len(values) == 0 && strings.ContainsAny(line, "0123456789") {
			t.Fatalf("the digits of %q were dropped", line)
		}
	})
}
