package study

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/sum"
)

// Record is a case as files hold it. It names its game, and holds no values.
// docs/workspace.md describes it. Fields may be added, but none may change its meaning.
type Record struct {
	Name   string  `json:"name,omitempty"`
	Kind   Kind    `json:"kind,omitempty"`
	Source *string `json:"source,omitempty"` // left out when it is that of the case before
	Line   int     `json:"line,omitempty"`
	Edited bool    `json:"edited,omitempty"`
	PositionRecord
	LessonRecord
	NoteRecord
	Draft json.RawMessage `json:"draft,omitempty"`
	// Moves is the tree in preorder. Nesting would limit a game's length.
	Moves []MoveRecord `json:"moves,omitempty"`
	Path  Path         `json:"path,omitempty"`
}

// LessonRecord is the fields of a case that the first version of studies lacks.
type LessonRecord struct {
	// SecondToMove goes with the start of a game.Impartial board.
	SecondToMove bool   `json:"secondToMove,omitempty"`
	ForStudents  bool   `json:"forStudents,omitempty"`
	Question     string `json:"question,omitempty"`
}

func (c Case) lessonRecord() LessonRecord {
	_, impartial := games.Of(c.Tree.Start()).(game.Impartial)
	return LessonRecord{SecondToMove: impartial && c.Tree.Start().Turn() == analysis.Second, ForStudents: c.ForStudents, Question: c.Question}
}

// MoveRecord is a played move. It follows the last one before it whose ply is one less.
type MoveRecord struct {
	Ply int64 `json:"ply"`
	// Board is the number, from 1, of the part of a game.Compound that the move is on.
	Board int `json:"board,omitempty"`
	*CellRecord
	// To takes the cell's place on a game.Scripted board. It is the position after the move.
	To string `json:"to,omitempty"`
	NoteRecord
}

// CellRecord is the cell of a move.
type CellRecord struct {
	Row int64 `json:"row"`
	Col int64 `json:"col"`
}

func (r MoveRecord) cell(from analysis.Position) (analysis.Cell, error) {
	board, scripted := games.Of(from).(game.Scripted)
	compound, hasParts := games.Of(from).(game.Compound)
	switch {
	case hasParts && r.Board >= 1 && r.Board <= len(compound.Parts()):
		own, err := MoveRecord{Ply: r.Ply, CellRecord: r.CellRecord, To: r.To}.cell(compound.Parts()[r.Board-1])
		if index, _ := compound.Split(compound.Join(r.Board-1, own)); index != r.Board-1 {
			return analysis.Cell{}, fmt.Errorf("%v is %w", own, analysis.ErrIllegalMove)
		}
		return compound.Join(r.Board-1, own), err
	case hasParts || r.Board != 0:
		return analysis.Cell{}, fmt.Errorf("the move at ply %d is on board %d, which the case does not have", r.Ply, r.Board)
	case scripted:
		if move, legal := board.MoveTo(r.To); legal {
			return move, nil
		}
		return analysis.Cell{}, fmt.Errorf("no move leads from %s to %q", board.Notation(), r.To)
	case r.CellRecord == nil || r.To != "":
		return analysis.Cell{}, fmt.Errorf("the move at ply %d needs a row and a col, and no more", r.Ply)
	default:
		return analysis.Cell{Row: r.Row, Col: r.Col}, nil
	}
}

// NoteRecord is a Note. A ring is a row and a column; an arrow is those of its tail, and then of its head.
type NoteRecord struct {
	Comment string    `json:"comment,omitempty"`
	Rings   [][]int64 `json:"rings,omitempty"`
	Arrows  [][]int64 `json:"arrows,omitempty"`
}

func (n Note) record() NoteRecord {
	record := NoteRecord{Comment: n.Comment}
	for _, a := range n.Arrows {
		if a.From == a.To {
			record.Rings = append(record.Rings, []int64{a.To.Row, a.To.Col})
		} else {
			record.Arrows = append(record.Arrows, []int64{a.From.Row, a.From.Col, a.To.Row, a.To.Col})
		}
	}
	return record
}

func (r NoteRecord) note() (Note, error) {
	const farthest = 1 << 42 // beyond any board, and small enough to draw
	note := Note{Comment: r.Comment}
	for i, numbers := range slices.Concat(r.Rings, r.Arrows) {
		if isRing := i < len(r.Rings); isRing && len(numbers) != 2 || !isRing && len(numbers) != 4 || max(slices.Max(numbers), -max(slices.Min(numbers), -farthest)) >= farthest {
			return Note{}, fmt.Errorf("%v is neither a ring's row and column nor an arrow's two", numbers)
		}
		head := numbers[len(numbers)-2:]
		note.Arrows = append(note.Arrows, draw.Arrow{From: analysis.Cell{Row: numbers[0], Col: numbers[1]}, To: analysis.Cell{Row: head[0], Col: head[1]}})
	}
	return note, nil
}

// PositionRecord is a starting position, in its game's own words.
type PositionRecord struct {
	// Rules names the text of a game.Scripted board's rules, which is kept apart, once for all its cases.
	Rules string          `json:"rules,omitempty"`
	Game  string          `json:"game"`
	Start json.RawMessage `json:"start,omitempty"`
	// Boards takes the start's place in a game.Compound.
	Boards []PositionRecord `json:"boards,omitempty"`
}

