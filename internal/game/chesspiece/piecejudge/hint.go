package piecejudge

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
)

// layout is how a judge tells a program the number of boards. It completes "it reads".
type layout string

const (
	counted    layout = "" // as ours does
	untilEnd   layout = "boards to the end of its input"
	untilZeros layout = "boards up to a line 0 0"
	oneBoard   layout = "one board"
)

// dialect is a way to pose the boards. The zero one is ours.
type dialect struct {
	layout   layout
	fromZero bool
}

func (d dialect) input(boards []analysis.Position) []byte {
	var text []byte
	if d.layout == counted {
		ours, _ := judge.WriteInput(boards) // they come from a test
		text = ours[:bytes.IndexByte(ours, '\n')+1]
	}
	for _, position := range boards {
		b := boardOf(position)
		if d.fromZero {
			b.n, b.m = b.n-1, b.m-1
		}
		text = fmt.Appendln(text, b.n, b.m)
	}
	if d.layout == untilZeros {
		text = fmt.Appendln(text, 0, 0)
	}
	return text
}

// files cuts a sample of small tests to the size that the dialect allows.
func (d dialect) files(tests []judge.Test, mostBoards int) (files [][]analysis.Position) {
	const sampled = 12
	if d.layout == oneBoard {
		mostBoards = 1
	}
	for _, test := range tests[:min(len(tests), sampled)] {
		parts := slices.Collect(slices.Chunk(test.Positions, mostBoards))
		files = append(files, parts[:min(len(parts), 2)]...)
	}
	return files
}

// try gives up on a foreign dialect as soon as it cannot explain the program.
func (d dialect) try(ctx context.Context, solver game.Solver, files [][]analysis.Position, run judge.Run) (tally, error) {
	left := len(slices.Concat(files...))
	said := tally{asked: left}
	for _, boards := range files {
		output, err := run(d.input(boards))
		if err != nil {
			return said, err
		}
		for i, answer := range answersIn(string(output), len(boards)) {
			outcome, err := solver.Outcome(ctx, boards[i])
			if err != nil {
				return said, err
			}
			said.add(answer, outcome)
		}
		left -= len(boards)
		atBest := said.evidence()
		atBest.Right += left
		if d != (dialect{}) && !atBest.Explains() {
			break
		}
	}
	return said, nil
}

// Hint finds the dialect and the two answers under which a program is right.
func (p problem) Hint(ctx context.Context, solver game.Solver, tests []judge.Test, run judge.Run) (judge.Hint, error) {
	dialects := []dialect{{counted, false}, {counted, true}}
	for _, fromZero := range [...]bool{false, true} {
		for _, other := range variantOf(p.Piece).layouts() {
			dialects = append(dialects, dialect{other, fromZero})
		}
	}
	var fallback judge.Hint
	for _, d := range dialects {
		said, err := d.try(ctx, solver, d.files(tests, p.options.MostBoards()), run)
		own, hasTwo := said.answers()
		if hasTwo && said.evidence().Explains() {
			return p.hint(d, own, said.evidence()), nil
		}
		// A wrong program has its own words too. But if they are ours, no more than a fault is known.
		if hasTwo && d == (dialect{}) && 2*said.given > said.asked && !p.options.Takes(own.No, own.Yes) {
			fallback = p.hint(d, own, said.evidence())
		}
		if err != nil {
			return fallback, err
		}
	}
	return fallback, nil
}

// hint says how a dialect and two answers differ from the problem's, if they do, and how to bring the program in line.
func (p problem) hint(d dialect, answers judge.Answers, found judge.Evidence) (hint judge.Hint) {
	var sentences, mends []string
	if d.layout != counted {
		sentences = append(sentences, fmt.Sprintf("The program expects no count line: it reads %s.", d.layout))
		mends = append(mends, "read the number of boards first and answer that many")
	}
	if d.fromZero {
		sentences = append(sentences, "The program counts from 0, as for two heaps, but here n and m count from 1.")
		mends = append(mends, "subtract 1 from n and m")
	}
	yes, no := p.options.Words()
	anyCase, ambiguous := judge.NewAnswers(yes, no, true)
	switch {
	case p.options.Takes(answers.Yes, answers.No):
	case p.options.Takes(answers.No, answers.Yes):
		sentences = append(sentences, fmt.Sprintf("The program's answers are swapped: it prints %q when the first player wins.", answers.Yes))
		hint.Answers = &answers
	case ambiguous == nil && anyCase.Takes(answers.Yes, answers.No):
		sentences = append(sentences, fmt.Sprintf("The program answers %s, which differs from %s only in case.", answers.Either(), p.options.Either()))
		hint.Answers = &anyCase
	default:
		sentences = append(sentences, fmt.Sprintf("The program answers %s, not %s.", answers.Either(), p.options.Either()))
		hint.Answers = &answers
	}
	if len(sentences) > 0 {
		hint.Text = strings.Join(sentences, " ") + " " + found.String()
	}
	if len(mends) > 0 {
		hint.Text += " To test it, have it " + strings.Join(mends, ", and ") +
			". Or state its problem in a rule file, and test it as it is with --rules."
	}
	return hint
}
