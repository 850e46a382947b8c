package rulefile_test

import (
	"context"
	"fmt"
	"log"

	"github.com/plyscope/plyscope/analysis/rulefile"
)

func Example() {
	rules, err := rulefile.Load("take.star", "def moves(n):\n    return [n - i for i in [1, 3, 4] if i <= n]")
	if err != nil {
		log.Fatal(err)
	}
	position, err := rules.Parse("10")
	if err != nil {
		log.Fatal(err)
	}
	best, err := rulefile.NewSolver(rulefile.Options{}).Best(context.Background(), position)
	if err != nil {
		log.Fatal(err)
	}
	next, _ := position.After(best.Cell)
	fmt.Println("leave", next, "for a", best.Outcome, "in", best.Plies)
	// Output: leave 7 for a win in 5
}
