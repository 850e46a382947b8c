package workspace

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/tictactoe"
)

func must(tb testing.TB, errs ...error) {
	tb.Helper()
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
}

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	must(tb, err)
	return string(data)
}

func writeFile(tb testing.TB, path, text string) {
	tb.Helper()
	must(tb, os.WriteFile(path, []byte(text), 0o600))
}

func open(tb testing.TB, dir string) (*Store, Workspace, string) {
	tb.Helper()
	store := Open(dir, func(err error) { tb.Error(err) })
	saved, notices := store.Load(tb.Context(), func(int, int) {})
	return store, saved, strings.Join(notices, " ")
}

// resave opens a workspace, changes it if asked to, and saves it.
func resave(tb testing.TB, dir string, changes ...func(*Workspace)) (Workspace, string) {
	tb.Helper()
	store, saved, notice := open(tb, dir)
	for _, change := range changes {
		change(&saved)
	}
	store.Save(saved)
	must(tb, store.Close())
	return saved, notice
}

// stored returns a folder with the sample workspace of a format version.
func stored(t *testing.T, version int) string {
	t.Helper()
	dir := t.TempDir()
	if version == 1 {
		writeFile(t, filepath.Join(dir, "workspace.json"), readFile(t, "testdata/v1.json"))
	} else {
		must(t, os.CopyFS(dir, os.DirFS(fmt.Sprint("testdata/v", version))))
	}
	return dir
}

func expectSample(t *testing.T, w Workspace) {
	t.Helper()
	if len(w.Documents) != 2 {
		t.Fatalf("there are %d documents", len(w.Documents))
	}
	marks, board := w.Documents[0].Cases, w.Documents[1].OnBoard()
	start, _ := piece.New(1e12, 11, 2)
	start, _ = start.Place(analysis.Cell{Row: 3, Col: 4})
	settings := Settings{
		Theme: DarkTheme, TextPercent: 120, HideHints: true, Layer: draw.GrundyLayer, MemoryMB: 64, Width: 1000, Height: 700,
		Recent: []string{"tests/01.in"}, Command: "python3 solve.py",
	}
	for what, holds := range map[string]bool{
		"settings":        reflect.DeepEqual(w.Settings, settings) && w.Current == 1,
		"current case":    w.Documents[0].Current == 1 && marks.Len() == 4,
		"names and stars": slices.Equal(w.Unsaved(), []string{"Tic-tac-toe", "input.txt"}),
		"variations":      marks.At(0).Tree.Ply() == 2 && len(marks.At(0).Tree.Root().Children) == 2,
		"shared source":   marks.At(1).Source == "tests/01.in" && marks.At(1).Line == 5 && marks.At(1).Edited,
		"illegal draft":   errors.Is(marks.At(1).Problem(), ttt.ErrCounts),
		"endless board":   len(marks.At(2).Tree.Start().Moves()) == 1 && marks.At(2).Kind == study.NewGame,
		"walls":           len(marks.At(3).Tree.Start().Moves()) == 9,
		"placed piece":    board.Tree.Start() == start && board.Tree.HasMoves() && board.Tree.Ply() == 0,
	} {
		if !holds {
			t.Errorf("lost the %s", what)
		}
	}
}

func TestEveryVersionOpensWholeAndStaysSo(t *testing.T) {
	for version := 1; version <= formatVersion; version++ {
		dir := stored(t, version)
		if settings := peekSettings(filepath.Join(dir, "workspace.json")); settings.Width != 1000 {
			t.Errorf("version %d has the settings %+v at first", version, settings)
		}
		for range 2 {
			w, notice := resave(t, dir)
			if expectSample(t, w); notice != "" {
				t.Errorf("version %d: %s", version, notice)
			}
		}
	}
}

// The sample is a study of both games, saved by release 70173e7 with its second tic-tac-toe case and then the piece on the board.
func TestAStudyOfVersion2IsOneDocument(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v2-study")))
	for range 2 {
		w, notice := resave(t, dir)
		if len(w.Documents) != 1 || notice != "" {
			t.Fatalf("there are %d documents, and it said %q", len(w.Documents), notice)
		}
		d := w.Documents[0]
		marks, _ := d.Find(tictactoe.Game)
		if d.Name() != "lesson.plystudy" || d.Modified == 0 || !d.IsStudy || d.Unsaved || d.Cases.Len() != 3 || d.OnBoard().Game() != chesspiece.Game ||
			d.Cases.At(marks).Name != "C" || d.OnBoard().Tree.End().Note().Comment != "On the move" {
			t.Errorf("got %+v", d)
		}
	}
}

