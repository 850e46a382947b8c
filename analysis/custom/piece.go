// Package custom is the chess piece's game for any piece: it leaps or rides towards the
// bottom right corner of a board, and whoever cannot move loses or, in misère play, wins.
//
// Values come from backward induction, which is remembered by blocks, so that a piece with
// a regular pattern is solved on huge boards. Beyond that, they come from a proved formula.
// Nothing is guessed: what is out of reach stays unknown.
package custom

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/plyscope/plyscope/analysis/custom/internal/rules"
)

// The limits of a piece. A part is how far a step goes down, or right.
const (
	MaxSteps = 32
	MinPart  = -8
	MaxPart  = 32
	MaxTimes = 32
)

// Endless is the Times of a ride that goes as far as the board allows.
const Endless = rules.Endless

// Step is one way to move: so many rows down and columns right, from once up to Times times over.
type Step struct {
	Down, Right int
	Times       int
}

// String gives "2,1" for a leap, "1,1*" for a ride, and "0,1*3" for a ride of at most 3 steps.
func (s Step) String() string {
	switch s.Times {
	case 1:
		return fmt.Sprintf("%d,%d", s.Down, s.Right)
	case Endless:
		return fmt.Sprintf("%d,%d*", s.Down, s.Right)
	default:
		return fmt.Sprintf("%d,%d*%d", s.Down, s.Right, s.Times)
	}
}

func (s Step) validate() error {
	switch {
	case min(s.Down, s.Right) < MinPart || max(s.Down, s.Right) > MaxPart:
		return fmt.Errorf("the move %v goes too far: each part must be from %d to %d", s, MinPart, MaxPart)
	case s.Down+s.Right < 1:
		return fmt.Errorf("the move %v does not approach the goal: its two parts must add up to 1 or more", s)
	case s.Times != Endless && (s.Times < 1 || s.Times > MaxTimes):
		return fmt.Errorf("the ride %v must have from 1 to %d steps, or a bare * for any number", s, MaxTimes)
	}
	return nil
}

// Piece is the ways to move, and who wins at the end. It is comparable. The zero Piece is none, and has no steps.
type Piece struct{ packed rules.Piece }

var errNoPiece = errors.New("there is no piece")

// NewPiece returns the piece with some steps. Their order does not matter, and of two alike the longer ride counts.
func NewPiece(steps []Step, misere bool) (Piece, error) {
	var plain []rules.Step
	for _, step := range steps {
		if err := step.validate(); err != nil {
			return Piece{}, err
		}
		plain = append(plain, rules.Step(step))
	}
	slices.SortFunc(plain, func(a, b rules.Step) int {
		return cmp.Or(a.Down-b.Down, a.Right-b.Right, cmp.Compare(uint(b.Times), uint(a.Times)))
	})
	plain = slices.CompactFunc(plain, func(a, b rules.Step) bool { return a.Down == b.Down && a.Right == b.Right })
	if len(plain) < 1 || len(plain) > MaxSteps {
		return Piece{}, fmt.Errorf("the piece has %d moves, but must have from 1 to %d", len(plain), MaxSteps)
	}
	return Piece{rules.NewPiece(plain, misere)}, nil
}

// Presets lists the names that ParsePiece knows.
func Presets() []string { return []string{"king", "rook", "queen", "knight", "wide-knight"} }

func presetSteps(name string) string {
	return map[string]string{
		"king": "0,1 1,0 1,1", "rook": "0,1* 1,0*", "queen": "0,1* 1,0* 1,1*", "knight": "1,2 2,1", "wide-knight": "-1,2 1,2 2,-1 2,1",
	}[name]
}

var (
	stepPattern  = regexp.MustCompile(`^([-+]?\d+),([-+]?\d+)(?:(\*)(\d*))?$`)
	spaceInAStep = regexp.MustCompile(`(\d) *, *([-+]?\d)`)
)

// ParsePiece reads steps and presets with spaces between them, and perhaps the word "misere": "queen 1,2 misere".
func ParsePiece(text string) (Piece, error) {
	var steps []Step
	misere := false
	text = strings.NewReplacer("−", "-", "–", "-", "è", "e").Replace(strings.ToLower(text))
	for word := range strings.FieldsSeq(spaceInAStep.ReplaceAllString(text, "$1,$2")) {
		if word == "misere" {
			misere = true
			continue
		}
		for written := range strings.FieldsSeq(cmp.Or(presetSteps(word), word)) {
			step, err := parseStep(written)
			if err != nil {
				return Piece{}, err
			}
			steps = append(steps, step)
		}
	}
	return NewPiece(steps, misere)
}

func parseStep(text string) (Step, error) {
	parts := stepPattern.FindStringSubmatch(text)
	if parts == nil {
		return Step{}, fmt.Errorf("%q is no move such as 2,1 or 1,1* or 0,1*3, and none of %s", text, strings.Join(Presets(), ", "))
	}
	down, badDown := strconv.Atoi(parts[1])
	right, badRight := strconv.Atoi(parts[2])
	times, badTimes := strconv.Atoi(cmp.Or(parts[4], "1"))
	if errors.Join(badDown, badRight, badTimes) != nil {
		return Step{}, fmt.Errorf("the move %s has a number that is far too large", text)
	}
	if parts[3] != "" && parts[4] == "" {
		times = Endless
	}
	return Step{Down: down, Right: right, Times: times}, nil
}

// IsZero reports whether this is no piece.
func (p Piece) IsZero() bool { return p == Piece{} }

// Steps lists the ways to move, by their parts.
func (p Piece) Steps() []Step {
	steps := make([]Step, 0, len(p.packed)/3)
	for step := range p.packed.Steps() {
		steps = append(steps, Step(step))
	}
	return steps
}

// Misere reports whether whoever cannot move wins.
func (p Piece) Misere() bool { return p.packed.Misere() }

// Moves gives the steps as ParsePiece reads them: "0,1* 1,0*".
func (p Piece) Moves() string {
	var written []string
	for _, step := range p.Steps() {
		written = append(written, step.String())
	}
	return strings.Join(written, " ")
}

// Name is the preset that has these steps, or empty.
func (p Piece) Name() string {
	moves := p.Moves()
	for _, name := range Presets() {
		if presetSteps(name) == moves {
			return name
		}
	}
	return ""
}

// String gives the whole piece as ParsePiece reads it: "0,1* 1,0* misere".
func (p Piece) String() string {
	if p.Misere() {
		return p.Moves() + " misere"
	}
	return p.Moves()
}
