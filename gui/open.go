package gui

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/words"
)

// opener brings documents in: from the picker, the command line, a drop, the clipboard or the examples.
type opener struct {
	*shell
	job *job
}

// startFolder is where a picker opens: beside the latest file, or else in the working folder.
func (s *shell) startFolder() string {
	if s.folder != "" {
		return s.folder
	}
	if recent := s.shown.Settings.Recent; len(recent) > 0 {
		return filepath.Dir(recent[0])
	}
	folder, _ := os.Getwd() // without one, the picker falls back on the home folder
	return folder
}

func (o *opener) pick() {
	o.dialogs.Pick(&dialogs.Picker{Title: "Open a study, files, a test folder or a zip", Folder: o.startFolder(), OnChosen: o.openPaths})
}

func (o *opener) openPaths(given []string) {
	if len(given) == 0 {
		return
	}
	paths := controls.Texts(given, func(path string) string {
		absolute, _ := filepath.Abs(path) // which fails only without a working folder
		return cmp.Or(absolute, path)
	})
	o.read(func(ctx context.Context) arrival { return readPaths(ctx, paths) })
}

func (o *opener) openText(text, source string) {
	o.read(func(context.Context) arrival { return readText(text, source) })
}

func (o *opener) read(read func(context.Context) arrival) {
	o.job.start("Reading", func(ctx context.Context, _ batch.Options) func() {
		// The reader cannot be cancelled, and may be stuck on a pipe or a lost network drive.
		result := make(chan arrival, 1)
		go func() { result <- read(ctx) }()
		select {
		case a := <-result:
			return func() { o.offer(a) }
		case <-ctx.Done():
			return nil
		}
	})
}

// offer opens what was read, after asking if that is only a part of it.
func (o *opener) offer(a arrival) {
	switch {
	case a.count() == 0 && a.otherwise != nil:
		o.dialogs.Ask("Nothing was opened for these rules", a.errors, *a.otherwise)
	case a.count() == 0:
		o.dialogs.Tell("Nothing was opened", a.errors...)
	case a.partial:
		label := words.Plural(a.count(), "Open the %d board before the fault", "Open the %d boards before the fault")
		faults := a.errors
		a.errors = nil
		o.dialogs.Ask("The input has a fault", faults, dialogs.Choice{Label: label, Take: func() { o.open(a) }})
	default:
		o.open(a)
	}
}

func (o *opener) open(a arrival) {
	text := words.Plural(a.count(), "Opened %d case", "Opened %d cases")
	for _, document := range a.documents {
		if !o.app.Tabs.Open(document) {
			text = document.Name() + " is already open"
		}
	}
	if a.count() == 1 {
		o.showRules()
	}
	if a.recent != "" {
		o.folder = filepath.Dir(a.recent)
		o.app.Configure(func(s *workspace.Settings) { s.Remember(a.recent) })
	}
	if len(a.documents) > 1 {
		text = words.Format("Opened %d cases in %d tabs", a.count(), len(a.documents))
	}
	// A notice on a board, such as that it has walls, comes after those on the lines above it, and matters more.
	if last := len(a.notices) - 1; last >= 0 && a.count() > 1 {
		notice := a.notices[last]
		notice.Source = filepath.Base(notice.Source)
		text += ". " + notice.String()
	} else if last >= 0 {
		text += ". " + words.Sentence(a.notices[last].Text)
	}
	o.status.Say(text, controls.Texts(a.notices, importexport.Notice.String)...)
	if len(a.errors) > 0 {
		o.dialogs.Tell(words.Plural(len(a.errors), "%d file was not opened", "%d files were not opened"), a.errors...)
	}
}

// offerOrphan asks whether to take in the tabs that a second copy has left.
func (o *opener) offerOrphan(orphan workspace.Orphan, onAdopted func()) {
	adopt := func() {
		for _, document := range orphan.Documents {
			if !document.IsBlank() {
				o.app.Tabs.Open(document)
			}
		}
		onAdopted()
	}
	question := "A second window was closed with unsaved changes in " + strings.Join(orphan.Unsaved(), ", ") + "."
	o.dialogs.Ask("Work from another window", []string{question},
		dialogs.Choice{Label: "Delete its tabs", Take: orphan.Discard}, dialogs.Choice{Label: "Open them here", Take: adopt},
	).OnClosed = orphan.Release
}
