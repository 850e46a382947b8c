package finder

import (
	"context"
	"math/bits"
	"slices"

	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
)

// Past so many samples, a game on a plane is given only the terms that its picture shows.
const fewSamples = 2000

// fill adds the terms, the simplest first. It reads periods and sectors off a table.
func (v *vocabulary) fill(ctx context.Context, names []string, roles []role, table *samples.Table) {
	byRole := map[role][]column{}
	var axes []int
	for i, name := range names {
		byRole[roles[i]] = append(byRole[roles[i]], v.argument(name, i))
		if roles[i] == moving {
			axes = append(axes, i)
		}
	}
	free := slices.Concat(byRole[moving], byRole[parameter])
	numbers := slices.Concat(combinations(byRole[moving]), byRole[parameter])
	for _, goal := range byRole[parameter] {
		for _, c := range byRole[moving] {
			numbers = append(numbers, apply("-", goal, c).abs())
		}
	}
	for _, c := range numbers {
		v.compare(c)
	}
	periods := v.addHeaps(byRole[moving], table)
	moduli := append([]int64{2}, periods...)
	if len(axes) > 1 {
		moduli = append(moduli, periodsOf(table, axes...)...)
		v.compare(apply("-", free[0], free[1]))
	}
	isPlane := len(axes) == 2 && len(free) == 2 && v.addSectors(ctx, free[0], free[1], newPicture(table, axes))
	if !isPlane || len(v.samples) <= fewSamples {
		moduli = append(moduli, 3, 4, 5, 6, 8)
		v.addDifferences(free)
		v.addPowersOfTwo(byRole[moving])
	}
	for _, c := range numbers {
		v.addRemainders(c, moduli)
	}
	divisors := divisorsOf(slices.Concat(byRole[parameter], byRole[fixed]))
	for _, period := range periods {
		if period%2 == 0 && period > 2 && len(axes) > 1 {
			divisors = append(divisors, numbers[0].constant(period/2))
		}
	}
	for _, divisor := range divisors {
		if ctx.Err() == nil {
			v.addDivisions(byRole[moving], divisor, byRole[parameter])
		}
	}
}

func (v *vocabulary) addRemainders(c column, moduli []int64) {
	for _, modulus := range moduli {
		v.remainder(c, modulus)
		if v.options.Grundy {
			v.remainder(c.fromZero(), modulus)
		}
	}
}

// groups is each two and three of some columns, and all of them.
func groups(columns []column) (all [][]column) {
	for _, size := range slices.Compact([]int{2, 3, max(3, len(columns))}) {
		for set := range uint(1) << len(columns) {
			if bits.OnesCount(set) == size {
				var group []column
				for rest := set; rest != 0; rest &= rest - 1 {
					group = append(group, columns[bits.TrailingZeros(rest)])
				}
				all = append(all, group)
			}
		}
	}
	return all
}

func fold(op string, group []column) column { return apply(op, group[0], group[1:]...) }

// combinations is the arguments, and simple formulas of them that cannot be negative either.
func combinations(arguments []column) []column {
	numbers := slices.Clone(arguments)
	for _, group := range groups(arguments) {
		numbers = append(numbers, fold("+", group), fold("min", group), fold("max", group))
		if len(group) == 2 {
			numbers = append(numbers, fold("-", group).abs())
		}
	}
	return numbers
}

func (v *vocabulary) addDifferences(arguments []column) {
	for _, group := range groups(arguments) {
		x, y := group[0], group[1]
		switch len(group) {
		case 2:
			v.compare(apply("-", x, y))
			v.compare(apply("-", x, y.times(2)))
			v.compare(apply("-", x.times(2), y))
			v.compare(apply("-", fold("max", group), fold("min", group).times(2)))
			v.remainder(apply("+", x, y.times(2)), 3)
		case 3:
			z := group[2]
			v.compare(apply("-", apply("+", x, y), z))
			v.compare(apply("-", apply("+", x, z), y))
			v.compare(apply("-", x, apply("+", y, z)))
		}
	}
}

// addHeaps adds the XORs by which games add up: of the arguments, of their halves, and of their remainders by their
// own periods. It returns all the periods.
func (v *vocabulary) addHeaps(arguments []column, table *samples.Table) (periods []int64) {
	var whole, halves, remainders []column
	for _, c := range arguments {
		own, heap := periodsOf(table, int(c.expr.Value)), c.fromZero()
		half := apply("/", heap, c.constant(2))
		whole, halves, periods = append(whole, heap), append(halves, half), append(periods, own...)
		if len(own) > 0 {
			heap = heap.modulo(own[0])
		}
		remainders = append(remainders, heap)
		if v.options.Grundy {
			v.values = append(v.values, half)
		}
	}
	for _, group := range slices.Concat(groups(whole), groups(halves), groups(remainders)) {
		v.isZero(fold("^", group))
	}
	slices.Sort(periods)
	return slices.Compact(periods)
}

func (v *vocabulary) addPowersOfTwo(arguments []column) {
	for _, c := range arguments {
		v.isZero(apply("&", c, c.plus(-1)))
		v.isZero(apply("&", c, c.plus(1)))
	}
}

// divisorsOf is the periods that parameters tend to give.
func divisorsOf(parameters []column) (divisors []column) {
	for i, k := range parameters {
		divisors = append(divisors, k, k.plus(1), k.plus(2), k.times(2), k.times(2).plus(1), k.times(2).plus(2))
		for _, other := range parameters[:i] {
			divisors = append(divisors, apply("+", other, k))
		}
	}
	return slices.DeleteFunc(divisors, func(c column) bool { return slices.Min(c.values) < 1 || slices.Max(c.values) > mostBins })
}

func (v *vocabulary) addDivisions(arguments []column, divisor column, parameters []column) {
	dividends := slices.Clone(arguments)
	if len(arguments) > 1 {
		dividends = append(dividends, fold("min", arguments), fold("max", arguments), fold("+", arguments))
	}
	isConstant := slices.Min(divisor.values) == slices.Max(divisor.values)
	if isConstant {
		divisor = divisor.constant(divisor.values[0])
	}
	for _, dividend := range dividends {
		quotient, rest := apply("/", dividend, divisor), apply("%", dividend, divisor)
		v.remainder(apply("+", fold("+", arguments), quotient), 2)
		if isConstant {
			v.remainder(dividend, divisor.values[0])
			continue
		}
		v.compare(rest)
		v.remainder(quotient, 2)
		v.remainder(rest, 2)
		v.remainder(rest, 3)
		for _, k := range parameters {
			v.compare(apply("-", rest, k))
		}
	}
}
