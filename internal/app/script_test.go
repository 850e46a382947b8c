package app

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/background/queue"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/question"
	"github.com/plyscope/plyscope/internal/words"
)

// TestScripts plays the scenes in testdata. Each has a title, and then on each line an action, or a text that is or is not on show.
func TestScripts(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	if len(files) == 0 {
		t.Fatal("there are no scripts")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for scene := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n") {
			title, script, _ := strings.Cut(scene, "\n")
			t.Run(title[2:], func(t *testing.T) { newUser(t).do(strings.Split(script, "\n")...) })
		}
	}
}

type user struct {
	*App
	now      Snapshot
	t        *testing.T
	events   queue.Queue
	hurried  bool // does not wait for the search
	cleared  int
	sum      Sum
	saved    workspace.Workspace
	files    map[string]string // the saved studies
	warning  string            // from the last check of the puzzles
	ruleFile string            // the path, once there is one
}

func newUser(t *testing.T) *user {
	t.Helper()
	u := &user{t: t, events: queue.New(), files: map[string]string{}}
	u.start(workspace.Workspace{Settings: workspace.DefaultSettings()})
	u.do("wait")
	return u
}

func (u *user) restart() {
	u.Close()
	u.start(u.saved)
}

func (u *user) start(saved workspace.Workspace) {
	u.App = New(saved, Config{
		Dispatch: u.events.Dispatch, Random: rand.New(rand.NewPCG(1, 1)),
		OnChange: func(s Snapshot) {
			u.now = s
			u.letters() // as the list asks for them
		},
		OnSave: func(now workspace.Workspace) { u.saved = now },
	})
	u.Start()
	u.t.Cleanup(u.Close)
}

func (u *user) do(lines ...string) {
	u.t.Helper()
	for _, line := range lines {
		verb, rest, _ := strings.Cut(line, " ")
		var first, second int64
		_, _ = fmt.Sscan(rest, &first, &second) // not every action has numbers
		cell := analysis.Cell{Row: first, Col: second}
		expect := func() {
			if shown := u.shown(); strings.Contains(shown, rest) != (verb == "sees") {
				u.t.Fatalf("%s\n%s", line, shown)
			}
		}
		actions := map[string]func(){
			"sees": expect, "lacks": expect, "hurry": func() { u.hurried = true }, "wait": func() { u.hurried = false },
			"click": func() { u.Moves.Activate(cell) }, "point": func() { u.Cursor.Point(cell) }, "step": func() { u.Moves.Step(int(first)) },
			"best": u.Moves.PlayBest, "better": u.Moves.PlayBetter, "hints": u.Modes.ToggleHints, "undo": u.Cases.Undo, "add": u.Cases.Add,
			"take-back": u.Modes.TakeBack, "first-mistake": u.Modes.ShowFirstMistake, "side": func() { u.Modes.PlayAs(analysis.Side(first)) },
			"mode":      func() { u.Modes.Enter(Mode(slices.Index(modeNames(), rest))) },
			"select":    func() { u.Cases.Select(int(first)) },
			"try-field": func() { _, _ = u.Cases.SetField(int(first), fmt.Sprint(second)) },
			"size":      func() { u.cleared, _ = u.Cases.Resize(int(first), second) },
			"open":      func() { u.open(rest) }, "new-study": u.Tabs.NewStudy, "restart": u.restart,
			"tab": func() { u.Tabs.Select(int(first)) }, "close": func() { u.Tabs.Close(int(first)) },
			"game": func() { u.Cases.SetGame(games.All()[first]) }, "remove": u.Cases.Remove,
			"toggle": func() { u.Cases.Toggle(int(first)) }, "select-to": func() { u.Cases.SelectTo(int(first)) }, "select-all": u.Cases.SelectAll,
			"rules": func() {
				u.Cases.NewGame(importexport.Read(strings.NewReader(strings.ReplaceAll(rest, "/", "\n")), "", importexport.Options{}).Cases[0].Position)
			},
			"copy-to": func() { u.Tabs.CopyTo(int(first)) }, "copy-to-new": u.Tabs.CopyToNewStudy,
			"formula": func() {
				u.Formula.Show(true)
				u.Formula.Set(rest)
			},
			"find": u.Formula.ToggleFind, "restore": u.Formula.Restore, "clause": func() { u.Formula.PointAt(int(first)) },
			"visit": func() {
				cell, _ := u.Formula.VisitCounterexample()
				u.Cursor.Point(cell)
			},
			"memory": func() { u.Configure(func(s *workspace.Settings) { s.MemoryMB = int(first) }) },
			"layer":  func() { u.Configure(func(s *workspace.Settings) { s.Layer = draw.Layer(rest) }) },
			"sum":    u.addUp, "sum-win": func() { u.Cases.PlayWin(u.sum) }, "again": u.Cases.StartAgain, "on": func() { u.clickOnBoard(rest) },
			"piece": func() {
				mover, _ := custom.ParsePiece(rest)
				rules, _ := custom.New(mover, 1, 1)
				u.cleared = u.Cases.SetRules(rules)
			},
			"comment": func() { u.comment(rest) }, "rename": func() { _ = u.Cases.Rename(rest) },
			"ring": func() { u.Notes.Toggle(draw.Arrow{From: cell, To: cell}) }, "redo": u.Cases.Redo,
			"move": func() { u.Cases.Move(int(first)) }, "duplicate": u.Cases.Duplicate, "type": func() { _ = u.Notes.TypeComment(rest) },
			"course": func() { u.Modes.PractiseStudy() }, "next": u.Modes.NextPuzzle,
			"horizon":    func() { u.Configure(func(s *workspace.Settings) { s.Horizon = int(first) }) },
			"save-study": func() { u.saveStudy(rest) }, "open-study": func() { u.openStudy(rest) },
			"save": func() { u.Tabs.Saved(u.Cases.Selections()[0], study.File{Path: rest}, false) },
		}
		maps.Copy(actions, u.ruleActions(rest))
		maps.Copy(actions, u.lessonActions(rest, int(first)))
		actions[verb]()
		u.events.RunUntil(u.t, func() bool { return u.hurried || u.Idle() })
	}
}

