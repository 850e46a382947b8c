package rulejudge

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

const (
	// steeredChoices bounds the replays of one test, each of which counts as its choices and a few more.
	steeredChoices = 4000
	// playedRounds is how often a best move is tried, before a search among the neighbours.
	playedRounds = 6
	// mostSteered is the longest list that is worth the replays.
	mostSteered = 10_000
)

// steer changes some cases of a draft until they leave the usual answer, since chance may never hit a lost position.
func (m *maker) steer(ctx context.Context, d *draft, all bool) (*draft, error) {
	usual, chosen := m.chooseCases(d, all)
	nodeLimit := m.solver.Nodes() + m.budget/100
	for round := 0; round < 2 || round*(len(d.choices)+10) < steeredChoices && m.solver.Nodes() < nodeLimit; round++ {
		chosen = slices.DeleteFunc(chosen, func(line int) bool { return line >= len(d.replies) || d.replies[line].Text != usual })
		if len(chosen) == 0 || len(d.choices) > 2*mostSteered {
			break
		}
		script := slices.Clone(d.choices)
		for _, line := range chosen {
			start, end := d.caseSpan(line)
			values := m.valuesIn(script[start:end])
			switch {
			case round < playedRounds && m.playBest(ctx, d.replies[line].Positions, values):
			case round < playedRounds && round%2 == 1:
				stepDown(values, 2)
			case round == 2*playedRounds && len(values) > 3:
				pairUp(values)
			default:
				stepDown(values, 0)
			}
		}
		next := &draft{pick: replaying(script, plainest)}
		err := next.write(ctx, m.problem, m.solver)
		switch {
		case errors.Is(err, errUnmet):
			chosen = slices.DeleteFunc(chosen, func(line int) bool { return line == len(next.replies) })
		case err != nil:
			return next, err
		default:
			d = next
		}
	}
	return d, nil
}

// chooseCases finds the commonest answer so far, and picks so many of the lines that it would come down to a half.
func (m *maker) chooseCases(d *draft, all bool) (usual string, lines []int) {
	const remembered = 40
	for _, reply := range d.replies[:min(len(d.replies), remembered)] {
		m.unsteered = append(m.unsteered, reply.Text)
	}
	m.unsteered = m.unsteered[max(0, len(m.unsteered)-remembered):]
	tally := map[string]int{}
	for _, text := range m.unsteered {
		tally[text]++
		if tally[text] > tally[usual] {
			usual = text
		}
	}
	for line, reply := range d.replies {
		if reply.Text == usual && (all || m.random.IntN(2*tally[usual]) >= len(m.unsteered)) {
			lines = append(lines, line)
		}
	}
	return usual, lines
}

// pairUp makes a list's values equal in pairs, from its end. Such a position is lost in many games.
func pairUp(values []*choice) {
	for i := len(values) - 1; i > 0; i -= 2 {
		values[i].value = values[i-1].value
	}
}

// stepDown lowers the largest value that is not at its bound, by 1 and so many fifths.
func stepDown(values []*choice, fifths int64) {
	var largest *choice
	for _, c := range values {
		if c.value > c.low && (largest == nil || c.value >= largest.value) {
			largest = c
		}
	}
	if largest != nil {
		largest.value -= 1 + max(largest.value, 0)/5*fifths
	}
}

// playBest makes a best move on a case's positions, by changing the values that their numbers equal. It reports whether any changed.
func (m *maker) playBest(ctx context.Context, positions []analysis.Position, values []*choice) (changed bool) {
	index, move, err := m.bestOfAll(ctx, positions)
	if err != nil || move == (analysis.Cell{}) {
		return false
	}
	after, err := positions[index].Play(move)
	before, now := numbersIn(positions[:index+1]), numbersIn(append(positions[:index:index], after))
	if err != nil || len(before) != len(now) {
		return false
	}
	// Equal numbers go with equal values in their order.
	places := map[int64][]*choice{}
	for _, c := range values {
		places[c.value] = append(places[c.value], c)
	}
	for i, number := range before {
		if len(places[number]) == 0 {
			continue
		}
		place := places[number][0]
		places[number] = places[number][1:]
		if now[i] != number && now[i] >= place.low {
			place.value, changed = now[i], true
		}
	}
	return changed
}

// bestOfAll takes several positions as played at once. The move is zero if none is found.
func (m *maker) bestOfAll(ctx context.Context, positions []analysis.Position) (index int, move analysis.Cell, err error) {
	if len(positions) == 1 {
		return 0, m.optimalMove(ctx, positions[0].(rulefile.Position)), nil
	}
	values, xor := make([]int64, len(positions)), int64(0)
	for i, position := range positions {
		values[i], err = m.solver.Grundy(ctx, position.(rulefile.Position))
		if err != nil {
			return 0, move, err
		}
		xor ^= values[i]
	}
	index = slices.IndexFunc(values, func(value int64) bool { return value^xor < value })
	if index >= 0 {
		move, _, err = m.solver.MoveToGrundy(ctx, positions[index].(rulefile.Position), values[index]^xor)
	}
	return index, move, err
}

// optimalMove stops the solver at the first move that keeps the outcome, as the best would take plies, which cost far more.
func (m *maker) optimalMove(ctx context.Context, position rulefile.Position) (found analysis.Cell) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	outcome, _ := m.solver.Outcome(ctx, position)                // main has just had it
	_ = m.solver.Solve(ctx, position, func(move analysis.Move) { // without a move, the caller tries another way
		if move.Outcome == outcome && ctx.Err() == nil {
			found = move.Cell
			stop()
		}
	})
	return found
}

var integer = regexp.MustCompile(`-?\d+`)

func numbersIn(positions []analysis.Position) (numbers []int64) {
	for _, text := range integer.FindAllString(fmt.Sprint(positions), -1) {
		number, _ := strconv.ParseInt(text, 10, 64) // one that is too long equals no value
		numbers = append(numbers, number)
	}
	return numbers
}
