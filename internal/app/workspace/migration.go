package workspace

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// oldIndex is what an earlier index has in place of documents: a list for each game and, in version 2, one study for both.
type oldIndex struct {
	// Version 1 has these two in place of Lists.
	TTT   listV1 `json:"ttt"`
	Piece listV1 `json:"piece"`
	Game  string `json:"game"`
	Lists map[string]struct {
		Current int         `json:"current"`
		Runs    []runRecord `json:"runs"`
	} `json:"lists"`
	Study struct {
		study.File
		Unsaved bool `json:"unsaved"`
	} `json:"study"`
}

// migrate makes one document of the lists that were a study, and one of each other list. The index has the lists of one version only.
func (r *reading) migrate(old oldIndex) (documents []study.Document, current int, err error) {
	r.total = len(old.TTT.Cases) + len(old.Piece.Cases)
	for _, list := range old.Lists {
		r.expect(list.Runs)
	}
	whole := study.Document{File: old.Study.File, IsStudy: true, Unsaved: old.Study.Unsaved, LastUsed: map[string]int{}}
	for _, g := range games.Judged() {
		d, err := r.migrateList(g, old)
		if err != nil {
			return nil, 0, err
		}
		if d.Cases.Len() == 0 {
			continue
		}
		isShown := g.String() == old.Game
		// A lone example stood in for an empty list, and was no part of the study.
		isStandIn := d.Cases.Len() == 1 && d.Cases.At(0).Kind == study.Example && !d.Unsaved
		if isStandIn || whole.Path == "" && !d.IsStudy {
			documents = append(documents, d)
			if isShown {
				current = len(documents) // its place once the study is put first
			}
			continue
		}
		whole.LastUsed[g.String()] = whole.Cases.Len() + d.Current
		if isShown {
			whole.Current = whole.LastUsed[g.String()]
		}
		whole.Title = cmp.Or(whole.Title, d.Title)
		whole.Unsaved = whole.Unsaved || whole.Path == "" && d.Unsaved
		whole.Cases = study.Join(slices.Concat(whole.Cases.Runs(), d.Cases.Runs())...)
	}
	if whole.Cases.Len() == 0 {
		return documents, current - 1, nil
	}
	return slices.Insert(documents, 0, r.recovered(whole, 0)), current, nil
}

// migrateList makes a document of one game's list.
func (r *reading) migrateList(g game.Game, old oldIndex) (study.Document, error) {
	list := old.Lists[g.String()]
	cases, err := r.readRuns(list.Runs)
	if first := map[string]listV1{"ttt": old.TTT, "piece": old.Piece}[g.String()]; len(first.Cases) > 0 {
		list.Current = first.Current
		cases, err = r.readVersion1(first, g.String())
	}
	cases, current := r.withoutGaps(cases, list.Current, g.About().Title)
	if err != nil || cases.Len() == 0 {
		return study.Document{}, err
	}
	title := cases.At(0).Source
	if cases.At(cases.Len()-1).Source != title {
		title = g.About().Title
	}
	return study.Document{
		Cases: cases, Current: current, Title: title,
		IsStudy: cases.At(0).Kind == study.InStudy, Unsaved: cases.Count(study.Case.Touched) > 0,
	}, nil
}

type listV1 struct {
	Current int               `json:"current"`
	Cases   []json.RawMessage `json:"cases"`
}

type caseV1 struct {
	Source       *string
	Line         int
	Edited       bool
	Board, Draft *boardV1
	Piece        [5]int64   // n, m, k, row, column
	Moves        [][3]int64 // ply, row, column
	Path         study.Path
}

type boardV1 struct {
	Rules  [3]int    // rows, columns, line
	Frame  [2][2]int // first and last cell
	Walled bool
	X, O   [][2]int
}

// readVersion1 turns each case of a game into today's record, and decodes that.
func (r *reading) readVersion1(list listV1, name string) (study.List, error) {
	// Version 1 told the kinds by their titles.
	kinds := map[string]study.Kind{"Example": study.Example, "New game": study.NewGame, "Practice": study.Puzzle, "Failed test": study.Failure}
	var cases study.Batch
	for i := 0; i < len(list.Cases) && r.ctx.Err() == nil; i++ {
		record, err := recordOf(list.Cases[i], name)
		c := r.decode(list.Cases[i], &record, err)
		c.Kind = kinds[c.Source]
		cases.Add(c)
	}
	return cases.List(), r.ctx.Err()
}

func recordOf(text []byte, name string) (study.Record, error) {
	var old caseV1
	err := json.Unmarshal(text, &old)
	record := study.Record{Source: old.Source, Line: old.Line, Edited: old.Edited, Path: old.Path}
	for _, move := range old.Moves {
		record.Moves = append(record.Moves, study.MoveRecord{Ply: move[0], CellRecord: &study.CellRecord{Row: move[1], Col: move[2]}})
	}
	p := old.Piece
	record.Game, record.Start = name, fmt.Appendf(nil, `{"n":%d,"m":%d,"k":%d,"at":[%d,%d]}`, p[0], p[1], p[2], p[3], p[4])
	if old.Board != nil && err == nil {
		record.Start, err = old.Board.record()
	}
	if old.Draft != nil && err == nil {
		record.Draft, err = old.Draft.record()
	}
	return record, err
}

func (b boardV1) record() (json.RawMessage, error) {
	const longestSide = 64
	errFrame := errors.New("its frame does not hold its marks")
	first := b.Frame[0]
	rows, cols := b.Frame[1][0]-first[0]+1, b.Frame[1][1]-first[1]+1
	if min(rows, cols) < 1 || max(rows, cols) > longestSide {
		return nil, errFrame
	}
	board := slices.Repeat([]string{strings.Repeat(".", cols)}, rows)
	for side, marks := range [...][][2]int{b.X, b.O} {
		for _, mark := range marks {
			row, col := mark[0]-first[0], mark[1]-first[1]
			if min(row, col) < 0 || row >= rows || col >= cols {
				return nil, errFrame
			}
			board[row] = board[row][:col] + "XO"[side:side+1] + board[row][col+1:]
		}
	}
	text, err := json.Marshal(board)
	return fmt.Appendf(nil, `{"window":[%d,%d],"line":%d,"board":%s,"walls":%t}`, b.Rules[0], b.Rules[1], b.Rules[2], text, b.Walled), err
}
