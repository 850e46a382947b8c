package rulefile_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

// BenchmarkPlainTable fills 1,500 by 1,500 cells of 36D, for k = 2.
func BenchmarkPlainTable(b *testing.B) {
	text := readFile(b, "codeforces-36d.star")
	for quantity, name := range []string{rulefile.Outcomes: "outcomes", rulefile.Plies: "plies", rulefile.Grundy: "grundy"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				slice := board(loadPlain(b, text), analysis.Cell{Row: 1, Col: 1}, analysis.Cell{Row: 1500, Col: 1500}, rulefile.Int(2))
				if _, err := rulefile.NewSolver(rulefile.Options{}).Values(b.Context(), slice, rulefile.Quantity(quantity)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkPlainInduction gives one position its plies from an empty table, so that no formula can help.
func BenchmarkPlainInduction(b *testing.B) {
	for _, test := range []struct{ name, file, position string }{
		{"dense", "hdu-2147.star", "2000, 2000"},
		{"many moves", "leetcode-1510.star", "100000"},
		{"deep", "cses-1098.star", "1000000"},
		{"sparse", "uva-847.star", "1, 4294967294"},
		{"strided", "codeforces-1451d.star", "0, 0, 100000, 100"},
	} {
		text := readFile(b, test.file)
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				solver := rulefile.NewSolver(rulefile.Options{})
				value, err := solver.Value(b.Context(), parse(b, loadPlain(b, text), test.position))
				if err != nil || value.Plies == 0 {
					b.Fatal(value, err)
				}
				b.ReportMetric(float64(solver.Nodes()), "moves")
			}
		})
	}
}

// BenchmarkLargeTests answers each one from nothing, so it includes finding and proving the formula.
func BenchmarkLargeTests(b *testing.B) {
	for line := range strings.Lines(readFile(b, "tests.jsonl")) {
		var problem struct {
			File  string
			Large [][2]string
		}
		if err := json.Unmarshal([]byte(line), &problem); err != nil {
			b.Fatal(err)
		}
		for _, test := range problem.Large {
			b.Run(problem.File, func(b *testing.B) { benchmarkMain(b, problem.File, test[0], test[1]) })
		}
	}
}

func BenchmarkManyLargeHeaps(b *testing.B) {
	benchmarkMain(b, "cses-1730.star", "1 200000 "+strings.Repeat("999999999 123456789 ", 100_000), "second\n")
}

func benchmarkMain(b *testing.B, file, input, want string) {
	b.Helper()
	for b.Loop() {
		got, err := runMain(b, loadPlain(b, readFile(b, file)), rulefile.Run{}, input)
		if file == "poj-1067.star" && errors.Is(err, analysis.ErrOutOfReach) {
			b.Skip("Wythoff's game has no formula that the prover can take")
		}
		if got != want || err != nil {
			b.Fatalf("got %q, %v; want %q", got, err, want)
		}
	}
}
