package dialogs

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/number"
	"github.com/plyscope/plyscope/internal/words"
)

// Field is a labelled line of a form.
type Field struct {
	Label string
	Input fyne.CanvasObject
}

func form(fields ...Field) *fyne.Container {
	lines := container.New(layout.NewFormLayout())
	for _, field := range fields {
		lines.Add(controls.NewText(field.Label).Muted())
		lines.Add(field.Input)
	}
	return lines
}

// problem is the place in a dialog where a fault is shown.
type problem struct {
	*controls.Text
}

func newProblem() problem {
	return problem{controls.NewParagraph("").Colored(theme.ColorNameError)}
}

// report shows an error, or clears the last, and tells whether there is one.
func (p problem) report(err error) bool {
	if err == nil {
		p.Set("")
		return false
	}
	p.Set(words.Sentence(err.Error()))
	return true
}

// askForm shows a dialog with a main button. It stays open, and shows the fault, until check finds none. Then it closes and calls onTaken.
func (s *Stack) askForm(d *Dialog, verb string, check func() error, onTaken func()) *Dialog {
	fault := newProblem()
	d.Body, d.Dismiss = container.NewVBox(d.Body, fault.Text), "Cancel"
	d.Buttons = append(d.Buttons, controls.NewButton(verb, nil, func() {
		if !fault.report(check()) {
			d.Close()
			onTaken()
		}
	}))
	return s.Show(d)
}

// GoTo asks which cell of a map to look at.
func (s *Stack) GoTo(slice chart.Slice, board analysis.Rect, piece analysis.Cell, onChosen func(analysis.Cell)) {
	label, field := "Row and column", controls.NewEntry("such as 20 35, or 1e9 1e9")
	d := &Dialog{Title: "Go to a cell", Width: 34, Focus: field}
	if slice.Descends() {
		d.Buttons = []*controls.Button{
			d.button(Choice{"The piece", func() { onChosen(piece) }}), d.button(Choice{"The goal", func() { onChosen(board.Max) }}),
		}
	} else {
		label, field.PlaceHolder = strings.TrimSuffix(slice.Names[0]+" and "+slice.Names[1], " and "), ""
		d.Buttons = []*controls.Button{d.button(Choice{"The position", func() { onChosen(piece) }})}
	}
	d.Body = form(Field{label, field})
	var cell analysis.Cell
	s.askForm(d, "Go", func() (err error) {
		if slice.IsStrip() {
			cell.Row, err = number.Parse(field.Text)
		} else {
			cell.Row, cell.Col, err = number.ParsePair(field.Text)
		}
		switch {
		case err != nil || board.Contains(cell):
			return err
		case slice.Descends():
			return errors.New(words.Format("the board has rows %d to %d and columns %d to %d", board.Min.Row, board.Max.Row, board.Min.Col, board.Max.Col))
		default:
			return fmt.Errorf("the map goes from %s to %s; to see more, type a larger start", slice.Name(board.Min), slice.Name(board.Max))
		}
	}, func() { onChosen(cell) })
}

// askText asks for one line of text, until accept takes it.
func (s *Stack) askText(title, verb string, field *controls.Entry, body fyne.CanvasObject, accept func(string) error) *Dialog {
	return s.askForm(&Dialog{Title: title, Body: body, Width: 34, Focus: field}, verb, func() error { return accept(field.Text) }, func() {})
}

// Memory asks how much memory the search may use.
func (s *Stack) Memory(megabytes int, onChosen func(megabytes int)) {
	field := controls.NewEntry("")
	field.SetText(strconv.Itoa(megabytes))
	advice := controls.NewParagraph("The most that the search may keep. Large windows solve faster with more; small games use little of it.")
	s.askText("Search memory", "Apply", field, container.NewVBox(advice, form(Field{"Megabytes", field})), func(text string) error {
		chosen, err := number.Parse(text)
		if err != nil {
			return err
		}
		if chosen < workspace.MinMemoryMB || chosen > workspace.MaxMemoryMB {
			return fmt.Errorf("give from %d to %s megabytes", workspace.MinMemoryMB, words.Number(workspace.MaxMemoryMB))
		}
		onChosen(int(chosen))
		return nil
	})
}

// Name asks for a case's name. usual is what it goes by without one.
func (s *Stack) Name(name, usual string, apply func(string) error) {
	field := controls.NewEntry(usual)
	field.SetText(name)
	s.askText("Rename the case", "Apply", field, field, apply)
}
