package chesspiece

import (
	"cmp"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/number"
	"github.com/plyscope/plyscope/internal/words"
)

// Rules is how the piece moves: as in Codeforces 36D with some K, or else as any Piece.
type Rules struct {
	K     int64
	Piece custom.Piece
}

// RulesOf returns a position's rules, which are zero in another game.
func RulesOf(position analysis.Position) Rules {
	own, _ := Game.Board(position).(board)
	return own.rules
}

// Start returns a board of n rows and m columns with the piece on a cell.
func (r Rules) Start(n, m int64, at analysis.Cell) (analysis.Position, error) {
	if r.Piece.IsZero() {
		start, badSize := piece.New(n, m, r.K)
		start, badCell := start.Place(at)
		return start, cmp.Or(badSize, badCell)
	}
	start, badSize := custom.New(r.Piece, n, m)
	start, badCell := start.Place(at)
	return start, cmp.Or(badSize, badCell)
}

// resume is Start on any cell that play can reach, which may be behind the grid.
func (r Rules) resume(n, m int64, at analysis.Cell) (analysis.Position, error) {
	open, err := custom.New(r.Piece, n, m)
	if err == nil && (board{walk: open, rules: r}).extent().Contains(at) {
		return open.PlaceBehind(at)
	}
	return r.Start(n, m, at)
}

// Sample is a position under some legal rules, which carries them to code that knows no game.
func (r Rules) Sample() analysis.Position { return r.legalStart(1, 1, analysis.Cell{Row: 1, Col: 1}) }

func (definition) Board(position analysis.Position) game.Board {
	switch own := position.(type) {
	case piece.Position:
		return board{walk: own, rules: Rules{K: own.K()}}
	case custom.Position:
		return board{walk: own, rules: Rules{Piece: own.Piece()}}
	}
	return nil
}

func (b board) WithTurn(side analysis.Side) analysis.Position {
	if own, ok := b.walk.(piece.Position); ok {
		return own.WithTurn(side)
	}
	return b.walk.(custom.Position).WithTurn(side)
}

func (b board) Posed() (analysis.Position, analysis.Cell) {
	if own, ok := b.walk.(piece.Position); ok {
		return own.Cropped(), b.At()
	}
	return b.walk.(custom.Position).Cropped(), b.At()
}

// profile is what the rest of the package shows of some rules.
type profile struct {
	// name follows the board's size, note stands beside it in a list, and moves spells out what name does not.
	name, note, moves string
	// parameters are the numbers that the user can change.
	parameters []game.Size
	steps      []custom.Step
}

func (r Rules) profile() profile {
	if r.Piece.IsZero() {
		steps := []custom.Step{{Right: 1, Times: 1}, {Down: 1, Times: 1}}
		if r.K <= custom.MaxPart { // a longer leap cannot be designed
			steps = append(steps, custom.Step{Down: int(r.K), Right: int(r.K), Times: 1})
		}
		return profile{
			name: words.Format("k = %d", r.K), note: "k " + number.Brief(r.K), moves: words.Format(" The piece moves 1 down, 1 right, or %d down and %[1]d right.", r.K),
			parameters: []game.Size{{Name: "k", Meaning: "diagonal", Value: r.K, Shared: true}}, steps: steps,
		}
	}
	p := profile{name: r.Piece.Moves(), note: "own", steps: r.Piece.Steps()}
	if preset := r.Piece.Name(); preset != "" {
		p.name, p.note, p.moves = preset, preset, " The piece's moves are "+p.name+"."
	}
	if r.Piece.Misere() {
		p.name += ", misère"
		p.note += ", misère"
	}
	return p
}

// guarded is the game for all values of the parameters, and its title.
func (r Rules) guarded() (title string, moves *guarded.Game) {
	if r.Piece.IsZero() {
		return "Codeforces 36D: a piece moves 1 down, 1 right, or k along the diagonal", piece.Guarded()
	}
	return "Chess piece: " + r.profile().name, r.Piece.Guarded()
}

// stripeEvery is the distance between stripes, or 0 if none are known.
func (r Rules) stripeEvery() int64 {
	if r.Piece.IsZero() {
		return r.K + 1
	}
	return 0
}
