package dialogs

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/words"
)

// PieceEditor chooses, draws or types the piece. Unlike the dialogs it sits beside the map, which follows every change.
type PieceEditor struct {
	*fyne.Container
	onRules func(analysis.Position)
	rules   chesspiece.Rules // in use
	design  chesspiece.Design
	steps   *stepGrid
	field   *controls.Entry
	misere  *controls.Check
	note    *controls.Text
}

// NewPieceEditor returns the editor. onRules gets a position whose rules the boards are to have.
func NewPieceEditor(onRules func(analysis.Position)) *PieceEditor {
	e := &PieceEditor{onRules: onRules, field: controls.NewLongEntry("such as 0,1 2,1 1,1* 1,0*3"), misere: controls.NewCheck("Misère: the last move loses"), note: controls.NewParagraph("").Small()}
	e.steps = &stepGrid{editor: e}
	e.steps.Extend(e.steps, func(sheet draw.Sheet) draw.Scene { return e.design.Draw(sheet) })
	e.field.OnChanged = e.typed
	e.misere.OnChanged = func(on bool) {
		if on != e.design.Misere {
			e.ToggleMisere()
		}
	}
	// The message has a fixed room, so that the cells never change under the pointer.
	e.Container = container.NewBorder(nil, controls.Column(e.field, e.misere, controls.AtLeast(0, 4.6, e.note)), nil, nil, e.steps)
	return e
}

// Set follows the rules of the position on the board. It leaves alone a design that is not legal yet.
func (e *PieceEditor) Set(position analysis.Position) {
	if rules := chesspiece.RulesOf(position); rules != e.rules && rules != (chesspiece.Rules{}) {
		e.rules = rules
		e.show(chesspiece.DesignOf(rules), nil, true)
	}
}

// Suits reports whether a position has a piece.
func (*PieceEditor) Suits(position analysis.Position) bool {
	return chesspiece.RulesOf(position) != chesspiece.Rules{}
}

// Choices lists Codeforces 36D and the presets.
func (e *PieceEditor) Choices() []chesspiece.Choice { return chesspiece.Choices(e.rules) }

// Choose puts a piece on the boards.
func (e *PieceEditor) Choose(choice chesspiece.Choice) {
	if !choice.InUse {
		e.onRules(choice.Rules.Sample())
	}
}

// Misere reports whether the last move loses.
func (e *PieceEditor) Misere() bool { return e.design.Misere }

// CanToggleMisere is false for a k that is too long to be one of any piece's steps.
func (e *PieceEditor) CanToggleMisere() bool { return e.rules.K <= custom.MaxPart }

// ToggleMisere changes who wins at the end.
func (e *PieceEditor) ToggleMisere() {
	e.apply(chesspiece.Design{Steps: e.design.Steps, Misere: !e.design.Misere}, true)
}

func (e *PieceEditor) typed(text string) {
	if mover, err := custom.ParsePiece(text); err != nil {
		e.show(e.design, err, false)
	} else {
		e.apply(chesspiece.Design{Steps: mover.Steps(), Misere: e.design.Misere || mover.Misere()}, false)
	}
}

func (e *PieceEditor) apply(design chesspiece.Design, retype bool) {
	rules, err := design.Rules()
	if err != nil && len(design.Steps) > 0 {
		design = e.design // only the lack of any move is a state to go on from
	}
	e.show(design, err, retype)
	if err == nil && rules != e.rules {
		e.rules = rules
		e.onRules(rules.Sample())
	}
}

func (e *PieceEditor) show(design chesspiece.Design, err error, retype bool) {
	e.design = design
	if retype {
		e.field.Fill(strings.Trim(fmt.Sprint(design.Steps), "[]"))
	}
	e.misere.SetChecked(design.Misere)
	if err != nil {
		e.note.Colored(theme.ColorNameError).Set(words.Sentence(err.Error()) + ".")
	} else {
		e.note.Muted().Set("Click a cell for a leap, again for a ride, and again to clear it. Or type each move as down,right.")
	}
	e.Refresh()
}

type stepGrid struct {
	controls.Picture
	editor *PieceEditor
}

func (*stepGrid) MinSize() fyne.Size { return fyne.NewSquareSize(135) }

func (g *stepGrid) Tapped(event *fyne.PointEvent) {
	if down, right, found := g.editor.design.StepAt(g.Sheet(), controls.PointOf(event.Position)); found {
		g.editor.apply(g.editor.design.Clicked(down, right), true)
	}
}
