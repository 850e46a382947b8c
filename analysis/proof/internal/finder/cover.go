package finder

import "slices"

// rule gives its answer where its atoms all hold, unless an earlier rule does.
type rule struct {
	atoms []atom
	answer
}

// rules ends with one that has no atom.
type rules []rule

func (r rule) cost() int {
	cost := len(r.expr.String())
	for _, a := range r.atoms {
		cost += a.cost()
	}
	return cost
}

func (list rules) cost() (cost int) {
	for _, r := range list {
		cost += r.cost()
	}
	return cost
}

// cover finds rules for all the samples, greedily.
type cover struct {
	samples []sample
	values  []column
	beam    beam
}

// way is the answers to make rules for, given the samples that are left, and one to keep for the last rule.
type way func(left []int32) (answers []answer, last answer)

func newCover(words *vocabulary, spend func(work int) error) *cover {
	return &cover{samples: words.samples, values: words.values, beam: beam{terms: words.terms, spend: spend}}
}

// ways makes rules for the lost samples, the won ones, or both; or for any Grundy value, or all but the likeliest.
func (c *cover) ways(grundy bool) []way {
	if grundy {
		from := func(first int) way {
			return func(left []int32) ([]answer, answer) {
				likely := c.likelyAnswers(left)
				return likely[first:], likely[0]
			}
		}
		return []way{from(0), from(1)}
	}
	always := func(last answer, answers ...answer) way {
		return func([]int32) ([]answer, answer) { return answers, last }
	}
	lost, won := c.constant(0), c.constant(1)
	return []way{always(won, lost), always(lost, won), always(won, lost, won)}
}

// find returns no rules as soon as the rules are bound to be longer than some length.
func (c *cover) find(answers way, length int) (list rules, _ error) {
	left := make([]int32, len(c.samples))
	for i := range left {
		left[i] = int32(i)
	}
	for {
		choices, kept := answers(left)
		if err := c.beam.spend(len(left) * len(c.values)); err != nil {
			return nil, err
		}
		for _, last := range append([]answer{kept}, choices...) {
			if _, wrong := last.right.split(left); len(wrong) == 0 {
				return prune(append(list, rule{answer: last}), len(c.samples)), nil
			}
		}
		next, covered, fewest, err := c.bestRule(choices, kept, left)
		if err != nil {
			return nil, err
		}
		// Later rules seldom cover more than this one, which gives an estimate of the whole length.
		if covered == 0 || list.cost()+next.cost()*max(1, fewest/covered) > length {
			return nil, nil
		}
		list = append(list, next)
		_, left = next.where(len(c.samples)).split(left)
	}
}

// bestRule also counts the samples that the rule covers, and the fewest that rules must still cover.
func (c *cover) bestRule(answers []answer, kept answer, left []int32) (best rule, covered, fewest int, _ error) {
	bestRate := 0.0
	fewest = len(left)
	for _, a := range answers {
		right, wrong := a.right.split(left)
		if !slices.ContainsFunc(answers, func(a answer) bool { return a.expr == kept.expr }) {
			_, right = kept.right.split(right) // which the last rule would not get right anyway
		}
		fewest = min(fewest, len(right), len(wrong))
		found, err := c.beam.search(right, wrong)
		if err != nil {
			return best, 0, 0, err
		}
		found.cost += len(a.expr.String())
		if found.rate() > bestRate {
			best, covered, bestRate = rule{found.atoms, a}, found.good, found.rate()
		}
	}
	return best, covered, fewest, nil
}
