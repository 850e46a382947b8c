package finder

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
)

const (
	mostAnswers   = 4
	largestOffset = 32
)

// answer is a value that a rule may give, and the samples on which that is right.
type answer struct {
	expr  *formula.Expr
	right set
}

func (c *cover) constant(value int64) answer {
	return answer{formula.Num(value), setOf(len(c.samples), func(i int) bool { return c.samples[i].value == value })}
}

// likelyAnswers is the likeliest Grundy value of some samples, then that of those on which it is wrong, and so on.
func (c *cover) likelyAnswers(left []int32) (answers []answer) {
	for len(left) > 0 && len(answers) < mostAnswers {
		next := c.likeliest(left)
		answers = append(answers, next)
		_, left = next.right.split(left)
	}
	return answers
}

// likeliest is the term that, plus a constant, is right on the most samples for its length.
func (c *cover) likeliest(left []int32) answer {
	zero := column{formula.Num(0), make([]int64, len(c.samples))}
	best, bestOffset, bestScore := zero, c.samples[left[0]].value, 0.0
	for _, value := range append([]column{zero}, c.values...) {
		var counts [2*largestOffset + 1]int
		for _, i := range left {
			offset := c.samples[i].value - value.values[i]
			if -largestOffset <= offset && offset <= largestOffset {
				counts[offset+largestOffset]++
			}
		}
		commonest := slices.Index(counts[:], slices.Max(counts[:]))
		offset := int64(commonest - largestOffset)
		score := float64(counts[commonest]) / float64(50+len(plus(value.expr, offset).String()))
		if score > bestScore {
			best, bestOffset, bestScore = value, offset, score
		}
	}
	right := setOf(len(c.samples), func(i int) bool { return c.samples[i].value == best.values[i]+bestOffset })
	return answer{plus(best.expr, bestOffset), right}
}
