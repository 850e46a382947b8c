package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/watch"
	"github.com/plyscope/plyscope/internal/words"
)

// readRuleFile gives a file's text as the command line reads it.
func readRuleFile(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is no ordinary file", path)
	}
	saved, err := judge.ReadStart(path, strings.NewReader(""), importexport.MaxBytes)
	if err != nil {
		return "", err
	}
	text, err := games.DecodeRules(string(saved))
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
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
		typed = new(words.PlainLineEnds(text)) // as the editor holds it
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

// fileWatch knows what a rule file holds, as another editor may save it too.
type fileWatch struct {
	slot   *background.Slot
	onRead func()
	path   string
	found  *string // nil until it is read
}

// follow turns to a file, or to none.
func (w *fileWatch) follow(path string) {
	// The file is read a second time after this, in case it was saved before the watch began.
	const watchStart = 200 * time.Millisecond
	if path == w.path {
		return
	}
	w.slot.Stop()
	w.path, w.found = path, nil
	if path == "" {
		return
	}
	w.slot.Start(func(ctx context.Context, post background.Post) func() {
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
					w.found = &text
					w.onRead()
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

// changed reports whether the file holds other text than a manuscript last read or wrote.
func (w *fileWatch) changed(m study.Manuscript) bool {
	return w.found != nil && study.Fingerprint(*w.found) != m.OnDisk
}

// Copy is the editor's text at one moment, to be written on any goroutine.
type Copy struct {
	Text, Path string
	onDisk     string
	tab        *study.Tab
	place      int
}

// WouldOverwrite reports whether the copy's own file holds something that was saved elsewhere.
func (c Copy) WouldOverwrite() bool {
	text, err := readRuleFile(c.Path)
	return !errors.Is(err, os.ErrNotExist) && text != c.Text && study.Fingerprint(text) != c.onDisk
}

// WouldGarble reports whether the copy's own file holds bytes that were not decoded, and so cannot be written back.
func (c Copy) WouldGarble() bool {
	text, _ := readRuleFile(c.Path)
	return strings.ContainsRune(text, utf8.RuneError)
}
