package rulefile_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

// BenchmarkInterpreter solves one position from an empty table, with no file taken as plain.
func BenchmarkInterpreter(b *testing.B) {
	var cards []int
	for i := range 300 {
		cards = append(cards, 1+i/2)
	}
	for _, test := range []struct{ name, file, position string }{
		{"few moves", "codeforces-36d.star", "700, 700, 2"},
		{"many moves", "poj-1067.star", "150, 150"},
		{"a range", "cses-1730.star", "4000"},
		{"splits", "project-euler-306-one-strip.star", "2000"},
		{"a million plies", "cses-1098.star", "1000000"},
		{"strings", "codeforces-276b.star", `"aabbbcdefghijklmnop"`},
		{"tuples", "codeforces-914b.star", "[" + joined(cards) + "]"},
		{"divisors", "codeforces-1537d.star", "60000"},
		{"cycles", "codeforces-786a.star", "1, 100000, [2, 30, 500], [3, 77]"},
	} {
		// No file with a while loop is plain. Its moves keeps its name, since the guards depend on that.
		rules := load(b, strings.Replace(readFile(b, test.file), "):\n", "):\n    while False: pass\n", 1))
		position := parse(b, rules, test.position)
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				solver := rulefile.NewSolver(rulefile.Options{})
				_, err := solver.Grundy(b.Context(), position)
				if errors.Is(err, rulefile.ErrNoGrundy) {
					_, err = solver.Value(b.Context(), position)
				}
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(solver.Nodes()), "nodes")
			}
		})
	}
}

// BenchmarkRunaway is how long the default limits take to end a file that would not end by itself.
func BenchmarkRunaway(b *testing.B) {
	for _, test := range []struct{ name, text string }{
		{"loop at the top level", "while True: pass"},
		{"loop in moves", movesOf("while True: pass")},
		{"loop in main", withMain(nim, "while True: pass")},
		{"slow steps", movesOf("a = [0] * 1000000;while True: 1 in a")},
		{"growing list", movesOf("a = [];while True: a.append({})")},
		{"growing list in main", withMain(nim, "a = [];while True: a.append({})")},
		{"copies", movesOf("a = [0] * 2000000;return [a[:] for _ in a]")},
		{"copies in main", withMain(nim, "a = [0] * 2000000;[sorted(a) for _ in a]")},
		{"largest set", movesOf("return [set(range(250000)) for _ in range(99)]")},
		{"positions", upward},
	} {
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				if err := firstError(b, test.text); !errors.Is(err, analysis.ErrOutOfReach) {
					b.Fatal(err)
				}
			}
		})
	}
}
