package formula

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"
)

const (
	guess  = "n % (k+1) != m % (k+1)"
	answer = "min(x,y) % (k+1) == k || (x + y + min(x,y)/(k+1)) % 2 == 1"
)

var variables = []string{"n", "m", "k", "x", "y"}

func at(n, m, k int64) []int64 { return []int64{n, m, k, n - 1, m - 1} }

func parse(tb testing.TB, text string) Func {
	tb.Helper()
	tree, err := Parse(text, variables...)
	if err != nil {
		tb.Fatalf("%s: %v", text, err)
	}
	return tree.Compile()
}

func TestTree(t *testing.T) {
	var write func(*Expr) string
	write = func(e *Expr) string {
		if len(e.Args) == 0 {
			return fmt.Sprint(e.Op[:1], e.Value)
		}
		text := "(" + e.Op
		for _, argument := range e.Args {
			text += " " + write(argument)
		}
		return text + ")"
	}
	for text, want := range map[string]string{
		"heap - 2 - N * -n":                 "(- (- v0 n2) (* v2 (- n0 v1)))",
		"not (HEAP < 1) or range and true":  "(|| (! (< v0 n1)) (&& v3 n1))",
		"min(n, N, 1e3) mod (n xor 1) ≥ 10": "(>= (mod (min v1 v2 n1000) (^ v1 n1)) n10)",
	} {
		if tree, err := Parse(text, "heap", "n", "N", "range"); err != nil || write(tree) != want {
			t.Errorf("%s: %v; want %s", text, err, want)
		}
	}
}

