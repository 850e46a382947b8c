package rulejudge

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/judge"
)

func loadExample(b *testing.B, name string) judge.Script {
	b.Helper()
	script, err := Load("../../../../examples/"+name, 0)
	if err != nil {
		b.Fatal(err)
	}
	return script
}

func BenchmarkRun100000Cases(b *testing.B) {
	const cases = 100_000
	script, random := loadExample(b, "piece.star"), rand.New(rand.NewPCG(1, 1))
	input := fmt.Appendln(nil, cases, 7)
	for range cases {
		input = fmt.Appendln(input, 1+random.IntN(1e9), 1+random.IntN(1e9))
	}
	for b.Loop() {
		stream := judge.Stream{Input: bytes.NewReader(input), Output: io.Discard, OnNotice: func(importexport.Notice) {}}
		if gaps, err := script.Run(b.Context(), newSolver(), stream); gaps != nil || err != nil {
			b.Fatal(gaps, err)
		}
	}
}

// BenchmarkTests takes a game with a formula, and one with none.
func BenchmarkTests(b *testing.B) {
	for _, name := range []string{"piece.star", "rules/wythoff.star"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := judge.MakeTests(b.Context(), nil, loadExample(b, name), judge.Strong, 1); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
