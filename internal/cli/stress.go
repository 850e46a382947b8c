package cli

import (
	"cmp"
	"errors"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	commandline "github.com/plyscope/plyscope/internal/judge/command"
	"github.com/plyscope/plyscope/internal/judge/stress"
)

// stressFlags are the flags that a stress.Config does not hold as they are typed.
type stressFlags struct {
	problemFlags
	limitFlags
	timeLimit, compilerFlags, testsFrom, saveTo string
	fileIO, watch                               bool
}

func newStressCommand() *cobra.Command {
	var (
		config stress.Config
		f      stressFlags
	)
	command := &cobra.Command{
		Use:   "stress (ttt | piece | --rules FILE) [flags] -- SOURCE | COMMAND [ARG...]",
		Short: "Run a solution on many tests and show the simplest that it fails",
		Long: `Stress compiles a source file, or takes a command, and runs it on all cores: first on the
tests of "plyjudge generate", and then on the rest, which for the judge's tic-tac-toe is
all 4,037 positions. It tells of failures as they come, and of a likely cause if nearly
every test fails. At the end it counts the verdicts and draws the simplest failing case.
It exits 0 only if every test passes.

The program runs without a shell, in a scratch folder with its own input.txt and
output.txt. Unless it is a source file to compile or --file-io is given, that folder has
links to your other files. This is no sandbox: it can do all that you can.`,
		Example: `  plyjudge stress piece --watch --fail-fast -- a.cpp
  plyjudge stress ttt --time-limit 3 -- python3 solution.py
  plyjudge stress piece --piece queen --max 1000 --yes First --no Second -- Main.java
  plyjudge stress piece --save failures -- ./solution
  plyjudge stress --rules game.star -- a.cpp`,
		ValidArgs: games.Names(),
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.fill(command, args, &config); err != nil {
				return err
			}
			ctx, stop := interruptible(command.Context())
			defer stop()
			// The programs have no terminal, so it is for us to end them when ours closes, unless under nohup.
			// The same goes for a closed pipe, as to head(1), which would kill us on the spot.
			closings := []os.Signal{syscall.SIGPIPE}
			if !signal.Ignored(syscall.SIGHUP) {
				closings = append(closings, syscall.SIGHUP)
			}
			ctx, release := signal.NotifyContext(ctx, closings...)
			defer release()
			if f.watch {
				return f.watchStress(ctx, command, args, config)
			}
			result, err := f.runStress(ctx, command, config)
			if err == nil && !result.Passed() {
				return exitError(exitFailure)
			}
			return err
		},
	}
	f.register(command)
	f.registerLimits(command)
	flags := command.Flags()
	flags.StringVar(&f.timeLimit, "time-limit", "", "allow each run this `TIME`, such as 2 or 500ms (default: the judge's, 1s for ttt and 2s for piece)")
	flags.IntVar(&config.MemoryLimitMB, "memory-limit", 0, "allow each run so many `MB` (default: the judge's, 256 for ttt and 64 for piece)")
	flags.BoolVar(&f.fileIO, "file-io", false, "use input.txt and output.txt, or with =false the standard streams (default: find out by a trial)")
	flags.StringVar(&f.compilerFlags, "flags", "", "give the compiler these `FLAGS` after the usual ones")
	flags.BoolVar(&config.FailFast, "fail-fast", false, "stop at the first failure")
	flags.Uint64Var(&config.Seed, "seed", judge.DefaultSeed, "choose the tests by the number `N`")
	flags.StringVar(&f.testsFrom, "tests", "", "run only the .in files in `DIR`")
	flags.StringVar(&f.saveTo, "save", "", "write each failure into `DIR` as .in, .ans and .out")
	flags.BoolVar(&f.watch, "watch", false, "test again whenever the program or the rule file is saved, until Ctrl+C")
	return command
}

// fill completes a configuration from the flags and the arguments.
func (f *stressFlags) fill(command *cobra.Command, args []string, config *stress.Config) error {
	start := command.ArgsLenAtDash()
	hasGame := !f.script.given(command) || len(args) > 1 && slices.Contains(games.Names(), args[0])
	if start < 0 && hasGame {
		start = 1
	}
	start = max(start, 0)
	if start >= len(args) || start > 1 || start == 0 && !f.script.given(command) {
		return usageError("expected a game, ttt or piece or --rules FILE, then -- and the source file or command to test")
	}
	config.Command = args[start:]
	problem, err := f.problemOf(command, args[:start])
	if err := cmp.Or(f.validate(), err); err != nil {
		return err
	}
	config.Problem, config.SolverMemoryMB = problem, f.limits.MemoryMB
	config.TimeLimit, err = stress.ParseTimeLimit(f.timeLimit)
	if err != nil {
		return argumentError{err}
	}
	given := command.Flags().Changed
	limit := config.MemoryLimitMB
	if given("memory-limit") && (limit < 1 || limit > stress.MaxMemoryLimitMB) {
		return usageError("--memory-limit is %d, but must be from 1 to %d megabytes", limit, stress.MaxMemoryLimitMB)
	}
	switch {
	case f.fileIO:
		config.FileIO = stress.Files
	case given("file-io"):
		config.FileIO = stress.Streams
	}
	config.CompilerFlags, err = commandline.Split(f.compilerFlags)
	if err != nil && !errors.Is(err, commandline.ErrEmpty) {
		return usageError("--flags: %w", err)
	}
	if len(config.CompilerFlags) > 0 && !commandline.NeedsCompiler(config.Command[0]) {
		return usageError("--flags is for a compiler, but %s needs none", config.Command[0])
	}
	if given("tests") {
		config.Tests, err = judge.LoadTests(command.Context(), problem, f.testsFrom, games.ProblemOf)
		return err
	}
	return nil
}
