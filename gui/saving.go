package gui

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/studyfile"
	"github.com/plyscope/plyscope/internal/words"
)

// saveFunc writes to a path in the background, and tells how that went.
type saveFunc func(path string, done func(error))

// save writes a study or rules to their own file, and asks before it replaces what was saved elsewhere. Without a file, it picks one.
func (e *exporter) save(path string, changedElsewhere bool, failure string, write saveFunc, pick func()) {
	saveAs := dialogs.Choice{Label: "Save as…", Take: pick}
	replace := dialogs.Choice{Label: "Replace it", Take: func() {
		write(path, func(err error) {
			if err != nil {
				e.dialogs.Ask(failure, []string{words.Sentence(err.Error()) + "."}, saveAs)
			}
		})
	}}
	switch {
	case path == "":
		pick()
	case changedElsewhere:
		e.dialogs.Ask("The file has changed", []string{filepath.Base(path) + " was changed elsewhere after you opened or saved it."}, replace, saveAs)
	default:
		replace.Take()
	}
}

// pickFile asks for the name of a kind of file that is known by its extension.
func (e *exporter) pickFile(picker *dialogs.Picker, kind, extension, note string, write saveFunc) {
	picker.Note = controls.NewParagraph(note).Muted()
	picker.OnSave = func(path string, done func(error)) {
		if strings.EqualFold(filepath.Ext(path), extension) {
			write(path, done)
		} else {
			done(fmt.Errorf("a %s's name ends in %s", kind, extension))
		}
	}
	e.dialogs.Pick(picker)
	picker.SetExtension(extension)
}

// saveStudy calls onSaved only if the study is written.
func (e *exporter) saveStudy(onSaved func()) {
	var file study.File
	if e.shown.IsStudy {
		file = e.shown.File
	}
	modified := fileAt(file.Path).Modified
	e.save(file.Path, modified != 0 && modified != file.Modified, "The study was not saved", e.studyWriter(onSaved), func() { e.pickStudy(onSaved) })
}

func (e *exporter) pickStudy(onSaved func()) {
	note := words.Plural(e.shown.Cases.Len(), "It holds this tab's %d case, %s.", "It holds this tab's %d cases, %s.", "with names, variations, comments and arrows")
	e.pickFile(e.picker("Save as a study"), "study", studyfile.Extension, note, e.studyWriter(onSaved))
}

func (e *exporter) studyWriter(onSaved func()) saveFunc {
	return func(path string, done func(error)) {
		whole := e.app.Cases.Whole()
		write := func(_ context.Context, w io.Writer, _ batch.Options) error { return study.Write(w, whole.List()) }
		e.writeFile(path, write, nil, func(err error) {
			done(err)
			if err == nil {
				e.app.Tabs.Saved(whole, fileAt(path), true)
				if e.shown.HasLooseText() {
					e.dialogs.Tell("Some typed rules are not in the study", "It holds the rules that are on its boards. The text that does not load yet stays in this tab, and File > Save the rules as writes it to a file.")
				}
				onSaved()
			}
		})
	}
}

func (e *exporter) saveRules(onSaved func()) {
	rules := e.app.Rules.Copy()
	if rules.WouldGarble() {
		why := filepath.Base(rules.Path) + " has characters that could not be read, and saving over it would lose them."
		e.dialogs.Ask("The file is not UTF-8", []string{why}, dialogs.Choice{Label: "Save as…", Take: func() { e.pickRules(onSaved) }})
		return
	}
	e.save(rules.Path, rules.WouldOverwrite(), "The rules were not saved", e.rulesWriter(onSaved), func() { e.pickRules(onSaved) })
}

func (e *exporter) pickRules(onSaved func()) {
	const note = "It holds the text of the rules. A study also holds the cases, moves and comments."
	e.pickFile(e.picker("Save the rules"), "rule file", study.RulesExtension, note, e.rulesWriter(onSaved))
}

// rulesWriter writes the editor's text as it is now.
func (e *exporter) rulesWriter(onSaved func()) saveFunc {
	rules := e.app.Rules.Copy()
	write := func(_ context.Context, w io.Writer, _ batch.Options) error {
		_, err := io.WriteString(w, rules.Text)
		return err
	}
	return func(path string, done func(error)) {
		e.writeFile(path, write, nil, func(err error) {
			done(err)
			if err == nil {
				e.app.Rules.Saved(rules, path)
				onSaved()
			}
		})
	}
}
