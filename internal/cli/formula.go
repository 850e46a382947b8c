package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/question"
	"github.com/plyscope/plyscope/internal/judge"
)

type formulaFlags struct {
	workFlags
	answerFlags
	rules        judge.TableFlags
	script       scriptFlag
	grundy       bool
	test, format string
}

func newFormulaCommand() *cobra.Command {
	f := formulaFlags{rules: games.NewTableFlags()}
	command := &cobra.Command{
		Use:   "formula",
		Short: "Find who wins as a formula, prove it for every size, and write the solution",
		Long: `Find a formula for "the first player wins" from the moves alone, and prove it for
every size. With no flags, the game is Codeforces 36D for every k. A rule file must be
plain, with integer arguments. If its main calls grundy, --grundy is on.

The status is one of:

  proved     right for all sizes, within the scope that is stated
  observed   right on the range that is stated, and the prover could not decide
  refuted    wrong on the position that is given
  none       no formula was found, or the tested one could not be judged

The exit code is 0 only for proved and observed, and only those give a solution.
One that is found is for every k, since its input gives k.
smt2 is the induction for Z3, which answers unsat to all of it if the formula is right.`,
		Example: `  plyjudge formula
  plyjudge formula --piece knight --misere --yes Alice --no Bob -o knight.cpp
  plyjudge formula --piece rook --grundy
  plyjudge formula --rules game.star -o game.py
  plyjudge formula --k 5000 --test '(n + m) % 2 == 1'
  plyjudge formula --piece king --format smt2 | z3 -in`,
		Args: cobra.NoArgs,
		RunE: f.run,
	}
	flags := command.Flags()
	addFlags(command, f.rules)
	f.script.register(command)
	flags.BoolVar(&f.grundy, "grundy", false, "ask for the Grundy value, and not only who wins")
	flags.StringVar(&f.test, "test", "", "judge your own `FORMULA`, written as in C++ or Python")
	flags.StringVar(&f.format, "format", "", "`FORMAT` of the result: text, json, cpp, python or smt2 (default: by the suffix of -o, or text)")
	f.answerFlags.register(command)
	f.workFlags.register(command)
	_ = command.RegisterFlagCompletionFunc("test", cobra.NoFileCompletions)
	completeWith(command, "format", slices.Sorted(maps.Values(formulaFormats)))
	return command
}

func (f *formulaFlags) run(command *cobra.Command, _ []string) error {
	f.format = cmp.Or(strings.ToLower(f.format), formulaFormats[strings.ToLower(filepath.Ext(f.output))], "text")
	if !slices.Contains(slices.Collect(maps.Values(formulaFormats)), f.format) {
		return usageError("--format is %q, but must be one of text, json, cpp, python, smt2", f.format)
	}
	answers, err := f.answers(command)
	if err := cmp.Or(err, f.validate()); err != nil {
		return err
	}
	asked, err := f.question(command)
	if err != nil {
		return err
	}
	var typed *formula.Expr
	if command.Flags().Changed("test") {
		typed, err = asked.Parse(f.test)
		if err != nil {
			return usageError("--test: %w", err)
		}
	} else if f.format == "cpp" || f.format == "python" {
		asked.Fixed = nil // since the input gives k
	}
	ctx, stop := f.limited(command)
	defer stop()
	verdict := f.judge(ctx, command.ErrOrStderr(), asked, typed)
	if errors.Is(context.Cause(ctx), errInterrupted) {
		return errInterrupted
	}
	text, err := f.write(ctx, asked, verdict, answers)
	if err != nil {
		return err
	}
	if err := f.emit(command, text); err != nil {
		return err
	}
	// A solution or a script is seldom read, so any doubt about it is told too.
	if f.format != "text" && f.format != "json" && verdict.Status != proof.Proved {
		command.PrintErrln("plyjudge: note:", asked.Sentence(verdict))
	}
	if !question.Holds(verdict) {
		return exitError(exitFailure)
	}
	return nil
}

func (f *formulaFlags) question(command *cobra.Command) (question.Question, error) {
	script, err := f.script.load(command, "yes", "no")
	if err != nil {
		return question.Question{}, err
	}
	asked, err := f.rules.Question()
	if script != nil {
		asked = script.Question()
	}
	if command.Flags().Changed("grundy") {
		asked.Grundy = f.grundy
	}
	switch {
	case err != nil:
		return asked, argumentError{err}
	case asked.Game == nil:
		return asked, fmt.Errorf("no formula can be proved: %w", asked.NoGame)
	case f.grundy && asked.Game.Misere:
		return asked, usageError("--grundy: misère play has no Grundy values")
	}
	return asked, nil
}

// judge finds a formula if none was typed.
func (f *formulaFlags) judge(ctx context.Context, stderr io.Writer, asked question.Question, typed *formula.Expr) proof.Verdict {
	options := asked.Options()
	options.MemoryMB = f.limits.MemoryMB
	if isTerminal(stderr) {
		line := &statusLine{terminal: stderr}
		defer line.show("")
		options.Progress = line.show
	}
	if typed == nil {
		return proof.Find(ctx, asked.Game, options)
	}
	return proof.Test(ctx, asked.Game, typed, options)
}

func (f *formulaFlags) emit(command *cobra.Command, text string) error {
	write := func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
	if f.toStandardOutput() {
		return write(command.OutOrStdout())
	}
	return batch.WriteFile(f.output, write)
}
