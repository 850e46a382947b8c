package proof_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/proof"
)

func BenchmarkFind(b *testing.B) {
	names := []string{"36D", "take 1, 2 or k"}
	for _, preset := range []string{"king", "rook", "knight", "wide-knight"} {
		names = append(names, preset, preset+" misere")
	}
	for _, name := range names {
		b.Run(name, func(b *testing.B) {
			length := 0
			for b.Loop() {
				length = len(found(b, name, proof.Options{}).String())
			}
			b.ReportMetric(float64(length), "characters")
		})
	}
}

func BenchmarkFindNoneForTheQueen(b *testing.B) {
	for b.Loop() {
		if verdict := proof.Find(b.Context(), gameNamed(b, "queen"), proof.Options{}); verdict.Status != proof.None {
			b.Fatalf("got %+v", verdict)
		}
	}
}

func BenchmarkFindReferencePieces(b *testing.B) {
	text, err := os.ReadFile("../custom/testdata/custom-pieces.jsonl")
	if err != nil {
		b.Fatal(err)
	}
	var pieces []custom.Piece
	for line := range strings.Lines(string(text)) {
		var listed struct {
			Piece  string
			Misere bool
		}
		if err := json.Unmarshal([]byte(line), &listed); err != nil {
			b.Fatal(err)
		}
		normal, _ := custom.ParsePiece(listed.Piece)
		mover, _ := custom.NewPiece(normal.Steps(), listed.Misere)
		pieces = append(pieces, mover)
	}
	sweep(b, pieces)
}

// BenchmarkFindRandomPieces has leapers like most of the reference's: 3 to 5 leaps, with parts up to 5 and at times negative.
func BenchmarkFindRandomPieces(b *testing.B) {
	random := rand.New(rand.NewPCG(36, 4))
	var pieces []custom.Piece
	for i := range 40 {
		least := []int{0, 0, 0, 0, -2}[i%5]
		var steps []custom.Step
		for count := 3 + random.IntN(3); len(steps) < count; {
			step := custom.Step{Down: least + random.IntN(6-least), Right: least + random.IntN(6-least), Times: 1}
			if step.Down+step.Right > 0 {
				steps = append(steps, step)
			}
		}
		mover, _ := custom.NewPiece(steps, random.IntN(6) == 0)
		pieces = append(pieces, mover)
	}
	sweep(b, pieces)
}

// sweep counts the pieces whose formula is proved within 10 s, and compares each of those with blocks.
func sweep(b *testing.B, pieces []custom.Piece) {
	b.Helper()
	proved := 0
	for b.Loop() {
		proved = 0
		for _, mover := range pieces {
			ctx, cancel := context.WithTimeout(b.Context(), 10*time.Second)
			verdict := proof.Find(ctx, mover.Guarded(), proof.Options{})
			cancel()
			if verdict.Status == proof.Proved {
				proved++
				b.StopTimer()
				compareWithBlocks(b, mover, parsed(b, verdict.Formula.String(), []string{"n", "m"}), custom.Wins)
				b.StartTimer()
			}
		}
	}
	b.ReportMetric(float64(proved), "proved")
	b.ReportMetric(float64(len(pieces)), "pieces")
}
