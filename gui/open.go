package gui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/explain"
	"github.com/plyscope/plyscope/internal/workspace"
)

// opener brings cases in: from the picker, the command line, a drop, the clipboard or the examples.
type opener struct {
	*shell
	job *job
}

func newOpener(s *shell) *opener { return &opener{shell: s, job: newJob(s)} }

// startFolder is where a picker opens: beside the latest file, or else in the working folder.
func (s *shell) startFolder() string {
	if s.folder != "" {
		return s.folder
	}
	if recent := s.desk.Settings().Recent; len(recent) > 0 {
		return filepath.Dir(recent[0])
	}
	folder, _ := os.Getwd() // without one, the picker falls back on the home folder
	return folder
}

func (o *opener) pick() {
	o.dialogs.Pick(&dialogs.Picker{Title: "Open files, a test folder or a zip", Folder: o.startFolder(), OnChosen: o.openPaths})
}

func (o *opener) dropped(items []fyne.URI) {
	if o.dialogs.Top() != nil {
		return // the dialog may be about the cases that are open
	}
	paths := make([]string, len(items))
	for i, item := range items {
		paths[i] = item.Path()
	}
	o.openPaths(paths)
}

func (o *opener) openPaths(given []string) {
	if len(given) == 0 {
		return
	}
	paths := make([]string, len(given))
	for i, path := range given {
		if paths[i], _ = filepath.Abs(path); paths[i] == "" {
			paths[i] = path
		}
	}
	o.read(paths[0], func() importexport.Input { return importexport.ReadPaths(paths, importexport.Options{}) })
}

func (o *opener) paste() {
	text := o.app.Clipboard().Content()
	o.read("", func() importexport.Input {
		return importexport.Read(strings.NewReader(text), "Clipboard", importexport.Options{})
	})
}

// read reads in the background. recent, unless empty, is the path to remember.
func (o *opener) read(recent string, read func() importexport.Input) {
	o.job.start("Reading", func(ctx context.Context, _ progressFunc) func() {
		// The reader cannot be cancelled, and may be stuck on a pipe or a lost network drive.
		result := make(chan importexport.Input, 1)
		go func() { result <- read() }()
		select {
		case input := <-result:
			return func() { o.offer(input, recent) }
		case <-ctx.Done():
			return nil
		}
	})
}

// offer opens what was read, after asking if that would close any of the user's work.
func (o *opener) offer(input importexport.Input, recent string) {
	if len(input.Cases) == 0 {
		o.dialogs.Tell("Nothing was opened", lines(input.Errors)...)
		return
	}
	atRisk := o.desk.AtRisk(input.Cases)
	if atRisk == 0 {
		o.open(input, recent, false)
		return
	}
	question := explain.Count(atRisk, "open case has", "open cases have") + " edits or moves that are in no file. Undo brings closed cases back."
	o.dialogs.Ask("Keep your changes open?", question,
		dialogs.Choice{Label: "Close them", Take: func() { o.open(input, recent, false) }},
		dialogs.Choice{Label: "Keep them open", Take: func() { o.open(input, recent, true) }},
	)
}

func (o *opener) open(input importexport.Input, recent string, keepOpen bool) {
	elsewhere := o.desk.Open(input.Cases, keepOpen)
	if recent != "" {
		o.folder = filepath.Dir(recent)
		o.desk.Configure(func(s *workspace.Settings) { s.Remember(recent) })
	}
	text := "Opened " + explain.Count(len(input.Cases), "case", "cases")
	if elsewhere > 0 {
		text += fmt.Sprintf(", %s of them under the other game", explain.Number(elsewhere))
	}
	// A notice on a board, such as that it has walls, comes after those on the lines above it, and matters more.
	if last := len(input.Notices) - 1; last >= 0 {
		text += ". " + explain.Sentence(input.Notices[last].Text)
	}
	details := make([]string, len(input.Notices))
	for i, notice := range input.Notices {
		details[i] = notice.String()
	}
	o.news.tell(text, details...)
	if len(input.Errors) > 0 {
		o.dialogs.Tell(explain.Count(len(input.Errors), "file was", "files were")+" not opened", lines(input.Errors)...)
	}
}

func lines(errs []*importexport.Error) []string {
	texts := make([]string, len(errs))
	for i, err := range errs {
		texts[i] = err.Error()
	}
	return texts
}
