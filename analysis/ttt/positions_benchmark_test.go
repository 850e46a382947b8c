package ttt_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
)

// BenchmarkOpening times the games of docs/solved-games.md in which every move is solved.
func BenchmarkOpening(b *testing.B) {
	for _, o := range []opening{
		floating(3, 3, 3), floating(3, 4, 3), floating(4, 4, 3),
		floating(4, 4, 4), floating(4, 5, 4), floating(4, 6, 4), floating(4, 7, 4),
		floating(5, 5, 4), floating(5, 6, 4), floating(6, 6, 4), floating(7, 7, 4),
		floating(6, 6, 5), floating(6, 7, 5), floating(7, 7, 5), floating(7, 7, 6),
		fixed(3, 3, 3), fixed(3, 4, 3), fixed(4, 4, 3),
		fixed(4, 4, 4), fixed(4, 7, 4), fixed(5, 5, 4), fixed(5, 6, 4), fixed(5, 7, 4), fixed(6, 6, 4), fixed(7, 7, 4),
		fixed(6, 6, 5), fixed(7, 7, 5),
	} {
		b.Run(o.String(), func(b *testing.B) { solveCold(b, ttt.Options{}, o.board()) })
	}
}

// BenchmarkLargeBoard times the outcome alone of the other games there.
func BenchmarkLargeBoard(b *testing.B) {
	for _, game := range []struct {
		opening
		want analysis.Outcome
	}{
		{fixed(4, 8, 4), analysis.Draw}, {fixed(4, 9, 4), analysis.Win}, {fixed(4, 10, 4), analysis.Win}, {fixed(7, 8, 5), analysis.Draw},
	} {
		b.Run(game.String(), func(b *testing.B) {
			for b.Loop() {
				if got, err := fresh().Outcome(b.Context(), game.board().position(b)); err != nil || got != game.want {
					b.Fatalf("Outcome = %v, %v; want %v", got, err, game.want)
				}
			}
		})
	}
}

var (
	earlySeed  = flag.Uint64("early-seed", 2026, "the seed of BenchmarkEarly's positions")
	earlyLimit = flag.Duration("early-limit", time.Minute, "the time after which BenchmarkEarly gives a position up")
)

// earlyPositions returns positions with 1 to 6 marks in turn, each mark on a random legal cell.
func earlyPositions(o opening, count int) []board {
	random, positions := rand.New(rand.NewPCG(*earlySeed, 0)), make([]board, count)
	for i := range positions {
		b := o.board()
		for b.marks() <= i%6 {
			legal := b.legal()
			b = b.play(legal[random.IntN(len(legal))]).cropped()
		}
		positions[i] = b
	}
	return positions
}

// BenchmarkEarly solves every cell of typical positions, some of which are far harder than the empty board. -v lists them.
func BenchmarkEarly(b *testing.B) {
	for _, o := range []opening{fixed(7, 7, 5), floating(6, 7, 5), floating(7, 7, 5), floating(7, 7, 4)} {
		b.Run(o.String(), func(b *testing.B) {
			var seconds []float64
			for b.Loop() {
				for _, position := range earlyPositions(o, 18) {
					ctx, cancel := context.WithTimeout(b.Context(), *earlyLimit)
					start := time.Now()
					_, err := analysis.Annotate(ctx, fresh(), position.position(b))
					seconds = append(seconds, time.Since(start).Seconds())
					cancel()
					if testing.Verbose() || err != nil {
						b.Logf("%v%.3f s, error %v", position, seconds[len(seconds)-1], err)
					}
				}
			}
			slices.Sort(seconds)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric((seconds[(len(seconds)-1)/2]+seconds[len(seconds)/2])/2, "median-s")
			b.ReportMetric(slices.Max(seconds), "worst-s")
		})
	}
}

// BenchmarkHard times the outcome of a position that was picked for being slow, and then, anew, those of all its cells.
func BenchmarkHard(b *testing.B) {
	names, err := filepath.Glob("testdata/hard/*.in")
	if err != nil {
		b.Fatal(err)
	}
	for _, name := range names {
		var rules ttt.Rules
		lines := strings.SplitN(readFile(b, name), "\n", 3)
		if _, err := fmt.Sscanf(lines[0], "# window %dx%d line %d", &rules.Rows, &rules.Cols, &rules.Line); err != nil {
			b.Fatal(err)
		}
		position := drawn(rules, lines[2]).position(b)
		b.Run(filepath.Base(name)+"/own", func(b *testing.B) {
			for b.Loop() {
				if _, err := fresh().Outcome(b.Context(), position); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(filepath.Base(name)+"/cells", func(b *testing.B) {
			for b.Loop() {
				solveOutcomes(b, position)
			}
		})
	}
}

// solveOutcomes stops a search once no cell lacks more than its plies.
func solveOutcomes(b *testing.B, position ttt.Position) {
	b.Helper()
	ctx, cancel := context.WithCancel(b.Context())
	defer cancel()
	cells, known := len(position.Moves()), map[analysis.Cell]bool{}
	err := fresh().Solve(ctx, position, func(move analysis.Move) {
		if known[move.Cell] = true; len(known) == cells {
			cancel()
		}
	})
	if len(known) < cells {
		b.Fatal(err)
	}
}

var eightByEightMB = flag.Int("8x8-memory", 0, "run BenchmarkEightByEight, which takes many minutes, in this many MB")

func BenchmarkEightByEight(b *testing.B) {
	if *eightByEightMB == 0 {
		b.Skip("needs -8x8-memory")
	}
	for b.Loop() {
		solver := ttt.NewSolver(ttt.Options{MemoryMB: *eightByEightMB})
		if got, err := solver.Outcome(b.Context(), classic(8, 8, 5).position(b)); err != nil || got != analysis.Draw {
			b.Fatalf("Outcome = %v, %v; want a draw", got, err)
		}
		b.ReportMetric(float64(solver.Nodes()), "nodes/op")
	}
}
