package formula

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

var allOps = append(slices.Sorted(maps.Keys(operations)), Choice, Choice, Named, Named, "-")

// randomTrees makes formulas in n, m and k, which use their named parts again.
type randomTrees struct {
	*rand.Rand
	parts []*Expr
}

func randomTree(random *rand.Rand) *Expr { return (&randomTrees{Rand: random}).tree(4) }

func (r *randomTrees) tree(depth int) *Expr {
	switch kind := r.IntN(4 + 5*depth); {
	case kind == 0:
		return Num([]int64{0, 0, 1, 2, 3, 40, -1, -7, 100000, 3e9}[r.IntN(10)])
	case kind == 1 && len(r.parts) > 0:
		return r.parts[r.IntN(len(r.parts))]
	case kind < 4:
		i := r.IntN(3)
		return Var(variables[i], i)
	}
	e, count := Apply(allOps[r.IntN(len(allOps))]), 2
	switch {
	case e.isAny("!", "abs", "isqrt", Named):
		count = 1
	case e.Op == Choice, operations[e.Op].arguments == 2 && r.IntN(3) == 0:
		count = 3
	}
	for range count {
		e.Args = append(e.Args, r.tree(depth-1))
	}
	if e.Op == Named {
		e.Name = fmt.Sprint("p", len(r.parts))
		r.parts = append(r.parts, e)
	}
	return e
}

func sameTree(a, b *Expr) bool {
	return a.Op == b.Op && a.Value == b.Value && a.Name == b.Name && slices.EqualFunc(a.Args, b.Args, sameTree)
}

func TestStringReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		tree := randomTree(random)
		for _, text := range []string{tree.String(), tree.Lines()} {
			if again, err := Parse(text, variables...); err != nil || !sameTree(tree, again) {
				t.Fatalf("%s reads back as %v: %v", text, again, err)
			}
		}
	}
}

func TestStringHasFewParentheses(t *testing.T) {
	for text, want := range map[string]string{
		"((n+m)%(2))==(1)": "(n + m) % 2 == 1", "(n-m)-(k-1)": "n - m - (k - 1)", "n>1 and m>1 or not (k)": "(n > 1 && m > 1) || !k",
		"((n^m)^k)!=0": "(n ^ m ^ k) != 0", "-(n)*(-3)": "-n * -3", "1 if n<m else (2 if k else 3)": "n < m ? 1 : k ? 2 : 3",
		"a=n-1\nb=a*a\nb+a": "a = n - 1; b = a * a; b + a", "n = n - 1; n = 2 * n; n": "n2 = n - 1; n3 = 2 * n2; n3",
	} {
		if tree, err := Parse(text, variables...); err != nil || tree.String() != want {
			t.Errorf("%s: %v, %v; want %s", text, tree, err, want)
		}
	}
}