func TestValues(t *testing.T) {
	for text, want := range map[string]int64{
		"N + M * K": 19, "x*y": 18, "-n / 2": -3, "-n % 3": -1, "-n // 2": -4, "-n mod 3": 2, "n // 2 * 2": 6,
		"n ^ m": 3, "n xor m xor 1": 2, "(n ^ m) != 0": 1, "n & 1 && m | 1": 1, "(1 << k) + (n >> 1)": 11,
		"n<-1": 0, "n - -m": 11, "!n + !0": 1, "not (n < m) and True": 1, "false or m": 1, "(n || m) + 1": 2,
		"(n > 1 and m > 1) + 1": 2, "(n < m) == (m < k)": 1, "n ≠ m\n&&\u00a0m ≤ 4 && n ≥ 7": 1, "n − 2×m": -1,
		"min(n, m, k)": 3, "MAX(k, n)": 7, "abs(m - n)": 3, "gcd(-12, 18)": 6, "gcd(0, 0)": 0, "isqrt(n)": 2,
		"isqrt(3037000499*3037000499 - 1)": 3037000498, "isqrt(9223372036854775807)": 3037000499,
		"1e9": 1e9, "1E9+7": 1e9 + 7, "2.5e+3 / n": 357, "9e18": 9e18,
		"n > m ? 1 : 1/0": 1, "n < m ? 1 : m < k ? 2 : 3": 3, "1/0 if n < m else 2 if m or k else 3": 2, "min(n ? m : k, 9)": 4,
		"a = min(n, m) - 1; b = a / (k - 1); a + b;": 4, "a = n\r\n(a + m) * 2": 22, "a = n\n- 1\nA": 6, "n = n - 1; x = n * 2; x + N": 18,
		"a = 1/0; 1 || a": 1, "a = n < m; (a or k > 1) + 1": 2, "max = max(n, m); max": 7,
		"1 || 1/0": 1, "0 && 1/0": 0,
	} {
		if got, err := parse(t, text)(at(7, 4, 3)); got != want || err != nil {
			t.Errorf("%s = %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		" ": "empty", strings.Repeat("n", 4001): "at most 4000", "k": "not a variable: use n or m",
		"1 < n < 5": `"<" at column 7 chains`, "n ≠ m ≠ 1": `"≠" at column 7 chains`,
		"n ^ m != 0": "(n ^ m) != 0", "n < 10^9": "not a power", "n & 1 == 0": "ambiguous", "1 << n + 1": "ambiguous",
		"n | m & 1": "ambiguous", "n * m & 1": "ambiguous", "n + m mod 2": "ambiguous", "(n or m) == 1": "python",
		"not n": "needs parentheses", "not (n) == m": "may deny", "-not (n) + 1": "may deny", "1 + not (n)": "may deny",
		"n = m": "write ==", "n => m": ">=", "n ** 2": "product", "n ? 1": "second case", "1 if n : 0": "second case", "n : 1": "no choice", "n > 1.5": "fraction", ".5": "fraction",
		"n = 1;": "write ==", "n = 1\n&& m == 2": "write ==", "n = 1 && m = 2": "write ==", "n == 1 && m = 2": "write ==", "n = 1; m == 2": "never used",
		"a = a + 1; a": "not a variable", "a = n\na +\n z": `"z" at line 3, column 2`, "a = n m; a": "operator", "a = n or m; a": "python",
		"a = n;" + strings.Repeat("a = a + a;", 70) + "a": "too long", "n ? n or m : 0": "python",
		"010": "leading 0", "0x10": "leading 0", "1e": "digits only", "1e19": "64 bits", "1.25e1": "fraction", "2n": "2*n", "2(n)": "product", "(n)(m)": "operator",
		"n /* odd */": "comment", "n # odd": "comment", "n // odd": "not a variable", "--n": "change a variable",
		"n &^ m": "value before", "^n": "value before", "n +": "value after", "(n": "never closed", "n)": "closes nothing",
		"n, m": "arguments", "min(n)": "two or more", "abs(n, m)": "one argument", "abs": "parentheses", "min()": "value before",
		"sqrt(n)": "not a function", "n; m": "named part", "n @ m": "no place", "func": "no place", "9223372036854775808": "64 bits",
	} {
		if _, err := Parse(text, "n", "m"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", text, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]error{
		"1 / y": errZero, "1 % y": errZero, "1 // y": errZero, "1 mod y || 1": errZero, "isqrt(-1)": errRoot,
		"1 << 64": errShift, "1 >> -1": errShift, "1 << 63": errOverflow, "n - 1": errOverflow, "-n": errOverflow,
		"abs(n)": errOverflow, "gcd(n, 0)": errOverflow, "n / -1": errOverflow, "n // -1": errOverflow,
	} {
		if value, err := parse(t, text)(at(math.MinInt64, 1, 1)); !errors.Is(err, want) {
			t.Errorf("%s: %v, %v; want %v", text, value, err, want)
		}
	}
}

func TestOverflowAgainstBigNumbers(t *testing.T) {
	edges := []int64{math.MinInt64, -1 << 32, -2, -1, 0, 1, 2, 1 << 31, 3037000500, math.MaxInt64}
	for symbol, exact := range map[string]func(z, a, b *big.Int) *big.Int{"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul} {
		for _, a := range edges {
			for _, b := range edges {
				want := exact(new(big.Int), big.NewInt(a), big.NewInt(b))
				if got, err := operations[symbol].do(a, b); (err == nil) != want.IsInt64() || err == nil && got != want.Int64() {
					t.Errorf("%d %s %d = %d, %v; want %v", a, symbol, b, got, err, want)
				}
			}
		}
	}
}

func TestEvaluationAllocatesNothing(t *testing.T) {
	for _, text := range []string{answer, "n / 0"} {
		f, values := parse(t, text), at(7, 4, 3)
		if count := testing.AllocsPerRun(10, func() { _, _ = f(values) }); count != 0 {
			t.Errorf("%s allocates %v times", text, count)
		}
	}
}

// Whatever is accepted must be written back readably, mean the same in parentheses, and be undone by a denial.
func FuzzFormula(f *testing.F) {
	for _, text := range []string{guess, answer, "not (n // -m) or gcd(x, y) ≥ (isqrt(k) << 2)", "1 < n < 2.5", "a = n - 1; x = a if k else -2\nx > m ? a : 0"} {
		f.Add(text, int64(7), int64(4), int64(3))
	}
	f.Fuzz(func(t *testing.T, text string, n, m, k int64) {
		tree, err := Parse(text, variables...)
		if err != nil || len(text) > maxLength/4 {
			return
		}
		parse(t, tree.String())
		if strings.ContainsAny(text, ";\n") {
			return
		}
		value, err := tree.Compile()(at(n, m, k))
		denied, deniedErr := parse(t, "!("+text+")")(at(n, m, k))
		if !errors.Is(deniedErr, err) || err == nil && (value != 0) == (denied != 0) {
			t.Errorf("%s: %v, %v; denied: %v, %v", text, value, err, denied, deniedErr)
		}
	})
}

func BenchmarkEvaluation(b *testing.B) {
	for name, text := range map[string]string{"guess": guess, "answer": answer} {
		b.Run(name, func(b *testing.B) {
			f, values := parse(b, text), make([]int64, len(variables))
			for i := int64(0); b.Loop(); i++ {
				copy(values, at(i>>11+1, i&2047+1, 5))
				if _, err := f(values); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
