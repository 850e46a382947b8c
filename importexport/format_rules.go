package importexport

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

var errNoJudgeFormat = errors.New("a rule file's judge takes a whole input, which its main reads, and not a position alone")

// rulesFormat is that of a rule file's game.
type rulesFormat struct{ position rulefile.Position }

func (rulesFormat) writeInput(*bytes.Buffer, []analysis.Position) error { return errNoJudgeFormat }

func (rulesFormat) answer(analysis.Move) (string, error) { return "", errNoJudgeFormat }

// destination names a move, whose cell is a mere token.
func (f rulesFormat) destination(move analysis.Cell) string {
	next, _ := f.position.After(move) // a result's moves are legal
	return next.String()
}

func (f rulesFormat) fields(result Result) record {
	rules := f.position.Rules()
	return record{
		Game: "rules", RuleFile: inUTF8(rules.Name()), Position: f.position.String(),
		Misere: new(rules.Misere()), Grundy: result.Grundy, MoreMoves: f.position.HasMoreMoves(),
	}
}

func (f rulesFormat) head(result Result, value string, _ bool) string {
	if result.Grundy != nil {
		value += fmt.Sprintf(" (Grundy value %d)", *result.Grundy)
	}
	return fmt.Sprintf("rule file %s, at %v\n%s\n", printable(f.position.Rules().Name()), f.position, value)
}
