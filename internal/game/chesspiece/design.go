package chesspiece

import (
	"cmp"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/internal/words"
)

// usualK is the k that a board gets when its piece becomes Codeforces 36D's.
const usualK = 2

// Design is a piece as the user is making it, which need not be legal yet. It is a value.
type Design struct {
	Steps  []custom.Step
	Misere bool
}

// DesignOf returns the steps of some rules. A k that is too long for a step is left out.
func DesignOf(rules Rules) Design {
	return Design{Steps: rules.profile().steps, Misere: rules.Piece.Misere()}
}

// Clicked turns a step from off to a leap, to a ride, and to off again.
func (d Design) Clicked(down, right int) Design {
	d.Steps = slices.Clone(d.Steps)
	i := slices.IndexFunc(d.Steps, func(s custom.Step) bool { return s.Down == down && s.Right == right })
	switch {
	case i < 0:
		d.Steps = append(d.Steps, custom.Step{Down: down, Right: right, Times: 1})
	case d.Steps[i].Times == 1:
		d.Steps[i].Times = custom.Endless
	default:
		d.Steps = slices.Delete(d.Steps, i, i+1)
	}
	return d
}

// Rules returns the design as rules, or says what is wrong with it.
func (d Design) Rules() (Rules, error) {
	mover, err := custom.NewPiece(d.Steps, d.Misere)
	return Rules{Piece: mover}, err
}

// Choice is a piece on offer.
type Choice struct {
	Title string
	Rules Rules
	InUse bool
}

// Choices lists Codeforces 36D and the presets, keeping the k or the misère play of the rules in use.
func Choices(current Rules) []Choice {
	choices := []Choice{{Title: "Codeforces 36D", Rules: Rules{K: cmp.Or(current.K, usualK)}, InUse: current.K > 0}}
	for _, name := range custom.Presets() {
		preset, _ := custom.ParsePiece(name) // the presets are legal
		rules, _ := Design{Steps: preset.Steps(), Misere: current.Piece.Misere()}.Rules()
		choices = append(choices, Choice{Title: words.Sentence(strings.ReplaceAll(name, "-", " ")), Rules: rules, InUse: rules == current})
	}
	return choices
}
