package automaton

import "slices"

// Map changes a machine's answers. It asks once about each.
func (b *Builder) Map(m *Machine, change func(Label) Label) *Machine {
	labels, changed := make([]Label, len(m.labels)), map[Label]Label{}
	for state, label := range m.labels {
		if _, ok := changed[label]; !ok {
			changed[label] = change(label)
		}
		labels[state] = changed[label]
	}
	if slices.Equal(labels, m.labels) {
		return m
	}
	return b.minimal(&Machine{tracks: m.tracks, next: m.next, labels: labels})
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
	step := func(to, from []int32, letter int) []int32 {
		for _, state := range from {
			to = append(to, m.row(state)[letters[letter]], m.row(state)[letters[letter]|1<<at])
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
		greatest := m.labels[states[0]]
		for _, state := range states {
			greatest = max(greatest, m.labels[state])
		}
		return greatest
	})
}
