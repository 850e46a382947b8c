package ttt_test

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
)

// solveCold annotates a position with a new solver in each round.
func solveCold(b *testing.B, options ttt.Options, position board) {
	b.Helper()
	var nodes uint64
	for b.Loop() {
		solver := ttt.NewSolver(options)
		annotate(b, solver, position)
		nodes += solver.Nodes()
	}
	b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
}

func BenchmarkThreads(b *testing.B) {
	for _, o := range []opening{fixed(5, 6, 4), floating(5, 5, 4), floating(7, 7, 5)} {
		for _, threads := range slices.Compact([]int{1, 2, max(2, runtime.GOMAXPROCS(0))}) {
			b.Run(fmt.Sprintf("%v/%d", o, threads), func(b *testing.B) {
				solveCold(b, ttt.Options{Threads: threads}, o.board())
			})
		}
	}
}

// BenchmarkOneHardCell has a single move to prove, so the threads must share one search.
func BenchmarkOneHardCell(b *testing.B) {
	for _, rules := range []ttt.Rules{window(5, 5, 4), window(6, 6, 4)} {
		game, err := ttt.NewGame(rules)
		if err != nil {
			b.Fatal(err)
		}
		for _, threads := range []int{1, 2} {
			b.Run(fmt.Sprintf("%v/%d", opening{rules: rules}, threads), func(b *testing.B) {
				for b.Loop() {
					if _, err := ttt.NewSolver(ttt.Options{Threads: threads}).Best(b.Context(), game); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkJudgeCold times the judge's largest position, the one with a single mark.
func BenchmarkJudgeCold(b *testing.B) {
	b.ReportAllocs()
	solveCold(b, ttt.Options{}, firstMark(ttt.JudgeRules()))
}

// BenchmarkJudgeWarm asks one solver for the best move of each judge position in turn.
func BenchmarkJudgeWarm(b *testing.B) {
	var positions []analysis.Position
	for _, position := range judgePositions() {
		positions = append(positions, position.position(b))
	}
	solver := fresh()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := solver.Best(b.Context(), positions[i%len(positions)]); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkCancel stops and resumes a search that is far from its end, while the table grows.
func BenchmarkCancel(b *testing.B) {
	solver, position := fresh(), fixed(8, 8, 5).board().position(b)
	var total, worst time.Duration
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		stopped := make(chan error)
		go func() { stopped <- solver.Solve(ctx, position, func(analysis.Move) {}) }()
		time.Sleep(20 * time.Millisecond)
		start := time.Now()
		cancel()
		if <-stopped == nil {
			b.Fatal("the search ended before it was cancelled")
		}
		delay := time.Since(start)
		total, worst = total+delay, max(worst, delay)
	}
	reportDelays(b, total, worst)
}

// BenchmarkWakeWhileSearching measures how late a sleeping goroutine, such as a window's, gets a core.
func BenchmarkWakeWhileSearching(b *testing.B) {
	const nap = 2 * time.Millisecond
	position, stopped := fixed(8, 8, 5).board().position(b), make(chan error)
	ctx, cancel := context.WithCancel(b.Context())
	go func() { stopped <- fresh().Solve(ctx, position, func(analysis.Move) {}) }()
	var total, worst time.Duration
	for b.Loop() {
		start := time.Now()
		time.Sleep(nap)
		delay := time.Since(start) - nap
		total, worst = total+delay, max(worst, delay)
	}
	cancel()
	if <-stopped == nil {
		b.Fatal("the search ended before it was cancelled")
	}
	reportDelays(b, total, worst)
}

func reportDelays(b *testing.B, total, worst time.Duration) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "mean-ms")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// BenchmarkMemory overflows the table. Its B/op is all that the solver ever allocates, and must be under the limit.
func BenchmarkMemory(b *testing.B) {
	b.ReportAllocs()
	solveCold(b, ttt.Options{MemoryMB: 16}, floating(4, 7, 4).board())
}
