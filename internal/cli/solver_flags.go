package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/safefile"
)

// solverFlags are those that solve and analyze share.
type solverFlags struct {
	workFlags
	rules  []judge.RuleFlags
	script scriptFlag
	// Only analyze has --at and --no-key.
	at    string
	noKey bool
	// studied has the cases that came from studies, by their index in the input.
	studied map[int]study.Case
	// keepIllegal lets their illegal boards through, for a caller that asks each case about that.
	keepIllegal bool
}

func (f *solverFlags) register(command *cobra.Command) {
	f.workFlags.register(command)
	command.Flags().IntVar(&f.limits.Threads, "threads", 0, "search on `N` threads (default: all cores)")
	f.rules = addRuleFlags(command)
	f.script.register(command)
}

// load checks the flags, reads the input, and tells of its notices and faults.
func (f *solverFlags) load(command *cobra.Command, paths []string) (*solverRun, error) {
	var options importexport.Options
	for _, rules := range f.rules {
		if err := rules.Configure(&options); err != nil {
			return nil, argumentError{err}
		}
	}
	if err := f.checkPaths(command, paths); err != nil {
		return nil, err
	}
	input, err := f.read(command, paths, options)
	if err != nil {
		return nil, err
	}
	printNotices(command, input.Notices)
	for _, err := range input.Errors {
		command.PrintErrln("plyjudge:", err)
	}
	for _, rules := range f.rules {
		if err := rules.Amend(input); err != nil {
			return nil, argumentError{err}
		}
	}
	if len(input.Cases) == 0 {
		return nil, exitError(exitFailure)
	}
	for _, rules := range f.rules {
		noteUnused(command, namesOf(rules), input.Cases, func(g game.Game) bool { return g == rules.Game() })
	}
	return &solverRun{command: command, flags: f, solver: games.NewSolver(f.limits), cases: input.Cases, partlyRead: len(input.Errors) > 0}, nil
}

// checkPaths refuses what is wrong with the flags and the paths, as far as that shows before any is read.
func (f *solverFlags) checkPaths(command *cobra.Command, paths []string) error {
	stdin, isFile := command.InOrStdin().(*os.File)
	overwrites := safefile.IsInput(f.output, paths...) || readsStdin(paths) && isFile && safefile.IsOpenInput(f.output, stdin)
	switch {
	case len(paths) > 1 && slices.Contains(paths, standardStream):
		return usageError("standard input (-) cannot be read along with other paths")
	case overwrites && !f.toStandardOutput():
		return f.overwriteError()
	}
	return f.validate()
}

func (f *solverFlags) overwriteError() error {
	return usageError("-o %s would overwrite the input", f.output)
}

func printNotices(command *cobra.Command, notices []importexport.Notice) {
	for _, notice := range notices {
		command.PrintErrln("plyjudge: note:", notice)
	}
}

// noteUnused tells the user if one of some flags is given, but they apply to the game of no case.
func noteUnused(command *cobra.Command, names []string, cases []importexport.Case, applyTo func(game.Game) bool) {
	isUsed := func(c importexport.Case) bool { return applyTo(games.Of(c.Position).Game()) }
	if firstGiven(command, names...) != "" && !slices.ContainsFunc(cases, isUsed) {
		command.PrintErrf("plyjudge: note: --%s do not apply to %s\n", strings.Join(names, " and --"), games.Of(cases[0].Position).Game().About().Noun)
	}
}

func isMisere(command *cobra.Command) bool {
	misere, _ := command.Flags().GetBool("misere")
	return misere
}

func readsStdin(paths []string) bool { return len(paths) == 0 || paths[0] == standardStream }

// read also refuses an output that is a file within a folder that was read.
func (f *solverFlags) read(command *cobra.Command, paths []string, options importexport.Options) (importexport.Input, error) {
	script, err := f.script.load(command)
	if err != nil {
		return importexport.Input{}, err
	}
	if script != nil {
		return f.readScript(command, script, paths)
	}
	reader := f.newReader(options, isMisere(command))
	if readsStdin(paths) {
		reader.Read(promptedStdin(command), "stdin")
		return reader.Input, nil
	}
	reader.ReadPaths(paths)
	input := reader.Input
	sources := slices.Clone(paths)
	for _, c := range input.Cases {
		if c.Source != sources[len(sources)-1] {
			sources = append(sources, c.Source)
		}
	}
	for _, err := range input.Errors {
		sources = append(sources, err.Source)
	}
	if !f.toStandardOutput() && safefile.IsInput(f.output, sources...) {
		return input, f.overwriteError()
	}
	return input, nil
}
