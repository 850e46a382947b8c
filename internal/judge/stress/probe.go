package stress

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
)

// ProbeSide is the most rows and columns in a probed block.
const ProbeSide = 30

// Survey tells on which boards of a game.Mapped game a program is wrong. Each of its cells is a board's n and m.
type Survey struct {
	board analysis.Position
	// blocks are the one or two that were probed, and wrong the boards that got the wrong answer or none.
	blocks []analysis.Rect
	wrong  []analysis.Cell
	// Partial is set when some boards got no ruling, because runs timed out.
	Partial bool
}

// On returns the cells of a position's map that were probed, and those where the program is wrong. That
// holds for any board under the surveyed rules, so the user can enlarge it to see the pattern.
func (s Survey) On(position analysis.Position) (probed []analysis.Rect, wrong []analysis.Cell) {
	board, ok := games.Of(position).(game.Mapped)
	if !ok || s.board == nil || !board.SameRules(s.board) {
		return nil, nil
	}
	goal := board.Slice().Goal
	cellOf := func(size analysis.Cell) analysis.Cell {
		return analysis.Cell{Row: goal.Row - size.Row + 1, Col: goal.Col - size.Col + 1}
	}
	for _, block := range s.blocks {
		probed = append(probed, analysis.Around(cellOf(block.Min), cellOf(block.Max)).Intersect(analysis.Grid(goal.Row, goal.Col)))
	}
	for _, size := range s.wrong {
		wrong = append(wrong, cellOf(size))
	}
	return probed, wrong
}

// Surroundings returns the board to probe after a failure, if its game has a map, and any boards make a test.
// A failure is shrunk to a few cells, but the pattern of a mistake shows on a larger board.
func Surroundings(failed analysis.Position) (analysis.Position, bool) {
	board, ok := games.Of(failed).(game.Mapped)
	_, isList := games.ProblemOf(failed).(judge.Lister)
	if !ok || !isList {
		return nil, false
	}
	sizes := board.Sizes()
	return resized(board, max(sizes[0].Value, ProbeSide), max(sizes[1].Value, ProbeSide)), true
}

// resized is for sides that are known to be within the game's limits.
func resized(board game.Resizable, n, m int64) analysis.Position {
	position, _ := board.Resized(0, n)
	position, _ = games.Of(position).(game.Resizable).Resized(1, m)
	return position
}

// Probe is Tester.Probe for a program that is needed only once.
func Probe(ctx context.Context, config Config, position analysis.Position) (Survey, error) {
	// With a test in hand for the trial run, no others have to be made.
	config.Tests = []judge.Test{{Positions: []analysis.Position{position}}}
	tester, err := NewTester(ctx, config)
	if err != nil {
		return Survey{}, err
	}
	defer tester.Close()
	return tester.Probe(ctx, position)
}

// Probe runs the program on the cells of a map, as far as the problem's sides allow: up
// to 30x30 of them in the goal's corner, and as many in the opposite one. It does not call OnChange.
func (t *Tester) Probe(ctx context.Context, position analysis.Position) (Survey, error) {
	board, ok := games.Of(position).(game.Mapped)
	if !ok {
		return Survey{}, errors.New("only a board with a map can be probed")
	}
	options := judge.OptionsOf(t.config.Problem)
	n, m := board.Slice().Arguments(board.At())
	n, m = min(n, cmp.Or(options.Max, n)), min(m, cmp.Or(options.Max, m))
	all := analysis.Grid(n, m)
	byPiece := analysis.Around(analysis.Cell{Row: n - ProbeSide + 1, Col: m - ProbeSide + 1}, all.Max)
	survey := Survey{board: position, blocks: slices.Compact([]analysis.Rect{all.Intersect(analysis.Grid(ProbeSide, ProbeSide)), all.Intersect(byPiece)})}

	var boards []analysis.Position
	unruled := map[analysis.Position]analysis.Cell{}
	for i, block := range survey.blocks {
		for size := range block.Cells() {
			if i == 0 || !survey.blocks[0].Contains(size) {
				boards = append(boards, resized(board, size.Row, size.Col))
				unruled[boards[len(boards)-1]] = size
			}
		}
	}
	var tests []judge.Test
	for file := range slices.Chunk(boards, min(judge.UsualBoards, options.MostBoards())) {
		tests = append(tests, judge.Test{Positions: file})
	}
	err := tryAll(ctx, tests, t.runner.ruleOnEach, func(ruled trial) bool {
		for _, ruling := range ruled.report {
			if ruling.Verdict != judge.Accepted {
				survey.wrong = append(survey.wrong, unruled[ruling.Position])
			}
			delete(unruled, ruling.Position)
		}
		return true
	})
	survey.Partial = len(unruled) > 0
	return survey, err
}

// ruleOnEach fills a trial's report with rulings that hold for single boards. A crash or a
// garbled output does not tell which board caused it, so then each is run alone, until one times out.
func (r runner) ruleOnEach(ctx context.Context, test judge.Test) (trial, error) {
	t, err := r.try(ctx, test)
	if err != nil || t.report.WellFormed() || t.ruling.Verdict == judge.TimeLimit {
		return t, err
	}
	t.report = nil
	for _, position := range test.Positions {
		alone, err := r.try(ctx, judge.Test{Positions: []analysis.Position{position}})
		if err != nil || alone.ruling.Verdict == judge.TimeLimit {
			return t, err
		}
		t.report = append(t.report, alone.ruling)
	}
	return t, nil
}
