package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/kattis"
)

type generateFlags struct {
	problemFlags
	limitFlags
	all, kattis bool
	seed        uint64
}

func newGenerateCommand() *cobra.Command {
	var f generateFlags
	command := &cobra.Command{
		Use:   "generate (ttt | piece | --rules FILE) DIR",
		Short: "Write tests, as .in and .ans files",
		Long: `Generate writes a small set of tests into DIR, each aimed at a usual mistake and named
after it. The same seed gives the same files. Files of the same names are replaced.
A folder that would be left with tests or a package of other rules is refused.
Flags may name other rules, which the files then do not state.`,
		Example: `  plyjudge generate piece tests --seed 7
  plyjudge generate ttt tests --all
  plyjudge generate ttt tests --window 5x5 --line 4
  plyjudge generate piece wythoff --piece queen --yes First --no Second --kattis
  plyjudge generate --rules game.star tests`,
		ValidArgs: games.Names(),
		RunE: func(command *cobra.Command, args []string) error {
			last := len(args) - 1
			if last < 0 || last > 1 || last == 0 && !f.script.given(command) {
				return usageError("expected a game, ttt or piece or --rules FILE, and a folder")
			}
			problem, err := f.problemOf(command, args[:last])
			if err := cmp.Or(f.validate(), err); err != nil {
				return err
			}
			ctx, stop := f.limited(command)
			defer stop()
			return batch.Cause(ctx, f.generate(ctx, command, problem, args[last]))
		},
	}
	f.register(command)
	f.registerLimits(command)
	command.Flags().BoolVar(&f.all, "all", false, "write all 4,037 tic-tac-toe positions or, under other rules, a larger set")
	command.Flags().BoolVar(&f.kattis, "kattis", false, "write a whole Kattis problem folder, with validators")
	command.Flags().Uint64Var(&f.seed, "seed", judge.DefaultSeed, "choose the tests by the number `N`")
	return command
}

func (f *generateFlags) generate(ctx context.Context, command *cobra.Command, problem judge.Problem, folder string) error {
	problem, err := judge.WithMax(ctx, problem)
	if err != nil {
		return err
	}
	solver := games.NewSolver(f.limits)
	tests, err := f.choose(ctx, solver, problem)
	if err != nil {
		return err
	}
	if err := f.refuseMixing(ctx, solver, problem, tests, folder); err != nil {
		return err
	}
	save := judge.SaveTests
	if f.kattis {
		save = kattis.Write
	}
	if err := save(ctx, solver, problem, tests, folder); err != nil {
		return err
	}
	rules := ""
	if !problem.About().UsualRules {
		rules = fmt.Sprintf(" of %v", problem)
	}
	command.PrintErrf("Wrote %d tests%s to %s\n", len(tests), rules, folder)
	return nil
}

func (f *generateFlags) choose(ctx context.Context, solver games.Solver, problem judge.Problem) ([]judge.Test, error) {
	strong, err := judge.MakeTests(ctx, solver, problem, judge.Strong, f.seed)
	if err != nil || !f.all {
		return strong, err
	}
	rest, err := judge.MakeTests(ctx, solver, problem, judge.Rest, f.seed)
	switch {
	case err == nil && len(rest) == 0:
		return nil, usageError("--all is for ttt only, or for a piece that --piece names")
	case problem.About().UsualRules:
		return rest, err // which has every position
	}
	return append(strong, rest...), err
}
