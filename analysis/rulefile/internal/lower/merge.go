package lower

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
)

// merge is yes if the condition holds, and else no. A nil is a variable that has not been set.
func (l *lowering) merge(condition *formula.Expr, yes, no value) value {
	l.spend(1)
	if yes == nil || no == nil {
		return unknown("a variable that is not always set")
	}
	switch yes := yes.(type) {
	case number:
		if no, ok := no.(number); ok {
			return number{l.choose(condition, yes.Expr, no.Expr)}
		}
	case boolean:
		if no, ok := no.(boolean); ok {
			return boolean{l.chooseCondition(condition, yes.Expr, no.Expr)}
		}
	case sequence:
		if no, ok := no.(sequence); ok {
			return l.mergeSequences(condition, yes, no)
		}
	}
	if identical(yes, no) {
		return yes
	}
	l.spend(len(yes.describe()) + len(no.describe())) // as the size of each, written out
	return &either{condition, shared(yes), shared(no)}
}

func (l *lowering) mergeSequences(condition *formula.Expr, yes, no sequence) value {
	merged := sequence{kind: yes.kind, private: yes.private && no.private}
	if yes.kind != no.kind {
		merged.kind = mixedKind
	}
	if yes.kind == tupleKind && yes.isFixed() && no.isFixed() && len(yes.items) == len(no.items) {
		for i, it := range yes.items {
			merged.items = append(merged.items, item{value: l.merge(condition, it.value, no.items[i].value)})
		}
		return merged
	}
	common := 0
	for common < min(len(yes.items), len(no.items)) && identicalItems(yes.items[common], no.items[common]) {
		common++
	}
	merged.items = l.join(
		yes.items[:common],
		l.under(step{condition: condition}, yes.items[common:]),
		l.under(step{condition: l.not(condition)}, no.items[common:]),
	)
	return merged
}

func (l *lowering) join(parts ...[]item) []item {
	items := slices.Concat(parts...)
	if len(items) > maxItems {
		l.refuse("a list grows too large when loops are written out")
	}
	l.spend(len(items) / 16)
	return items
}

// under puts a step before the path of each item.
func (l *lowering) under(first step, items []item) []item {
	var result []item
	for _, it := range items {
		l.spend(len(it.path) + 1)
		l.checkNotWithin(first, it.path)
		result = append(result, item{append([]step{first}, it.path...), it.value})
	}
	return result
}

// checkNotWithin refuses a loop within itself, where its variable would have two meanings.
func (l *lowering) checkNotWithin(s step, path []step) {
	if s.loop != nil && slices.Contains(path, s) {
		l.refuse("it goes through a list within a loop over the same list")
	}
}

func identicalItems(a, b item) bool {
	return slices.Equal(a.path, b.path) && identical(a.value, b.value)
}

// identical tells that one value is a copy of the other, which is quicker than to tell that they are equal.
func identical(a, b value) bool {
	switch a := a.(type) {
	case sequence:
		b, ok := b.(sequence)
		return ok && a.kind == b.kind && a.private == b.private && a.span == b.span && isOneSlice(a.items, b.items)
	case split:
		b, ok := b.(split)
		return ok && isOneSlice(a, b)
	}
	return a == b
}

func isOneSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }
