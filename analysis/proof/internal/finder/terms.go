package finder

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
)

// column is a formula with its value on each sample. The first sample is the one nearest to the origin.
type column struct {
	expr   *formula.Expr
	values []int64
}

// apply folds some columns by an operator or a function. Where that has no answer, the value is 0.
func apply(op string, first column, rest ...column) column {
	result := column{values: slices.Clone(first.values)}
	exprs := []*formula.Expr{first.expr}
	do, pair := formula.Apply(op, formula.Var("", 0), formula.Var("", 1)).Compile(), make([]int64, 2)
	for _, next := range rest {
		exprs = append(exprs, next.expr)
		for i, value := range next.values {
			pair[0], pair[1] = result.values[i], value
			result.values[i], _ = do(pair)
		}
	}
	result.expr = chain(op, exprs)
	return result
}

// with is a column of another formula, whose values follow from this one's.
func (c column) with(expr *formula.Expr, change func(int64) int64) column {
	values := make([]int64, len(c.values))
	for i, value := range c.values {
		values[i] = change(value)
	}
	return column{expr, values}
}

func (c column) plus(n int64) column {
	return c.with(plus(c.expr, n), func(value int64) int64 { return value + n })
}

func (c column) times(n int64) column {
	if n == 1 {
		return c
	}
	return c.with(formula.Apply("*", formula.Num(n), c.expr), func(value int64) int64 { return value * n })
}

func (c column) modulo(n int64) column {
	return c.with(formula.Apply("%", c.expr, formula.Num(n)), func(value int64) int64 { return value % n })
}

func (c column) abs() column {
	return c.with(formula.Apply("abs", c.expr), func(value int64) int64 { return max(value, -value) })
}

func (c column) constant(n int64) column {
	return c.with(formula.Num(n), func(int64) int64 { return n })
}

// fromZero is the column less its least value.
func (c column) fromZero() column { return c.plus(-slices.Min(c.values)) }

// term is a formula whose values are sorted into a few bins, in order. The outer bins take all that lies beyond them.
type term struct {
	expr     *formula.Expr
	bins     []uint16 // by sample
	binCount int
	first    int64 // the value of bin 0
	// isLeast is set if no value lies below first, and isCyclic if the bins are all the remainders by a number.
	isLeast, isCyclic bool
	length            int // in characters, and more if people would avoid the term
}

// vocabulary is what a guess may be made of.
type vocabulary struct {
	samples []sample
	box     samples.Box
	inBox   int // how many samples come before those that were learnt
	options Options
	known   map[string]bool
	terms   []*term
	values  []column // that a Grundy value may equal, but for a constant
}

const mostBins = 4096

func newVocabulary(all []sample, inBox int, box samples.Box, options Options) *vocabulary {
	return &vocabulary{samples: all, inBox: inBox, box: box, options: options, known: map[string]bool{}}
}

func (v *vocabulary) argument(name string, index int) column {
	c := column{formula.Var(name, index), make([]int64, len(v.samples))}
	for i, s := range v.samples {
		c.values[i] = s.position[index]
	}
	return c
}

// compare adds a term to compare with constants. These stay well inside the box, or a guess would lean on its edges.
func (v *vocabulary) compare(c column) {
	least, greatest := slices.Min(c.values[:v.inBox]), slices.Max(c.values[:v.inBox])
	origin := c.values[0]
	reach := min(mostBins/2, max(origin-least, greatest-origin, longestSide(v.box))/3+1)
	first, last := max(least, origin-reach), min(greatest, origin+reach)
	v.add(c, &term{first: first, binCount: int(last - first + 1), isLeast: first == least && c.expr.Op != "-"})
}

// remainder adds the remainder of a column that cannot be negative.
func (v *vocabulary) remainder(c column, modulus int64) {
	if slices.Max(c.values) >= modulus {
		v.add(c.modulo(modulus), &term{binCount: int(modulus), isLeast: true, isCyclic: true})
	}
}

// isZero adds a term that is only compared with 0.
func (v *vocabulary) isZero(c column) {
	v.add(c, &term{binCount: 2, isLeast: true, length: comparisonLength}) // so that n == m beats (n ^ m) == 0
}

func (v *vocabulary) add(c column, t *term) {
	text := c.expr.String()
	bytes := int64(2*len(v.terms)+8*len(v.values)) * int64(len(v.samples))
	if t.binCount < 2 || v.known[text] || bytes > v.options.Bytes/4 {
		return
	}
	v.known[text] = true
	t.length += len(text)
	t.expr, t.bins = c.expr, make([]uint16, len(c.values))
	for i, value := range c.values {
		t.bins[i] = uint16(min(max(value-t.first, 0), int64(t.binCount-1)))
	}
	if t.isCyclic && c.expr.Args[0].Op == "*" {
		t.length += 2 * comparisonLength // people list the remainders of n sooner than compare that of 3 * n
	}
	v.terms = append(v.terms, t)
	if v.options.Grundy {
		v.values = append(v.values, c)
	}
}
