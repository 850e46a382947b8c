package rulejudge

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/judge"
)

const (
	// The solver may spend so many nodes on the tests of one spread or length. Those of plain rules take far less time.
	interpretedNodes = 1_000_000
	plainNodes       = 40 * interpretedNodes
	// mostAttempts bounds the fresh starts after a failed require, for one test.
	mostAttempts = 400
)

// maker makes one set of tests.
type maker struct {
	problem problem
	outline
	random *rand.Rand
	// solver is its own, so that the tests do not depend on what was solved before.
	solver *rulefile.Solver
	// budget is the nodes for one spread or length, and nodeLimit ends the one under way.
	budget, nodeLimit uint64
	// widest is the widest bounds that a value has had.
	widest uint64
	// longest is the highest value that each count has had.
	longest map[slot]int64
	// missed counts the latest tests in a row that no attempt gave, each of which makes the next give up sooner.
	missed int
	// unsteered is the latest answers that came by chance.
	unsteered []string
	tests     []judge.Test
	made      map[string]bool
}

func (p problem) newMaker(ctx context.Context, random *rand.Rand) *maker {
	budget := uint64(plainNodes)
	if _, notPlain := p.rules.Guarded(); notPlain != nil {
		budget = interpretedNodes
	}
	return &maker{
		budget: budget, problem: p, outline: p.outline(ctx), random: random,
		solver: p.newSolver(), made: map[string]bool{}, longest: map[slot]int64{},
	}
}

// withinBudget reports whether some work ends within its budget.
func (m *maker) withinBudget(ctx context.Context, work func(context.Context) error) (bool, error) {
	m.nodeLimit = m.solver.Nodes() + m.budget
	within, err := judge.Within(ctx, m.solver, m.budget, work)
	if !within {
		m.solver = m.problem.newSolver()
	}
	return within, err
}

// spent is the nodes that the last work within a budget took.
func (m *maker) spent() uint64 { return m.solver.Nodes() + m.budget - m.nodeLimit }

// add makes a test, unless it repeats one, or no attempt meets the rules' promises.
func (m *maker) add(ctx context.Context, name string, s shape) error {
	pick := s.picker(m.outline, m.random)
	d, err := m.attempt(ctx, pick, m.solver)
	m.noteBounds(d)
	if err == nil && s.style != highest && s.style != edges { // steering would move those off their bounds
		d, err = m.steer(ctx, d, s.rare)
	}
	switch {
	case errors.Is(err, errUnmet), errors.Is(err, errTooLong):
		m.missed++
		return nil
	case m.solver.Nodes() > m.nodeLimit, errors.Is(err, analysis.ErrOutOfReach):
		return analysis.ErrOutOfReach
	case err != nil && ctx.Err() == nil && len(d.text) > 0:
		return fmt.Errorf("%w; that is on an input that starts %.60q", err, d.text)
	case err != nil:
		return err
	}
	m.missed = 0
	if !m.made[string(d.text)] {
		m.made[string(d.text)] = true
		m.tests = append(m.tests, d.test(name))
	}
	return nil
}

func (m *maker) noteBounds(d *draft) {
	for _, c := range d.choices {
		if m.isCount(c.slot) {
			m.longest[c.slot] = max(m.longest[c.slot], c.value)
		} else {
			m.widest = max(m.widest, uint64(c.high-c.low))
		}
	}
}

// attempt writes a draft. After a failed require it keeps the cases before, as many seldom pass at once.
func (m *maker) attempt(ctx context.Context, pick picker, oracle rulefile.Oracle) (d *draft, err error) {
	var kept []choice
	for spent, attempts := 0, 1; ; attempts++ {
		d = &draft{pick: replaying(kept, pick), sortsLists: attempts%2 == 0}
		err = d.write(ctx, m.problem, oracle)
		spent += len(d.choices)
		if !errors.Is(err, errUnmet) || attempts >= mostAttempts/(1+m.missed) || spent > mostChoices {
			return d, err
		}
		start, _ := d.caseSpan(len(d.replies))
		if start == len(d.choices) || attempts%100 == 0 {
			start = 0 // the fault lies earlier
		}
		kept = d.choices[:start]
	}
}
