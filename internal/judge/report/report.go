// Package report words the result of a stress run for a terminal.
package report

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/stress"
	"github.com/plyscope/plyscope/internal/words"
)

// The most of a program's own text that is shown.
const (
	shownLines = 22
	shownWidth = 100
)

const labelWidth = 16

// page is a report as it grows.
type page struct {
	strings.Builder
	problem judge.Problem
	color   bool
}

// Text gives the counts by verdict, the time and memory used, and the simplest failure with its board.
func Text(ctx context.Context, solver game.Solver, result stress.Result, color bool) (string, error) {
	p := &page{problem: result.Problem, color: color}
	p.summary(result)
	if len(result.Failures) == 0 {
		return p.String(), nil
	}
	err := p.failure(ctx, solver, result.Failures[0])
	p.otherVerdicts(result.Failures)
	p.hint(result.Hint)
	return p.String(), err
}

// otherVerdicts gives a line to the simplest failure of each kind but the first.
func (p *page) otherVerdicts(failures []stress.Failure) {
	told := map[judge.Verdict]bool{failures[0].Verdict: true}
	for _, failure := range failures {
		if told[failure.Verdict] {
			continue
		}
		if len(told) == 1 {
			fmt.Fprintln(p, "\nIt also fails in other ways.")
		}
		told[failure.Verdict] = true
		p.brief(failure)
	}
}

func (p *page) brief(failure stress.Failure) {
	fmt.Fprintf(p, "%s on %s: %s\n", p.alarm(failure.Verdict.String()), failure.Test.Name, failure.Message)
}

func (p *page) hint(hint judge.Hint) {
	if hint.Text == "" {
		return
	}
	fmt.Fprintf(p, "\nHint: %s\n", hint.Text)
	switch own := hint.Answers; {
	case own == nil:
	case own.IgnoreCase:
		fmt.Fprintln(p, "If its judge takes those answers, test it with --ignore-case")
	default:
		fmt.Fprintf(p, "If its judge takes those answers, test it with --yes %s --no %s\n", shellWord(own.Yes), shellWord(own.No))
	}
}

// shellWord quotes a program's text, so that a shell does not act on it when it is pasted.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

var plainWord = regexp.MustCompile(`^[\w.+-]+$`)

func (p *page) summary(result stress.Result) {
	switch {
	case result.Passed():
		passed := words.Plural(result.Total, "Passed the one test.", "Passed all %d tests.")
		fmt.Fprintln(p, words.Paint(passed, analysis.Win, p.color), result.Problem.Extent(result.Tests))
	case result.Done == result.Total:
		fmt.Fprintln(p, p.alarm(words.Plural(result.Total, "Failed %[2]d of %[1]d test.", "Failed %[2]d of %[1]d tests.", len(result.Failures))))
	case result.GaveUp():
		fmt.Fprintln(p, p.alarm(words.Format("Gave up after %d of %d tests, because %d reached the time limit.",
			result.Done, result.Total, result.Counts[judge.TimeLimit])))
	default:
		fmt.Fprintln(p, p.alarm(words.Plural(result.Total, "Stopped after %[2]d of %[1]d test.", "Stopped after %[2]d of %[1]d tests.", result.Done)))
	}
	fmt.Fprintln(p)
	for i, count := range result.Counts {
		verdict := judge.Verdict(i)
		row := fmt.Sprintf("%-*s%5s", labelWidth, verdict, words.Number(count))
		if count > 0 && verdict != judge.Accepted {
			row = p.alarm(row)
		}
		fmt.Fprintln(p, " ", row)
	}
	if result.Done > 0 {
		fmt.Fprintf(p, "  %-*s%5s ms of %s allowed, on %s\n", labelWidth, "slowest run",
			milliseconds(result.Slowest), milliseconds(result.TimeLimit), result.SlowestTest)
		fmt.Fprintf(p, "  %-*s%5s ms\n", labelWidth, "most CPU time", milliseconds(result.CPU))
		fmt.Fprintf(p, "  %-*s%5s MB of %s allowed\n", labelWidth, "peak memory", words.Number(result.PeakMB), words.Number(result.MemoryLimitMB))
	}
}

