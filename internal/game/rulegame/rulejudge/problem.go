// Package rulejudge is a rule file as a contest's problem. The file's one main reads, validates,
// generates and shrinks inputs, by what stands behind its reads: a reader, a validator or a draft.
package rulejudge

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/question"
	"github.com/plyscope/plyscope/internal/game/rulegame"
	"github.com/plyscope/plyscope/internal/judge"
)

// maxFileBytes is more than any rule file may have, so that an endless one is not read whole.
const maxFileBytes = 4 << 20

//go:embed statement.tex.tmpl
var statement string

type problem struct {
	rules    *rulefile.Rules
	memoryMB int
}

// Load reads a rule file, whose main and tests may take so much memory. Zero is the default.
func Load(path string, memoryMB int) (judge.Script, error) {
	text, err := judge.ReadStart(path, nil, maxFileBytes)
	if err != nil {
		return nil, err
	}
	rules, err := rulefile.LoadWithin(path, string(text), rulefile.Options{MemoryMB: memoryMB})
	if err != nil {
		return nil, err
	}
	return problem{rules, memoryMB}, nil
}

// ProblemOf returns the problem of a position's rule file, or nil for another game's.
func ProblemOf(position analysis.Position) judge.Problem {
	own, ok := position.(rulefile.Position)
	if !ok {
		return nil
	}
	return problem{rules: own.Rules()}
}

func (problem) String() string { return "the rule file's game" }

func (p problem) About() judge.About {
	return judge.About{Game: rulegame.Game, Statement: statement, RuleFile: p.rules.Text()}
}

// Listing is for the statement's template.
func (p problem) Listing() []string { return strings.Split(strings.TrimSpace(p.rules.Text()), "\n") }

func (p problem) Covers(position analysis.Position) bool {
	own, ok := position.(rulefile.Position)
	return ok && own.Rules().Text() == p.rules.Text()
}

func (p problem) Question() question.Question { return rulegame.QuestionOf(p.rules) }

func (p problem) At(text string) (analysis.Position, error) { return p.rules.Parse(text) }

// replies are the lines that main prints for a test.
func (p problem) replies(ctx context.Context, solver game.Solver, test judge.Test) ([]judge.Reply, error) {
	if test.Replies != nil {
		return test.Replies, nil
	}
	input, fault := newReader(strings.NewReader(test.Input), "the input")
	if fault != nil {
		return nil, fault
	}
	record := &transcript{}
	err := p.readAll(ctx, input, rulefile.Run{Oracle: oracleOf(solver), Ask: record.ask, Output: record})
	return record.replies, err
}

func (p problem) Solve(ctx context.Context, solver game.Solver, test judge.Test) (output []byte, err error) {
	replies, err := p.replies(ctx, solver, test)
	for _, reply := range replies {
		output = append(output, reply.Text...)
	}
	return output, err
}

// Judge rules on the first token that is not main's.
func (p problem) Judge(ctx context.Context, solver game.Solver, test judge.Test, output []byte) (judge.Report, error) {
	replies, err := p.replies(ctx, solver, test)
	if err != nil {
		return nil, err
	}
	ruling := ruleOnLines(replies, judge.NewTokens(output))
	if ruling.Position == nil && len(test.Positions) > 0 {
		ruling.Position = test.Positions[0]
	}
	return judge.Report{ruling}, nil
}

func ruleOnLines(replies []judge.Reply, printed *judge.Tokens) judge.Ruling {
	for i, reply := range replies {
		ruling := ruleOnLine(reply, printed)
		if ruling.Verdict == judge.Accepted {
			continue
		}
		if len(replies) > 1 {
			ruling.Message = fmt.Sprintf("line %d of %d: %s", i+1, len(replies), ruling.Message)
		}
		return ruling
	}
	if extra := printed.Next(); extra != "" {
		return judge.Misread("the end of the output", extra)
	}
	return judge.Ruling{Message: "the output is what main prints"}
}

// ruleOnLine takes a line's tokens from an output. A line is one answer, unless it has a token for each position.
func ruleOnLine(reply judge.Reply, printed *judge.Tokens) judge.Ruling {
	right := judge.Words(reply.Text)
	for i, token := range right {
		got := printed.Next()
		switch {
		case got == token:
		case len(reply.Positions) == len(right):
			return mismatch(token, got, reply.Positions[i:i+1])
		case got == "":
			return mismatch(strings.Join(right, " "), "", reply.Positions)
		default:
			line := slices.Concat(right[:i], []string{got}, judge.Words(printed.RestOfLine()))
			return mismatch(strings.Join(right, " "), strings.Join(line[:min(len(line), len(right))], " "), reply.Positions)
		}
	}
	return judge.Ruling{}
}

// mismatch takes an empty answer for the end of the output.
func mismatch(expected, answer string, about []analysis.Position) judge.Ruling {
	const longestPosition = 60
	expected = judge.Quote(expected)
	if len(about) == 1 && len(fmt.Sprint(about[0])) <= longestPosition {
		expected += fmt.Sprintf(" at %v", about[0])
	}
	ruling := judge.Misread(expected, answer)
	if answer != "" {
		ruling.Verdict, ruling.Answer = judge.WrongAnswer, answer
	}
	if len(about) > 0 {
		ruling.Position = about[0]
	}
	return ruling
}
