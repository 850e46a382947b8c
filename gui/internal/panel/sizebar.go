package panel

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/number"
	"github.com/plyscope/plyscope/internal/words"
)

// SizeEvents is what the bar above the map reports.
type SizeEvents struct {
	OnField func(index int, text string) error
	// OnRetract takes back the last OnField, which was for a value that the user had not finished typing.
	OnRetract func()
	// OnProblem is called when Problem has changed.
	OnProblem                                    func()
	OnLayer                                      func(draw.Layer)
	OnZoomOut, OnZoomIn, OnFit, OnGoTo, OnStripe func()
	// OnPiece opens the chooser at a position on the canvas.
	OnPiece func(at fyne.Position)
	OnRules func()
}

// SizeBar is a field for each value that can be typed, and the controls of the map. The board follows each keystroke.
type SizeBar struct {
	*fyne.Container
	events               SizeEvents
	fields               []*controls.Entry
	row, mapControls     *fyne.Container
	layers               *controls.Segments
	piece, rules, stripe *controls.Button
	values               []app.Field
	problem              error
	// busy is set while a field changes the board, so that the board does not change the field.
	busy bool
	// provisional is set while the board has a size that the next keystroke replaces.
	provisional bool
	// typing is set from a keystroke until the field is left.
	typing bool
}

// NewSizeBar returns the panel.
func NewSizeBar(events SizeEvents) *SizeBar {
	titles := controls.Texts(draw.Layers(), func(layer draw.Layer) string { return words.Sentence(string(layer)) })
	b := &SizeBar{events: events, row: controls.Wrap(), layers: controls.NewSegments(func(i int) { events.OnLayer(draw.Layers()[i]) }, titles...)}
	b.piece = controls.NewButton("", theme.MenuDropDownIcon(), func() {
		events.OnPiece(fyne.CurrentApp().Driver().AbsolutePositionForObject(b.piece).AddXY(0, b.piece.Size().Height))
	})
	b.piece.IconPlacement = widget.ButtonIconTrailingText
	b.rules = controls.NewIconButton("Rules", theme.DocumentCreateIcon(), events.OnRules)
	b.rules.Importance = widget.MediumImportance
	goTo := controls.NewIconButton("Go to…", theme.LoginIcon(), events.OnGoTo)
	b.stripe = controls.NewIconButton("Next stripe", theme.MediaSkipNextIcon(), events.OnStripe)
	camera := controls.Pad(2, 0, controls.Beside(
		controls.NewIconButton("Zoom out", theme.ZoomOutIcon(), events.OnZoomOut), controls.NewIconButton("Zoom in", theme.ZoomInIcon(), events.OnZoomIn),
		controls.NewIconButton("Fit the whole board", theme.ZoomFitIcon(), events.OnFit), goTo, b.stripe,
	))
	b.mapControls = controls.Wrap(b.layers.Container, camera)
	b.Container = controls.Adaptive(0, container.NewVBox(b.row, b.mapControls), func(ems float32) {
		const roomForStripe, roomForGoTo, roomForRules = 41, 31, 24
		b.stripe.Spell(ems >= roomForStripe)
		goTo.Spell(ems >= roomForStripe || ems >= roomForGoTo && !b.stripe.Visible())
		b.rules.Spell(ems >= roomForRules)
		b.fitFields()
	})
	return b
}

// Set shows a board's fields and the map's layer. It leaves alone what the user is typing.
func (b *SizeBar) Set(s app.Snapshot, hasStripes bool) {
	_, striped := s.Map.(game.Striped)
	b.stripe.SetEnabled(hasStripes, NoStripe)
	b.piece.SetEnabled(!s.Case.ForStudents, ForStudents)
	toggled := []bool{
		controls.SetVisible(b.stripe, striped), controls.SetVisible(b.mapControls, s.Map != nil),
		controls.SetVisible(b.piece, s.Editor == nil), controls.SetVisible(b.rules, s.Editor != nil),
	}
	if slices.Contains(toggled, true) {
		b.Refresh()
	}
	b.layers.Choose(max(0, slices.Index(draw.Layers(), s.Settings.Layer)))
	before := b.values
	b.values = s.Fields
	switch {
	case !slices.EqualFunc(b.values, before, func(x, y app.Field) bool { return x.Name == y.Name && x.Steps == y.Steps }):
		if b.busy {
			controls.Unfocus() // its field is about to go
		}
		b.makeFields()
		b.fill()
	case !slices.Equal(b.values, before) && !b.busy:
		b.fill()
	}
}

