package search

// outlook scores moves while the window floats. A position is taken to be worth the mean of
// the windows that it still allows, so a line counts by the number of windows that hold it.
type outlook struct {
	rows, cols axis
}

// axis is an outlook in one direction, in which a window is known by where it starts.
type axis struct {
	window, places int
	// steps holds how much more each place is worth than the one before.
	steps [MaxSide + 1]int32
	// After settle, these tell for a mark at each position how many places it leaves, and what that is worth.
	left, gain [MaxSide]int32
}

func newOutlook(rules Rules, rows, cols int) outlook {
	return outlook{
		rows: axis{window: rules.Rows, places: max(1, rows-rules.Rows+1)},
		cols: axis{window: rules.Cols, places: max(1, cols-rules.Cols+1)},
	}
}

// holding returns the places that hold two positions, as a half-open range.
func (a *axis) holding(low, high int) (from, to int) {
	return max(0, high-a.window+1), min(a.places, low+1)
}

// add counts a line with the given ends and worth, and returns the number of windows that hold it.
func (o *outlook) add(first, last Cell, worth int32) int32 {
	top, bottom := o.rows.holding(first.Row, last.Row)
	left, right := o.cols.holding(min(first.Col, last.Col), max(first.Col, last.Col))
	down, across := int32(bottom-top), int32(right-left)
	o.rows.steps[top] += worth * across
	o.rows.steps[bottom] -= worth * across
	o.cols.steps[left] += worth * down
	o.cols.steps[right] -= worth * down
	return down * across
}

func (o *outlook) settle(t *taste) {
	o.rows.settle(o.cols.places, t)
	o.cols.settle(o.rows.places, t)
}

func (a *axis) settle(others int, t *taste) {
	var sums [MaxSide + 1]int32
	for place, worth := 0, int32(0); place < a.places; place++ {
		worth += a.steps[place]
		sums[place+1] = sums[place] + worth
	}
	for at := range a.places + a.window - 1 {
		from, to := a.holding(at, at)
		a.left[at] = int32(to - from)
		a.gain[at] = (sums[to]-sums[from])/(a.left[at]*int32(others)) + t.room*a.left[at] + t.fix*int32(oneIf(to-from == 1))
	}
}

// score is that of a move, given the sum of what its lines gain in all windows.
func (o *outlook) score(c Cell, gains int32) int32 {
	return gains/(o.rows.left[c.Row]*o.cols.left[c.Col]) + o.rows.gain[c.Row] + o.cols.gain[c.Col]
}
