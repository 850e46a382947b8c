package finder

import (
	"cmp"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
)

// answer is a value that a rule may give, and the samples on which that is right.
type answer struct {
	expr  *formula.Expr
	right set
}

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

func (c *cover) constant(value int64) answer {
	return answer{formula.Num(value), setOf(len(c.samples), func(i int) bool { return c.samples[i].value == value })}
}

// find returns no rules as soon as the rules are bound to be longer than some length.
func (c *cover) find(answers way, length int) (list rules, _ error) {
	left := make([]int32, len(c.samples))
	for i := range left {
		left[i] = int32(i)
	}
	for {
		choices, kept := answers(left)
		for _, last := range append([]answer{kept}, choices...) {
			if _, wrong := last.right.split(left); len(wrong) == 0 {
				return prune(append(list, rule{answer: last}), len(c.samples)), nil
			}
		}
		next, covered, fewest, err := c.bestRule(choices, left)
		if err != nil {
			return nil, err
		}
		// Later rules cover no more than this one, as a rule.
		if covered == 0 || list.cost()+next.cost()*max(1, fewest/covered) > length {
			return nil, nil
		}
		list = append(list, next)
		_, left = next.where(len(c.samples)).split(left)
	}
}

// bestRule also counts the samples that the rule covers, and the fewest that rules must still cover.
func (c *cover) bestRule(answers []answer, left []int32) (best rule, covered, fewest int, _ error) {
	bestRate := 0.0
	fewest = len(left)
	for _, a := range answers {
		right, wrong := a.right.split(left)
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

const (
	answersTried  = 6
	largestOffset = 32
)

// likelyAnswers is the terms that, plus a constant, are the Grundy value of the most samples for their length.
func (c *cover) likelyAnswers(left []int32) (answers []answer) {
	type candidate struct {
		column
		offset int64
		score  float64
	}
	var candidates []candidate
	zero := column{formula.Num(0), make([]int64, len(c.samples))}
	for _, value := range append([]column{zero}, c.values...) {
		var counts [2*largestOffset + 1]int
		for _, i := range left {
			offset := c.samples[i].value - value.values[i]
			if max(offset, -offset) <= largestOffset {
				counts[offset+largestOffset]++
			}
		}
		for i, count := range counts {
			offset := int64(i - largestOffset)
			if count > len(left)/16 {
				score := float64(count) / float64(100+len(plus(value.expr, offset).String()))
				candidates = append(candidates, candidate{value, offset, score})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	for _, next := range candidates {
		right := setOf(len(c.samples), func(i int) bool { return c.samples[i].value == next.values[i]+next.offset })
		if !slices.ContainsFunc(answers, func(a answer) bool { return slices.Equal(a.right, right) }) {
			answers = append(answers, answer{plus(next.expr, next.offset), right})
		}
		if len(answers) == answersTried {
			break
		}
	}
	return append(answers, c.constant(c.samples[left[0]].value))
}
