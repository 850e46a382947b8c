package chart

import (
	"math/rand/v2"
	"testing"
)

func fill(rows, cols int, at func(r, c int) int) []int64 {
	values := make([]int64, rows*cols)
	for i := range values {
		values[i] = int64(at(i/cols, i%cols))
	}
	return values
}

func plain(values []int64, cols, down, right, lines int) int {
	for p := 1; lines >= 4 && 2*p <= lines; p++ {
		same := true
		for i, value := range values {
			if j := i + p*down*cols + p*right; i%cols+p*right < cols && j < len(values) && values[j] != value {
				same = false
			}
		}
		if same {
			return p
		}
	}
	return 0
}

func TestAgainstPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		rows, cols, p, q := 1+random.IntN(16), 1+random.IntN(16), 1+random.IntN(6), 1+random.IntN(6)
		tile := fill(6, 32, func(_, _ int) int { return random.IntN(2) })
		values := fill(rows, cols, []func(r, c int) int{
			func(r, c int) int { return int(tile[r%p*32+c%q]) },
			func(r, c int) int { return int(tile[r%p*32+16+c-r]) },
		}[random.IntN(2)])
		for range random.IntN(3) {
			values[random.IntN(len(values))] ^= 1
		}
		want := Period{Rows: plain(values, cols, 1, 0, rows), Cols: plain(values, cols, 0, 1, cols)}
		if want.Rows == 0 || want.Cols == 0 {
			want.Diagonal = plain(values, cols, 1, 1, min(rows, cols))
		}
		if got := periodOf(values, cols); got != want {
			t.Fatalf("periodOf(%v, %d) = %#v, want %#v", values, cols, got, want)
		}
	}
}

func TestEmptyTable(t *testing.T) {
	for _, cols := range []int{-1, 0, 8} {
		if got := periodOf(nil, cols); got != (Period{}) {
			t.Errorf("periodOf(nil, %d) = %#v", cols, got)
		}
	}
}

func TestString(t *testing.T) {
	for p, want := range map[Period]string{
		{4, 4, 0}: "Repeats every 4 rows and 4 columns here.",
		{1, 3, 0}: "Repeats every row and every 3 columns here.",
		{3, 1, 0}: "Repeats every 3 rows and every column here.",
		{0, 2, 0}: "Repeats every 2 columns here.",
		{0, 0, 6}: "Repeats every 6 cells along the diagonal here.",
		{2, 0, 1}: "Repeats every 2 rows and every cell along the diagonal here.",
		{}:        "No repeat is seen here.",
	} {
		if got := p.String(); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func BenchmarkOf(b *testing.B) {
	const rows, cols = 540, 960
	for name, flaw := range map[string]int{"first": 0, "middle": rows*cols/2 + cols/2, "corner": (rows-100)*cols + 100, "last": rows*cols - 1} {
		b.Run(name, func(b *testing.B) {
			values := fill(rows, cols, func(_, _ int) int { return 1 })
			values[flaw] = 0
			for b.Loop() {
				periodOf(values, cols)
			}
		})
	}
}

func TestAStripMayRepeatOnlyFromSomePlaceOn(t *testing.T) {
	for _, test := range []struct {
		values       []int64
		period, from int
	}{
		{[]int64{0, 1, 1, 0, 1, 1, 0, 1, 1, 0}, 3, 0},
		{[]int64{7, 7, 0, 1, 0, 1, 0, 1, 0}, 2, 2},
		{[]int64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9}, 0, 0},
	} {
		if period, from := StripPeriod(test.values); period != test.period || from != test.from {
			t.Errorf("%v repeats every %d from %d, want %d from %d", test.values, period, from, test.period, test.from)
		}
	}
}
