package rulefile

import (
	"context"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/key"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
)

// question is a builtin that goes to an Oracle.
type question struct {
	ask func(context.Context, Oracle, Position) (starlark.Value, error)
	// standIn is the answer once a line is to be printed as "?", so that main can reach its print.
	standIn starlark.Value
}

var questions = map[string]question{
	"wins":    {askWins, starlark.False},
	"outcome": {askOutcome, script.Outcome(analysis.Loss)},
	"grundy":  {askGrundy, starlark.MakeInt(0)},
	"best":    {askBest, starlark.Tuple{}},
}

func askWins(ctx context.Context, oracle Oracle, p Position) (starlark.Value, error) {
	outcome, err := oracle.Outcome(ctx, p)
	return starlark.Bool(outcome == analysis.Win), err
}

func askOutcome(ctx context.Context, oracle Oracle, p Position) (starlark.Value, error) {
	outcome, err := oracle.Outcome(ctx, p)
	return script.Outcome(max(outcome, analysis.Loss)), err
}

func askGrundy(ctx context.Context, oracle Oracle, p Position) (starlark.Value, error) {
	grundy, err := oracle.Grundy(ctx, p)
	return starlark.MakeInt64(grundy), err
}

func askBest(ctx context.Context, oracle Oracle, p Position) (starlark.Value, error) {
	move, err := oracle.Best(ctx, p)
	if err != nil {
		return nil, err
	}
	if move.Outcome != analysis.Unknown && !move.Settled() {
		return nil, fmt.Errorf("the plies that tell the best move are %w", analysis.ErrOutOfReach)
	}
	next, err := p.After(move.Cell)
	return next.value(), err
}

// value is the position as moves would return it.
func (p Position) value() starlark.Value {
	var parts starlark.Tuple
	for _, part := range key.Split(p.parts) {
		arguments := key.AppendItems(nil, part)
		if len(arguments) == 1 {
			parts = append(parts, arguments[0])
		} else {
			parts = append(parts, arguments)
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return script.Split(parts)
}

func (m *mainRun) ask(thread *starlark.Thread, q question, args starlark.Tuple) (starlark.Value, error) {
	position, err := m.rules.positionOf(m.referee, args)
	switch {
	case err != nil:
		return nil, err
	case m.lineIsUnknown():
		return q.standIn, nil
	}
	var value starlark.Value
	err = m.Ask(m.ctx, position, func(ctx context.Context) (err error) {
		value, err = q.ask(ctx, m.Oracle, position)
		return err
	})
	if err == nil {
		return value, nil
	}
	err = m.rules.script.Locate(err, thread.CallFrame(1).Pos, script.Brief(position.String()))
	if m.Unanswered == nil || !errors.Is(err, analysis.ErrOutOfReach) {
		return nil, err
	}
	m.unknown = err
	m.Unanswered(err)
	if !m.rules.script.AffectsOneLine(thread.CallFrame(1).Pos) {
		return nil, err
	}
	return q.standIn, nil
}