// open opens some files together. A bar stands between two, and a slash between their lines.
func (u *user) open(files string) {
	var cases []importexport.Case
	for i, text := range strings.Split(strings.ReplaceAll(files, "/", "\n"), "|") {
		cases = append(cases, importexport.Read(strings.NewReader(text), "typed"+strings.Repeat("+", i), importexport.Options{}).Cases...)
	}
	u.Tabs.Open(study.Document{Cases: Incoming(study.Opened, cases), File: study.File{Path: "typed"}})
}

func (u *user) comment(text string) {
	for i := range text {
		_ = u.Notes.TypeComment(text[:i+1])
	}
	u.Notes.EndComment()
}

func (u *user) saveStudy(path string) {
	var file strings.Builder
	whole := u.Cases.Whole()
	if err := study.Write(&file, whole.List()); err != nil {
		u.t.Fatal(err)
	}
	u.files[path] = file.String()
	u.Tabs.Saved(whole, study.File{Path: path}, true)
}

func (u *user) openStudy(path string) {
	cases, err := study.Read(strings.NewReader(u.files[path]), path)
	if err != nil {
		u.t.Fatal(err)
	}
	u.Tabs.Open(study.Document{Cases: study.NewList(cases...), File: study.File{Path: path}, IsStudy: true})
}

func modeNames() []string { return []string{"analyse", "edit", "play", "practice"} }

func (u *user) letters() (letters []string) {
	for i, c := range u.now.Cases.All() {
		name, _ := u.now.Cases.Name(i)
		badge, _ := u.Cases.Badge(c)
		letters = append(letters, badge+" "+name)
	}
	return letters
}

// formula is the panel, and which of the four cells nearest the goal it marks.
func (u *user) formula() string {
	panel := u.now.Formula
	text := fmt.Sprintf("%s|typed %s|find %t %t %s|visit %s|clauses %s", panel.Text, panel.Typed, panel.CanFind, panel.Finding, panel.Progress, panel.Visit, strings.Join(panel.Clauses, "; "))
	if source, err := u.Formula.Solution(question.Python); err == nil {
		text += "|solution " + source
	}
	if guess := u.now.view.Formula; guess != nil {
		slice := u.now.Map.Slice()
		made := chart.Make(u.t.Context(), u.Solver(), chart.Request{Slice: slice, Layer: draw.OutcomeLayer, Cells: slice.Cells(1, 1, 2, 2), Formula: guess})
		text += fmt.Sprint("|marked ", made.Marked)
	}
	return text
}

// shown is all that the window would show, on one line.
func (u *user) shown() string {
	var history []string
	for _, entry := range u.now.History.Entries {
		text := games.MoveName(entry.Before, entry.Node.Move) + map[bool]string{true: " ?"}[entry.Mistake]
		if comment := entry.Comment; comment != "" {
			text += " {" + comment + "}"
		}
		if entry.Current {
			text = "[" + text + "]"
		}
		if entry.Depth > 0 {
			text = fmt.Sprintf("(%d) %s", entry.Depth, text)
		}
		history = append(history, text)
	}
	var tabs, offers []string
	for _, document := range u.now.Tabs {
		tabs = append(tabs, document.Name()+map[bool]string{true: " *"}[document.Unsaved])
	}
	selections := u.Cases.Selections()
	for _, selection := range selections {
		offers = append(offers, selection.Title)
	}
	var file strings.Builder
	selected, _ := selections[0].Cases()
	_ = importexport.WriteInput(&file, batch.Positions(selected)...) // some lists make no file
	summary, judge, mode := u.now.Summary, u.now.Judge, modeNames()[u.now.Mode]
	return strings.NewReplacer("\n", "/", words.MoveMark, "").Replace(fmt.Sprintf("|%s|%s|%s|%s|%s|input %s|answer %s|%s|history %s|steps %v|line %v|cases %s|mode %s|touched %d|cleared %d|file %s|formula %s|sum %s %s|running %t|title %s|tabs %s|comment %s|arrows %v|%s|%s|offers %s|%s",
		summary.Headline, summary.Detail, summary.Warning, u.now.Remark.Text, u.now.Rules, judge.Input+judge.InputNote, judge.Answer+judge.AnswerNote, judge.SameCell,
		strings.Join(history, ", "), u.now.History.Steps, u.now.BestLine.Cells, strings.Join(u.letters(), ", "), mode,
		u.now.Cases.Count(study.Case.Touched), u.cleared, &file, u.formula(), u.sum.Headline, u.sum.Detail+u.drawnSum(), u.now.Search.Running,
		u.now.Caption(), strings.Join(tabs, ", "), u.now.History.Comment, u.now.view.Arrows, u.now.Puzzle.Progress, selections[0].LeftOut(), strings.Join(offers, "; "), u.rulesShown()+u.lessonShown()))
}
