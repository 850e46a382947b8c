package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/testlib"
	"github.com/plyscope/plyscope/internal/safefile"
)

type checkFlags struct {
	juryFlags
	limitFlags
	appes bool
	// The files that are not given are "".
	input, output, answer, report string
}

func newCheckCommand() *cobra.Command {
	var f checkFlags
	command := &cobra.Command{
		Use:   "check INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
		Short: "Judge a contestant's output, as a testlib or Kattis checker",
		Long: `Check judges a contestant's OUTPUT for an INPUT of either game. Any optimal move is
right. The jury's ANSWER is not needed, but is checked too if it is given and not empty.
The verdict goes to standard error, and to REPORT: with -appes, as testlib's XML.
Flags may name other rules. With --rules, the tokens must be those that main prints.

  exit 0  ok
  exit 1  wrong answer
  exit 2  wrong output format
  exit 3  FAIL: bad input, a wrong jury answer, a timeout, or wrong usage

With --kattis the arguments are INPUT ANSWER FEEDBACK_DIR and the output is on standard
input. The exit code is 42 (accepted), 43 (rejected) or 3, and the verdict also goes
to FEEDBACK_DIR/judgemessage.txt. Further arguments and unknown flags are ignored.`,
		Example: `  plyjudge check 01.in mine.out
  plyjudge check --piece queen --yes First --no Second 01.in mine.out
  plyjudge check --kattis 01.in 01.ans feedback/ < mine.out`,
	}
	command.Flags().BoolVar(&f.kattis, "kattis", false, "take INPUT ANSWER FEEDBACK_DIR < OUTPUT, and exit 42 or 43")
	command.Flags().BoolVar(&f.appes, "appes", false, "write REPORT as XML; also spelled -appes")
	f.registerLimits(command)
	return f.forJudgeSystems(command, func(problem judge.Problem, args []string) (int, error) {
		// Out of memory, Go would exit with 2, which blames the contestant. A signal blames the jury.
		debug.SetTraceback("crash")
		if err := cmp.Or(f.validate(), f.takePaths(args)); err != nil {
			return 0, argumentError{err}
		}
		outcome, err := f.check(command, problem)
		return f.exitCode(outcome), err
	})
}

func (f *checkFlags) takePaths(args []string) error {
	var paths [4]string
	copy(paths[:], args)
	f.input, f.output, f.answer, f.report = paths[0], paths[1], paths[2], paths[3]
	switch {
	case f.kattis && len(args) < 3:
		return errors.New("expected INPUT ANSWER FEEDBACK_DIR after --kattis")
	case f.kattis:
		f.output, f.answer, f.report = "", args[1], filepath.Join(args[2], "judgemessage.txt")
		f.ignored = append(f.ignored, args[3:]...)
	case len(args) < 2 || len(args) > len(paths) || f.appes && f.report == "":
		return errors.New("expected INPUT OUTPUT [ANSWER [REPORT [-appes]]]")
	case f.output == "":
		return errors.New("OUTPUT is empty")
	}
	return nil
}

// check judges the output and publishes the verdict. An error is the jury's failure.
func (f *checkFlags) check(command *cobra.Command, problem judge.Problem) (testlib.Outcome, error) {
	if safefile.IsInput(f.report, f.input, f.output, f.answer) {
		return testlib.Fail, fmt.Errorf("the report would overwrite %s", f.report)
	}
	checker := cmp.Or[judge.Checker](problem, games.AnyGame{})
	ctx, stop := withTimeout(command.Context(), f.timeout)
	defer stop()
	test, notices, err := judge.ReadTest(ctx, checker, f.input)
	if err == nil && problem != nil {
		wanted := problem.About().Game
		if slices.ContainsFunc(test.Positions, func(position analysis.Position) bool { return wanted.Board(position) == nil }) {
			err = fmt.Errorf("%s is no %s input, which the flags call for", f.input, wanted.About().Adjective)
		}
	}
	var ruling judge.Ruling
	if err == nil {
		ruling, err = f.rule(ctx, command, checker, test)
	}
	result := testlib.ResultOf(ruling)
	if err != nil {
		result = testlib.Result{Outcome: testlib.Fail, Message: err.Error()}
	}
	if err := errors.Join(err, f.writeReport(result)); err != nil {
		return testlib.Fail, err
	}
	command.PrintErrln(result)
	// After the verdict, because judge systems show the first line.
	for _, notice := range notices {
		command.PrintErrln(notice)
	}
	return result.Outcome, nil
}

func (f *checkFlags) writeReport(result testlib.Result) error {
	switch {
	case f.report == "":
		return nil
	case f.appes && !f.kattis:
		return judge.WriteFile(f.report, fmt.Appendln(nil, result.XML()))
	default:
		return judge.WriteFile(f.report, fmt.Appendln(nil, result))
	}
}

func (f *checkFlags) rule(ctx context.Context, command *cobra.Command, checker judge.Checker, test judge.Test) (judge.Ruling, error) {
	solver := games.NewSolver(f.limits)
	ruleOn := func(output []byte) (judge.Ruling, error) {
		stderr := command.ErrOrStderr()
		if isTerminal(stderr) {
			defer startSearchBar(stderr, solver.Nodes).stop()
		}
		report, err := checker.Judge(ctx, solver, test, output)
		if err != nil {
			return judge.Ruling{}, fmt.Errorf("%s: %w", f.input, batch.Cause(ctx, err))
		}
		return report.Decisive(), nil
	}
	if err := checkJuryAnswer(f.answer, ruleOn); err != nil {
		return judge.Ruling{}, err
	}

	output, readErr := judge.ReadOutput(f.output, command.InOrStdin())
	ruling, err := ruleOn(output)
	switch {
	case err != nil:
		return judge.Ruling{}, err
	case errors.Is(readErr, fs.ErrNotExist):
		// As in testlib: a program that should write output.txt and does not is at fault.
		return judge.Ruling{Verdict: judge.WrongFormat, Message: "there is no file " + f.output}, nil
	case errors.Is(readErr, judge.ErrOutputTooLong):
		return judge.Ruling{Verdict: judge.WrongFormat, Message: readErr.Error()}, nil
	}
	return ruling, readErr
}

func checkJuryAnswer(path string, ruleOn func([]byte) (judge.Ruling, error)) error {
	if path == "" {
		return nil
	}
	answer, err := judge.ReadOutput(path, nil)
	if err != nil || judge.Blank(answer) {
		return err
	}
	ruling, err := ruleOn(answer)
	if err == nil && ruling.Verdict != judge.Accepted {
		return fmt.Errorf("the jury's answer in %s is wrong: %s", path, ruling.Message)
	}
	return err
}
