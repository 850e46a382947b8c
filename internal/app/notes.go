package app

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/words"
)

// Notes is the comment and the arrows on the position on the board.
type Notes struct {
	app    *App
	sketch *draw.Arrow // still being drawn
	typed  study.State // after the last keystroke of a comment
}

// TypeComment keeps the comment as far as it is typed, so that nothing which ends the typing can lose it.
// An empty one removes it. All that is typed until EndComment is one change, and is drawn only then.
func (n *Notes) TypeComment(text string) error {
	text, err := tidy(text, study.MaxComment)
	if err != nil {
		return err
	}
	tab := n.app.tab()
	tab.Retract(n.typed)
	if tree := n.app.onBoard().Tree; text != tree.Note().Comment {
		tab.SetTree(tree.WithNote(study.Note{Comment: text, Arrows: tree.Note().Arrows}))
		n.typed = tab.State()
	}
	n.app.save()
	return nil
}

// EndComment follows the last TypeComment.
func (n *Notes) EndComment() {
	n.typed = study.State{}
	n.app.changed()
}

// Sketch shows an arrow that is being drawn, or with nil, none.
func (n *Notes) Sketch(arrow *draw.Arrow) {
	n.sketch = arrow
	if n.allowed() {
		n.app.Cursor.shown = false
		n.app.refresh()
	}
}

// Toggle adds an arrow, or removes it if it is there.
func (n *Notes) Toggle(arrow draw.Arrow) {
	if note := n.app.onBoard().Tree.Note().Toggled(arrow); n.allowed() && len(note.Arrows) <= study.MaxArrows {
		n.set(note)
	}
}

// ClearArrows removes all arrows and rings.
func (n *Notes) ClearArrows() { n.set(study.Note{Comment: n.app.onBoard().Tree.Note().Comment}) }

// hidden is true while the notes would give a puzzle away, or a game from a study.
func (n *Notes) hidden() bool {
	return n.app.Modes.guessing() || n.app.Modes.current == Play && n.app.document().IsStudy
}

// allowed is also false in Edit, where the right button has another use, and on a sum, whose cells are mere tokens.
func (n *Notes) allowed() bool {
	_, isSum := n.app.board().(game.Compound)
	return n.app.Modes.current != Edit && !n.hidden() && !isSum
}

func (n *Notes) set(note study.Note) {
	n.app.tab().SetTree(n.app.onBoard().Tree.WithNote(note))
	n.app.changed()
}

func (n *Notes) arrows() []draw.Arrow {
	if !n.allowed() || n.app.position() == nil {
		return nil
	}
	note := n.app.onBoard().Tree.Note()
	if n.sketch != nil {
		note = note.Toggled(*n.sketch)
	}
	return note.Arrows
}

// tidy trims a text that the user has typed, and refuses one that a study could not hold.
func tidy(text string, limit int) (string, error) {
	text = strings.TrimSpace(text)
	if length := utf8.RuneCountInString(text); length > limit {
		return "", errors.New(words.Format("that has %d characters, and the limit is %d", length, limit))
	}
	return text, nil
}
