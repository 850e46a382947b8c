// Package tttjudge is tic-tac-toe as a contest's problem: Baekjoon 11554, or the same under other rules.
package tttjudge

import (
	"context"
	_ "embed"
	"fmt"
	"io"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/tictactoe"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

//go:embed statement.tex.tmpl
var statement string

type problem struct {
	// Empty is the board on which its games start.
	Empty ttt.Position
}

// Usual returns the problem of the game's own judge.
func Usual() judge.Problem { return problem{must(ttt.NewGame(ttt.JudgeRules()))} }

// ProblemOf returns the problem with a position's rules and walls, or nil for another game's.
func ProblemOf(position analysis.Position) judge.Problem {
	own, ok := position.(ttt.Position)
	switch {
	case !ok:
		return nil
	case own.Walled():
		return problem{must(ttt.New(ttt.Setup{Rules: own.Rules(), Rows: int(own.Grid().Rows()), Cols: int(own.Grid().Cols())}))}
	}
	return problem{must(ttt.NewGame(own.Rules()))}
}

// must is for positions that are legal by construction.
func must[P analysis.Position](position P, err error) P {
	if err != nil {
		panic(err)
	}
	return position
}

func (p problem) isUsual() bool { return !p.Empty.Walled() && p.Empty.Rules() == ttt.JudgeRules() }

const sample = "3 4\n.XX.\n....\n.O..\n"

func (p problem) About() judge.About {
	rules := p.Empty.Rules()
	flags := []string{fmt.Sprintf("--window=%dx%d", rules.Rows, rules.Cols), fmt.Sprint("--line=", rules.Line)}
	return judge.About{Game: tictactoe.Game, UsualRules: p.isUsual(), Sample: sample, Flags: flags, Statement: statement}
}

func (p problem) String() string {
	rules, grid := p.Empty.Rules(), p.Empty.Grid()
	window := fmt.Sprintf("%dx%d window", rules.Rows, rules.Cols)
	place := "on a walled " + shape(grid) + " board"
	if !p.Empty.Walled() {
		place = "in a floating " + window
	} else if grid.Rows() > int64(rules.Rows) || grid.Cols() > int64(rules.Cols) {
		place = "in a " + window + " " + place
	}
	return fmt.Sprintf("tic-tac-toe %s with a line of %d", place, rules.Line)
}

func shape(grid analysis.Rect) string { return fmt.Sprintf("%dx%d", grid.Rows(), grid.Cols()) }

// Covers ignores walls, as a file cannot always show them.
func (p problem) Covers(position analysis.Position) bool {
	return tictactoe.Game.Board(p.Empty).SameRules(position)
}

func (p problem) Read(_ context.Context, r io.Reader, source string) importexport.Input {
	var options importexport.Options
	if !p.isUsual() {
		options.Rules = p.Empty.Rules()
	}
	return importexport.Read(r, source, options)
}

func (p problem) Solve(ctx context.Context, solver game.Solver, test judge.Test) ([]byte, error) {
	return judge.RightOutput(ctx, solver, p, test.Positions)
}

func (p problem) Judge(ctx context.Context, solver game.Solver, test judge.Test, output []byte) (judge.Report, error) {
	return judge.Check(ctx, solver, p, test.Positions, output)
}

func (problem) Answer(ctx context.Context, solver game.Solver, position analysis.Position) (string, error) {
	best, err := solver.Best(ctx, position)
	return best.Cell.String(), err
}

func (problem) Bulk(position analysis.Position) int64 { return int64(len(position.Moves())) }

// Check takes any optimal move, numbered as in the position's grid.
func (problem) Check(ctx context.Context, solver game.Solver, position analysis.Position, printed *judge.Tokens) (judge.Ruling, error) {
	if position.Result() != analysis.Unknown {
		return judge.Ruling{}, fmt.Errorf("%w, so there is no move to answer with", analysis.ErrGameOver)
	}
	rowWord, colWord := printed.Next(), printed.Next()
	row, ok := judge.ParseInteger(rowWord)
	if !ok {
		return judge.Misread("a row number", rowWord), nil
	}
	col, ok := judge.ParseInteger(colWord)
	if !ok {
		return judge.Misread("a column number", colWord), nil
	}
	annotations, err := analysis.Annotate(ctx, solver, position)
	if err != nil {
		return judge.Ruling{}, err
	}
	cell, best := analysis.Cell{Row: row, Col: col}, annotations.Moves[0]
	move, legal := annotations.Find(cell)
	ruling := judge.Ruling{Answer: cell.String(), Move: cell}
	switch {
	case !legal:
		ruling.Verdict, ruling.Marked = judge.WrongAnswer, whyIllegal(position.(ttt.Position), cell)+"; "+describe(best)
	case move.Outcome != best.Outcome:
		ruling.Verdict, ruling.Marked = judge.WrongAnswer, describe(move)+"; "+describe(best)
	case move.Outcome == analysis.Loss:
		ruling.Marked = describe(move) + "; every move loses"
	default:
		ruling.Marked = describe(move)
	}
	ruling.Message = words.Plain(ruling.Marked)
	return ruling, nil
}

func whyIllegal(position ttt.Position, cell analysis.Cell) string {
	grid, name := position.Grid(), words.Mark(cell.String())
	side, marked := position.At(cell)
	switch {
	case !grid.Contains(cell) && min(cell.Row, cell.Col) == 0:
		return fmt.Sprintf("%v is off the grid, whose rows and columns count from 1", name)
	case !grid.Contains(cell):
		return fmt.Sprintf("%v is off the grid of %d rows and %d columns", name, grid.Rows(), grid.Cols())
	case marked:
		return fmt.Sprintf("%v is taken by %s", name, position.Player(side))
	}
	return fmt.Sprintf("%v is outside the valid area", name)
}

// describe words a settled move: "1 4 loses in 4 plies".
func describe(move analysis.Move) string {
	name := words.Mark(move.Cell.String())
	if move.Outcome == analysis.Win && move.Plies == 1 {
		return fmt.Sprintf("%v wins at once", name)
	}
	return fmt.Sprintf("%v %s", name, words.Fate(move.Value))
}
