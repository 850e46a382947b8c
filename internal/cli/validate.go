package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/testlib"
	"github.com/plyscope/plyscope/internal/safefile"
)

type validateFlags struct {
	juryFlags
	overviewTo, markupTo, caseTo string
	testCase                     int
}

func newValidateCommand() *cobra.Command {
	var f validateFlags
	command := &cobra.Command{
		Use:   "validate [FILE...]",
		Short: "Check that an input has exactly the judge's format and limits",
		Long: `Validate checks that each FILE, or standard input, is an input that the judge of either
game could give, byte for byte: single spaces, a line feed after every line, and nothing
else. It names the line of the first fault. Flags may name other rules, or a rule file.

It exits 0 if all are valid and 3 if not; with --kattis, 42 and 43. Wrong usage or an
unreadable file always gives 3. With --kattis, unknown flags are ignored, and so are
arguments that neither name a file nor end in .in.`,
		Example: `  plyjudge validate tests/*.in
  plyjudge validate --piece queen --max 1000 tests/01.in
  plyjudge validate --kattis < tests/01.in`,
	}
	flags := command.Flags()
	flags.BoolVar(&f.kattis, "kattis", false, "exit 42 or 43")
	flags.StringVar(&f.overviewTo, "testOverviewLogFileName", "", "write testlib's list of the limits that are reached to `FILE`")
	flags.StringVar(&f.markupTo, "testMarkupFileName", "", "write the input with testlib's tag before each board to `FILE`")
	flags.IntVar(&f.testCase, "testCase", 0, "print the piece's board number `N`, as testlib does")
	flags.StringVar(&f.caseTo, "testCaseFileName", "stdout", "write the board of --testCase to `FILE`")
	return f.forJudgeSystems(command, func(problem judge.Problem, args []string) (int, error) { return f.run(command, problem, args) })
}

func (f *validateFlags) run(command *cobra.Command, problem judge.Problem, args []string) (code int, err error) {
	paths := f.paths(command, args)
	given := firstGiven(command, "testOverviewLogFileName", "testMarkupFileName", "testCase")
	if given != "" && len(paths) > 1 {
		return 0, usageError("--%s takes one FILE at most", given)
	}
	if command.Flags().Changed("testCase") && f.testCase < 1 {
		return 0, usageError("--testCase is %d, but must be 1 or more", f.testCase)
	}
	problem, err = judge.WithMax(command.Context(), problem)
	if err != nil {
		return 0, err
	}
	worst := testlib.OK
	for _, path := range paths {
		outcome, failure := f.validate(command, problem, path)
		worst, err = max(worst, outcome), errors.Join(err, failure)
	}
	return f.exitCode(worst), err
}

// paths has "" for standard input. Kattis passes the input there, with any arguments that the problem has.
func (f *validateFlags) paths(command *cobra.Command, args []string) []string {
	var paths []string
	dash := command.ArgsLenAtDash()
	for i, arg := range args {
		info, err := os.Stat(arg)
		meantAsFile := err == nil && !info.IsDir() || filepath.Ext(arg) == ".in"
		if f.kattis && (!meantAsFile || dash >= 0 && i >= dash) {
			f.ignored = append(f.ignored, arg)
		} else {
			paths = append(paths, arg)
		}
	}
	if len(paths) == 0 {
		return []string{""}
	}
	return paths
}

func (f *validateFlags) validate(command *cobra.Command, problem judge.Problem, path string) (testlib.Outcome, error) {
	text, err := judge.ReadStart(path, command.InOrStdin(), importexport.MaxBytes+1)
	if err != nil {
		return testlib.Fail, err
	}
	place := ""
	if path != "" {
		place = path + ": "
	}
	problem = cmp.Or(problem, games.ProblemOfInput(text))
	input, fault := judge.Validate(problem, text)
	if errors.Is(fault, judge.ErrRules) {
		return testlib.Fail, fault
	}
	if len(text) > importexport.MaxBytes {
		fault = fmt.Errorf("the input is longer than %d MiB", importexport.MaxBytes>>20)
	}
	if fault != nil {
		command.PrintErrln(testlib.Result{Outcome: testlib.Fail, Message: place + fault.Error()})
		return testlib.Fail, nil //nolint:nilerr // a fault is a verdict, and no failure of ours
	}
	if err := f.writeLogs(command, input, path); err != nil {
		return testlib.Fail, err
	}
	command.PrintErrln(testlib.Result{Message: fmt.Sprintf("%sa valid %s input", place, problem.About().Game.About().Adjective)})
	return testlib.OK, nil
}

func (f *validateFlags) writeLogs(command *cobra.Command, input judge.ValidInput, source string) (err error) {
	stdin, _ := command.InOrStdin().(*os.File)
	for _, log := range [...]struct{ path, text string }{
		{f.overviewTo, testlib.Overview(input)}, {f.markupTo, testlib.Markup(input)}, {f.caseTo, testlib.TestCase(input, f.testCase)},
	} {
		switch {
		case err != nil, log.path == "", log.text == "":
		case log.path == "stdout":
			_, err = io.WriteString(command.OutOrStdout(), log.text)
		case log.path == "stderr":
			_, err = io.WriteString(command.ErrOrStderr(), log.text)
		case safefile.IsInput(log.path, source), stdin != nil && safefile.IsOpenInput(log.path, stdin):
			err = fmt.Errorf("writing %s would overwrite the input", log.path)
		default:
			err = judge.WriteFile(log.path, []byte(log.text))
		}
	}
	return err
}
