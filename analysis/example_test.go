package analysis_test

import (
	"context"
	"fmt"
	"log"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
)

func ExampleAnnotate() {
	position, err := piece.New(4, 3, 2)
	if err != nil {
		log.Fatal(err)
	}
	annotations, err := analysis.Annotate(context.Background(), piece.Solver{}, position)
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range annotations.Moves {
		fmt.Println(move.Cell, move.Outcome, move.Plies)
	}
	// Output:
	// 1 2 win 5
	// 2 1 loss 2
	// 3 3 loss 2
}

func ExampleAnnotator() {
	position, err := piece.New(3, 3, 2)
	if err != nil {
		log.Fatal(err)
	}
	// In a program with a window, the toolkit has this queue and this loop.
	events, done := make(chan func(), 1), false
	annotator := analysis.NewAnnotator(func(f func()) { events <- f })
	annotator.Start(piece.Solver{}, analysis.Unsolved(position), func(progress analysis.Progress) {
		if done = progress.Done; done {
			fmt.Println(progress.Solved(), "moves solved; the best is", progress.Best()[0].Cell)
		}
	})
	for !done {
		(<-events)()
	}
	// Output: 3 moves solved; the best is 3 3
}
