// Package explain puts positions and moves into words. Every sentence is derived
// from the position and from proved values; none is a guess.
package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/plyscope/plyscope/analysis"
)

// Number writes a count with commas between thousands.
func Number[N int | int64](n N) string {
	digits := strconv.AppendInt(make([]byte, 0, 32), int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = slices.Insert(digits, i, ',')
	}
	return string(digits)
}

// Count writes a number with its noun: "1 ply", "1,000 plies".
func Count[N int | int64](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Number(n) + " " + many
}

// Letter is the letter that goes with an outcome's colour: W, D, L or "?".
func Letter(outcome analysis.Outcome) string {
	return [...]string{analysis.Unknown: "?", analysis.Loss: "L", analysis.Draw: "D", analysis.Win: "W"}[outcome]
}

// Badge is a value as a cell shows it: "W3", "D", or "L" while the plies are not proved.
func Badge(value analysis.Value) string {
	if value.Plies == 0 {
		return Letter(value.Outcome)
	}
	return Letter(value.Outcome) + strconv.FormatInt(value.Plies, 10)
}

// Verdict names the winner under a value for the side to move: "X wins in 4 plies", "draw".
func Verdict(position analysis.Position, value analysis.Value) string {
	winner := position.Turn()
	switch value.Outcome {
	case analysis.Unknown:
		return "not proved yet"
	case analysis.Draw:
		return "draw"
	case analysis.Loss:
		winner = winner.Other()
	case analysis.Win:
	}
	return position.Player(winner) + " wins" + distance(value)
}

// Fate says what a value means for the mover, without a name: "wins in 3 plies", "draws".
func Fate(value analysis.Value) string {
	verbs := [...]string{analysis.Unknown: "is not proved yet", analysis.Loss: "loses", analysis.Draw: "draws", analysis.Win: "wins"}
	return verbs[value.Outcome] + distance(value)
}

// Sentence starts a text with a capital.
func Sentence(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func distance(value analysis.Value) string {
	if value.Plies == 0 {
		return ""
	}
	return " in " + Count(value.Plies, "ply", "plies")
}

// list joins "a", "a and b", "a, b and c".
func list(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
