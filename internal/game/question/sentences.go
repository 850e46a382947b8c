package question

import (
	"strings"

	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/internal/words"
)

// Claim is the words that lead up to a formula.
func (q Question) Claim() string {
	if q.Grundy {
		return "The Grundy value is"
	}
	return "The first player wins exactly when"
}

// Sentence gives a verdict's status with its scope, its reason or its counterexample.
func (q Question) Sentence(verdict proof.Verdict) string {
	switch {
	case verdict.Status == proof.Proved:
		return "Proved " + verdict.Scope + "."
	case verdict.Status == proof.Observed:
		return because("Observed "+verdict.Scope+", but not proved", verdict.Reason)
	case verdict.Status == proof.Refuted:
		return because("Refuted at "+q.position(verdict.Counterexample.Position), q.fault(verdict.Counterexample))
	case verdict.Formula == nil:
		return because("No formula was found", verdict.Reason)
	default:
		return because("Neither proved nor refuted", verdict.Reason)
	}
}

// Advice says how to win, in whole lines. It is empty without tips.
func (q Question) Advice(tips []proof.Tip) string {
	name := q.MoveName
	if name == nil {
		name = moveTo
	}
	var moves []string
	for _, tip := range tips {
		moves = append(moves, name(tip.To))
	}
	switch {
	case len(tips) == 0:
		return ""
	case len(tips) == 1:
		return "To win, " + moves[0] + ".\n"
	case tips[0].When == nil:
		return "To win, take the first of these moves that is legal and leaves a lost position:\n  " + strings.Join(moves, "\n  ") + "\n"
	}
	lines := []string{"To win, take the first case that applies:"}
	for i, tip := range tips {
		when := "otherwise"
		if tip.When != nil {
			when = "if " + tip.When.String()
		}
		lines = append(lines, "  "+when+": "+moves[i])
	}
	return strings.Join(lines, "\n") + "\n"
}

func moveTo(position guarded.Destination) string {
	var arguments []string
	for _, argument := range position {
		arguments = append(arguments, argument.String())
	}
	if len(arguments) == 1 {
		return "move to " + arguments[0]
	}
	return "move to (" + strings.Join(arguments, ", ") + ")"
}

func because(fact, reason string) string {
	if reason == "" {
		return fact + "."
	}
	return fact + ": " + reason + "."
}

// position writes "n = 2, m = 5".
func (q Question) position(values []int64) string {
	var each []string
	for i, value := range values {
		each = append(each, words.Format("%s = %d", q.Arguments[i], value))
	}
	return strings.Join(each, ", ")
}

func (q Question) fault(at *proof.Counterexample) string {
	switch {
	case at.Err != nil:
		return at.Err.Error()
	case q.Grundy:
		return words.Format("the Grundy value there is %d, but the formula gives %d", at.Right, at.Said)
	case at.Right != 0:
		return "the first player wins there, but the formula is false"
	default:
		return "the first player does not win there, but the formula is true"
	}
}
