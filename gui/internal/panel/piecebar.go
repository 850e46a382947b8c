package panel

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/number"
)

// PieceEvents is what the bar above the map reports.
type PieceEvents struct {
	OnSize func(n, m int64) error
	OnLeap func(k int64) error
	// OnProblem is called when Problem has changed.
	OnProblem                          func()
	OnLayer                            func(index int)
	OnZoomOut, OnZoomIn, OnFit, OnGoTo func()
}

// PieceBar is the fields for n, m and k, and the controls of the map.
type PieceBar struct {
	*fyne.Container
	events  PieceEvents
	fields  [3]*controls.Entry
	layers  *controls.Segments
	sizes   [3]int64 // n, m, k
	filling bool
	problem error
}

// The indexes of the fields.
const (
	fieldN = iota
	fieldM
	fieldK
)

// NewPieceBar returns the panel.
func NewPieceBar(events PieceEvents) *PieceBar {
	b := &PieceBar{events: events, layers: controls.NewSegments(events.OnLayer, "Outcome", "Plies", "Grundy")}
	fields := container.NewGridWithColumns(len(b.fields))
	for i, name := range [...]string{"n", "m", "k"} {
		field := controls.NewEntry([...]string{"rows", "columns", "diagonal"}[i])
		field.OnChanged = func(text string) { b.typed(i, name, text) }
		field.OnStep = func(step int) { b.step(i, -step) }
		field.OnLeft = b.restore
		b.fields[i] = field
		fields.Add(container.NewBorder(nil, nil, controls.NewText(name).Bold(), nil, field))
	}
	steppers := container.New(layout.NewCustomPaddedHBoxLayout(0),
		controls.NewFlatButton("", theme.ContentRemoveIcon(), func() { b.StepLeap(-1) }),
		controls.NewFlatButton("", theme.ContentAddIcon(), func() { b.StepLeap(+1) }),
	)
	camera := container.New(layout.NewCustomPaddedHBoxLayout(0),
		controls.NewFlatButton("", theme.ZoomOutIcon(), events.OnZoomOut), controls.NewFlatButton("", theme.ZoomInIcon(), events.OnZoomIn),
		controls.NewFlatButton("", theme.ZoomFitIcon(), events.OnFit), controls.NewFlatButton("Go to…", nil, events.OnGoTo),
	)
	b.Container = container.NewVBox(container.NewBorder(nil, nil, nil, steppers, fields), container.NewBorder(nil, nil, b.layers.Container, camera))
	return b
}

// Set shows a board's sizes and the map's layer. It leaves alone what the user is typing.
func (b *PieceBar) Set(board piece.Position, layer int) {
	b.layers.Choose(layer)
	if sizes := [...]int64{board.N(), board.M(), board.K()}; sizes != b.sizes {
		b.sizes, b.problem = sizes, nil
		b.fill()
	}
}

// Problem says why the text in a field is not in use.
func (b *PieceBar) Problem() error { return b.problem }

// StepLeap raises or lowers k.
func (b *PieceBar) StepLeap(step int) { b.step(fieldK, step) }

func (b *PieceBar) step(field, step int) {
	_ = b.apply(field, b.sizes[field]+int64(step)) // at a limit, nothing happens
}

func (b *PieceBar) typed(field int, name, text string) {
	if b.filling {
		return
	}
	value, err := number.Parse(text)
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	} else {
		err = b.apply(field, value)
	}
	b.problem = err
	b.events.OnProblem()
}

func (b *PieceBar) apply(field int, value int64) error {
	sizes := b.sizes
	if sizes[field] = value; field == fieldK {
		return b.events.OnLeap(value)
	}
	return b.events.OnSize(sizes[fieldN], sizes[fieldM])
}

// restore puts the sizes in use back into a field that was left with something else.
func (b *PieceBar) restore() {
	if b.problem != nil {
		b.problem = nil
		b.fill()
		b.events.OnProblem()
	}
}

func (b *PieceBar) fill() {
	b.filling = true
	for i, field := range b.fields {
		if typed, err := number.Parse(field.Text); err != nil || typed != b.sizes[i] {
			field.SetText(strconv.FormatInt(b.sizes[i], 10))
		}
	}
	b.filling = false
}
