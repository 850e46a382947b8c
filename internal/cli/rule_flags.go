package cli

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
)

// addRuleFlags gives a command the flags that name rules, of every game.
func addRuleFlags(command *cobra.Command) []judge.RuleFlags {
	all := games.NewRuleFlags()
	for _, flags := range all {
		addFlags(command, flags)
	}
	return all
}

func addFlags(command *cobra.Command, flags judge.Flags) {
	flags.VisitAll(func(flag *pflag.Flag) {
		command.Flags().AddFlag(flag)
		if choices, ok := flag.Annotations[judge.Choices]; ok {
			completeWith(command, flag.Name, choices)
		}
	})
}

// completeWith has shells offer some values for a flag.
func completeWith(command *cobra.Command, flag string, values []string) {
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

func namesOf(flags judge.Flags) (names []string) {
	flags.VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	return names
}

func firstGiven(command *cobra.Command, names ...string) string {
	i := slices.IndexFunc(names, command.Flags().Changed)
	if i >= 0 {
		return names[i]
	}
	return ""
}
