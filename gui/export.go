package gui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/question"
	"github.com/plyscope/plyscope/internal/words"
)

// exporter writes cases to files, atomically, and to the clipboard.
type exporter struct {
	*shell
	job    *job
	camera func() draw.View
	// onWritten, if set, follows the file that is being written, provided that it comes out whole.
	onWritten func()
}

// picker asks where to write a file that is named after the document.
func (e *exporter) picker(title string) *dialogs.Picker {
	stem := strings.ReplaceAll(stemOf(e.shown.Name()), " ", "-")
	return &dialogs.Picker{Title: title, Purpose: dialogs.Save, Folder: e.startFolder(), Name: stem}
}

func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// offers lists the formats that suit the board. Only a rule file's main knows its judge's formats.
func (e *exporter) offers() (offers []batch.Offer) {
	scripted := e.shown.Editor != nil
	for _, offer := range batch.Offers() {
		if scripted && offer.Format == batch.Answer {
			offer.Title, offer.Extension = "Best moves, as the positions that they lead to", ".best"
		}
		unsuited := offer.Format == batch.HTML || scripted && offer.Format == batch.Input
		if offer.Title != "" && !unsuited {
			offers = append(offers, offer)
		}
	}
	return offers
}

// pick asks for a file, a format and which positions to write.
func (e *exporter) pick(chosen batch.Format) {
	scopes := e.app.Cases.Selections()
	scope := scopes[0]
	names := controls.Texts(scopes, func(offered app.Selection) string { return offered.Title })
	picker := e.picker("Export")
	picker.OnSave = func(path string, done func(error)) { e.write(path, chosen.ForName(path), scope, done) }
	if chosen == batch.Input {
		picker.Title = "Export judge input"
	}
	leftOut := controls.NewParagraph("").Muted()
	tell := func() {
		leftOut.Set(scope.LeftOut())
		if chosen.IsPicture() {
			leftOut.Set("A picture shows the board as it is, with its arrows and rules, and no other position.")
		}
		picker.Refit()
	}
	scopeList := controls.NewSelect(names, func(index int) {
		scope = scopes[index]
		tell()
	})
	offers := e.offers()
	titles := controls.Texts(offers, func(offer batch.Offer) string { return offer.Title })
	formatList := controls.NewSelect(titles, func(index int) {
		chosen = offers[index].Format
		picker.SetExtension(offers[index].Extension)
		scopeList.Enable()
		if chosen.IsPicture() {
			scopeList.SetSelectedIndex(len(scopes) - 1)
			scopeList.Disable()
		}
		tell()
	})
	picker.Options = []dialogs.Field{{Label: "Format", Input: formatList}, {Label: "Positions", Input: scopeList}}
	picker.Note = leftOut
	e.dialogs.Pick(picker)
	formatList.SetSelectedIndex(slices.IndexFunc(offers, func(offer batch.Offer) bool { return offer.Format == chosen }))
}

func (e *exporter) write(path string, f batch.Format, selection app.Selection, done func(error)) {
	e.writeFile(path, e.writer(f, selection), e.app.Tabs.Guard(path, f == batch.Input), func(err error) {
		done(err)
		if err == nil && f == batch.Input {
			e.app.Tabs.Saved(selection, fileAt(path), false)
		}
	})
}

// writeFile writes in the background, unless there is a refusal. If the file only lacks some values, done gets no error.
func (e *exporter) writeFile(path string, write writeFunc, refusal error, done func(error)) {
	if refusal != nil {
		done(refusal)
		return
	}
	e.onWritten = nil
	e.job.start("Writing "+filepath.Base(path), func(ctx context.Context, options batch.Options) func() {
		err := batch.WriteFile(path, func(w io.Writer) error {
			err := write(ctx, w, options)
			return cmp.Or(ctx.Err(), err) // a cancelled file is not kept, as one with gaps is
		})
		return func() {
			_, gaps := errors.AsType[*batch.IncompleteError](err)
			if err != nil && !gaps {
				done(err)
				return
			}
			done(nil)
			e.folder = filepath.Dir(path)
			e.status.Say("Wrote " + path)
			if gaps {
				e.dialogs.Tell("Written, with gaps", words.Sentence(err.Error())+".")
			} else if e.onWritten != nil {
				e.onWritten()
			}
		}
	})
}

type writeFunc func(context.Context, io.Writer, batch.Options) error

// writer captures what is to be written, so that the user can go on working meanwhile.
func (e *exporter) writer(f batch.Format, selection app.Selection) writeFunc {
	if f.IsPicture() {
		view := e.camera()
		picture := e.shown.Still().Picture(view, words.Plain(e.shown.Summary.Headline)).WithFootnote(e.shown.Case.Board().RulesInFull(), view.Sheet.Palette.Ink)
		return func(_ context.Context, w io.Writer, _ batch.Options) error { return f.WriteScene(w, picture) }
	}
	solver := e.app.Solver()
	return func(ctx context.Context, w io.Writer, options batch.Options) error {
		cases, err := selection.Cases()
		if err != nil {
			return err
		}
		options.Format = f
		err = batch.Write(ctx, w, solver, cases, options)
		if err != nil && f == batch.Input && len(cases) > 1 {
			return fmt.Errorf("%w; choose fewer under Positions", err)
		}
		return err
	}
}

func (e *exporter) copyInput() { e.toClipboard("Copied the input", e.shown.Judge.Input) }

func (e *exporter) copyAnswer() { e.toClipboard("Copied the answer", e.shown.Judge.Answer) }

func (e *exporter) copySolution(language question.Language) {
	source, err := e.app.Formula.Solution(language)
	if err != nil {
		e.status.Say(words.Sentence(err.Error()))
	}
	e.toClipboard("Copied the code", source)
}

func (e *exporter) toClipboard(message, text string) {
	if text != "" {
		e.toolkit.Clipboard().SetContent(text)
		e.status.Say(message)
	}
}

// table takes the cells in view as they stand, in the layer on show.
func (e *exporter) table(f batch.Format) writeFunc {
	table, solver := batch.Table{Board: e.shown.Position, Layer: e.shown.Settings.Layer, Cells: e.camera().InView()}, e.app.Solver()
	return func(ctx context.Context, w io.Writer, _ batch.Options) error { return table.Write(ctx, w, solver, f) }
}

func (e *exporter) copyTable() {
	write := e.table(batch.Text)
	e.job.start("Making the table", func(ctx context.Context, options batch.Options) func() {
		var text strings.Builder
		if err := write(ctx, &text, options); err != nil {
			return func() { e.dialogs.Tell("Nothing was copied", words.Sentence(err.Error())+".") }
		}
		return func() { e.toClipboard("Copied the table", text.String()) }
	})
}

func (e *exporter) pickTable() {
	formats, extensions, chosen := [...]batch.Format{batch.CSV, batch.Text}, [...]string{".csv", ".txt"}, batch.CSV
	picker := &dialogs.Picker{Title: "Export the table in view", Purpose: dialogs.Save, Folder: e.startFolder(), Name: "table"}
	picker.OnSave = func(path string, done func(error)) {
		if i := slices.Index(extensions[:], strings.ToLower(filepath.Ext(path))); i >= 0 {
			chosen = formats[i]
		}
		e.writeFile(path, e.table(chosen), e.app.Tabs.Guard(path, false), done)
	}
	list := controls.NewSelect([]string{"CSV", "Text"}, func(index int) {
		chosen = formats[index]
		picker.SetExtension(extensions[index])
	})
	picker.Options = []dialogs.Field{{Label: "Format", Input: list}}
	e.dialogs.Pick(picker)
	list.SetSelectedIndex(0)
}
