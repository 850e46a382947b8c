package finder

import "slices"

// pruner changes rules only so that they stay right on every sample.
type pruner struct {
	list   rules
	wheres []set // by rule
	count  int
}

// prune drops the rules and atoms that are not needed, and lets rules share atoms, so that those can be factored out.
func prune(list rules, count int) rules {
	p := pruner{list: list, count: count}
	for _, r := range list {
		p.wheres = append(p.wheres, r.where(count))
	}
	p.dropRules()
	for i := range p.list {
		for j := range slices.Backward(p.list[i].atoms) {
			p.try(i, slices.Delete(slices.Clone(p.list[i].atoms), j, j+1))
		}
	}
	p.dropRules()
	for i := range p.list {
		for j := range p.list[i].atoms {
			p.share(i, j)
		}
	}
	p.dropRules()
	return p.list
}

func (p *pruner) dropRules() {
	for i := len(p.list) - 2; i >= 0; i-- {
		if p.isRightWith(i, make(set, len(p.wheres[i]))) {
			p.list, p.wheres = slices.Delete(p.list, i, i+1), slices.Delete(p.wheres, i, i+1)
		}
	}
}

// share swaps an atom for one of the same term from an earlier rule.
func (p *pruner) share(i, j int) {
	atoms := slices.Clone(p.list[i].atoms)
	own := atoms[j]
	for _, earlier := range p.list[:i] {
		for _, other := range earlier.atoms {
			if other.term != own.term || other.cost() > own.cost() {
				continue
			}
			for _, shared := range []atom{other, other.not()} {
				atoms[j] = shared
				if p.try(i, atoms) {
					return
				}
			}
		}
	}
}

// try gives a rule other atoms, if that keeps the list right.
func (p *pruner) try(i int, atoms []atom) bool {
	where := rule{atoms: atoms}.where(p.count)
	ok := len(atoms) > 0 && p.isRightWith(i, where)
	if ok {
		p.list[i].atoms, p.wheres[i] = atoms, where
	}
	return ok
}

func (p *pruner) isRightWith(changed int, where set) bool {
	for word := range where {
		var taken uint64
		for i, r := range p.list {
			holds := p.wheres[i][word]
			if i == changed {
				holds = where[word]
			}
			if holds&^taken&^r.right[word] != 0 {
				return false
			}
			taken |= holds
		}
	}
	return true
}
