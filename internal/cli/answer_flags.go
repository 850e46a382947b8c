package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/internal/judge"
)

// answerFlags name the answers in place of + and -.
type answerFlags struct{ typed judge.Answers }

func (f *answerFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.typed.Yes, "yes", "", "the `WORDS` for a board that the first player wins (default +)")
	command.Flags().StringVar(&f.typed.No, "no", "", "the `WORDS` for a board that the first player loses (default -)")
}

func (f *answerFlags) answers(command *cobra.Command) (judge.Answers, error) {
	for _, flag := range [...]struct{ name, text string }{{"yes", f.typed.Yes}, {"no", f.typed.No}} {
		if command.Flags().Changed(flag.name) && strings.TrimSpace(flag.text) == "" {
			return judge.Answers{}, usageError("--%s is empty", flag.name)
		}
	}
	answers, err := judge.NewAnswers(f.typed.Yes, f.typed.No, f.typed.IgnoreCase)
	if err != nil {
		return answers, usageError("--yes and --no: %w", err)
	}
	return answers, nil
}
