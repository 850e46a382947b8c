package workspace

import (
	"errors"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/study"
)

type caseRecord struct {
	Source *string      `json:"source,omitempty"` // left out when it is that of the case before
	Line   int          `json:"line,omitempty"`
	Edited bool         `json:"edited,omitempty"`
	Board  *boardRecord `json:"board,omitempty"`
	Draft  *boardRecord `json:"draft,omitempty"`
	Piece  [5]int64     `json:"piece,omitzero"` // n, m, k, row, column
	// Moves is the tree in preorder, each as ply, row, column. Nesting would limit a game's length.
	Moves [][3]int64 `json:"moves,omitempty"`
	Path  study.Path `json:"path,omitempty"`
}

type boardRecord struct {
	Rules  [3]int      `json:"rules"` // rows, columns, line
	Frame  [2]cellPair `json:"frame"` // first and last cell
	Walled bool        `json:"walled,omitempty"`
	X      []cellPair  `json:"x,omitempty"`
	O      []cellPair  `json:"o,omitempty"`
}

type cellPair [2]int64

func pairOf(cell analysis.Cell) cellPair { return cellPair{cell.Row, cell.Col} }

func (p cellPair) cell() analysis.Cell { return analysis.Cell{Row: p[0], Col: p[1]} }

func encodeCase(c study.Case) caseRecord {
	record := caseRecord{Line: c.Line, Edited: c.Edited, Path: c.Tree.Path()}
	switch start := c.Tree.Start().(type) {
	case piece.Position:
		record.Piece = [...]int64{start.N(), start.M(), start.K(), start.At().Row, start.At().Col}
	case ttt.Position:
		setup := start.Setup()
		record.Board = encodeBoard(study.Draft{Rules: setup.Rules, Frame: start.Grid(), Walled: start.Walled(), X: setup.X, O: setup.O})
	}
	if c.Draft != nil {
		record.Draft = encodeBoard(*c.Draft)
	}
	if c.Tree.HasMoves() {
		record.Moves = appendMoves(nil, c.Tree.Root(), 1)
	}
	return record
}

func appendMoves(moves [][3]int64, parent *study.Node, ply int64) [][3]int64 {
	for _, node := range parent.Children {
		moves = appendMoves(append(moves, [...]int64{ply, node.Move.Row, node.Move.Col}), node, ply+1)
	}
	return moves
}

func encodeBoard(d study.Draft) *boardRecord {
	record := &boardRecord{
		Rules: [...]int{d.Rules.Rows, d.Rules.Cols, d.Rules.Line}, Walled: d.Walled,
		Frame: [...]cellPair{pairOf(d.Frame.Min), pairOf(d.Frame.Max)},
	}
	for _, cell := range d.X {
		record.X = append(record.X, pairOf(cell))
	}
	for _, cell := range d.O {
		record.O = append(record.O, pairOf(cell))
	}
	return record
}

func (r caseRecord) decode(game study.Game) (study.Case, error) {
	start, err := r.start(game)
	if err != nil {
		return study.Case{}, err
	}
	c := study.Case{Line: r.Line, Edited: r.Edited}
	if c.Tree, err = r.tree(start); err != nil {
		return study.Case{}, err
	}
	if r.Draft != nil && game == study.TicTacToe {
		draft, err := r.Draft.decode()
		if err != nil {
			return study.Case{}, err
		}
		c.Draft = &draft
	}
	return c, nil
}

func (r caseRecord) start(game study.Game) (analysis.Position, error) {
	if game == study.ChessPiece {
		board, err := piece.New(r.Piece[0], r.Piece[1], r.Piece[2])
		if err != nil {
			return nil, err
		}
		return board.Place(analysis.Cell{Row: r.Piece[3], Col: r.Piece[4]})
	}
	if r.Board == nil {
		return nil, errors.New("it has no board")
	}
	d, err := r.Board.decode()
	switch {
	case err != nil:
		return nil, err
	case !d.Walled && len(d.X)+len(d.O) == 0:
		return ttt.NewGame(d.Rules)
	default:
		return ttt.New(ttt.Setup{Rules: d.Rules, Rows: int(d.Frame.Rows()), Cols: int(d.Frame.Cols()), X: d.X, O: d.O, Walled: d.Walled})
	}
}

func (r caseRecord) tree(start analysis.Position) (study.Tree, error) {
	line := []*study.Node{{Position: start}}
	for _, move := range r.Moves {
		ply, cell := move[0], analysis.Cell{Row: move[1], Col: move[2]}
		if ply < 1 || ply > int64(len(line)) {
			return study.Tree{}, fmt.Errorf("the move %v follows no other", cell)
		}
		parent := line[ply-1]
		after, err := parent.Position.Play(cell)
		if err != nil {
			return study.Tree{}, err
		}
		line = append(line[:ply], &study.Node{Move: cell, Position: after})
		parent.Children = append(parent.Children, line[ply])
	}
	return study.RestoreTree(start, line[0].Children).Jump(r.Path), nil
}

func (r boardRecord) decode() (study.Draft, error) {
	d := study.Draft{
		Rules: ttt.Rules{Rows: r.Rules[0], Cols: r.Rules[1], Line: r.Rules[2]}, Walled: r.Walled,
		Frame: analysis.Rect{Min: r.Frame[0].cell(), Max: r.Frame[1].cell()},
	}
	for _, pair := range r.X {
		d.X = append(d.X, pair.cell())
	}
	for _, pair := range r.O {
		d.O = append(d.O, pair.cell())
	}
	outside := func(cell analysis.Cell) bool { return !d.Frame.Contains(cell) }
	sane := analysis.Rect{Min: analysis.Cell{Row: -ttt.MaxGrid, Col: -ttt.MaxGrid}, Max: analysis.Cell{Row: 2 * ttt.MaxGrid, Col: 2 * ttt.MaxGrid}}
	if !sane.Contains(d.Frame.Min) || !sane.Contains(d.Frame.Max) || outside(d.Frame.Min) || slices.ContainsFunc(slices.Concat(d.X, d.O), outside) {
		return study.Draft{}, errors.New("its frame does not hold its marks")
	}
	return d, d.Rules.Validate()
}
