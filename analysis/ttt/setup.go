package ttt

import (
	"errors"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
)

// The ways in which no game can lead to a Setup. New wraps them with the details.
var (
	ErrCounts       = errors.New("wrong counts")
	ErrTooFarApart  = errors.New("marks too far apart")
	ErrBothWon      = errors.New("both sides have a line")
	ErrPlayAfterWin = errors.New("play went on after a win")
)

// Setup is a grid with marks on it, legal or not.
type Setup struct {
	Rules      Rules
	Rows, Cols int
	X, O       []analysis.Cell
	// Walled makes the grid's edges walls even where the marks already keep play within them.
	Walled bool
}

// NewGame returns the empty, endless board. Its grid is the valid area after the first mark.
func NewGame(rules Rules) (Position, error) {
	if err := rules.Validate(); err != nil {
		return Position{}, err
	}
	p, err := New(Setup{Rules: rules, Rows: 2*rules.Rows - 1, Cols: 2*rules.Cols - 1})
	p.walled = false
	return p, err
}

// New returns the position that a setup shows, or says why it is illegal.
//
// Where the grid is larger than the valid area, the outer cells cannot be played.
// If it is smaller than the marks allow, or has no mark, its edges are walls.
func New(setup Setup) (Position, error) {
	if err := setup.validate(); err != nil {
		return Position{}, err
	}
	p := Position{
		windowRows: uint8(setup.Rules.Rows), windowCols: uint8(setup.Rules.Cols), line: uint8(setup.Rules.Line),
		gridRows: uint8(setup.Rows), gridCols: uint8(setup.Cols),
	}
	for side, cells := range [...][]analysis.Cell{X: setup.X, O: setup.O} {
		for _, cell := range cells {
			if _, marked := p.At(cell); marked {
				return Position{}, fmt.Errorf("cell %v has two marks", cell)
			}
			p = p.with(cell, analysis.Side(side))
		}
	}
	if err := p.validateLines(); err != nil {
		return Position{}, err
	}
	p.walled = setup.Walled || p.MarkCount() == 0 || p.Area() != setup.Rules.Reach(p.span()) || !setup.Rules.floats()
	return p, nil
}

// Setup returns the position's grid and marks, in reading order.
func (p Position) Setup() Setup {
	setup := Setup{Rules: p.Rules(), Rows: int(p.gridRows), Cols: int(p.gridCols), Walled: p.walled}
	for cell := range p.Area().Cells() {
		switch side, marked := p.At(cell); {
		case marked && side == X:
			setup.X = append(setup.X, cell)
		case marked:
			setup.O = append(setup.O, cell)
		}
	}
	return setup
}

func (s Setup) validate() error {
	if err := s.Rules.ValidateWalled(); err != nil {
		return err
	}
	if !s.Rules.floats() && (s.Rows != s.Rules.Rows || s.Cols != s.Rules.Cols) {
		return fmt.Errorf("the grid is %dx%d, but must be %dx%d: a window with a side over %d is the whole board",
			s.Rows, s.Cols, s.Rules.Rows, s.Rules.Cols, MaxWindow)
	}
	if min(s.Rows, s.Cols) < 1 || max(s.Rows, s.Cols) > MaxGrid {
		return fmt.Errorf("the grid is %dx%d, but each side must be from 1 to %d", s.Rows, s.Cols, MaxGrid)
	}
	marks := slices.Concat(s.X, s.O)
	for _, cell := range marks {
		if !analysis.Grid(int64(s.Rows), int64(s.Cols)).Contains(cell) {
			return fmt.Errorf("the mark on %v is outside the %dx%d grid", cell, s.Rows, s.Cols)
		}
	}
	if span := analysis.Around(marks...); span.Rows() > int64(s.Rules.Rows) || span.Cols() > int64(s.Rules.Cols) {
		return fmt.Errorf("%w: they span %dx%d cells, but must fit in a %dx%d window",
			ErrTooFarApart, span.Rows(), span.Cols(), s.Rules.Rows, s.Rules.Cols)
	}
	if lead := len(s.X) - len(s.O); lead != 0 && lead != 1 {
		return fmt.Errorf("%w: %d X and %d O, but X must have as many marks as O, or one more", ErrCounts, len(s.X), len(s.O))
	}
	return nil
}

func (p Position) validateLines() error {
	next, last := p.Turn(), p.Turn().Other()
	nextWon, lastWon := p.hasLine(p.marks[next]), p.hasLine(p.marks[last])
	switch {
	case nextWon && lastWon:
		return ErrBothWon
	case nextWon:
		return fmt.Errorf("%w: %s has a line, but %s moved last", ErrPlayAfterWin, p.Player(next), p.Player(last))
	case lastWon && !p.wonInOneMove(p.marks[last]):
		return fmt.Errorf("%w: no one move completes all the lines of %s", ErrPlayAfterWin, p.Player(last))
	}
	return nil
}
