package importexport

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	csvHeader = "case,source,line,game,to_move,n,m,k,at_row,at_col,grundy,row,col,outcome,plies,optimal,piece,misere,more_moves"
	unknown   = "unknown"
)

// WriteCSV writes a header and then a row for each legal move, best first. A finished
// game gets one row, with its result and no move. What is not proved is "unknown".
func WriteCSV(w io.Writer, results iter.Seq[Result]) error { return writeCSV(w, results, false) }

// WriteCSVWithPositions is WriteCSV with two more columns, which the results of rule files need: the position, and that after the move.
func WriteCSVWithPositions(w io.Writer, results iter.Seq[Result]) error {
	return writeCSV(w, results, true)
}

func writeCSV(w io.Writer, results iter.Seq[Result], withPositions bool) error {
	table := csv.NewWriter(w) // it keeps a failure for Error
	write := func(row []string, position, to string) {
		if withPositions {
			row = append(row, position, to)
		}
		_ = table.Write(row)
	}
	row := strings.Split(csvHeader, ",")
	write(row, "position", "to")
	var number int64
	for result := range results {
		number++
		r := recordOf(result)
		if r.Position != "" && !withPositions {
			return errors.New("the position of a rule file needs WriteCSVWithPositions")
		}
		row = r.appendColumns(append(row[:0], decimal(number)))
		mover, position := r.pieceColumns(), positionText(r.Position)
		if len(r.Moves) == 0 {
			write(slices.Concat(row, []string{"", "", r.Outcome, optional(r.Plies, ""), ""}, mover[:]), position, "")
		}
		for i, move := range r.Moves {
			var moveRow, moveCol string
			if move.jsonCell != nil {
				moveRow, moveCol = decimal(move.Row), decimal(move.Col)
			}
			plies := unknown
			if result.Moves[i].Settled() {
				plies = positive(move.Plies)
			}
			write(append(append(row, moveRow, moveCol, move.Outcome, plies, optional(move.Optimal, unknown)), mover[:]...), position, positionText(move.To))
		}
		table.Flush() // the next result may take long
		if err := table.Error(); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

// appendColumns adds those from source to grundy.
func (r record) appendColumns(row []string) []string {
	var atRow, atCol, noGrundy string
	if r.At != (jsonCell{}) {
		atRow, atCol = decimal(r.At.Row), decimal(r.At.Col)
	}
	if r.Misere != nil && !*r.Misere {
		noGrundy = unknown
	}
	row = append(row, spreadsheetText(r.Source), positive(int64(r.Line)), r.Game, r.ToMove)
	return append(row, positive(r.grid.Max.Row), positive(r.grid.Max.Col), positive(r.K), atRow, atCol, optional(r.Grundy, noGrundy))
}

// pieceColumns gives the last three, which only a named piece or a rule file fills.
func (r record) pieceColumns() [3]string {
	if r.Misere == nil {
		return [3]string{}
	}
	moves := spreadsheetText(r.Piece)
	if moves != "" && !strings.ContainsAny(moves, "' *") { // a lone "1,2" is a number where the comma marks decimals
		moves = "'" + moves
	}
	return [...]string{moves, strconv.FormatBool(*r.Misere), strconv.FormatBool(r.MoreMoves)}
}

// positionText keeps a rule file's position as text, unless it is one integer that a spreadsheet holds exactly.
func positionText(position string) string {
	if _, err := strconv.ParseInt(position, 10, 48); err == nil || position == "" {
		return position
	}
	return "'" + position
}

func optional[T bool | int | int64](value *T, absent string) string {
	if value == nil {
		return absent
	}
	return fmt.Sprint(*value)
}

// spreadsheetText puts an apostrophe before text that a spreadsheet would run as a formula.
func spreadsheetText(text string) string {
	if strings.IndexAny(text, "\t\r\n") == 0 || strings.IndexAny(strings.TrimLeftFunc(text, unicode.IsSpace), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}

// positive leaves a column empty for 0.
func positive(n int64) string {
	if n <= 0 {
		return ""
	}
	return decimal(n)
}

func decimal(n int64) string { return strconv.FormatInt(n, 10) }
