package games

import (
	"cmp"
	"context"
	"io"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece/piecejudge"
	"github.com/plyscope/plyscope/internal/game/rulegame/rulejudge"
	"github.com/plyscope/plyscope/internal/game/tictactoe/tttjudge"
	"github.com/plyscope/plyscope/internal/judge"
)

// UsualProblems lists those of the games' own judges.
func UsualProblems() []judge.Problem { return []judge.Problem{tttjudge.Usual(), piecejudge.Usual()} }

// NewRuleFlags returns each game's flags, for one command.
func NewRuleFlags() []judge.RuleFlags {
	return []judge.RuleFlags{tttjudge.NewFlags(), piecejudge.NewFlags()}
}

// NewTableFlags returns the flags that name the game of a table.
func NewTableFlags() judge.TableFlags { return piecejudge.NewTableFlags() }

// LoadScript reads a rule file, whose main and tests may take so much memory. Zero is the default.
func LoadScript(path string, memoryMB int) (judge.Script, error) {
	return rulejudge.Load(path, memoryMB)
}

// ProblemOf returns the problem that a position belongs to. Positions under the same rules give equal problems.
func ProblemOf(position analysis.Position) judge.Problem {
	return cmp.Or(tttjudge.ProblemOf(position), piecejudge.ProblemOf(position), rulejudge.ProblemOf(position))
}

// ProblemOfInput guesses the usual problem that a text is meant for. No text is valid for two, so a wrong guess only words a fault badly.
func ProblemOfInput(input []byte) judge.Problem {
	if tttjudge.Resembles(input) {
		return tttjudge.Usual()
	}
	return piecejudge.Usual()
}

// AnyGame is a judge.Checker for positions of any games.
type AnyGame struct{ Answers judge.Answers }

// Read implements judge.Checker.
func (AnyGame) Read(_ context.Context, r io.Reader, source string) importexport.Input {
	return importexport.Read(r, source, importexport.Options{})
}

// Judge implements judge.Checker.
func (a AnyGame) Judge(ctx context.Context, solver game.Solver, test judge.Test, output []byte) (judge.Report, error) {
	return judge.Check(ctx, solver, a, test.Positions, output)
}

// Check implements judge.BoardChecker.
func (a AnyGame) Check(ctx context.Context, solver game.Solver, position analysis.Position, printed *judge.Tokens) (judge.Ruling, error) {
	lister, err := a.listerOf(position)
	if err != nil {
		return judge.Ruling{}, err
	}
	return lister.Check(ctx, solver, position, printed)
}

// Answer is the line of a right output for a position. A rule file's judge has none, so there it is where the best move leads.
func (a AnyGame) Answer(ctx context.Context, solver game.Solver, position analysis.Position) (string, error) {
	if _, scripted := Of(position).(game.Scripted); scripted {
		return afterBestMove(ctx, solver, position)
	}
	lister, err := a.listerOf(position)
	if err != nil {
		return "", err
	}
	return lister.Answer(ctx, solver, position)
}

func afterBestMove(ctx context.Context, solver game.Solver, position analysis.Position) (notation string, err error) {
	best, err := solver.Best(ctx, position)
	if err != nil {
		return "", err
	}
	next, err := position.Play(best.Cell)
	if err != nil {
		return "", err
	}
	return Of(next).(game.Scripted).Notation(), nil
}

func (a AnyGame) listerOf(position analysis.Position) (judge.Lister, error) {
	lister, ok := judge.With(ProblemOf(position), judge.Options{Answers: a.Answers}).(judge.Lister)
	if !ok {
		return nil, judge.ErrNoLister
	}
	return lister, nil
}
