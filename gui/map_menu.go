package gui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/workspace"
)

func (w *window) mapMenu() []command {
	s, stage, tools := w.shown, w.view.stage, w.view.sidebar.tools
	configure := func(change func(*workspace.Settings)) func() { return func() { w.app.Configure(change) } }
	stepped, focus := "k", "the piece"
	if s.Editor != nil {
		focus = "the position"
	}
	field := slices.IndexFunc(s.Fields, func(field app.Field) bool { return field.Steps })
	if field >= 0 {
		stepped = s.Fields[field].Name
	}
	noStep, noGoal := unless(field >= 0, "This board has no number to step through"), unless(stage.hasGoal(), "This map has no goal")
	piece := turnOff([]command{{label: "Piece", items: tools.pieceMenu()}}, cmp.Or(w.whyNoAnswers(), unless(tools.suits(tools.piecePage), "This board has no chess piece")))
	return append(piece, turnOff([]command{
		{label: "Lower " + stepped, trigger: char('['), off: noStep, unlisted: true, run: func() { stage.sizeBar.Step(-1) }},
		{label: "Raise " + stepped, trigger: char(']'), off: noStep, unlisted: true, run: func() { stage.sizeBar.Step(+1) }},
		{label: "Zoom", items: []command{
			{label: "Zoom in", trigger: char('+'), run: func() { stage.mapView.Zoom(zoomStep) }},
			{label: "Zoom out", trigger: char('-'), run: func() { stage.mapView.Zoom(1 / zoomStep) }},
			{label: "Fit the whole board", trigger: char('f'), run: stage.mapView.Fit},
		}},
		{label: "Go to", items: []command{
			{label: "Go to " + focus, trigger: char('p'), run: func() { stage.goTo(w.shown.Diagram.Focus()) }},
			{label: "Go to the goal", trigger: char('g'), off: noGoal, run: func() { stage.goTo(w.shown.Diagram.Cells().Max) }},
			{label: "Go to the next stripe", trigger: char('n'), off: unless(stage.hasStripes(), panel.NoStripe), run: stage.nextStripe},
			{label: "Go to a cell…", trigger: ctrl(fyne.KeyG), run: stage.askCell},
		}},
		{},
		{label: "Next layer: outcome, plies, Grundy", trigger: char('l'), unlisted: true, run: stage.nextLayer},
		{label: "Colour for the player to move", trigger: char('v'), checked: s.Settings.ForMover, run: configure(func(s *workspace.Settings) { s.ForMover = !s.ForMover })},
		{label: "Count the axes from the goal", trigger: char('z'), checked: s.Settings.FromGoal, off: noGoal, run: configure(func(s *workspace.Settings) { s.FromGoal = !s.FromGoal })},
		{},
		{label: "Find or test a formula", trigger: ctrl(fyne.KeyF), checked: tools.open == tools.formulaPage, off: w.whyNoAnswers(), run: tools.toggle(tools.formulaPage)},
	}, unless(stage.showsMap(), noMap))...)
}
