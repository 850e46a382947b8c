package ttt_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/plyscope/plyscope/analysis"
)

// clusteredPositions returns positions of the floating 7x7 with a line of 5, with 2 to 4 marks in turn in a 4x4 patch.
func clusteredPositions(count int) []board {
	const patch, margin = 4, 6
	random, positions := rand.New(rand.NewPCG(*earlySeed, 1)), make([]board, count)
	for i := range positions {
		b := emptyBoard(window(7, 7, 5), patch+2*margin, patch+2*margin)
		for _, place := range random.Perm(patch * patch)[:2+i%3] {
			b = b.play((margin+place/patch)*b.cols + margin + place%patch)
		}
		positions[i] = b.cropped()
	}
	return positions
}

// BenchmarkClustered solves every cell of the slowest kind of position in a 7x7 window. -v lists them.
func BenchmarkClustered(b *testing.B) {
	var outcomes, plies []float64
	for b.Loop() {
		for _, position := range clusteredPositions(100) {
			forOutcomes, forPlies := timeCells(b, position)
			outcomes, plies = append(outcomes, forOutcomes.Seconds()), append(plies, forPlies.Seconds())
			if testing.Verbose() {
				b.Logf("%voutcomes %v, plies %v", position, forOutcomes, forPlies)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, seconds := range map[string][]float64{"outcomes": outcomes, "plies": plies} {
		slices.Sort(seconds)
		b.ReportMetric(seconds[len(seconds)/2], name+"-median-s")
		b.ReportMetric(seconds[len(seconds)*95/100-1], name+"-p95-s")
		b.ReportMetric(slices.Max(seconds), name+"-worst-s")
	}
}

// timeCells tells how long a new solver takes until every cell has its outcome, and until it has its plies too.
func timeCells(b *testing.B, position board) (outcomes, plies time.Duration) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.Context(), *earlyLimit)
	defer cancel()
	cells, known, start := len(position.legal()), map[analysis.Cell]bool{}, time.Now()
	outcomes = *earlyLimit
	err := fresh().Solve(ctx, position.position(b), func(move analysis.Move) {
		known[move.Cell] = true
		if len(known) == cells {
			outcomes = min(outcomes, time.Since(start))
		}
	})
	if err != nil {
		b.Logf("%v%v", position, err)
	}
	return outcomes, time.Since(start)
}