func TestAStudyThatLosesACaseIsPartedFromItsFile(t *testing.T) {
	for _, migrated := range []bool{false, true} {
		dir := t.TempDir()
		must(t, os.CopyFS(dir, os.DirFS("testdata/v2-study")))
		if migrated {
			resave(t, dir)
		}
		files, _ := filepath.Glob(filepath.Join(dir, "workspace.cases", "*"))
		for _, path := range files {
			writeFile(t, path, strings.Replace(readFile(t, path), `"name":"B"`, `"name":B`, 1))
		}
		_, notice := resave(t, dir)
		w, _ := resave(t, dir)
		if d := w.Documents[0]; d.Cases.Len() != 2 || d.Path != "" || d.Name() != "lesson recovered" || !d.Unsaved || !strings.Contains(notice, "lesson.plystudy is left") {
			t.Errorf("got %+v, and it said %q", d, notice)
		}
	}
}

func TestTwoDocumentsShareTheFileOfCopiedCases(t *testing.T) {
	dir, cases := t.TempDir(), manyBoards(3)
	resave(t, dir, func(w *Workspace) { w.Documents = slices.Concat(only(cases), only(cases.Pick(study.Only(2)))) })
	resave(t, dir, func(w *Workspace) { w.Documents = w.Documents[1:] })
	if w, notice := resave(t, dir); w.Documents[0].OnBoard().Line != 4 || notice != "" {
		t.Errorf("got %+v, and it said %q", w.Documents, notice)
	}
}

func TestAnUnusableWorkspaceIsSetAside(t *testing.T) {
	dir := stored(t, formatVersion)
	path := filepath.Join(dir, "workspace.json")
	for i, test := range [][2]string{
		{readFile(t, path)[:200], "damaged"},
		{"", "damaged"},
		{"{}", "damaged"},
		{`{"version":4,"settings":[],"ttt":"elsewhere"}`, "newer Plyscope"},
	} {
		writeFile(t, path, test[0])
		_, notice := resave(t, dir)
		if kept := fmt.Sprint(path, ".kept-", i+1); readFile(t, kept) != test[0] || !strings.Contains(notice, test[1]) || !strings.Contains(notice, kept) {
			t.Fatalf("%q: it said %q", test[1], notice)
		}
	}
	if cases := "workspace.cases/1.jsonl"; readFile(t, filepath.Join(dir, "workspace.cases.kept-1/1.jsonl")) != readFile(t, "testdata/v3/"+cases) {
		t.Error("the cases were not kept")
	}
}

func TestADamagedCaseCostsOnlyItself(t *testing.T) {
	for _, test := range []struct {
		version             int
		file, good, damaged string
	}{
		{1, "workspace.json", "[2,2,3]", "[2,1,2]"},
		{1, "workspace.json", "[2,2,3]", `"two"`},
		{2, "workspace.cases/1.jsonl", `"ply":2`, `"ply":9`},
		{3, "workspace.cases/1.jsonl", `"ply":2`, "\x00\x00"},
	} {
		dir := stored(t, test.version)
		path := filepath.Join(dir, test.file)
		writeFile(t, path, strings.Replace(readFile(t, path), test.good, test.damaged, 1))
		_, notice := resave(t, dir)
		w, later := resave(t, dir)
		marks := w.Documents[0]
		if marks.Cases.Len() != 3 || marks.Cases.At(0).Source != "tests/01.in" || marks.Cases.At(marks.Current).Draft == nil || w.Documents[1].Cases.Len() != 1 ||
			!strings.Contains(notice, "1 case of") || !strings.Contains(notice, "case 1 under") || later != "" || !strings.Contains(readFile(t, filepath.Join(dir, "workspace.json.kept-1")), test.damaged) {
			t.Errorf("%+v: %d cases are left, and it said %q and then %q", test, marks.Cases.Len(), notice, later)
		}
	}
}

func TestAMissingFileOfCasesCostsOnlyThose(t *testing.T) {
	dir := stored(t, formatVersion)
	must(t, os.Remove(filepath.Join(dir, "workspace.cases", "1.jsonl")))
	if w, notice := resave(t, dir); len(w.Documents) != 1 || w.Documents[0].Name() != "input.txt" || !strings.Contains(notice, "4 cases of") {
		t.Errorf("it said %q", notice)
	}
}

