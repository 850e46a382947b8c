package gui

import (
	"context"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/words"
)

func (o *opener) sumCommand() command {
	label := "Play all boards at once"
	if count := o.shown.Selected.Len(); count > 1 {
		label = words.Format("Play %d cases at once", count)
	}
	return command{label: label, trigger: ctrl(fyne.KeyU), off: o.whyNoAnswers(), run: func() {
		addends, solver := o.app.Cases.Addends(), o.app.Solver()
		o.job.start("Adding up the boards", func(ctx context.Context, options batch.Options) func() {
			sum := addends.Sum(ctx, solver, options.OnProgress)
			return func() { o.openSum(sum) }
		})
	}}
}

func (o *opener) openSum(sum app.Sum) {
	switch {
	case o.app.Cases.OpenSum(sum):
	case sum.Win == analysis.Cell{}:
		o.dialogs.Tell(sum.Headline, sum.Detail)
	default:
		o.dialogs.Ask(sum.Headline, []string{sum.Detail}, dialogs.Choice{Label: "Play the winning move", Take: func() { o.app.Cases.PlayWin(sum) }})
	}
}
