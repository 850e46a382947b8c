package batch

import (
	"cmp"
	"context"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

func lesson(t *testing.T) []study.Case {
	t.Helper()
	text, err := os.ReadFile("../app/study/testdata/v1.plystudy")
	if err != nil {
		t.Fatal(err)
	}
	cases, err := study.Read(strings.NewReader(string(text)), "lesson.plystudy")
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func printed(ctx context.Context, solver games.Solver, cases ...study.Case) (problems, key string, err error) {
	var page strings.Builder
	err = WriteWorksheet(ctx, &page, solver, "<script>", study.NewList(cases...), Options{})
	problems, key, _ = strings.Cut(page.String(), `<section class="key">`)
	return problems, key, err
}

func wantTexts(t *testing.T, page string, wanted bool, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(page, text) != wanted {
			t.Errorf("%q is on the page: %v, want %v", text, !wanted, wanted)
		}
	}
}

func TestOnlyTheKeyGivesAnswers(t *testing.T) {
	problems, key, err := printed(t.Context(), games.NewSolver(game.Limits{}), slices.Delete(lesson(t), 2, 3)...)
	if err != nil {
		t.Fatal(err)
	}
	const pen = `stroke="#101010"`
	answers := []string{"O to move: draw", "Only 1 1 holds.", "cutting column 4 off", ">L4<", ">W<", pen, "X threatens both ends", "2. X (3 3)", "This holds too.", "ring on 1 1"}
	wantTexts(t, problems, false, answers...)
	wantTexts(t, key, true, answers...)
	wantTexts(t, problems, true, "block &lt;&amp;&gt; 🙂", "O to move.", "with walls", "2 down and 2 right", "0,1* 1,0*3, misère")
	wantTexts(t, problems+key, false, "<script", "href=", "src=", "url(", "ZgotmplZ")
	for _, rgb := range regexp.MustCompile(`"#(..)(..)(..)"`).FindAllStringSubmatch(problems+key, -1) {
		if rgb[1] != rgb[2] || rgb[2] != rgb[3] {
			t.Fatalf("%s is no grey", rgb[0])
		}
	}
}

func TestAWorksheetOwnsUpToItsGaps(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	read := func(text string) study.Case { return study.NewCase(study.Opened, "a.in", casesOf(t, text)[0].Position) }
	for _, test := range []struct {
		ctx        context.Context
		c          study.Case
		incomplete bool
		says, not  string
	}{
		{t.Context(), lesson(t)[2], true, "Wrong counts: 2 X and 0 O", "draw</b>"},
		{stopped, lesson(t)[0], true, "The search was stopped", "Only 1 1"},
		{stopped, lesson(t)[4], true, "not proved.</b>", "Only 2 9"},
		{t.Context(), read("3 3 XXX OO. ..."), false, "X has won", "to move"},
		{t.Context(), read("1 7\n1000000000 1000000000"), false, "Only the cells near the piece", "stopped"},
	} {
		_, key, err := printed(test.ctx, games.NewSolver(game.Limits{}), test.c)
		if isIncomplete(err) != test.incomplete || err != nil && !test.incomplete {
			t.Errorf("for %q: got %v", test.says, err)
		}
		wantTexts(t, key, true, test.says, "</html>")
		wantTexts(t, key, false, test.not)
	}
	_, key, err := printed(t.Context(), newShortSighted(), read("# piece queen\n1\n9 9"))
	if wantTexts(t, key, true, "out of the solver&#39;s reach", "not proved.</b>"); !isIncomplete(err) {
		t.Errorf("out of reach: got %v", err)
	}
}

func TestTheLimitOfAWorksheet(t *testing.T) {
	for count, fits := range map[int]bool{0: false, MaxWorksheetCases: true, MaxWorksheetCases + 1: false} {
		problems, _, err := printed(t.Context(), games.NewSolver(game.Limits{}), slices.Repeat(lesson(t)[:1], count)...)
		if (err == nil) != fits || (problems != "") != fits {
			t.Errorf("%d cases gave %d bytes and %v", count, len(problems), err)
		}
	}
}

func TestAWorksheetAsksItsQuestionsAndMarksLosingMoves(t *testing.T) {
	c, solver := lesson(t)[0], games.NewSolver(game.Limits{})
	c.Question = "Which <end>?"
	problems, key, err := printed(t.Context(), solver, c)
	wantTexts(t, problems, true, "Which &lt;end&gt;?")
	wantTexts(t, key, true, `1. O (1 4)</b> <span class="fault">loses`, `1. O (1 1)</b> <i`)

	var page strings.Builder
	if err := cmp.Or(err, WriteWorksheet(t.Context(), &page, solver, "", study.NewList(c), Options{NoKey: true})); err != nil {
		t.Fatal(err)
	}
	wantTexts(t, page.String(), true, "Which &lt;end&gt;?", "</html>")
	wantTexts(t, page.String(), false, "Key:", "X threatens", "draw", "Column 4")
}