func (p *page) headline(which string, failure stress.Failure) {
	origin := "test " + failure.Test.Name
	switch {
	case failure.Shrunk && failure.Test.Input != "":
		origin = "an input shrunk from " + origin
	case failure.Shrunk:
		origin = "a board shrunk from " + origin
	}
	fmt.Fprintf(p, "The %s failure is %s.\n%s: %s\n", which, origin, p.alarm(failure.Verdict.String()), failure.Message)
}

func (p *page) failure(ctx context.Context, solver game.Solver, failure stress.Failure) error {
	fmt.Fprintln(p)
	p.headline("simplest", failure)
	if failure.OnlyTogether && failure.Verdict == judge.WrongAnswer {
		fmt.Fprintln(p, "Alone, that board did not get this wrong answer. Is something left over from the one before?")
	}
	right, err := p.problem.Solve(ctx, solver, failure.Test)
	var exhibit judge.Exhibit
	if exhibitor, ok := p.problem.(judge.Exhibitor); ok && err == nil {
		exhibit, err = exhibitor.Exhibit(ctx, solver, failure.Ruling, p.color)
	}
	if err != nil {
		return err
	}
	fmt.Fprintln(p)
	if len(failure.Test.Positions) == 1 && len(exhibit.Drawing) > 0 {
		for _, line := range exhibit.Drawing {
			fmt.Fprintln(p, " ", strings.TrimRight(line, " "))
		}
		fmt.Fprintln(p)
	}
	p.input(failure)
	switch {
	case failure.Verdict != judge.WrongAnswer:
		p.field("its output", shown(failure.Output)...)
	case exhibit.Refutation != "":
		p.field("its answer", exhibit.Refutation)
	default:
		p.field("its answer", shown(p.inARow(failure.Output))...)
	}
	switch len(exhibit.Right) {
	case 0:
		p.field("right answer", shown(p.inARow(string(right)))...)
	case 1:
		p.field("right answer", exhibit.Right...)
	default:
		p.field("right answers", exhibit.Right...)
	}
	if strings.TrimSpace(failure.Log) != "" {
		p.field("it also printed", shown(failure.Log)...)
	}
	return nil
}

func (p *page) input(failure stress.Failure) {
	input, _ := failure.Test.Text() // the program has been given it
	p.field("input", shown(string(input))...)
}

// inARow puts answers on one line, unless they may be phrases, which would run together.
func (p *page) inARow(answers string) string {
	options := judge.OptionsOf(p.problem)
	_, isList := p.problem.(judge.Lister)
	if !isList || strings.Contains(options.Yes+options.No, " ") {
		return answers
	}
	return strings.Join(strings.Fields(answers), " ")
}

// field writes lines in a column, with a label beside the first.
func (p *page) field(label string, lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(p, strings.TrimRight(fmt.Sprintf("  %-*s%s", labelWidth+1, label, line), " "))
		label = ""
	}
}

func (p *page) alarm(text string) string { return words.Paint(text, analysis.Loss, p.color) }

// shown cuts a program's text down to size, and keeps it from steering the terminal.
func shown(text string) []string {
	if strings.TrimSpace(text) == "" {
		return []string{"(nothing)"}
	}
	lines := strings.Split(strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n")
	if len(lines) > shownLines {
		const half = shownLines / 4
		lines = append(append(lines[:half:half], "..."), lines[len(lines)-half:]...)
	}
	for i, line := range lines {
		runes := []rune(strings.ReplaceAll(line, "\t", "    "))
		if len(runes) > shownWidth {
			runes = append(runes[:shownWidth], []rune("...")...)
		}
		for j, r := range runes {
			if !unicode.IsGraphic(r) {
				runes[j] = unicode.ReplacementChar
			}
		}
		lines[i] = string(runes)
	}
	return lines
}

func milliseconds(d time.Duration) string {
	return words.Number((d + time.Millisecond - 1).Milliseconds())
}