func TestTheTabOnShowStaysWhenAnotherIsLost(t *testing.T) {
	for lost := range 4 {
		dir := t.TempDir()
		resave(t, dir, func(w *Workspace) {
			for _, title := range []string{"a", "b", "c", "d"} {
				w.Documents = append(w.Documents, study.Document{Cases: manyBoards(1), Title: title})
			}
			w.Current = 2
		})
		must(t, os.Remove(filepath.Join(dir, "workspace.cases", fmt.Sprint(lost+1, ".jsonl"))))
		w, _ := resave(t, dir)
		want := []string{"c", "c", "d", "c"}[lost] // the next one, if it is itself lost
		if got := w.Documents[w.Current].Title; got != want {
			t.Errorf("without tab %d, %q is on show, want %q", lost, got, want)
		}
	}
}

type foreignPosition struct{ piece.Position }

func TestAPositionThatCannotBeStoredIsAnError(t *testing.T) {
	board, _ := piece.New(3, 3, 1)
	for _, position := range []analysis.Position{foreignPosition{board}, piece.Position{}} {
		dir := stored(t, formatVersion)
		store := Open(dir, func(error) {})
		w, _ := store.Load(t.Context(), func(int, int) {})
		w.Documents[1].Cases = study.NewList(study.NewCase(study.Opened, "odd.in", position))
		if store.Save(w); !strings.Contains(fmt.Sprint(store.Close()), "cannot be stored") {
			t.Errorf("%#v was stored", position)
		}
		w, _ = resave(t, dir)
		expectSample(t, w)
	}
}

func manyBoards(count int) study.List {
	cases := make([]study.Case, count)
	for i := range cases {
		board, _ := piece.New(int64(i+1), 1e9, 3)
		cases[i] = study.Case{Source: "many.in", Line: i + 2, Tree: study.NewTree(board)}
	}
	return study.NewList(cases...)
}

func only(cases study.List) []study.Document { return []study.Document{{Cases: cases}} }

// bytesWritten sums the sizes of the files that a change makes anew.
func bytesWritten(dir string, change func()) (written int64) {
	list := func() (files []fs.FileInfo) {
		_ = filepath.Walk(dir, func(_ string, info fs.FileInfo, _ error) error {
			files = append(files, info)
			return nil
		})
		return files
	}
	before := list()
	change()
	for _, file := range list() {
		if !file.IsDir() && !slices.ContainsFunc(before, func(old fs.FileInfo) bool { return old.Name() == file.Name() && old.ModTime().Equal(file.ModTime()) }) {
			written += file.Size()
		}
	}
	return written
}

func TestAChangeWritesLittleOfALongList(t *testing.T) {
	dir := t.TempDir()
	resave(t, dir, func(w *Workspace) { w.Documents = only(manyBoards(5000)) })
	rules, _ := piece.New(1, 1, 7)
	written := bytesWritten(dir, func() {
		resave(t, dir, func(w *Workspace) {
			w.Documents = only(w.Documents[0].Cases.UnderRules(rules).Splice(study.Only(70), manyBoards(1)))
		})
	})
	w, _ := resave(t, dir)
	cases := w.Documents[0].Cases
	want, _ := piece.New(72, 1e9, 7)
	if written > 1000 || cases.Len() != 5000 || cases.At(70).Line != 2 || cases.At(71).Tree.Start() != want {
		t.Errorf("wrote %d bytes, and got back %d cases with %+v", written, cases.Len(), cases.At(71))
	}
}

func BenchmarkSaveAMoveAmongAMillionCases(b *testing.B) {
	dir := b.TempDir()
	store, w, _ := open(b, dir)
	cases, written := manyBoards(1_000_000), int64(0)
	w.Documents = only(cases)
	must(b, store.home.write(w))
	for b.Loop() {
		w.Documents = only(cases.Splice(study.Only(500_000), manyBoards(1)))
		written = max(written, bytesWritten(dir, func() { must(b, store.home.write(w)) }))
	}
	b.ReportMetric(float64(written), "bytes-written")
	must(b, store.Close())
}

func TestWhatAKillLeftBehindIsRemoved(t *testing.T) {
	dir := stored(t, formatVersion)
	leftovers := []string{filepath.Join(dir, ".plyscope-ABC234.tmp"), filepath.Join(dir, "workspace.cases", "9.jsonl")}
	for _, path := range leftovers {
		writeFile(t, path, "half")
	}
	resave(t, dir)
	for _, path := range leftovers {
		if _, err := os.Stat(path); err == nil {
			t.Errorf("%s is still there", path)
		}
	}
}

