// Package rulejudge is a rule file as a contest's problem. The file's one main reads, validates,
// generates and shrinks inputs, by what stands behind its reads: a reader, a validator or a draft.
package rulejudge

import (
	"context"
	_ "embed"
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/rulegame"
	"github.com/plyscope/plyscope/internal/judge"
)

// maxFileBytes is more than any rule file may have, so that an endless one is not read whole.
const maxFileBytes = 4 << 20

//go:embed statement.tex.tmpl
var statement string

type problem struct{ rules *rulefile.Rules }

// Load reads a rule file.
func Load(path string) (judge.Script, error) {
	text, err := judge.ReadStart(path, nil, maxFileBytes)
	if err != nil {
		return nil, err
	}
	rules, err := rulefile.Load(path, string(text))
	if err != nil {
		return nil, err
	}
	return problem{rules}, nil
}

// ProblemOf returns the problem of a position's rule file, or nil for another game's.
func ProblemOf(position analysis.Position) judge.Problem {
	own, ok := position.(rulefile.Position)
	if !ok {
		return nil
	}
	return problem{own.Rules()}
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

// needMain is nil for a file that has one.
func (p problem) needMain() error {
	if p.rules.HasMain() {
		return nil
	}
	return fmt.Errorf(`%s has no main, which states the judge's format: add "def main():" with a line such as `+
		`"print(wins(%s))", or use analyze --at or table, which need none`, p.rules.Name(), sampleReads(len(p.rules.Arguments())))
}

func sampleReads(count int) string {
	return strings.Repeat("read(0, 100), ", max(count-1, 0)) + "readln(0, 100)"
}

// replies are the lines that main prints for a test.
func (p problem) replies(ctx context.Context, solver game.Solver, test judge.Test) ([]judge.Reply, error) {
	if test.Replies != nil {
		return test.Replies, nil
	}
	record := &transcript{}
	err := p.read(ctx, newReader(strings.NewReader(test.Input), "the input"), rulefile.Run{Oracle: watched{oracleOf(solver), record.ask}, Output: record})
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
	printed := judge.NewTokens(output)
	ruling := judge.Ruling{Message: "the output is what main prints"}
	for i, reply := range replies {
		if fault, found := firstFault(reply, printed); found {
			if len(replies) > 1 {
				fault.Message = fmt.Sprintf("line %d of %d: %s", i+1, len(replies), fault.Message)
			}
			ruling = fault
			break
		}
	}
	if extra := printed.Next(); extra != "" && ruling.Verdict == judge.Accepted {
		ruling = judge.Misread("the end of the output", extra)
	}
	if ruling.Position == nil && len(test.Positions) > 0 {
		ruling.Position = test.Positions[0]
	}
	return judge.Report{ruling}, nil
}

// firstFault takes a line's tokens from an output.
func firstFault(reply judge.Reply, printed *judge.Tokens) (fault judge.Ruling, found bool) {
	const longestPosition = 60
	right := tokensOf(reply.Text)
	for i, token := range right {
		got := printed.Next()
		if got == token {
			continue
		}
		// A line is one answer, unless it has a token for each position.
		expected, answer, about := strings.Join(right, " "), strings.Join(append(right[:i:i], got), " "), reply.Positions
		if len(about) == len(right) {
			expected, answer, about = token, got, about[i:i+1]
		} else {
			rest := strings.Fields(printed.RestOfLine())
			answer = strings.Join(append([]string{answer}, rest[:min(len(rest), len(right)-i-1)]...), " ")
		}
		expected = judge.Quote(expected)
		if len(about) == 1 && len(fmt.Sprint(about[0])) <= longestPosition {
			expected += fmt.Sprintf(" at %v", about[0])
		}
		fault = judge.Misread(expected, got)
		if got != "" {
			fault = judge.Misread(expected, answer)
			fault.Verdict, fault.Answer = judge.WrongAnswer, answer
		}
		if len(about) > 0 {
			fault.Position = about[0]
		}
		return fault, true
	}
	return judge.Ruling{}, false
}

// tokensOf cuts a text as an output is cut.
func tokensOf(text string) (all []string) {
	tokens := judge.NewTokens([]byte(text))
	for token := tokens.Next(); token != ""; token = tokens.Next() {
		all = append(all, token)
	}
	return all
}
