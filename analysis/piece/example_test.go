package piece_test

import (
	"fmt"
	"log"

	"github.com/plyscope/plyscope/analysis/piece"
)

func Example() {
	position, err := piece.New(1_000_000_000, 1_000_000_000, 7)
	if err != nil {
		log.Fatal(err)
	}
	value := position.Value()
	fmt.Println(value.Outcome, "in", value.Plies, "plies; Grundy value", position.Grundy())
	// Output: win in 375000011 plies; Grundy value 2
}
