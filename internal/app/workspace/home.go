package workspace

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/safefile"
)

// formatVersion is written into every index. Whatever a release has written must open in every
// later one: testdata/ keeps a workspace of each version, and reading.read is where to migrate them.
const formatVersion = 3

// index is workspace.json. It stays small, since the cases are in files of their own that never change.
type index struct {
	Version   int              `json:"version"`
	Settings  Settings         `json:"settings"`
	Current   int              `json:"current"`
	Documents []documentRecord `json:"documents"`
}

type documentRecord struct {
	study.Document
	Runs []runRecord `json:"runs"`
}

// runRecord is some lines of a file of cases, counted from 0.
type runRecord struct {
	File  fileNumber            `json:"file"`
	From  int                   `json:"from,omitempty"`
	To    int                   `json:"to"`
	Rules *study.PositionRecord `json:"rules,omitempty"`
}

// fileNumber names a file of cases.
type fileNumber int

// home is the files of one workspace, which only the copy that holds its lock may touch:
//
//	workspace.json           the index
//	workspace.cases/7.jsonl  a batch, with a study.Record on each line
//	workspace.cases/….star   the rules that records name
//	workspace.lock
type home struct {
	stem  string // the path without an ending
	lock  *flock.Flock
	files map[*study.Batch]fileNumber // what is on disk
	rules map[string]bool             // likewise, by their names
	last  fileNumber
}

// claim locks a workspace. It returns nil if another copy has it. The system drops the lock of a copy that is killed.
func claim(stem string) (*home, error) {
	lock := flock.New(stem + ".lock")
	if locked, err := lock.TryLock(); !locked {
		return nil, err
	}
	return &home{stem: stem, lock: lock, files: map[*study.Batch]fileNumber{}}, nil
}

func (h *home) indexPath() string { return h.stem + ".json" }

func (h *home) folder() string { return h.stem + ".cases" }

func (h *home) casesPath(number fileNumber) string {
	return filepath.Join(h.folder(), fmt.Sprintf("%d.jsonl", number))
}

// rulesPath is inside the folder, whatever a damaged record names.
func (h *home) rulesPath(name string) string {
	return filepath.Join(h.folder(), filepath.Base(name)+study.RulesExtension)
}

// writeRules stores each text once, for all batches.
func (h *home) writeRules(batches map[*study.Batch]fileNumber) (used map[string]bool, err error) {
	used = map[string]bool{}
	for batch := range batches {
		for name, text := range batch.List().RulesTexts() {
			if !h.rules[name] && !used[name] {
				err = cmp.Or(err, safefile.Write(h.rulesPath(name), func(w io.Writer) error {
					_, err := io.WriteString(w, text)
					return err
				}))
			}
			used[name] = true
		}
	}
	return used, err
}

// write stores the new batches first and the index last, so that a kill leaves the old workspace or the new one.
func (h *home) write(workspace Workspace) error {
	record := index{Version: formatVersion, Settings: workspace.Settings, Current: workspace.Current}
	used := map[*study.Batch]fileNumber{}
	for _, d := range workspace.Documents {
		stored := documentRecord{Document: d}
		for _, run := range d.Cases.Runs() {
			written, err := h.writeRun(run)
			if err != nil {
				return err
			}
			stored.Runs = append(stored.Runs, written)
			used[run.Batch] = written.File
		}
		record.Documents = append(record.Documents, stored)
	}
	rules, err := h.writeRules(used)
	if err != nil {
		return err
	}
	if err := safefile.Write(h.indexPath(), func(w io.Writer) error { return json.NewEncoder(w).Encode(record) }); err != nil {
		return err
	}
	h.files, h.rules = used, rules
	h.removeUnused()
	return nil
}

func (h *home) writeRun(run study.Run) (runRecord, error) {
	if _, written := h.files[run.Batch]; !written {
		if err := os.MkdirAll(h.folder(), 0o700); err != nil {
			return runRecord{}, err
		}
		h.last++
		if err := safefile.Write(h.casesPath(h.last), func(w io.Writer) error { return writeCases(w, run.Batch.List()) }); err != nil {
			return runRecord{}, err
		}
		h.files[run.Batch] = h.last
	}
	record := runRecord{File: h.files[run.Batch], From: run.From, To: run.To}
	if run.Rules == nil {
		return record, nil
	}
	rules, err := study.EncodePosition(run.Rules)
	record.Rules = &rules
	return record, err
}

// writeCases names each source twice, so that one damaged line does not lose it.
func writeCases(w io.Writer, cases study.List) error {
	encoder, lastTwo := json.NewEncoder(w), [2]string{}
	for _, c := range cases.All() {
		record, err := study.Encode(c)
		if err != nil {
			return fmt.Errorf("a case from %s: %w", c.Source, err)
		}
		if c.Source != lastTwo[0] || c.Source != lastTwo[1] {
			record.Source = new(c.Source)
		}
		lastTwo = [2]string{lastTwo[1], c.Source}
		if err := encoder.Encode(record); err != nil {
			return err
		}
	}
	return nil
}

// removeUnused also takes what a kill has left behind.
func (h *home) removeUnused() {
	used := map[string]bool{}
	for _, number := range h.files {
		used[h.casesPath(number)] = true
	}
	for name := range h.rules {
		used[h.rulesPath(name)] = true
	}
	entries, _ := os.ReadDir(h.folder()) // what cannot be removed now is tried again at the next save
	for _, entry := range entries {
		if path := filepath.Join(h.folder(), entry.Name()); !used[path] {
			_ = os.Remove(path)
		}
	}
}

// keptSuffix is an ending that nothing set aside has yet.
func (h *home) keptSuffix() string {
	for number := 1; ; number++ {
		suffix := fmt.Sprintf(".kept-%d", number)
		_, indexErr := os.Lstat(h.indexPath() + suffix)
		_, folderErr := os.Lstat(h.folder() + suffix)
		if indexErr != nil && folderErr != nil {
			return suffix
		}
	}
}

// setAside renames a workspace that cannot be opened, and returns the new path of its index.
func (h *home) setAside() (string, error) {
	suffix := h.keptSuffix()
	clear(h.files)
	if err := os.Rename(h.folder(), h.folder()+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	return h.indexPath() + suffix, os.Rename(h.indexPath(), h.indexPath()+suffix)
}
