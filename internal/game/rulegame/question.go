package rulegame

import (
	"errors"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/game/question"
	"github.com/plyscope/plyscope/internal/game/rulegame/pysource"
)

var errNotIntegers = errors.New("not every argument of moves is an integer")

// QuestionOf asks about all positions of some rules: for Grundy values if their main does.
func QuestionOf(rules *rulefile.Rules) question.Question {
	q := rulebook{rules}.question()
	main, err := pysource.Read(rules.Text())
	q.Grundy = err == nil && main.AsksForGrundy()
	return q
}

func (r rulebook) question() question.Question {
	title, _ := heading(r.Text())
	q := question.Question{Title: title, Rules: r.Text(), Arguments: r.Arguments(), Program: r.program}
	q.Game, q.NoGame = r.Guarded()
	return q
}

// program is only the function in C++, and where there is no main.
func (r rulebook) program(source question.Source) (string, error) {
	if source.Language != question.Python || !r.HasMain() {
		return source.Function, nil
	}
	main, err := pysource.Read(r.Text())
	if err != nil {
		return "", err
	}
	return main.Program(source)
}

// Question fixes the integers that the map does not vary, unless the prover must follow a move that changes them.
func (b mappedBoard) Question() question.Question {
	q, sizes := rulebook{b.Rules()}.question(), b.Sizes()
	if len(sizes) < len(q.Arguments) {
		q.Rules += fmt.Sprint(b.plane.argumentsAt(analysis.Cell{}))
		q.Game, q.NoGame, q.Arguments = nil, errNotIntegers, nil
		q.Program = func(question.Source) (string, error) { return "", errNotIntegers }
		for _, size := range sizes {
			q.Arguments = append(q.Arguments, size.Name)
		}
	} else if q.NoGame != nil {
		_, why := Locate(q.NoGame)
		q.NoGame = errors.New(why)
	}
	q.Fixed = map[string]int64{}
	for i, size := range sizes {
		if i >= 2 && (q.Game == nil || slices.Contains(q.Game.Parameters(), i)) {
			q.Fixed[size.Name] = size.Value
		}
	}
	return q
}
