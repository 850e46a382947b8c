package gui

import (
	"context"
	"os"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/studyfile"
	"github.com/plyscope/plyscope/internal/words"
)

// arrival is what was read, ready to be opened. It is made in the background.
type arrival struct {
	documents []study.Document
	partial   bool // its cases are those before a fault
	notices   []importexport.Notice
	errors    []string
	recent    string // the path to remember
	// otherwise, if set, is offered when nothing could be read.
	otherwise *dialogs.Choice
}

func (a arrival) count() (cases int) {
	for _, document := range a.documents {
		cases += document.Cases.Len()
	}
	return cases
}

// readPaths makes a document of each rule file and each study, and one of all the judge's files.
// Inputs that come with one rule file are read by its main.
func readPaths(ctx context.Context, paths []string) arrival {
	a := arrival{recent: paths[0]}
	for _, path := range paths {
		if study.IsRuleFile(path) {
			a.addRules(ctx, path)
		}
	}
	paths = slices.DeleteFunc(slices.Clone(paths), study.IsRuleFile)
	if len(a.documents) == 1 && !slices.ContainsFunc(paths, studyfile.Named) {
		for _, path := range paths {
			a.addFileFor(ctx, a.documents[0], path)
		}
		return a
	}
	if len(paths) == 0 {
		return a
	}
	reader := study.MixedReader{OnStudy: a.addStudy}
	// Studies go first, so that the judge's files are read together, as they are opened.
	studies := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !studyfile.Named(path) })
	reader.ReadPaths(append(studies, slices.DeleteFunc(slices.Clone(paths), studyfile.Named)...))
	inputs := study.Document{Title: words.Format("%d files", len(reader.InputNames))}
	if names := reader.InputNames; len(names) == 1 {
		inputs = study.Document{Title: names[0], File: fileAt(names[0])}
	}
	a.addInput(reader.Input, inputs)
	return a
}

func readText(text, source string) (a arrival) {
	reader := study.MixedReader{OnStudy: a.addStudy}
	reader.Read(strings.NewReader(text), source)
	a.addInput(reader.Input, study.Document{Title: source})
	return a
}

// fileAt describes a file as it is now. A folder's time does not follow what its files hold, so it gets none.
func fileAt(path string) study.File {
	file := study.File{Path: path}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		file.Modified = info.ModTime().UnixNano()
	}
	return file
}

func (a *arrival) addStudy(_ *importexport.Input, source string, cases []study.Case) {
	document := study.Document{Title: source, IsStudy: true, Cases: study.NewList(cases...)}
	if studyfile.Named(source) { // Save writes only to a study's name
		document.File = fileAt(source)
	}
	a.documents = append(a.documents, document)
}

// addInput puts the cases of the judge's files in a document that has none yet.
func (a *arrival) addInput(input importexport.Input, document study.Document) {
	cases := input.Cases
	a.notices, a.partial = append(a.notices, input.Notices...), len(cases)+len(a.documents) == 0
	a.errors = append(a.errors, controls.Texts(input.Errors, (*importexport.Error).Error)...)
	if a.partial {
		cases, document.File = input.BeforeErrors, study.File{}
	}
	if len(cases) > 0 {
		document.Cases = app.Incoming(study.Opened, cases)
		a.documents = append(a.documents, document)
	}
}
