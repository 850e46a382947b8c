package custom_test

import (
	"slices"
	"testing"
	"time"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/custom/internal/blocks"
	"github.com/plyscope/plyscope/analysis/custom/internal/rules"
	"github.com/plyscope/plyscope/analysis/custom/internal/table"
)

// BenchmarkColdLeaper finds every move's outcome and plies, and the Grundy value, at 10^12.
func BenchmarkColdLeaper(b *testing.B) {
	for _, name := range []string{"king", "knight", "wide-knight"} {
		position := board(b, parse(b, name), trillion, trillion)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solver := fresh()
				if _, err := analysis.Annotate(b.Context(), solver, position); err != nil {
					b.Fatal(err)
				}
				value(b, solver, position, custom.Grundy)
			}
		})
	}
}

// BenchmarkColdFarBoards times what the reference knows of each far board, each with a new solver.
func BenchmarkColdFarBoards(b *testing.B) {
	var times []time.Duration
	all := references(b)
	for b.Loop() {
		for piece, r := range all {
			for _, s := range r.Far {
				solver, position, began := fresh(), board(b, piece, s.n, s.m), time.Now()
				if value(b, solver, position, custom.Wins); len(s.numbers) > 0 {
					value(b, solver, position, custom.Grundy)
				}
				times = append(times, time.Since(began))
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
}

func BenchmarkSolved(b *testing.B) {
	for _, test := range []struct {
		name, piece string
		quantity    custom.Quantity
		side        int64
	}{
		{"king-wins", "king", custom.Wins, trillion},
		{"wide-knight-plies", "wide-knight", custom.Plies, trillion},
		{"queen-wins", "queen", custom.Wins, trillion},
		{"rook-grundy", "rook", custom.Grundy, trillion},
		{"queen-plies", "queen", custom.Plies, 3000},
	} {
		solver, position := fresh(), board(b, parse(b, test.piece), test.side, test.side)
		for _, view := range []struct {
			name  string
			cells analysis.Rect
		}{{"960x540", analysis.Grid(540, 960)}, {"cell", analysis.Grid(1, 1)}} {
			b.Run(test.name+"/"+view.name, func(b *testing.B) {
				values(b, solver, position, test.quantity, view.cells)
				for b.Loop() {
					values(b, solver, position, test.quantity, view.cells)
				}
			})
		}
	}
}

func BenchmarkColdQueen(b *testing.B) {
	for _, test := range []struct {
		name     string
		quantity custom.Quantity
		side     int64
	}{{"plies-3000", custom.Plies, 3000}, {"grundy-3000", custom.Grundy, 3000}} {
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				value(b, fresh(), board(b, parse(b, "queen"), test.side, test.side), test.quantity)
			}
		})
	}
}

// BenchmarkQueensMove finds a winning move by Wythoff's theorem, with a new solver.
func BenchmarkQueensMove(b *testing.B) {
	position := board(b, parse(b, "queen"), trillion, trillion/3*2)
	for b.Loop() {
		if best, err := fresh().Best(b.Context(), position); err != nil || best.Outcome != analysis.Win {
			b.Fatal(best, err)
		}
	}
}

// BenchmarkColdFormula finds and proves a formula, and by it a Grundy value and the move to 0.
func BenchmarkColdFormula(b *testing.B) {
	for name, position := range map[string]custom.Position{
		"rook": board(b, parse(b, "rook"), trillion, trillion/3), "nim": board(b, parse(b, "0,1*"), 1, 50_001),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := fresh().MoveToGrundy(b.Context(), position, 0); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkFile finds the outcomes of a judge's file of 300 boards with one solver.
func BenchmarkFile(b *testing.B) {
	cold := func(testing.TB, custom.Piece) *custom.Solver { return fresh() }
	for _, test := range []struct {
		name, piece string
		side        int64
		solver      func(testing.TB, custom.Piece) *custom.Solver
	}{
		{"irregular-10000", irregular, 10_000, cold},
		{"irregular-10000-after-a-long-read", irregular, 10_000, afterALongRead},
		{"five-rides-3000", "0,1* 1,0* 1,1* 1,2* 2,1*", 3000, cold},
	} {
		piece := parse(b, test.piece)
		boards := mixedBoards(b, piece, 300, test.side)
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(nodesFor(b, test.solver(b, piece), custom.Wins, boards)), "nodes/op")
			}
		})
	}
}

// BenchmarkSide5000 finds a Grundy value by each way.
func BenchmarkSide5000(b *testing.B) {
	corner := rules.Cell(4999, 4999, nil)
	for _, name := range []string{"king", "wide-knight"} {
		piece := packed(parse(b, name))
		b.Run(name+"/table", func(b *testing.B) {
			for b.Loop() {
				read(table.New(piece, true, corner.Extent(), roomy), custom.Grundy, corner)
			}
		})
		b.Run(name+"/blocks", func(b *testing.B) {
			for b.Loop() {
				read(blocks.New(piece, rules.Grundy, roomy), custom.Grundy, corner)
			}
		})
	}
}
