package importexport

import (
	"encoding/json"
	"io"
	"iter"

	"github.com/plyscope/plyscope/analysis"
)

// record is a position in a JSON report. The other reports take their facts from it too.
type record struct {
	Game      string        `json:"game"`
	Source    string        `json:"source"`
	Line      int           `json:"line,omitempty"`
	Rules     jsonRules     `json:"rules,omitzero"`
	RuleFile  string        `json:"ruleFile,omitempty"`
	Position  string        `json:"position,omitempty"`
	Board     []string      `json:"board,omitempty"`
	Walls     *bool         `json:"walls,omitempty"`
	ToMove    string        `json:"toMove,omitempty"`
	N         int64         `json:"n,omitempty"`
	M         int64         `json:"m,omitempty"`
	K         int64         `json:"k,omitempty"`
	Piece     string        `json:"piece,omitempty"`
	Misere    *bool         `json:"misere,omitempty"`
	At        jsonCell      `json:"at,omitzero"`
	Outcome   string        `json:"outcome"`
	Plies     *int64        `json:"plies,omitempty"`
	Grundy    *int          `json:"grundy,omitempty"`
	MoreMoves bool          `json:"moreMoves,omitempty"`
	Moves     []jsonMove    `json:"moves"`
	grid      analysis.Rect // only in CSV
}

type jsonRules struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
	Line int `json:"line"`
}

type jsonCell struct {
	Row int64 `json:"row"`
	Col int64 `json:"col"`
}

// IsZero makes JSON leave out where a piece stands, if that is 1 1.
func (c jsonCell) IsZero() bool { return c == jsonCell{} || c == jsonCell{Row: 1, Col: 1} }

type jsonMove struct {
	// A move has either a cell or the position that it leads To.
	*jsonCell
	To      string `json:"to,omitempty"`
	Outcome string `json:"outcome"`
	Plies   int64  `json:"plies,omitempty"`
	Optimal *bool  `json:"optimal,omitempty"`
}

// name is the game's own for the move.
func (m jsonMove) name() string {
	if m.jsonCell == nil {
		return m.To
	}
	return analysis.Cell(*m.jsonCell).String()
}

// WriteJSON writes an array with an object for each result, one to a line, its moves best
// first. An outcome that is not proved is "unknown"; other unproved fields are left out.
func WriteJSON(w io.Writer, results iter.Seq[Result]) error {
	before, end := "[\n", "[]\n"
	for result := range results {
		object, err := json.Marshal(recordOf(result))
		if err != nil {
			return err
		}
		if _, err := w.Write(append([]byte(before), object...)); err != nil {
			return err
		}
		before, end = ",\n", "\n]\n"
	}
	_, err := io.WriteString(w, end)
	return err
}

func recordOf(result Result) record {
	format := formatOf(result.Position)
	r, value := format.fields(result), result.Value()
	r.Source, r.Line, r.Outcome = inUTF8(result.Source), result.Line, value.Outcome.String()
	if value.Plies > 0 || len(result.Moves) == 0 && (value.Outcome == analysis.Win || value.Outcome == analysis.Loss) {
		r.Plies = new(value.Plies)
	}
	r.Moves = make([]jsonMove, len(result.Moves))
	for i, move := range result.Moves {
		r.Moves[i] = jsonMove{To: format.destination(move.Cell), Outcome: move.Outcome.String(), Plies: move.Plies}
		if r.Moves[i].To == "" {
			r.Moves[i].jsonCell = (*jsonCell)(&result.Moves[i].Cell)
		}
		// Whether a move is optimal is proved once it is worse than another, or as good as the position.
		if move.Outcome != analysis.Unknown && (move.Outcome < result.Moves[0].Outcome || move.Outcome == value.Outcome) {
			r.Moves[i].Optimal = new(move.Outcome == value.Outcome)
		}
	}
	return r
}
