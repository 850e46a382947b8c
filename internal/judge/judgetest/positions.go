package judgetest

import (
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
)

// Example is the tic-tac-toe input in which 1 1 is the only draw.
const Example = "3 4\n.XX.\n....\n.O..\n"

// Positions reads the positions of some inputs.
func Positions(tb testing.TB, inputs ...string) []analysis.Position {
	tb.Helper()
	var positions []analysis.Position
	for _, text := range inputs {
		input := importexport.Read(strings.NewReader(text), "input", importexport.Options{})
		if err := input.Err(); err != nil {
			tb.Fatal(err)
		}
		for _, c := range input.Cases {
			positions = append(positions, c.Position)
		}
	}
	return positions
}
