package app

import (
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
)

func (u *user) addUp() {
	u.sum = u.Cases.Addends().Sum(u.t.Context(), u.Solver(), func(batch.Progress) {})
	u.Cases.OpenSum(u.sum)
}

// clickOnBoard takes the number of a sum's board, and then a row and a column, or the position that a move leads to.
func (u *user) clickOnBoard(text string) {
	var number int
	var cell analysis.Cell
	_, _ = fmt.Sscan(text, &number, &cell.Row, &cell.Col)
	compound := u.now.Case.Board().(game.Compound)
	for _, move := range u.now.Position.Moves() {
		if u.now.Case.Board().MoveName(move) == "#"+strings.Replace(text, " ", " to ", 1) {
			_, cell = compound.Split(move)
		}
	}
	u.Moves.Activate(compound.Join(number-1, cell))
}

// drawnSum is the texts of a sum's diagram.
func (u *user) drawnSum() (texts string) {
	if _, isSum := u.now.Case.Board().(game.Compound); !isSum {
		return ""
	}
	for _, shape := range u.now.Diagram.(draw.Grid).Draw(draw.Sheet{Width: 900, Height: 600, Scale: 1, TextSize: 14}).Shapes {
		if text, ok := shape.(draw.Text); ok {
			texts += " " + text.Text
		}
	}
	return texts
}
