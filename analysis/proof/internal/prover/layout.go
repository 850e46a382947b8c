package prover

import (
	"maps"
	"slices"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/analysis/proof/internal/automaton"
	"github.com/plyscope/plyscope/analysis/proof/internal/logic"
)

// layout says how a position is written on tracks.
type layout struct {
	fixed    Fixed
	base     base
	unknowns []argument // the base's parameter comes first
	// constants are the same for every position, and frame holds where the tracks have them.
	constants automaton.Numbers
	frame     logic.Value
}

type argument struct {
	logic.Unknown
	index int
}

func newLayout(space *logic.Space, arguments int, fixed Fixed, base base) layout {
	l := layout{fixed: fixed, base: base, constants: automaton.Numbers{}, frame: space.Number(1)}
	switch {
	case base.times != 0:
		l.unknowns = append(l.unknowns, argument{space.SetBase(base.times, base.plus), base.parameter})
	case base.plus != 0:
		pin := space.SetBase(0, base.plus)
		pin.Write(base.plus, l.constants)
		l.frame = pin.Proper
	}
	for i := range arguments {
		if !fixed.has(i) && (base.times == 0 || i != base.parameter) {
			l.unknowns = append(l.unknowns, argument{space.NewUnknown(), i})
		}
	}
	return l
}

func (l layout) write(position []int64) automaton.Numbers {
	numbers := maps.Clone(l.constants)
	for _, u := range l.unknowns {
		u.Write(position[u.index], numbers)
	}
	return numbers
}

func (l layout) read(numbers automaton.Numbers) (position []int64, fits bool) {
	position = make([]int64, len(l.fixed)+len(l.unknowns))
	for i, value := range l.fixed {
		position[i] = value
	}
	for _, u := range l.unknowns {
		position[u.index], fits = u.Read(numbers)
		if !fits {
			return nil, false
		}
	}
	return position, true
}

// path is a move, and how its choices are written on tracks: each as the number of steps from its start.
type path struct {
	rule  guarded.Move
	steps []logic.Unknown
}

// follow returns the option that some numbers choose: the arguments of each position that it leaves.
func (p path) follow(position []int64, numbers automaton.Numbers) ([]int64, error) {
	values := slices.Clone(position)
	for i, choice := range p.rule.Choices {
		steps, fits := p.steps[i].Read(numbers)
		if !fits {
			return nil, automaton.ErrLarge
		}
		value, err := formula.Apply("+", choice.From, formula.Apply("*", formula.Num(choice.Step), formula.Num(steps))).Compile()(values)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	option := []int64{}
	for _, e := range slices.Concat(p.rule.To...) {
		value, err := e.Compile()(values)
		if err != nil {
			return nil, err
		}
		option = append(option, value)
	}
	return option, nil
}
