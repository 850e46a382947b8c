// Package words puts values and results into words that suit any game. Every
// sentence is derived from the position and from proved values; none is a guess.
package words

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/plyscope/plyscope/analysis"
)

var english = message.NewPrinter(language.English)

// Format is fmt.Sprintf with commas between thousands.
func Format(format string, args ...any) string { return english.Sprintf(format, args...) }

// Number writes a count with commas between thousands.
func Number[N int | int64](n N) string { return english.Sprint(n) }

// Plural formats whichever of two whole phrases suits a count. The count is their first argument.
func Plural[N int | int64](n N, one, other string, args ...any) string {
	if n == 1 {
		other = one
	}
	return Format(other, append([]any{n}, args...)...)
}

// List joins some items, the last two by a word such as "and": "n, m and k".
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Scope puts a formula's free arguments into a pattern such as "for all %s", and adds what is assumed.
func Scope(pattern string, free, assumed []string) string {
	switch {
	case len(assumed) == 0:
		return fmt.Sprintf(pattern, List(free, "and"))
	case len(free) == 0:
		return "for " + List(assumed, "and")
	default:
		return fmt.Sprintf(pattern, List(free, "and")) + ", with " + List(assumed, "and")
	}
}

// Player names a side in a game where both have the same moves.
func Player(side analysis.Side) string {
	if side == analysis.First {
		return "First player"
	}
	return "Second player"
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

// Value names the winner under a value for the side to move: "X wins in 4 plies", "draw".
func Value(position analysis.Position, value analysis.Value) string {
	winner := position.Turn()
	switch value.Outcome {
	case analysis.Unknown:
		return "not proved yet"
	case analysis.Draw:
		return "draw"
	case analysis.Loss:
		winner = winner.Other()
	default:
	}
	return position.Player(winner) + " " + Fate(analysis.Value{Outcome: analysis.Win, Plies: value.Plies})
}

// Fate says what a value means for the mover, without a name: "wins in 3 plies", "draws".
func Fate(value analysis.Value) string {
	switch {
	case value.Plies == 0:
		return [...]string{analysis.Unknown: "is not proved yet", analysis.Loss: "loses", analysis.Draw: "draws", analysis.Win: "wins"}[value.Outcome]
	case value.Outcome == analysis.Win:
		return Plural(value.Plies, "wins in %d ply", "wins in %d plies")
	default:
		return Plural(value.Plies, "loses in %d ply", "loses in %d plies")
	}
}

// Sentence starts a text with a capital.
func Sentence(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Paint gives text a known outcome's colour on a terminal, if color is set.
// Blue and yellow stay apart for colour-blind people.
func Paint(text string, outcome analysis.Outcome, color bool) string {
	if !color || outcome == analysis.Unknown {
		return text
	}
	codes := [...]string{analysis.Win: "1;94", analysis.Draw: "1", analysis.Loss: "33"}
	return "\x1b[" + codes[outcome] + "m" + text + "\x1b[0m"
}
