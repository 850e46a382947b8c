package logic

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
)

// sentences makes random formulas in x, y and k.
type sentences struct {
	*rand.Rand
	divisors []*formula.Expr
}

func pick[T any](r sentences, items ...T) T { return items[r.IntN(len(items))] }

func (r sentences) term(depth int) *formula.Expr {
	small := formula.Num(r.Int64N(9) - 3)
	if depth == 0 {
		x, y := formula.Var("x", 0), formula.Var("y", 1)
		return pick(r, x, x, x, y, y, y, formula.Var("k", 2), small, small)
	}
	a, b := r.term(depth-1), r.term(r.IntN(depth))
	switch r.IntN(10) {
	case 0, 1, 2:
		return formula.Apply(pick(r, "+", "-", "-", "min", "max"), a, b)
	case 3, 4, 5:
		return formula.Apply(pick(r, "/", "%", "//", "mod"), a, pick(r, append(r.divisors, small)...))
	case 6:
		return formula.Apply(pick(r, "*", "<<", ">>", "&"), a, formula.Num(r.Int64N(5)-1))
	case 7:
		return formula.Apply(pick(r, "&", "|", "^", "&&", "||", "*", "<", "=="), a, b)
	case 8:
		return formula.Apply(pick(r, "abs", "!"), a)
	default:
		return formula.Apply(formula.Choice, r.condition(depth-1), a, b)
	}
}

func (r sentences) condition(depth int) *formula.Expr {
	return formula.Apply(pick(r, "<", "<=", "==", "!=", ">", ">="), r.term(depth), r.term(r.IntN(depth+1)))
}

func (r sentences) point() []int64 {
	size := pick[int64](r, 4, 12, 40, 1e12)
	return []int64{r.Int64N(size), r.Int64N(size), r.Int64N(pick(r, 4, size))}
}

// fixture is a space with the unknowns x, y and k, in the base times*k + plus if that is not 0.
type fixture struct {
	*Space
	unknowns []Unknown
	values   []Value
}

func newFixture(build *automaton.Builder, times, plus int64) fixture {
	f := fixture{Space: NewSpace(build)}
	k := f.NewUnknown()
	if times != 0 {
		k = f.SetBase(times, plus)
	} else if plus != 0 {
		f.SetBase(0, plus)
	}
	f.unknowns = []Unknown{f.NewUnknown(), f.NewUnknown(), k}
	f.values = []Value{f.unknowns[0].Value, f.unknowns[1].Value, k.Value}
	return f
}

func (f fixture) at(v Value, point []int64) automaton.Label {
	numbers := automaton.Numbers{}
	if f.base != nil {
		f.k.Write(f.base.Constant, numbers)
	}
	for _, i := range []int{2, 0, 1} {
		f.unknowns[i].Write(point[i], numbers)
	}
	return v.At(numbers)
}

// judge compares a random condition's machine with direct evaluation, and returns at how many points it had no gap.
func (f fixture) judge(t *testing.T, r sentences) (decided int) {
	t.Helper()
	condition := r.condition(1 + r.IntN(2))
	v, direct := f.Of(condition, f.values), condition.Compile()
	for range 20 {
		point := r.point()
		got := f.at(v, point)
		want, err := direct(point)
		switch {
		case isGap(got) && (err != nil || got == Nonlinear || f.base != nil):
		case err != nil && point[0]+point[1]+point[2] > 1e6: // an overflow, perhaps
		case err != nil || int64(got) != want:
			t.Fatalf("%v at %v is %d (%v), but its machine says %d", condition, point, want, err, got)
		default:
			decided++
		}
	}
	return decided
}

const sentenceCount = 50

func TestMachinesAgreeWithDirectEvaluation(t *testing.T) {
	for _, base := range [][2]int64{{0, 0}, {1, 1}, {1, 0}, {2, -3}, {0, 7}, {0, 1e9 + 7}} {
		divisor := formula.Apply("+", formula.Apply("*", formula.Num(base[0]), formula.Var("k", 2)), formula.Num(base[1]))
		r := sentences{rand.New(rand.NewPCG(uint64(base[0]), uint64(base[1]))), []*formula.Expr{formula.Num(3)}}
		if base != [2]int64{} {
			r.divisors = append(r.divisors, divisor, formula.Apply("*", divisor, formula.Num(2)))
		}
		decided := 0
		for range sentenceCount {
			err := automaton.Try(t.Context(), 1<<16, func(build *automaton.Builder) { decided += newFixture(build, base[0], base[1]).judge(t, r) })
			if err != nil && !errors.Is(err, automaton.ErrMemory) && !errors.Is(err, automaton.ErrLarge) {
				t.Fatal(err)
			}
		}
		if decided < 20*sentenceCount/3 {
			t.Errorf("in the base %v, only %d points were decided", base, decided)
		}
	}
}

// The bound keeps y within reach of a plain loop, yet lets it have more digits than x.
func TestExistsAgreesWithALoop(t *testing.T) {
	r := sentences{rand.New(rand.NewPCG(3, 4)), []*formula.Expr{formula.Num(3)}}
	for i := range sentenceCount {
		bound := formula.Apply("<", formula.Var("y", 1), formula.Apply("+", formula.Var("x", 0), formula.Num(20)))
		condition := formula.Apply("&&", bound, formula.Apply("&&", r.condition(1), r.condition(1)))
		direct := condition.Compile()
		_ = automaton.Try(t.Context(), 1<<17, func(build *automaton.Builder) {
			f := newFixture(build, 0, int64(i%2*7))
			some := f.Exists(f.And(f.unknowns[1].Proper, f.Of(condition, f.values)), f.unknowns[1])
			for x := range int64(12) {
				want, k := False, r.Int64N(9)
				for y := range x + 20 {
					holds, err := direct([]int64{x, y, k})
					if err != nil {
						want = Undefined
					}
					want = max(want, automaton.Label(holds))
				}
				if got := f.at(some, []int64{x, 0, k}); got != want && got != Nonlinear {
					t.Fatalf("for some y, %v with x = %d and k = %d: got %d, want %d", condition, x, k, got, want)
				}
			}
		})
	}
}

func TestLargeConstantsAreExact(t *testing.T) {
	const limit int64 = 1e18 + 9
	condition := formula.Apply("<", formula.Apply("-", formula.Apply("*", formula.Num(3), formula.Var("x", 0)), formula.Var("y", 1)), formula.Num(limit))
	err := automaton.Try(t.Context(), 1<<20, func(build *automaton.Builder) {
		f := newFixture(build, 0, 0)
		v := f.Of(condition, f.values)
		for _, x := range []int64{4e17, 1e18, 3e18} {
			if f.at(v, []int64{x, 3*x - limit, 0}) != False || f.at(v, []int64{x, 3*x - limit + 1, 0}) != True {
				t.Errorf("the border is misplaced at x = %d", x)
			}
		}
		f.Apply("*", f.Number(1<<40), f.Number(1<<40))
	})
	if !errors.Is(err, automaton.ErrLarge) {
		t.Errorf("an overflow gave %v", err)
	}
}
