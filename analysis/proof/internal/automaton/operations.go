package automaton

import "slices"

// Map changes a machine's answers. It asks once about each.
func (b *Builder) Map(m *Machine, change func(Label) Label) *Machine {
	old := m.answers()
	changed := make([]Label, len(old))
	for i, label := range old {
		changed[i] = change(label)
	}
	if slices.Equal(old, changed) {
		return m
	}
	result := &Machine{tracks: m.tracks, next: m.next, labels: make([]Label, len(m.labels))}
	for state, label := range m.labels {
		at, _ := slices.BinarySearch(old, label)
		result.labels[state] = changed[at]
	}
	b.Spend(len(m.labels), 0)
	slices.Sort(changed)
	switch len(slices.Compact(changed)) {
	case 1:
		return Constant(changed[0])
	case len(old):
		return result
	default:
		return b.minimal(result)
	}
}

// Combine runs two machines side by side, and makes one answer of their two.
func (b *Builder) Combine(x, y *Machine, answer func(x, y Label) Label) *Machine {
	if first, ok := x.Always(); ok {
		return b.Map(y, func(second Label) Label { return answer(first, second) })
	}
	if second, ok := y.Always(); ok {
		return b.Map(x, func(first Label) Label { return answer(first, second) })
	}
	tracks := union(x.tracks, y.tracks)
	xLetters, yLetters := translation(tracks, x.tracks), translation(tracks, y.tracks)
	step := func(to, from []int32, letter int) []int32 {
		return append(to, x.row(from[0])[xLetters[letter]], y.row(from[1])[yLetters[letter]])
	}
	return b.explore(tracks, []int32{0, 0}, step, func(pair []int32) Label { return answer(x.labels[pair[0]], y.labels[pair[1]]) })
}

// Greatest answers with the greatest label that any value of a track gives. For labels 0 and 1, that is "there exists".
func (b *Builder) Greatest(m *Machine, track Track) *Machine {
	at := slices.Index(m.tracks, track)
	if at < 0 {
		return m
	}
	tracks := slices.Delete(slices.Clone(m.tracks), at, at+1)
	letters := translation(tracks, m.tracks)
	lowest, highest := slices.Min(m.labels), slices.Max(m.labels)
	hopeless, settled := m.sink(lowest), m.sink(highest)
	step := func(to, from []int32, letter int) []int32 {
		for _, state := range from {
			row := m.row(state)
			for _, next := range [...]int32{row[letters[letter]], row[letters[letter]|1<<at]} {
				if next == settled {
					return append(to[:0], settled)
				}
				if next != hopeless {
					to = append(to, next)
				}
			}
		}
		slices.Sort(to)
		return slices.Compact(to)
	}
	// The track may have any number of digits before the others start. The sets only grow, since zeros keep state 0.
	start := []int32{0}
	for next := step(nil, start, 0); !slices.Equal(start, next); next = step(nil, start, 0) {
		start = next
		b.Spend(len(start), 0)
	}
	return b.explore(tracks, start, step, func(states []int32) Label {
		greatest := lowest
		for _, state := range states {
			greatest = max(greatest, m.labels[state])
		}
		return greatest
	})
}

// sink returns the state that has a label and is never left, or -1.
func (m *Machine) sink(label Label) int32 {
	for i, own := range m.labels {
		state := int32(i)
		if own == label && !slices.ContainsFunc(m.row(state), func(to int32) bool { return to != state }) {
			return state
		}
	}
	return -1
}