// SetPiece names the piece on the chooser's button.
func (b *SizeBar) SetPiece(name string) {
	if name != b.piece.Text {
		b.piece.SetText(name)
		b.Refresh()
	}
}

func (b *SizeBar) makeFields() {
	b.row.Objects = []fyne.CanvasObject{b.piece, b.rules}
	b.fields = nil
	for i, size := range b.values {
		field := controls.NewEntry(size.Meaning)
		field.OnChanged = func(text string) { b.typed(i, text) }
		field.OnStep = func(step int) { b.step(i, -step) }
		field.OnLeft = b.left
		steppers := controls.Beside(
			controls.NewIconButton("Lower "+size.Name, theme.ContentRemoveIcon(), func() { b.step(i, -1) }),
			controls.NewIconButton("Raise "+size.Name, theme.ContentAddIcon(), func() { b.step(i, +1) }),
		)
		steppers.Hidden = !size.Steps
		b.fields = append(b.fields, field)
		b.row.Add(container.NewBorder(nil, nil, controls.NewText(size.Name).Bold(), steppers, field))
	}
}

// fitFields gives each field the width of its text. During typing a field only grows, and only into the room on its line.
func (b *SizeBar) fitFields() {
	parts := b.row.Objects[len(b.row.Objects)-len(b.fields):]
	for i, field := range b.fields {
		width := field.NeededWidth()
		if b.typing {
			end := parts[i]
			for _, part := range parts[i:] {
				if part.Position().Y == end.Position().Y {
					end = part
				}
			}
			spare := b.row.Size().Width - end.Position().X - end.MinSize().Width - theme.Padding() - 1
			width = max(field.Width, min(width, field.Size().Width+spare))
		}
		field.Width = width
	}
}

// Problem says why the text in a field is not in use.
func (b *SizeBar) Problem() error { return b.problem }

// Step raises or lowers the first value that has buttons for that, if any.
func (b *SizeBar) Step(step int) {
	if index := slices.IndexFunc(b.values, func(field app.Field) bool { return field.Steps }); index >= 0 {
		b.step(index, step)
	}
}

func (b *SizeBar) step(index, step int) {
	if value, err := number.Parse(b.values[index].Text); err == nil {
		_ = b.events.OnField(index, strconv.FormatInt(value+int64(step), 10)) // at a limit, nothing happens
	}
}

func (b *SizeBar) typed(index int, text string) {
	b.busy, b.typing = true, true
	if b.provisional {
		b.events.OnRetract()
	}
	before := b.values
	b.problem = b.events.OnField(index, text)
	b.busy, b.provisional = false, !slices.Equal(b.values, before)
	b.Refresh()
	b.events.OnProblem()
}

// left makes the typed value final, and puts those in use in place of any other text.
func (b *SizeBar) left() {
	b.fill()
	b.events.OnProblem()
}

func (b *SizeBar) fill() {
	b.provisional, b.typing, b.problem = false, false, nil
	for i, field := range b.fields {
		value, err := number.Parse(b.values[i].Text)
		typed, mistyped := number.Parse(field.Text)
		switch {
		case err != nil && field.Text != b.values[i].Text:
			field.Fill(b.values[i].Text)
		case err == nil && (mistyped != nil || typed != value): // else a number stays as it was written
			field.Fill(number.Brief(value))
		}
	}
	b.Refresh()
}
