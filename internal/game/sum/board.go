package sum

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
)

// Game stands for all sums. It is not offered as a game, since a sum is made of cases that are open.
const Game definition = "sum"

type definition string

var errStoredApart = errors.New("boards that are played at once are stored one by one")

func (d definition) String() string { return string(d) }

func (definition) About() game.About {
	return game.About{
		Title: "Boards at once", Adjective: "summed", Noun: "boards played at once", Players: [...]string{"P1", "P2"},
		Primer:        "Where boards stand side by side, each turn is a move on any one of them. Whoever cannot move on any loses.",
		PliesOptional: true, TooWideToSearch: true,
	}
}

func (definition) Examples() []game.Example { return nil }

// NewSolver has no solvers for the boards yet.
func (definition) NewSolver(game.Limits) game.Solver { return Solver{} }

func (definition) Board(position analysis.Position) game.Board {
	if own, ok := position.(Position); ok {
		return board{own}
	}
	return nil
}

func (definition) Decode(json.RawMessage) (analysis.Position, error) { return nil, errStoredApart }

// board is a game.Compound, and a game.Placer, so that the keys step through its moves.
type board struct{ Position }

func (board) Game() game.Game { return Game }

func (board) Record() (json.RawMessage, error) { return nil, errStoredApart }

func (board) Quick() bool { return false }

func (board) Endless() bool { return false }

func (b board) Parts() (positions []analysis.Position) {
	for _, part := range b.parts() {
		positions = append(positions, part.Position)
	}
	return positions
}

func (board) Split(move analysis.Cell) (int, analysis.Cell) { return split(move) }

func (board) Join(index int, move analysis.Cell) analysis.Cell { return join(index, move) }

func (b board) SameRules(other analysis.Position) bool {
	own, ok := other.(Position)
	return ok && slices.EqualFunc(b.parts(), own.parts(), func(ours, theirs Part) bool { return ours.board().SameRules(theirs.Position) })
}

// Edit puts a piece on a cell of its board.
func (b board) Edit(_ game.Draft, stroke game.Stroke, cell analysis.Cell) (analysis.Position, game.Draft, bool) {
	index, own := split(cell)
	if index < 0 || index >= b.count {
		return b.Position, nil, false
	}
	piece, ok := b.slots[index].piece()
	if !ok {
		return b.Position, nil, false
	}
	placed, _, changed := piece.Edit(nil, stroke, own)
	if !changed {
		return b.Position, nil, false
	}
	b.slots[index].Position = placed
	return b.WithTurn(analysis.First), nil, true
}

func (b board) WithTurn(side analysis.Side) analysis.Position {
	b.turn = side
	return b.Position
}

func (b board) Posed() (analysis.Position, analysis.Cell) {
	return b.WithTurn(analysis.First), analysis.Cell{Row: 1, Col: 1}
}

func (b board) Fresh() analysis.Position {
	return b.restarted(func(part Part) analysis.Position { return part.board().Fresh() })
}

func (b board) Random(random *rand.Rand, ease int) analysis.Position {
	return b.restarted(func(part Part) analysis.Position { return part.board().Random(random, ease) })
}

func (b board) Diagram(view game.View) draw.Diagram { return diagram{view, b.Position} }

func (board) CellOf(move analysis.Cell) (analysis.Cell, bool) { return move, true }

func (board) MoveOnto(cell analysis.Cell) analysis.Cell { return cell }

func (board) Tiles(game.View) draw.Grid { return nil }
