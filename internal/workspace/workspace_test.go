package workspace

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/study"
)

func readFile(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func open(t *testing.T, dir string) (*Store, Workspace, string) {
	t.Helper()
	store, saved, notices := Open(dir, func(err error) { t.Error(err) })
	return store, saved, strings.Join(notices, " ")
}

func saveAndClose(t *testing.T, store *Store, workspace Workspace) {
	t.Helper()
	store.Save(workspace)
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	stored := readFile(t, "testdata/v1.json")
	w, err := decode(stored)
	if err != nil {
		t.Fatal(err)
	}
	marks, board := w.Lists[study.TicTacToe].Cases, w.Lists[study.ChessPiece].Cases[0].Tree
	for what, holds := range map[string]bool{
		"settings":      w.Settings.Theme == DarkTheme && w.Settings.MemoryMB == 64 && w.Game == study.ChessPiece,
		"variations":    marks[0].Tree.Ply() == 2 && len(marks[0].Tree.Root().Children) == 2,
		"shared source": marks[1].Source == "tests/01.in",
		"illegal draft": errors.Is(marks[1].Problem(), ttt.ErrCounts),
		"endless board": len(marks[2].Tree.Start().Moves()) == 1,
		"walls":         len(marks[3].Tree.Start().Moves()) == 9,
		"placed piece":  board.Start().(piece.Position).At() == analysis.Cell{Row: 3, Col: 4} && board.HasMoves(),
	} {
		if !holds {
			t.Errorf("lost the %s", what)
		}
	}
	var again bytes.Buffer
	if err := encode(&again, w); err != nil || !bytes.Equal(again.Bytes(), stored) {
		t.Errorf("wrote it back as %s, %v", &again, err)
	}
}

func TestAnUnusableWorkspaceIsSetAside(t *testing.T) {
	good, dir := string(readFile(t, "testdata/v1.json")), t.TempDir()
	for i, test := range [][2]string{
		{good[:200], "damaged"},
		{"", "damaged"},
		{"{}", "damaged"},
		{strings.Replace(good, "[2,2,3]", "[2,1,2]", 1), "1 2 is not a legal move"},
		{`{"version":2,"settings":[],"ttt":"elsewhere"}`, "newer Plyscope"},
	} {
		if err := os.WriteFile(filepath.Join(dir, "workspace.json"), []byte(test[0]), 0o600); err != nil {
			t.Fatal(err)
		}
		store, saved, notice := open(t, dir)
		saveAndClose(t, store, saved)
		kept, _ := filepath.Glob(filepath.Join(dir, "*.kept-*"))
		if len(kept) != i+1 || string(readFile(t, kept[i])) != test[0] || !strings.Contains(notice, test[1]) || !strings.Contains(notice, kept[i]) {
			t.Fatalf("%q: kept %v, and said %q", test[1], kept, notice)
		}
	}
}

func TestTwoCopiesKeepSeparateWorkspaces(t *testing.T) {
	dir := t.TempDir()
	first, a, _ := open(t, dir)
	second, b, notice := open(t, dir)
	a.Settings.Command, b.Settings.Command = "first", "second"
	saveAndClose(t, first, a)
	saveAndClose(t, second, b)

	first, a, _ = open(t, dir)
	second, b, _ = open(t, dir)
	if a.Settings.Command != "first" || b.Settings.Command != "second" || !strings.Contains(notice, "already running") {
		t.Errorf("got back %q and %q, and said %q", a.Settings.Command, b.Settings.Command, notice)
	}
	if err := errors.Join(first.Close(), second.Close()); err != nil {
		t.Fatal(err)
	}
}

func TestAFailedSaveIsReportedAndTriedAgain(t *testing.T) {
	dir, failures := t.TempDir(), make(chan error, 1)
	store, saved, _ := Open(dir, func(err error) { failures <- err })
	obstacle := filepath.Join(dir, "workspace.json")
	if err := os.Mkdir(obstacle, 0o700); err != nil {
		t.Fatal(err)
	}
	saved.Settings.Command = "kept"
	store.Save(saved)
	if err := <-failures; !strings.Contains(err.Error(), obstacle) {
		t.Errorf("the error does not name the file: %v", err)
	}
	if err := errors.Join(os.Remove(obstacle), store.Close()); err != nil {
		t.Fatal(err)
	}
	if w, err := load(obstacle); err != nil || w.Settings.Command != "kept" {
		t.Errorf("got back %q, %v", w.Settings.Command, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(readFile(f, "testdata/v1.json"))
	f.Fuzz(func(t *testing.T, data []byte) {
		w, err := decode(data)
		if err != nil {
			return
		}
		for _, c := range w.Lists[study.TicTacToe].Cases {
			_ = c.Problem() // must not panic on any draft
		}
		var once, twice bytes.Buffer
		if err = encode(&once, w); err == nil {
			w, err = decode(once.Bytes())
		}
		if err := errors.Join(err, encode(&twice, w)); err != nil || once.String() != twice.String() {
			t.Errorf("saved %s, which came back as %s, %v", &once, &twice, err)
		}
	})
}
