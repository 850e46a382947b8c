package finder

import (
	"cmp"
	"maps"
	"slices"

	"github.com/plyscope/plyscope/analysis/proof/internal/samples"
)

const (
	mostPeriods = 3
	mostLines   = 64
)

// periodsOf is the periods that a table's lines settle into, the commonest first. Along a line, some axes grow in step.
func periodsOf(table *samples.Table, axes ...int) []int64 {
	starts := samples.Box{Low: table.Box.Low, High: slices.Clone(table.Box.High)}
	starts.High[axes[0]] = starts.Low[axes[0]]
	counts, lines := map[int64]int{}, 0
	for start := range starts.All() {
		counts[periodOf(line(table, start, axes))]++
		lines++
		if lines == mostLines {
			break
		}
	}
	delete(counts, 1)
	periods := slices.SortedFunc(maps.Keys(counts), func(a, b int64) int { return cmp.Or(counts[b]-counts[a], int(a-b)) })
	return periods[:min(len(periods), mostPeriods)]
}

func line(table *samples.Table, start []int64, axes []int) (values []int64) {
	for at := slices.Clone(start); at[axes[0]] <= table.Box.High[axes[0]]; {
		if value, ok := table.At(at); ok {
			values = append(values, value)
		}
		for _, axis := range axes {
			at[axis]++
		}
	}
	return values
}

// periodOf is the least period that the last two thirds of a line repeat, or else 1.
func periodOf(line []int64) int64 {
	tail := line[len(line)/3:]
	for period := 1; period <= len(tail)/2; period++ {
		if slices.Equal(tail[period:], tail[:len(tail)-period]) {
			return int64(period)
		}
	}
	return 1
}