// EncodePosition returns the record of a starting position.
func EncodePosition(position analysis.Position) (PositionRecord, error) {
	board := games.Of(position)
	if board == nil {
		return PositionRecord{}, fmt.Errorf("a position of the type %T cannot be stored", position)
	}
	record := PositionRecord{Game: board.Game().String()}
	if compound, hasParts := board.(game.Compound); hasParts {
		for _, part := range compound.Parts() {
			stored, err := EncodePosition(part)
			if err != nil {
				return PositionRecord{}, err
			}
			record.Boards = append(record.Boards, stored)
		}
		return record, nil
	}
	if scripted, ok := board.(game.Scripted); ok {
		record.Rules = Fingerprint(scripted.Rulebook().Text())
	}
	start, err := board.Record()
	if err != nil {
		return PositionRecord{}, fmt.Errorf("the position cannot be stored: %w", err)
	}
	record.Start = start
	return record, nil
}

// Position returns the position that the record holds.
func (r PositionRecord) Position() (analysis.Position, error) {
	g, err := games.Named(r.Game)
	if err != nil {
		return nil, err
	}
	return g.Decode(r.Start)
}

// Encode returns the record of a case, without its Source.
func Encode(c Case) (Record, error) {
	start, err := EncodePosition(c.Tree.Start())
	record := Record{Name: c.Name, NoteRecord: c.Tree.root.Note.record(), Kind: c.Kind, Line: c.Line, Edited: c.Edited, PositionRecord: start, Path: c.Tree.Path()}
	record.LessonRecord = c.lessonRecord()
	if c.Draft != nil && err == nil {
		record.Draft, err = c.Draft.MarshalJSON()
	}
	record.Moves = appendMoves(nil, c.Tree.root.Children, 1)
	return record, err
}

func appendMoves(moves []MoveRecord, nodes []*Node, ply int64) []MoveRecord {
	for _, node := range nodes {
		move := MoveRecord{Ply: ply, NoteRecord: node.Note.record()}
		after, cell := games.Of(node.Position), node.Move
		if compound, hasParts := after.(game.Compound); hasParts {
			index, own := compound.Split(cell)
			move.Board, after, cell = index+1, games.Of(compound.Parts()[index]), own
		}
		if scripted, ok := after.(game.Scripted); ok {
			move.To = scripted.Notation()
		} else {
			move.CellRecord = &CellRecord{Row: cell.Row, Col: cell.Col}
		}
		moves = appendMoves(append(moves, move), node.Children, ply+1)
	}
	return moves
}

// Decode returns the case of a record. The caller gives its source, which an earlier record may have named.
func (r Record) Decode(source string, shelf *Shelf) (Case, error) {
	start, err := r.start(shelf)
	if err != nil {
		return Case{}, err
	}
	if r.SecondToMove {
		board, impartial := games.Of(start).(game.Impartial)
		if !impartial {
			return Case{}, errors.New("secondToMove does not apply where the board tells who is to move")
		}
		start = board.WithTurn(analysis.Second)
	}
	c := Case{Name: r.Name, Question: r.Question, ForStudents: r.ForStudents, Kind: r.Kind, Source: source, Line: r.Line, Edited: r.Edited}
	if r.Draft != nil {
		drafter, hasDrafts := games.Of(start).Game().(game.Drafter)
		if !hasDrafts {
			return Case{}, errors.New("its game has no drafts")
		}
		c.Draft, err = drafter.DecodeDraft(r.Draft)
		if err != nil {
			return Case{}, err
		}
	}
	c.Tree, err = r.tree(start)
	return c, err
}

func (r PositionRecord) start(shelf *Shelf) (analysis.Position, error) {
	if r.Game == sum.Game.String() && r.Start == nil && r.Rules == "" {
		return r.sum(shelf)
	}
	if r.Boards != nil {
		return nil, fmt.Errorf(`only the game %q has "boards", and nothing else`, sum.Game)
	}
	if r.Rules == "" {
		return r.Position()
	}
	rules, err := shelf.rulebook(r.Rules)
	if err != nil {
		return nil, err
	}
	var notation string
	if err := json.Unmarshal(r.Start, &notation); err != nil {
		return nil, err
	}
	return rules.Parse(notation)
}

func (r PositionRecord) sum(shelf *Shelf) (analysis.Position, error) {
	var starts []analysis.Position
	for i, part := range r.Boards {
		start, err := part.start(shelf)
		if err != nil {
			return nil, fmt.Errorf("board %d: %w", i+1, err)
		}
		starts = append(starts, start)
	}
	return sum.New(games.Parts(starts))
}

func (r Record) tree(start analysis.Position) (Tree, error) {
	note, err := r.note()
	if err != nil || len(r.Moves) == 0 {
		return Tree{root: Node{Position: start, Note: note}}, err
	}
	line := []*Node{{Position: start, Note: note}}
	for _, move := range r.Moves {
		if move.Ply < 1 || move.Ply > int64(len(line)) {
			return Tree{}, fmt.Errorf("the move at ply %d follows no other", move.Ply)
		}
		parent := line[move.Ply-1]
		cell, unknown := move.cell(parent.Position)
		after, illegal := parent.Position.Play(cell)
		note, badNote := move.note()
		if err := cmp.Or(unknown, illegal, badNote); err != nil {
			return Tree{}, err
		}
		line = append(line[:move.Ply], &Node{Move: cell, Position: after, Note: note})
		parent.Children = append(parent.Children, line[move.Ply])
	}
	return Tree{root: *line[0]}.Jump(r.Path), nil
}
