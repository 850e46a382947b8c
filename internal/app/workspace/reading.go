package workspace

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/plyscope/plyscope/internal/app/study"
)

// progressStep is how many cases are read between two reports.
const progressStep = 1 << 12

// reading is one pass over a workspace's files. A case that cannot be decoded costs only itself.
type reading struct {
	ctx         context.Context
	home        *home
	onProgress  func(done, total int)
	done, total int
	lastSource  string
	batches     map[fileNumber]*study.Batch
	shelf       study.Shelf
	// lost counts the cases left out, cause tells why the first was, and damaged holds their records.
	lost    int
	cause   error
	damaged bytes.Buffer
	kept    map[string]bool // the rules that damaged holds too
	// intact is the files of the documents that lost cases.
	intact []string
}

func newReading(ctx context.Context, from *home, onProgress func(done, total int)) *reading {
	r := &reading{ctx: ctx, home: from, onProgress: onProgress, batches: map[fileNumber]*study.Batch{}, kept: map[string]bool{}}
	r.shelf.Text = func(name string) (string, error) {
		text, err := os.ReadFile(from.rulesPath(name))
		return string(text), err
	}
	return r
}

func (r *reading) read() (Workspace, error) {
	data, err := os.ReadFile(r.home.indexPath())
	if err != nil {
		return Workspace{}, fmt.Errorf("it cannot be read: %w", err)
	}
	if len(data) > 1<<20 {
		r.onProgress(0, 0) // an index of version 1 holds every case
	}
	// A newer format may not fit the records, but its version is read all the same.
	file := struct {
		index
		oldIndex
	}{index: index{Settings: DefaultSettings()}}
	switch err := json.Unmarshal(data, &file); {
	case file.Version > formatVersion:
		return Workspace{}, errors.New("it was written by a newer Plyscope")
	case err != nil:
		return Workspace{}, fmt.Errorf("it is damaged: %w", err)
	case file.Version < 1:
		return Workspace{}, errors.New("it is damaged: it has no format version")
	}
	workspace := Workspace{Settings: file.Settings, Current: file.Current}
	workspace.Settings.Clamp()
	if file.Version < 3 {
		workspace.Documents, workspace.Current, err = r.migrate(file.oldIndex)
		return workspace, err
	}
	for _, record := range file.Documents {
		r.expect(record.Runs)
	}
	for i, record := range file.Documents {
		d, lostBefore := record.Document, r.lost
		cases, err := r.readRuns(record.Runs)
		if err != nil {
			return Workspace{}, err
		}
		d.Cases, d.Current = r.withoutGaps(cases, d.Current, filepath.Base(cmp.Or(d.Path, d.Title, "an untitled tab")))
		d = r.recovered(d, lostBefore)
		if d.Cases.Len() > 0 {
			workspace.Documents = append(workspace.Documents, d)
		} else if i < file.Current {
			workspace.Current--
		}
	}
	return workspace, nil
}

// expect counts the cases of some runs towards the total.
func (r *reading) expect(runs []runRecord) {
	for _, run := range runs {
		r.total += run.To - run.From
		r.home.last = max(r.home.last, run.File)
	}
}

// recovered parts a document from its file if it has lost cases. The file may still have them, and saving would cut them from that too.
func (r *reading) recovered(d study.Document, lostBefore int) study.Document {
	if r.lost > lostBefore && d.Path != "" {
		r.intact = append(r.intact, d.Path)
		d.Title = strings.TrimSuffix(filepath.Base(d.Path), filepath.Ext(d.Path)) + " recovered"
		d.File, d.Unsaved = study.File{}, true
	}
	return d
}

func (r *reading) readRuns(records []runRecord) (study.List, error) {
	runs := make([]study.Run, len(records))
	for i, run := range records {
		if run.From < 0 || run.To < run.From {
			return study.List{}, fmt.Errorf("it is damaged: a run goes from %d to %d", run.From, run.To)
		}
		if r.batches[run.File] == nil {
			batch, err := r.readCases(r.home.casesPath(run.File))
			if err != nil {
				return study.List{}, fmt.Errorf("it cannot be read: %w", err)
			}
			r.batches[run.File], r.home.files[batch] = batch, run.File
		}
		batch := r.batches[run.File]
		runs[i] = study.Run{Batch: batch, From: run.From, To: min(run.To, batch.Len())}
		if missing := run.To - max(run.From, runs[i].To); missing > 0 {
			r.lost += missing
			r.cause = cmp.Or(r.cause, fmt.Errorf("%s is cut short or gone", r.home.casesPath(run.File)))
		}
		if run.Rules != nil {
			rules, err := run.Rules.Position()
			if err != nil {
				return study.List{}, fmt.Errorf("it is damaged: %w", err)
			}
			runs[i].Rules = rules
		}
	}
	return study.Join(runs...), nil
}

func (r *reading) readCases(path string) (*study.Batch, error) {
	cases := &study.Batch{}
	data, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return cases, nil
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = data.Close() }()
	r.lastSource = "Recovered" // in case the lines that name the source are damaged
	lines := bufio.NewScanner(data)
	lines.Buffer(nil, math.MaxInt)
	for r.ctx.Err() == nil && lines.Scan() {
		var record study.Record
		err := json.Unmarshal(lines.Bytes(), &record)
		cases.Add(r.decode(lines.Bytes(), &record, err))
	}
	return cases, cmp.Or(r.ctx.Err(), lines.Err())
}

// decode returns a record's case, or the zero case as a gap that keeps the later ones in their places.
func (r *reading) decode(text []byte, record *study.Record, err error) study.Case {
	r.done++
	if r.done%progressStep == 0 {
		r.onProgress(r.done, max(r.done, r.total))
	}
	if record.Source != nil {
		r.lastSource = *record.Source
	}
	var c study.Case
	if err == nil {
		c, err = record.Decode(r.lastSource, &r.shelf)
	}
	if err != nil {
		fmt.Fprintf(&r.damaged, "%s\n", bytes.TrimSpace(text))
		if rules, err := r.shelf.Text(record.Rules); err == nil && !r.kept[record.Rules] {
			r.kept[record.Rules] = true
			fmt.Fprintf(&r.damaged, "%s\n", rules)
		}
		return study.Case{}
	}
	return c
}

// withoutGaps leaves out the cases that could not be decoded, and gives the new place of the current one.
func (r *reading) withoutGaps(cases study.List, current int, name string) (study.List, int) {
	isGap := func(c study.Case) bool { return c.Tree.Start() == nil }
	gaps := cases.Where(isGap)
	if len(gaps) == 0 {
		return cases, current
	}
	r.lost += gaps.Len()
	r.cause = cmp.Or(r.cause, fmt.Errorf("case %d under %s is damaged", gaps[0].From+1, name))
	var kept study.Batch
	for _, c := range cases.All() {
		if !isGap(c) {
			kept.Add(c)
		}
	}
	return kept.List(), current - cases.Pick(study.Span{To: current}).Count(isGap)
}

// peekSettings reads no further than the settings, since an index of version 1 also holds every case.
// What is wrong with the file is left for the full reading to report.
func peekSettings(path string) Settings {
	settings := DefaultSettings()
	file, err := os.Open(path)
	if err != nil {
		return settings
	}
	defer func() { _ = file.Close() }()
	for decoder := json.NewDecoder(file); ; {
		if token, err := decoder.Token(); err != nil || token == "settings" {
			_ = decoder.Decode(&settings)
			settings.Clamp()
			return settings
		}
	}
}
