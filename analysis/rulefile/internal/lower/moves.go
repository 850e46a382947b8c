package lower

import (
	"slices"
	"strconv"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
)

func (l *lowering) moves(options value) []guarded.Move {
	var items []item
	for _, option := range l.sequence(options).items {
		items = append(items, l.alternatives(option)...)
	}
	var moves []guarded.Move
	for _, option := range items {
		moves = append(moves, l.move(option))
	}
	l.checkHazards(items)
	return moves
}

// alternatives makes an item of each kind of value that an item may be.
func (l *lowering) alternatives(option item) []item {
	v, ok := option.value.(*either)
	if !ok {
		return []item{option}
	}
	yes := item{append(slices.Clip(option.path), step{condition: v.condition}), v.yes}
	no := item{append(slices.Clip(option.path), step{condition: l.not(v.condition)}), v.no}
	return append(l.alternatives(yes), l.alternatives(no)...)
}

// move numbers an option's loop variables in order, and gathers its conditions.
func (l *lowering) move(option item) guarded.Move {
	names := slices.Clone(l.arguments)
	variables := make([]*formula.Expr, len(names)+l.loops)
	l.spend(len(variables) / 8)
	for i, name := range names {
		variables[i] = formula.Var(name, i)
	}
	renumber := func(expr *formula.Expr) *formula.Expr {
		l.spend(l.size(expr))
		return expr.Substitute(variables...)
	}

	var move guarded.Move
	guard := always
	for _, step := range option.path {
		if step.loop == nil {
			guard = l.and(guard, step.condition)
			continue
		}
		bound := func(expr *formula.Expr) *formula.Expr {
			if canFail(guard) || canFail(expr) {
				expr = l.choose(guard, expr, zero) // so that it fails just when the interpreter does
			}
			return renumber(expr)
		}
		name := unusedName(step.loop.variable.Name, names)
		move.Choices = append(move.Choices, guarded.Choice{
			Name: name, From: bound(step.loop.from), Before: bound(step.loop.before), Step: step.loop.step,
		})
		variables[step.loop.variable.Value] = formula.Var(name, len(names))
		names = append(names, name)
	}
	if !is(guard, 1) {
		move.Guard = renumber(guard)
	}
	parts, ok := option.value.(split)
	if !ok {
		parts = split{option.value}
	}
	for _, part := range parts {
		var destination guarded.Destination
		for _, argument := range l.position(part) {
			destination = append(destination, renumber(argument))
		}
		move.To = append(move.To, destination)
	}
	return move
}

func (l *lowering) position(v value) []*formula.Expr {
	if len(l.arguments) == 1 {
		return []*formula.Expr{l.integer(v)}
	}
	arguments := l.elements(v)
	if len(arguments) != len(l.arguments) || !l.sequence(v).isListOrTuple() {
		l.refuse("a move is not a tuple of %d arguments", len(l.arguments))
	}
	return l.integers(arguments)
}

func unusedName(wanted string, taken []string) string {
	name := wanted
	for i := 2; slices.Contains(taken, name); i++ {
		name = wanted + strconv.Itoa(i)
	}
	return name
}
