package ttt_test

import (
	"context"
	"fmt"
	"log"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
)

// O draws only by blocking one end, which also cuts the other end off.
//
//	.XX.
//	....
//	.O..
func Example() {
	position, err := ttt.New(ttt.Setup{
		Rules: ttt.JudgeRules(), Rows: 3, Cols: 4,
		X: []analysis.Cell{{Row: 1, Col: 2}, {Row: 1, Col: 3}},
		O: []analysis.Cell{{Row: 3, Col: 2}},
	})
	if err != nil {
		log.Fatal(err)
	}
	annotations, err := analysis.Annotate(context.Background(), ttt.NewSolver(ttt.Options{}), position)
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range annotations.Moves[:3] {
		fmt.Println(move.Cell, move.Outcome, move.Plies)
	}
	// Output:
	// 1 1 draw 0
	// 1 4 loss 4
	// 2 1 loss 2
}

// An empty grid has walls, so this is four in a row on a classic board of 5 by 6.
func ExampleSolver_Best() {
	position, err := ttt.New(ttt.Setup{Rules: ttt.Rules{Rows: 5, Cols: 6, Line: 4}, Rows: 5, Cols: 6})
	if err != nil {
		log.Fatal(err)
	}
	best, err := ttt.NewSolver(ttt.Options{}).Best(context.Background(), position)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v is a %v in %d plies\n", best.Cell, best.Outcome, best.Plies)
	// Output: 3 3 is a win in 11 plies
}
