package automaton

import "slices"

// minimal merges the states that no word tells apart, by Moore's refinement. All of them must be reachable.
func (b *Builder) minimal(m *Machine) *Machine {
	classes, refined := make([]int32, len(m.labels)), make([]int32, len(m.labels))
	for state, label := range m.labels {
		classes[state] = int32(label)
	}
	var signatures table
	signature := make([]int32, 1+alphabet(m.tracks))
	for count := 0; ; count = signatures.size() {
		signatures.reset()
		for state, class := range classes {
			signature[0] = class
			for letter, to := range m.row(int32(state)) {
				signature[1+letter] = classes[to]
			}
			refined[state] = signatures.add(signature)
			b.Spend(len(signature), 0)
		}
		classes, refined = refined, classes
		if signatures.size() == count || signatures.size() == len(classes) {
			return m.merged(classes, signatures.size())
		}
	}
}

// merged has a state for each class, and only the tracks that matter. Classes are numbered in order of their first states.
func (m *Machine) merged(classes []int32, count int) *Machine {
	result := &Machine{labels: make([]Label, 0, count)}
	for i, track := range m.tracks {
		if m.reads(1<<i, classes) {
			result.tracks = append(result.tracks, track)
		}
	}
	letters := translation(result.tracks, m.tracks)
	result.next = slices.Grow(result.next, count*len(letters))
	for state, class := range classes {
		if int(class) < len(result.labels) {
			continue
		}
		result.labels = append(result.labels, m.labels[state])
		row := m.row(int32(state))
		for _, letter := range letters {
			result.next = append(result.next, classes[row[letter]])
		}
	}
	return result
}

func (m *Machine) reads(bit int, classes []int32) bool {
	for at, to := range m.next {
		if classes[to] != classes[m.next[at^bit]] {
			return true
		}
	}
	return false
}