func TestTwoCopiesKeepSeparateWorkspaces(t *testing.T) {
	dir := t.TempDir()
	first, _, _ := open(t, dir)
	resave(t, dir, func(w *Workspace) { w.Settings.Command = "second" })
	second, notice := resave(t, dir)
	if orphans := first.Orphans(t.Context()); second.Settings.Command != "second" || !strings.Contains(notice, "already running") || len(orphans) > 0 {
		t.Errorf("got back %q, said %q, and offered %v", second.Settings.Command, notice, orphans)
	}
	must(t, first.Close())
	if w, _ := resave(t, dir); w.Settings.Command != "" {
		t.Errorf("the first copy has the command %q", w.Settings.Command)
	}
}

func TestAWorkspaceThatIsOpenIsNoOrphan(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "workspace-2.json"), readFile(t, "testdata/v1.json"))
	first, _, _ := open(t, dir)
	second, _, _ := open(t, dir)
	whileOpen := first.Orphans(t.Context())
	must(t, second.Close())
	orphans := first.Orphans(t.Context())
	if len(whileOpen) != 0 || len(orphans) != 1 {
		t.Fatalf("found %d orphans, and then %d", len(whileOpen), len(orphans))
	}
	first.Adopt(orphans[0], orphans[0].Workspace)
	must(t, first.Close())
	w, _ := resave(t, dir)
	expectSample(t, w)
	if _, err := os.Stat(filepath.Join(dir, "workspace-2.json")); err == nil {
		t.Error("the adopted workspace is still there")
	}
}

func TestAFailedSaveIsReportedAndTriedAgain(t *testing.T) {
	dir, failures := t.TempDir(), make(chan error, 1)
	store := Open(dir, func(err error) { failures <- err })
	obstacle := filepath.Join(dir, "workspace.json")
	must(t, os.Mkdir(obstacle, 0o700))
	store.Save(Workspace{Settings: Settings{Command: "kept"}})
	if err := <-failures; !strings.Contains(err.Error(), obstacle) {
		t.Errorf("the error does not name the file: %v", err)
	}
	if store.Flush() == nil {
		t.Error("flushing gave no error")
	}
	must(t, os.Remove(obstacle), store.Flush(), store.Close())
	if w, _ := resave(t, dir); w.Settings.Command != "kept" {
		t.Errorf("got back %q", w.Settings.Command)
	}
}

func FuzzRecord(f *testing.F) {
	for line := range strings.Lines(readFile(f, "testdata/v2/workspace.cases/1.jsonl") + readFile(f, "testdata/v2/workspace.cases/2.jsonl")) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		roundTrip := func(line string) (string, error) {
			var record study.Record
			if err := json.Unmarshal([]byte(line), &record); err != nil {
				return "", err
			}
			c, err := record.Decode(*cmp.Or(record.Source, new("")), nil)
			if err != nil {
				return "", err
			}
			_ = c.Problem() // must not panic on any draft
			var again strings.Builder
			must(t, writeCases(&again, study.NewList(c)))
			return again.String(), nil
		}
		if once, err := roundTrip(line); err == nil {
			if twice, err := roundTrip(once); twice != once {
				t.Errorf("saved %s, which came back as %s, %v", once, twice, err)
			}
		}
	})
}

func TestRulesAreStoredOnceAndKeptWhenTheyNoLongerLoad(t *testing.T) {
	const text, typed = "def moves(n):\n    return range(n)\n", "def moves("
	rules, err := games.ReadRules(text)
	must(t, err)
	start, err := rules.Parse("5")
	must(t, err)
	document := func() study.Document {
		c := study.NewCase(study.NewGame, "Nim", start)
		return study.Document{Cases: study.NewList(c, c), Manuscripts: []study.Manuscript{{Rules: study.Fingerprint(text), Typed: new(typed)}}}
	}
	dir := t.TempDir()
	resave(t, dir, func(w *Workspace) { w.Documents = []study.Document{document(), document()} })
	saved, notice := resave(t, dir)
	files, _ := filepath.Glob(filepath.Join(dir, "workspace.cases", "*.star"))
	manuscript, _ := saved.Documents[1].Manuscript()
	if len(files) != 1 || notice != "" || *manuscript.Typed != typed || saved.Documents[0].OnBoard().Tree.Start() != saved.Documents[1].OnBoard().Tree.Start() {
		t.Fatalf("the rules are in %v, with %+v and %q", files, manuscript, notice)
	}
	writeFile(t, files[0], text+"oops(")
	resave(t, dir)
	if kept := readFile(t, filepath.Join(dir, "workspace.json.kept-1")); strings.Count(kept, "oops(") != 1 {
		t.Errorf("what is kept is\n%s", kept)
	}
}
