package gui

import (
	"context"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/batch"
)

// closeTab asks first if the tab has work that is in no file.
func (w *window) closeTab(index int) {
	document := w.shown.Tabs[index]
	closeIt := func() { w.app.Tabs.Close(index) }
	if !document.Unsaved {
		closeIt()
		return
	}
	w.app.Tabs.Select(index)
	question := document.Name() + " has changes that are in no file. Closing the tab loses them."
	w.dialogs.Ask("Save before closing?", []string{question}, dialogs.Choice{Label: "Close without saving", Take: closeIt}, w.saveChoice(index, closeIt))
}

// saveChoice saves a tab, and goes on unless the user has done something else meanwhile.
func (w *window) saveChoice(index int, then func()) dialogs.Choice {
	label, save := "Save as a study…", w.exporter.saveStudy
	if document := w.shown.Tabs[index]; document.NeedsRuleFile() {
		label, save = "Save the rules", w.exporter.saveRules
	} else if document.IsStudy && document.Path != "" {
		label = "Save"
	}
	return dialogs.Choice{Label: label, Take: func() {
		w.app.Tabs.Select(index)
		save(func() {
			if w.shown.Tab == index && !w.shown.Unsaved {
				then()
			}
		})
	}}
}

// quit closes the window once an export is written and the workspace holds all unsaved work, and asks if it cannot.
func (w *window) quit() {
	if w.exporter.job.slot.Busy() && w.exporter.onWritten == nil {
		w.exporter.onWritten = w.quit
		w.status.Say("Plyscope will quit once the file is written. Quit again to give the file up.")
		return
	}
	if len(w.app.Workspace().Unsaved()) == 0 {
		w.frame.Close()
		return
	}
	w.quitting.start("Saving the workspace", func(context.Context, batch.Options) func() {
		if err := w.store.Flush(); err != nil {
			return func() { w.askToQuit(err) }
		}
		return w.frame.Close
	})
}

func (w *window) askToQuit(cause error) {
	first := slices.IndexFunc(w.shown.Tabs, func(document study.Document) bool { return document.Unsaved })
	if first < 0 {
		w.frame.Close()
		return
	}
	lines := []string{
		"Quitting loses the changes in " + strings.Join(w.app.Workspace().Unsaved(), ", ") + ".",
		"The workspace cannot be saved: " + cause.Error() + ".",
	}
	w.dialogs.Ask("Save before quitting?", lines, dialogs.Choice{Label: "Quit without saving", Take: w.frame.Close}, w.saveChoice(first, w.quit))
}
