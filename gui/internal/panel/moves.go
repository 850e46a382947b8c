package panel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/tracker"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

// Moves is the move list, and under it the best line.
type Moves struct {
	*Section
	rows *controls.Rows
	flow *controls.Flow

	annotations analysis.Annotations
	outcome     analysis.Outcome
	best        int // how many moves are
	hints       bool
	naming      naming
	chosen      analysis.Cell
	line        tracker.Line

	pointed analysis.Cell // in the list itself
	// following is set while the list has scrolled after the board's cursor, and is to come back to the best moves.
	following bool
}

// NewMoves returns the panel.
func NewMoves(a *app.App) *Moves {
	m := &Moves{}
	m.rows = controls.NewRows(func() int { return len(m.annotations.Moves) }, m.row)
	m.rows.OnTapped = func(index int, _ fyne.KeyModifier) {
		a.Moves.Choose(m.annotations.Moves[index].Cell)
	}
	m.rows.OnPointed = func(index int) {
		if index < 0 || index >= len(m.annotations.Moves) {
			m.pointed = analysis.Cell{}
			a.Cursor.Hide()
		} else {
			m.pointed, m.following = m.annotations.Moves[index].Cell, false
			a.Cursor.PointAtMove(m.pointed)
		}
	}
	m.flow = controls.NewFlow(func(index int) { a.Moves.Play(m.line.Cells[:index]...) })
	m.Section = newSection("Moves", container.NewBorder(nil, controls.Pad(2, 0, m.flow), nil, nil, m.rows))
	return m
}

// Wants is the extra height that would show every move, and the height of a row.
func (m *Moves) Wants() (more, step float32) {
	if !m.IsOpen() {
		return 0, 0
	}
	return float32(max(0, len(m.annotations.Moves)-1)) * controls.RowHeight(), controls.RowHeight()
}

// naming makes a move's row agree with its cell on a map.
type naming struct {
	forMover bool
	fromGoal game.Mapped // if the axes count from there
}

// Set shows the moves. The chosen one is highlighted and scrolled to.
func (m *Moves) Set(s app.Snapshot) {
	annotations, hints, chosen := analysis.Annotations{Position: s.Position, Moves: s.Moves}, s.Hints, s.Chosen
	named := naming{forMover: s.Map != nil && s.Settings.ForMover}
	if s.Settings.FromGoal && s.Map != nil && s.Map.Slice().Descends() {
		named.fromGoal = s.Map
	}
	moved := annotations.Position != m.annotations.Position
	if !moved && hints == m.hints && named == m.naming && chosen == m.chosen && s.Outcome == m.outcome && slices.Equal(annotations.Moves, m.annotations.Moves) {
		return
	}
	scroll := chosen != m.chosen
	m.annotations, m.outcome, m.hints, m.naming, m.chosen = annotations, s.Outcome, hints, named, chosen
	if annotations.Position != nil {
		m.best = len(annotations.Best())
	}
	m.rows.Refresh()
	switch index := slices.IndexFunc(annotations.Moves, func(move analysis.Move) bool { return move.Cell == chosen }); {
	case index >= 0 && scroll && chosen != m.pointed:
		m.rows.ScrollTo(index)
		m.following = true
	case moved, index < 0 && m.following:
		m.rows.ScrollToTop()
		m.following = false
	}
}

func (m *Moves) row(index int) controls.Row {
	move := m.annotations.Moves[index]
	row := controls.Row{Title: games.MoveName(m.annotations.Position, move.Cell), Bold: true, Chosen: move.Cell == m.chosen}
	if m.naming.fromGoal != nil {
		rows, cols := m.naming.fromGoal.Slice().Arguments(move.Cell)
		row.Title = fmt.Sprintf("%s (%d×%d)", row.Title, rows, cols)
	}
	if !m.hints {
		return row
	}
	row.Badge, row.Outcome, row.Solid = words.Letter(move.Outcome), move.Outcome, index < m.best
	row.Details = []string{
		words.Sentence(words.Value(m.annotations.Position, move.Value)),
		words.Sentence(words.Fate(move.Value)),
		words.Badge(move.Value),
	}
	if move.Plies > 0 {
		row.Details = slices.Insert(row.Details, 2, words.Plural(move.Plies, "%d ply", "%d plies"))
	}
	if m.naming.forMover {
		position, bare := m.annotations.Position, analysis.Value{Outcome: move.Outcome}
		row.Badge, row.Outcome = words.Letter(move.Outcome.Opposite()), move.Outcome.Opposite()
		row.Details = []string{words.Sentence(words.Next(position, move.Value)), words.Sentence(words.Next(position, bare)), words.Badge(words.Left(move.Value))}
	}
	switch {
	case row.Solid:
		row.Note = "best"
	case move.Outcome > analysis.Loss && move.Outcome == m.outcome: // where all lose, a blunder is not praised
		row.Note = "optimal"
	}
	return row
}

// SetLine shows the best line, or as much of its start as fits, and how it ends. A brief one has one line in place of two.
func (m *Moves) SetLine(s app.Snapshot, brief bool) {
	line, players := s.BestLine, s.Game.About().Players
	m.line = line
	chips := []controls.Chip{{Text: "Best line:", Inert: true}}
	position := line.Position
	for _, cell := range line.Cells {
		chips = append(chips, controls.Chip{Prefix: players[position.Turn()], Text: games.MoveName(position, cell)})
		position, _ = position.Play(cell) // a best line is legal
	}
	end := controls.Chip{Inert: true}
	switch {
	case !s.Hints:
		end.Text = "hidden"
	case s.Position == nil || s.Position.Result() != analysis.Unknown:
		end.Text = "none"
	case len(line.Cells) == 0:
		end.Text = "not proved yet"
	case line.Move.Outcome == analysis.Draw && !brief:
		end.Text = "… draw"
	case line.Move.Plies == 0 || brief:
		end.Text = "…"
	default:
		end.Text = words.Plural(line.Move.Plies, "… %d ply in all", "… %d plies in all")
	}
	m.flow.SetLines(map[bool]int{true: 1, false: 2}[brief])
	m.flow.Set(append(chips, end))
}
