package formula

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func function(tb testing.TB, body *Expr) Function {
	tb.Helper()
	given, err := Parse("min(n, m) >= 1 && -9 < k", variables...)
	if err != nil {
		tb.Fatal(err)
	}
	return Function{Name: "wins", Parameters: variables[:3], Given: given, Body: body}
}

func TestSource(t *testing.T) {
	for text, want := range map[string][2]string{
		"a = min(n, m) - 1; a / 2 % 3": {"long long a = std::min(n, m) - 1;\n    return a / 2 % 3 != 0;", "a = min(n, m) - 1\n    return a // 2 % 3 != 0"},
		"k / 2 < k mod 3":              {"k / 2 < floor_mod(k, 3)", "div_to_zero(k, 2) < k % 3"},
		"!((n - m) % 3)":               {"(n - m) % 3 == 0", "(n - m) % 3 == 0"},
		"(1 << n) > min(3, m, k)":      {"(1LL << n) > std::min(std::min(3LL, m), k)", "(1 << n) > min(3, m, k)"},
		"a = n / k; k && a > 1":        {"return k != 0 && n / k > 1;", "return k != 0 and div_to_zero(n, k) > 1"},
		"int = n > 1; int ? 1 : m":     {"bool int2 = n > 1;\n    if (int2) return true;", "if int2:\n        return True\n    return m != 0"},
	} {
		body, err := Parse(text, variables...)
		if err != nil {
			t.Fatal(err)
		}
		for i, got := range []string{function(t, body).CPP(), function(t, body).Python()} {
			if !strings.Contains(got, want[i]) {
				t.Errorf("%s lacks %s:\n%s", text, want[i], got)
			}
		}
	}
}

func randomValues(random *rand.Rand) []int64 {
	largest := []int64{2, 20, 1e9}[random.IntN(3)]
	return []int64{1 + random.Int64N(largest), 1 + random.Int64N(largest), random.Int64N(17) - 8}
}

func TestLeastIsALowerBound(t *testing.T) {
	random, known := rand.New(rand.NewPCG(3, 4)), boundsGiven(function(t, nil).Given, 3)
	for range 2000 {
		tree := randomTree(random)
		least, compiled := known.least(tree), tree.Compile()
		for range 10 {
			values := randomValues(random)
			if got, err := compiled(values); err == nil && got < least {
				t.Fatalf("%v is %d at %v, below %d", tree, got, values, least)
			}
		}
	}
}
