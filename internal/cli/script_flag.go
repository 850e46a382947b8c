package cli

import (
	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/safefile"
)

// scriptFlag is --rules, which names a whole game in place of any other flags.
type scriptFlag struct{ path string }

func (f *scriptFlag) register(command *cobra.Command) {
	command.Flags().StringVar(&f.path, "rules", "", "play the game that a rule `FILE` states")
	_ = command.MarkFlagFilename("rules", "star")
}

func (*scriptFlag) given(command *cobra.Command) bool { return command.Flags().Changed("rules") }

// load returns nil without the flag. It refuses the flags of other rules, and those that the command names as clashing.
func (f *scriptFlag) load(command *cobra.Command, clashing ...string) (judge.Script, error) {
	if !f.given(command) {
		if command.Flags().Changed("at") {
			return nil, usageError("--at needs --rules")
		}
		return nil, nil
	}
	clashing = append(clashing, namesOf(games.NewTableFlags())...)
	for _, rules := range games.NewRuleFlags() {
		clashing = append(clashing, namesOf(rules)...)
	}
	output, _ := command.Flags().GetString("output")
	other := firstGiven(command, clashing...)
	switch {
	case other != "":
		return nil, usageError("--%s cannot go with --rules, whose file states the whole problem", other)
	case f.path == "":
		return nil, usageError("--rules is empty")
	case safefile.IsInput(output, f.path):
		return nil, usageError("-o %s would overwrite the rule file", output)
	}
	memoryMB, _ := command.Flags().GetInt("memory") // 0 in a command without it
	return games.LoadScript(f.path, memoryMB)
}
