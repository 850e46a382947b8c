package finder

// set has a bit for each sample.
type set []uint64

func setOf(count int, has func(sample int) bool) set {
	s := make(set, (count+63)/64)
	for i := range count {
		if has(i) {
			s[i/64] |= 1 << (i % 64)
		}
	}
	return s
}

func (s set) split(samples []int32) (in, out []int32) {
	for _, i := range samples {
		if s[i/64]>>(i%64)&1 == 1 {
			in = append(in, i)
		} else {
			out = append(out, i)
		}
	}
	return in, out
}

func (a atom) where() set {
	holds := a.byBin()
	return setOf(len(a.term.bins), func(i int) bool { return holds[a.term.bins[i]] })
}

func (r rule) where(count int) set {
	all := setOf(count, func(int) bool { return true })
	for _, a := range r.atoms {
		for i, word := range a.where() {
			all[i] &= word
		}
	}
	return all
}
