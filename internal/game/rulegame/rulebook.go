package rulegame

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/game"
)

// NoRules has one position, and no move.
const NoRules = "# start: ()\ndef moves(position):\n    return []\n"

type rulebook struct{ *rulefile.Rules }

// Read loads a text.
func Read(text string) (game.Rulebook, error) {
	rules, err := rulefile.Load("rules", text)
	if err != nil {
		return nil, err
	}
	return rulebook{rules}, nil
}

func (r rulebook) Parse(notation string) (analysis.Position, error) {
	position, err := r.Rules.Parse(notation)
	if err != nil {
		return nil, err
	}
	return position, nil
}

// Adopt refuses a start at which the rules fail if the arguments have new names, since they may have new types too.
func (r rulebook) Adopt(start analysis.Position) (analysis.Position, bool) {
	old := start.(rulefile.Position)
	adopted, err := r.Rules.Parse(old.String())
	return adopted.WithTurn(old.Turn()), err == nil && (slices.Equal(old.Rules().Arguments(), r.Arguments()) || adopted.Err() == nil)
}

// Locate words an error without the file's name, and gives its line, or 0.
func Locate(err error) (line int, text string) {
	fault, ok := errors.AsType[*rulefile.Error](err)
	if !ok {
		return 0, err.Error()
	}
	var places []string
	if fault.Line > 0 {
		places = append(places, fmt.Sprint("line ", fault.Line))
	}
	if fault.Position != "" {
		places = append(places, "at "+brief(fault.Position))
	}
	return fault.Line, strings.TrimPrefix(strings.Join(places, ", ")+": "+fault.Err.Error(), ": ")
}

// heading is the comment that a text opens with: its first line as a title, if that is short, and the rest.
func heading(text string) (title, rest string) {
	const longestTitle = 48
	var lines []string
	for line := range strings.Lines(text) {
		comment, isComment := strings.CutPrefix(line, "#")
		if !isComment {
			break
		}
		if !startLine.MatchString(line) {
			lines = append(lines, strings.TrimSpace(comment))
		}
	}
	if len(lines) == 0 || lines[0] == "" || len(lines[0]) > longestTitle {
		return "Your rules", strings.Join(lines, " ")
	}
	return strings.TrimSuffix(lines[0], "."), strings.Join(lines[1:], " ")
}
