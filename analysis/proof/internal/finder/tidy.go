package finder

import (
	"cmp"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis/formula"
)

// A name must save so many characters, since the reader has to look it up. Parts as short as k + 1 get none.
const (
	leastSaving  = 2
	shortestPart = 7
	mostNames    = 16
)

var comparisons = []string{"==", "!=", "<", ">"}

// tidy names the numbers that a formula repeats, while that shortens it, and balances its comparisons.
func tidy(e *formula.Expr, arguments []string) *formula.Expr {
	for range mostNames {
		best, length := e, len(lettered(e, arguments).String())-leastSaving
		for _, part := range repeated(e) {
			named := withName(e, part.String(), &formula.Expr{Op: formula.Named, Name: "part", Args: []*formula.Expr{part}})
			shorter := len(lettered(named, arguments).String())
			if shorter <= length {
				best, length = named, shorter
			}
		}
		if best == e {
			break
		}
		e = best
	}
	return lettered(e, arguments)
}

// lettered balances a formula, and calls its parts a, b, c and so on, in the order in which they are written.
func lettered(e *formula.Expr, arguments []string) *formula.Expr {
	letters := strings.Split("abcdefghpqrstuvwzijlo", "")
	letters = slices.DeleteFunc(letters, func(letter string) bool { return slices.Contains(arguments, letter) })
	names := map[string]string{}
	var rename func(*formula.Expr) *formula.Expr
	rename = func(e *formula.Expr) *formula.Expr {
		result := e.WithArgs(rename)
		if e.Op == formula.Named {
			text := result.Args[0].String()
			names[text] = cmp.Or(names[text], letters[len(names)%len(letters)])
			result.Name = names[text]
		}
		return result
	}
	return rename(balanced(e))
}

// repeated is the numbers that a formula works out more than once.
func repeated(e *formula.Expr) (parts []*formula.Expr) {
	counts := map[string]int{}
	for _, part := range formula.Parts(e) {
		if slices.Contains([]string{"+", "-", "*", "/", "%", "^", "min", "max", "abs"}, part.Op) {
			text := part.String()
			counts[text]++
			if counts[text] == 2 && (len(text) >= shortestPart || part.Op == "%") {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

func withName(e *formula.Expr, text string, named *formula.Expr) *formula.Expr {
	if e.Op == named.Args[0].Op && e.String() == text {
		return named
	}
	return e.WithArgs(func(arg *formula.Expr) *formula.Expr { return withName(arg, text, named) })
}

// balanced writes n - m < -2 as n + 2 < m.
func balanced(e *formula.Expr) *formula.Expr {
	if !slices.Contains(comparisons, e.Op) || e.Args[0].Op != "-" {
		return e.WithArgs(balanced)
	}
	left, right, bound := e.Args[0].Args[0], e.Args[0].Args[1], e.Args[1].Value
	switch {
	case e.Op == "<" && bound == 1, e.Op == ">" && bound == -1:
		return formula.Apply(e.Op+"=", left, right)
	case bound < 0:
		return formula.Apply(e.Op, plus(left, -bound), right)
	}
	return formula.Apply(e.Op, left, plus(right, bound))
}
