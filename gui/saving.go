package gui

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/studyfile"
	"github.com/plyscope/plyscope/internal/words"
)

// saveStudy writes to the study's own file, and asks for one if it has none. onSaved follows only if it is written.
func (e *exporter) saveStudy(onSaved func()) {
	file := e.shown.File
	saveAs := dialogs.Choice{Label: "Save as…", Take: func() { e.pickStudy(onSaved) }}
	write := func() {
		e.writeStudy(file.Path, onSaved, func(err error) {
			if err != nil {
				e.dialogs.Ask("The study was not saved", []string{words.Sentence(err.Error()) + "."}, saveAs)
			}
		})
	}
	switch modified := fileAt(file.Path).Modified; {
	case !e.shown.IsStudy || file.Path == "":
		saveAs.Take()
	case modified != 0 && modified != file.Modified:
		e.askToReplace(file.Path, write, saveAs)
	default:
		write()
	}
}

func (e *exporter) pickStudy(onSaved func()) {
	note := words.Plural(e.shown.Cases.Len(), "It holds this tab's %d case, %s.", "It holds this tab's %d cases, %s.", "with names, variations, comments and arrows")
	e.pickStudyFile(e.picker("Save as a study"), note, func(path string, done func(error)) { e.writeStudy(path, onSaved, done) })
}

func (e *exporter) pickStudyFile(picker *dialogs.Picker, note string, onSave func(path string, done func(error))) {
	picker.Note = controls.NewParagraph(note).Muted()
	picker.OnSave = func(path string, done func(error)) {
		if !studyfile.Named(path) {
			done(errors.New("a study's name ends in " + studyfile.Extension))
		} else {
			onSave(path, done)
		}
	}
	e.dialogs.Pick(picker)
	picker.SetExtension(studyfile.Extension)
}

func (e *exporter) writeStudy(path string, onSaved func(), done func(error)) {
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

// saveRules writes the editor's text to its rule file, and asks for one if it has none.
func (e *exporter) saveRules(onSaved func()) {
	rules := e.app.Rules.Copy()
	saveAs := dialogs.Choice{Label: "Save as…", Take: func() { e.pickRules(onSaved) }}
	write := func() {
		e.writeRules(rules, rules.Path, onSaved, func(err error) {
			if err != nil {
				e.dialogs.Ask("The rules were not saved", []string{words.Sentence(err.Error()) + "."}, saveAs)
			}
		})
	}
	switch {
	case rules.Path == "":
		saveAs.Take()
	case rules.WouldOverwrite():
		e.askToReplace(rules.Path, write, saveAs)
	default:
		write()
	}
}

func (e *exporter) askToReplace(path string, write func(), saveAs dialogs.Choice) {
	question := filepath.Base(path) + " was changed elsewhere after you opened or saved it."
	e.dialogs.Ask("The file has changed", []string{question}, dialogs.Choice{Label: "Replace it", Take: write}, saveAs)
}

func (e *exporter) pickRules(onSaved func()) {
	rules, picker := e.app.Rules.Copy(), e.picker("Save the rules")
	picker.Note = controls.NewParagraph("It holds the text of the rules. A study also holds the cases, moves and comments.").Muted()
	picker.OnSave = func(path string, done func(error)) {
		if !study.IsRuleFile(path) {
			done(errors.New("a rule file's name ends in " + study.RulesExtension))
		} else {
			e.writeRules(rules, path, onSaved, done)
		}
	}
	e.dialogs.Pick(picker)
	picker.SetExtension(study.RulesExtension)
}

func (e *exporter) writeRules(rules app.Copy, path string, onSaved func(), done func(error)) {
	write := func(_ context.Context, w io.Writer, _ batch.Options) error {
		_, err := io.WriteString(w, rules.Text)
		return err
	}
	e.writeFile(path, write, nil, func(err error) {
		done(err)
		if err == nil {
			e.app.Rules.Saved(rules, path)
			onSaved()
		}
	})
}
