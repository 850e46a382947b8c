package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/number"
)

// problemFlags name a problem other than the judges' own.
type problemFlags struct {
	rules  []judge.RuleFlags
	script scriptFlag
	answerFlags
	longest, boards string
}

func (f *problemFlags) register(command *cobra.Command) {
	f.rules = addRuleFlags(command)
	f.script.register(command)
	f.answerFlags.register(command)
	flags := command.Flags()
	flags.StringVar(&f.longest, "max", "", "the piece's boards have sides up to `N` (default: 10^9, or what is quick for the piece)")
	flags.StringVar(&f.boards, "max-boards", "", "an input of the piece has up to `T` boards (default 20)")
	flags.BoolVar(&f.typed.IgnoreCase, "ignore-case", false, "accept the piece's answers in upper or lower case")
}

// problemOf returns what the flags ask for in the game that some arguments name. That is one word, or none with --rules.
func (f *problemFlags) problemOf(command *cobra.Command, words []string) (judge.Problem, error) {
	switch {
	case f.script.given(command) && len(words) > 0:
		return nil, usageError("--rules names the game, so leave out %q", words[0])
	case f.script.given(command):
		return f.problem(command, nil)
	}
	named, err := games.Named(strings.Join(words, " "))
	if err != nil {
		return nil, usageError("%w; a rule file goes after --rules", err)
	}
	return f.problem(command, named)
}

// problem takes a nil game for the one whose flags are given. If there is none, the problem is nil too.
func (f *problemFlags) problem(command *cobra.Command, named game.Game) (judge.Problem, error) {
	if f.script.given(command) {
		return f.script.load(command, optionFlags()...)
	}
	var chosen judge.RuleFlags
	chosenBy := ""
	for _, rules := range f.rules {
		about, names := rules.Game().About(), namesOf(rules)
		if takesOptions(rules.Game()) {
			names = append(names, optionFlags()...)
		}
		given := firstGiven(command, names...)
		switch {
		case given == "" && rules.Game() != named:
		case named != nil && rules.Game() != named:
			return nil, usageError("--%s does not apply to %s", given, named.About().Noun)
		case chosen != nil:
			return nil, usageError("--%s is for %s, but --%s is for %s", chosenBy, chosen.Game().About().Noun, given, about.Noun)
		default:
			chosen, chosenBy = rules, given
		}
	}
	if chosen == nil {
		return nil, nil
	}
	problem, err := chosen.Problem()
	if err != nil {
		return nil, argumentError{err}
	}
	options, err := f.options(command)
	return judge.With(problem, options), err
}

// optionFlags names those that make judge.Options.
func optionFlags() []string { return []string{"max", "max-boards", "yes", "no", "ignore-case"} }

// takesOptions reports whether a game's problems are of the kind that has judge.Options.
func takesOptions(g game.Game) bool {
	return slices.ContainsFunc(games.UsualProblems(), func(problem judge.Problem) bool {
		_, ok := problem.(judge.YesOrNo)
		return ok && problem.About().Game == g
	})
}

func (f *problemFlags) options(command *cobra.Command) (judge.Options, error) {
	longest, badLongest := number.Parse(f.longest)
	boards, badBoards := number.Parse(f.boards)
	answers, err := f.answers(command)
	switch {
	case command.Flags().Changed("max") && (badLongest != nil || longest < 1 || longest > judge.MaxSide):
		err = usageError("--max is %q, but must be a number from 1 to 10^12", f.longest)
	case command.Flags().Changed("max-boards") && (badBoards != nil || boards < 1 || boards > importexport.MaxCases):
		err = usageError("--max-boards is %q, but must be a number from 1 to 10^6", f.boards)
	}
	return judge.Options{Max: longest, Boards: int(boards), Answers: answers}, err
}
