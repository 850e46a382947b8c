package study_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

func TestAnyPlayedPositionCanBeAStoredStart(t *testing.T) {
	var starts []analysis.Position
	for _, text := range []string{
		"5 5 ..... ..... ..X.. ..... .....", "3 3 ... ... ...", "# window 3x3 line 3\n4 4 .... .... .... ....", "1 2\n8 11", "# piece 2,-1 -1,2 1,1\n1\n6 7",
	} {
		starts = append(starts, importexport.Read(strings.NewReader(text), "", importexport.Options{}).Cases[0].Position)
	}
	kayles, err := os.ReadFile("testdata/v2.plystudy")
	if err != nil {
		t.Fatal(err)
	}
	starts = append(starts, readStudy(t, string(kayles))[0].Tree.Start())
	random := rand.New(rand.NewPCG(1, 1))
	var cases []study.Case
	for _, start := range starts {
		for range 8 {
			c := study.NewCase(study.NewGame, "", start)
			for moves := start.Moves(); len(moves) > 0; moves = c.Tree.Position().Moves() {
				c.Tree, _ = c.Tree.Play(moves[random.IntN(len(moves))])
				cases = append(cases, c.StartedHere())
			}
		}
	}
	for i, c := range readStudy(t, writeStudy(t, cases...)) {
		if want := cases[i].Tree.Start(); !samePosition(c.Tree.Start(), want) {
			t.Fatalf("%v came back as %v", want, c.Tree.Start())
		}
	}
}

// samePosition allows for a rule file's positions, which differ with each loading.
func samePosition(a, b analysis.Position) bool {
	if scripted, ok := games.Of(a).(game.Scripted); ok {
		return a.Turn() == b.Turn() && scripted.Notation() == games.Of(b).(game.Scripted).Notation()
	}
	return a == b
}

func TestOnlyWhatVersion1LacksRaisesTheVersion(t *testing.T) {
	const piece = `"game":"piece","start":{"n":5,"m":7,"piece":"2,-1 -1,2"`
	for fields, version := range map[string]string{
		`,"at":[2,2]},"comment":"Why"`: "1", `,"at":[3,0]}`: "2", `},"question":"Who?"`: "2", `},"secondToMove":true`: "2", `},"forStudents":true`: "2",
	} {
		text := writeStudy(t, readStudy(t, `{"format":"plyscope study","version":2,"cases":[{`+piece+fields+`}]}`)...)
		if !strings.Contains(text, `"version": `+version) || !strings.Contains(text, fields) {
			t.Errorf("%s was written as\n%s", fields, text)
		}
	}
}

func TestACaseSavedAsInputTakesTheFilesNumberingUnlessItHoldsWork(t *testing.T) {
	start := importexport.Read(strings.NewReader("5 5 ..... ..... ..XO. ..... ....."), "", importexport.Options{}).Cases[0].Position
	bare := study.NewCase(study.NewGame, "", start)
	played := bare.WithTree(play(t, bare.Tree, cell(2, 2)))
	explained := bare.WithExplanation("Try 2 2.")
	tab := study.NewTab(study.Document{Cases: study.NewList(bare, played, explained)})
	tab.Saved(tab.State(), study.File{Path: "saved"}, false)
	cases := tab.Document().Cases
	if got := cases.At(0).Tree.Start(); got == start || got != bare.PosedStart() {
		t.Errorf("the bare case starts from %v", got)
	}
	if !cases.At(1).Tree.SharesNodes(played.Tree) || cases.At(2).Tree.Start() != start || cases.At(2).Explanation() != "Try 2 2." {
		t.Errorf("work was lost: %v and %v", cases.At(1), cases.At(2))
	}
}
