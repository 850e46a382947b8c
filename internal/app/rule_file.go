package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge/watch"
)

// maxRulesBytes is far beyond any rule file, and about what the editor can bear.
const maxRulesBytes = 64 << 10

// watchStart is when a file is read a second time, in case it was saved before the watch began.
const watchStart = 200 * time.Millisecond

// RuleFile keeps the rules on the board in step with their file, which another editor may save too.
type RuleFile struct {
	app      *App
	watching *background.Slot
	watched  string  // the path
	found    *string // what it holds, once that is read
	versions int
}

// readRuleFile gives a file's text as the editor holds it.
func readRuleFile(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is no ordinary file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxRulesBytes+1))
	switch {
	case err != nil:
		return "", err
	case len(text) > maxRulesBytes:
		return "", fmt.Errorf("%s is larger than 64 KiB, which is the limit for rules in the window", path)
	case !utf8.Valid(text) || strings.ContainsRune(string(text), 0):
		return "", fmt.Errorf("%s is not UTF-8; save it as UTF-8", path)
	}
	return WithPlainLineEnds(string(text)), nil
}

// WithPlainLineEnds gives rules the line ends that the editor has.
func WithPlainLineEnds(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// OpenRuleFile makes the document of a rule file, even if its rules do not load. It may run on any goroutine.
func OpenRuleFile(ctx context.Context, path string) (study.Document, error) {
	text, err := readRuleFile(path)
	if err != nil {
		return study.Document{}, err
	}
	document := FromRules(ctx, text)
	document.Path = path
	document.Manuscripts[0].Path, document.Manuscripts[0].OnDisk = path, study.Fingerprint(text)
	return document, nil
}

// FromRules makes the document of a text. One that does not load waits in the editor, beside a board with no game.
func FromRules(ctx context.Context, text string) study.Document {
	var typed *string
	start, err := startOf(ctx, text)
	if err != nil {
		typed = &text
		start, _ = startOf(context.WithoutCancel(ctx), games.NoRules)
	}
	document := study.Document{Cases: study.NewList(study.NewCase(study.NewGame, games.Of(start).RulesName(), start))}
	m, _ := document.Manuscript()
	m.Typed = typed
	document.Manuscripts = []study.Manuscript{m}
	return document
}

func startOf(ctx context.Context, text string) (analysis.Position, error) {
	rules, err := games.ReadRules(text)
	if err != nil {
		return nil, err
	}
	return rules.Start(ctx)
}

// follow watches the file of the rules on the board, and takes what was saved there unless the editor has changes of its own.
func (f *RuleFile) follow() {
	m, _ := f.app.document().Manuscript()
	if m.Path != f.watched {
		f.watch(m.Path)
	}
	if f.changed(m) && (!m.DiffersFromFile() || *f.found == f.app.Rules.text()) {
		f.take()
		f.app.save()
	}
}

func (f *RuleFile) watch(path string) {
	f.watching.Stop()
	f.watched, f.found = path, nil
	if path == "" {
		return
	}
	f.watching.Start(func(ctx context.Context, post background.Post) func() {
		saved := make(chan struct{}, 1)
		go watch.Files(ctx, []string{path}, func() {
			select {
			case saved <- struct{}{}:
			default:
			}
		})
		for started := time.After(watchStart); ; {
			// A file that is gone or unreadable leaves the editor's text as it is.
			if text, err := readRuleFile(path); err == nil {
				post(func() {
					f.found = &text
					f.app.refresh()
				})
			}
			select {
			case <-ctx.Done():
				return nil
			case <-saved:
			case <-started:
			}
		}
	})
}

func (f *RuleFile) changed(m study.Manuscript) bool {
	return f.found != nil && study.Fingerprint(*f.found) != m.OnDisk
}

func (f *RuleFile) take() {
	m, place := f.app.document().Manuscript()
	m.Typed, m.OnDisk = f.found, study.Fingerprint(*f.found)
	if m.OnDisk == m.Rules {
		m.Typed = nil
	}
	f.app.tab().SetManuscript(place, m)
	f.app.Rules.EndTyping()
	if m.Typed == nil {
		f.matched()
	}
}

// matched follows the board's rules becoming those of their file.
func (f *RuleFile) matched() {
	f.app.tab().RulesInFile()
	f.versions++
}

// Resolve ends a conflict, with the file's text or else the editor's. The file is left as it is.
func (f *RuleFile) Resolve(takeFile bool) {
	m, place := f.app.document().Manuscript()
	if !f.changed(m) {
		return
	}
	if takeFile {
		f.take()
	} else {
		m.OnDisk = study.Fingerprint(*f.found)
		f.app.tab().SetManuscript(place, m)
	}
	f.app.changed()
}

func (f *RuleFile) describe(e *Editor, m study.Manuscript) {
	e.Conflict = f.changed(m)
	if m.Path == "" {
		return
	}
	e.Name = filepath.Base(m.Path)
	if e.Conflict {
		e.Note = e.Name + " was changed elsewhere, and so was the text here."
	}
	if m.DiffersFromFile() {
		e.Name += " *"
	}
}

// Copy is the editor's text at one moment, to be written on any goroutine.
type Copy struct {
	Text, Path string
	onDisk     string
	tab        *study.Tab
	place      int
}

// Copy takes one.
func (f *RuleFile) Copy() Copy {
	m, place := f.app.document().Manuscript()
	f.app.tab().SetManuscript(place, m)
	return Copy{Text: f.app.Rules.text(), Path: m.Path, onDisk: m.OnDisk, tab: f.app.tab(), place: place}
}

// WouldOverwrite reports whether the copy's own file holds something that was saved elsewhere.
func (c Copy) WouldOverwrite() bool {
	text, err := readRuleFile(c.Path)
	return !errors.Is(err, os.ErrNotExist) && text != c.Text && study.Fingerprint(text) != c.onDisk
}

// Saved notes that a copy was written to a path, which is the rules' file from now on.
func (f *RuleFile) Saved(saved Copy, path string) {
	m := saved.tab.Document().Manuscripts[saved.place]
	isNews := m.Path != path || m.OnDisk != study.Fingerprint(saved.Text) // unless the watch has seen it first
	m.Path, m.OnDisk = path, study.Fingerprint(saved.Text)
	saved.tab.SetManuscript(saved.place, m)
	saved.tab.RulesInFile()
	if isNews && m.Typed == nil && saved.tab == f.app.tab() {
		f.versions++
	}
	f.watch("") // what it has found is out of date
	f.app.settings.Remember(path)
	f.app.changed()
}
