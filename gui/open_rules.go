package gui

import (
	"context"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/studyfile"
)

// definesMoves tells a pasted rule file from an input.
var definesMoves = regexp.MustCompile(`(?m)^def moves\b`)

func (o *opener) showGallery() { o.dialogs.Gallery(games.Gallery(), o.openExample, o.pick) }

func (o *opener) openExample(example game.Example) {
	o.app.Tabs.Open(app.Example(example))
	o.showRules()
}

// showRules brings back an editor that was put away.
func (o *opener) showRules() {
	if o.shown.Editor != nil && o.shown.Settings.HideRules {
		o.app.Configure(func(s *workspace.Settings) { s.HideRules = false })
	}
}

// pickInput opens a judge's input for the rules on the board.
func (o *opener) pickInput() {
	rules := o.shown.Document
	o.dialogs.Pick(&dialogs.Picker{Title: "Open an input for these rules", Purpose: dialogs.OpenOne, Folder: o.startFolder(), OnChosen: func(paths []string) {
		o.read(func(ctx context.Context) (a arrival) {
			a.addFileFor(ctx, rules, paths[0])
			return a
		})
	}})
}

// paste takes rules, a study or an input. On a board whose rules are a text, an input is for those.
func (o *opener) paste() {
	const source = "Clipboard"
	text, onShow, scripted := o.toolkit.Clipboard().Content(), o.shown.Document, o.shown.Editor != nil
	o.read(func(ctx context.Context) (a arrival) {
		switch {
		case definesMoves.MatchString(text):
			a.documents = []study.Document{app.FromRules(ctx, text)}
		case scripted && !studyfile.Is("", []byte(text)):
			a.addInputFor(ctx, onShow, strings.NewReader(text), study.Document{Title: source, Pasted: text})
			a.otherwise = &dialogs.Choice{Label: "Open it as another game's", Take: func() { o.openText(text, source) }}
		default:
			a = readText(text, source)
		}
		return a
	})
}

func (a *arrival) addRules(ctx context.Context, path string) {
	if document, err := app.OpenRuleFile(ctx, path); err != nil {
		a.errors = append(a.errors, err.Error())
	} else {
		a.documents = append(a.documents, document)
	}
}

func (a *arrival) addFileFor(ctx context.Context, rules study.Document, path string) {
	file, err := os.Open(path)
	if err != nil {
		a.errors = append(a.errors, err.Error())
		return
	}
	defer func() { _ = file.Close() }()
	a.addInputFor(ctx, rules, file, study.Document{Title: path, File: fileAt(path)})
}

// addInputFor makes a case of each position that main asks about, under the rules on a document's board. They keep their rule file.
func (a *arrival) addInputFor(ctx context.Context, rules study.Document, r io.Reader, document study.Document) {
	manuscript, _ := rules.Manuscript()
	manuscript.Typed = nil
	document.Manuscripts = []study.Manuscript{manuscript}
	a.addInput(games.ProblemOf(rules.OnBoard().Tree.Start()).Read(ctx, r, document.Title), document)
}
