// Package piecejudge is the piece's game as a contest's problem: Codeforces 36D, or the same with any piece.
package piecejudge

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"io"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

// usualMax is the limit of n, m and k in Codeforces 36D.
const usualMax int64 = 1e9

//go:embed statement.tex.tmpl
var statement string

type problem struct {
	// Piece is zero in Codeforces 36D, where each input gives a k.
	Piece   custom.Piece
	options judge.Options
}

// Usual returns Codeforces 36D.
func Usual() judge.Problem { return problem{} }

// ProblemOf returns the problem with a position's piece, or nil for another game's.
func ProblemOf(position analysis.Position) judge.Problem {
	if chesspiece.Game.Board(position) == nil {
		return nil
	}
	return problem{Piece: chesspiece.RulesOf(position).Piece}
}

func (p problem) Options() judge.Options { return p.options }

func (p problem) With(options judge.Options) judge.Problem { return problem{p.Piece, options} }

func (p problem) About() judge.About {
	yes, no := p.options.Words()
	flags := []string{fmt.Sprint("--max=", p.options.Max), "--yes=" + yes, "--no=" + no}
	if p.options.IgnoreCase {
		flags = append(flags, "--ignore-case")
	}
	if p.options.MostBoards() != judge.UsualBoards {
		flags = append(flags, fmt.Sprint("--max-boards=", p.options.Boards))
	}
	about := variantOf(p.Piece).about()
	about.Game = chesspiece.Game
	about.Sample = "5 2\n1 1\n1 2\n2 2\n3 3\n4 5\n"
	about.Flags = append(flags, about.Flags...)
	about.Statement += statement
	return about
}

func (p problem) String() string {
	name := variantOf(p.Piece).String()
	if p.options.Max > 0 {
		name += words.Format(" on sides up to %d", p.options.Max)
	}
	return name
}

func (p problem) Covers(position analysis.Position) bool {
	return ProblemOf(position) == problem{Piece: p.Piece}
}

func (p problem) Read(_ context.Context, r io.Reader, source string) importexport.Input {
	return importexport.Read(r, source, importexport.Options{Piece: p.Piece})
}

func (p problem) Solve(ctx context.Context, solver game.Solver, test judge.Test) ([]byte, error) {
	return judge.RightOutput(ctx, solver, p, test.Positions)
}

func (p problem) Judge(ctx context.Context, solver game.Solver, test judge.Test, output []byte) (judge.Report, error) {
	return judge.Check(ctx, solver, p, test.Positions, output)
}

func (p problem) Validate(in *judge.Lines) error {
	count := judge.Bound{Name: "t", Low: 1, High: int64(p.options.MostBoards())}
	header, err := in.Integers(append([]judge.Bound{count}, variantOf(p.Piece).afterCount()...)...)
	longest := cmp.Or(p.options.Max, usualMax)
	for i := int64(0); err == nil && i < header[0]; i++ {
		in.StartCase()
		_, err = in.Integers(judge.Bound{Name: "n", Low: 1, High: longest}, judge.Bound{Name: "m", Low: 1, High: longest})
	}
	return err
}

func (p problem) Answer(ctx context.Context, solver game.Solver, position analysis.Position) (string, error) {
	outcome, err := solver.Outcome(ctx, position)
	return p.options.For(outcome), err
}

// Check answers for the board that is left from where the piece stands.
func (p problem) Check(ctx context.Context, solver game.Solver, position analysis.Position, printed *judge.Tokens) (judge.Ruling, error) {
	posed, _ := chesspiece.Game.Board(position).Posed()
	outcome, err := solver.Outcome(ctx, posed)
	text, claimed := p.options.Read(printed)
	if claimed == analysis.Unknown {
		return judge.Misread(p.options.Either(), text), err
	}
	ruling, right := judge.Ruling{Answer: text}, judge.SetOff(p.options.For(outcome))
	if claimed != outcome {
		ruling.Verdict, right = judge.WrongAnswer, right+", not "+judge.SetOff(text)
	}
	own := variantOf(boardOf(posed).Piece) // an input may name its own piece
	ruling.Message = fmt.Sprintf("%s is %s (the first player %s)", own.describe(boardOf(posed)), right, own.fate(posed, outcome))
	return ruling, err
}

func (p problem) Exhibit(_ context.Context, _ game.Solver, failed judge.Ruling, color bool) (judge.Exhibit, error) {
	return judge.Exhibit{Drawing: variantOf(p.Piece).drawing(failed.Position, color)}, nil
}
