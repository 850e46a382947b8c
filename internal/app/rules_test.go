package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

func TestTheWindowOpensTheRuleFilesThatTheCommandLineDoes(t *testing.T) {
	const rules = "def moves(n):\r\n    return range(n)\r\n"
	for name, saved := range map[string]string{
		"long": rules + strings.Repeat("# a comment\n", 10_000), "too long": rules + strings.Repeat("#", 256<<10),
		"Latin-1": "# mis\xe8re\n" + rules, "NUL": rules + "\x00",
	} {
		u := &user{t: t}
		u.writeRuleFile(saved)
		_, refusal := games.LoadScript(u.ruleFile, 0)
		document, err := OpenRuleFile(t.Context(), u.ruleFile)
		if (err == nil) != (refusal == nil) || err == nil && document.Manuscripts[0].DiffersFromFile() {
			t.Errorf("%s: the window says %v, and the command line %v", name, err, refusal)
		}
	}
}

// ruleActions are the scripts' actions on rule files. In a text, \n ends a line.
func (u *user) ruleActions(rest string) map[string]func() {
	text := strings.ReplaceAll(rest, `\n`, "\n")
	return map[string]func(){
		"gallery": func() {
			gallery := games.Gallery()
			u.Tabs.Open(Example(gallery[slices.IndexFunc(gallery, func(e game.Example) bool { return e.Title == rest })]))
		},
		"write": func() { u.Rules.Type(text) }, "rest": u.Rules.EndTyping, "revert": u.Rules.Revert,
		"change": func() {
			old, with, _ := strings.Cut(text, " => ")
			u.Rules.Type(strings.Replace(u.now.Editor.Text, old, with, 1))
		},
		"field": func() {
			index, value, _ := strings.Cut(rest, " ")
			place, _ := strconv.Atoi(index)
			_, err := u.Cases.SetField(place, value)
			u.check(err)
		},
		"tile": func() {
			named := func(move analysis.Move) bool { return games.MoveName(u.now.Position, move.Cell) == rest }
			u.Moves.Choose(u.now.Moves[slices.IndexFunc(u.now.Moves, named)].Cell)
		},
		"elsewhere": func() { u.writeRuleFile(text) },
		"open-rules": func() {
			document, err := OpenRuleFile(u.t.Context(), u.ruleFile)
			u.check(err)
			u.Tabs.Open(document)
		},
		"save-rules": func() {
			rules := u.Rules.Copy()
			u.writeRuleFile(rules.Text)
			u.Rules.Saved(rules, u.ruleFile)
		},
		"would-overwrite": func() {
			if got := fmt.Sprint(u.Rules.Copy().WouldOverwrite()); got != rest {
				u.t.Fatalf("WouldOverwrite is %s", got)
			}
		},
		"resolve": func() { u.Rules.Resolve(rest == "file") },
		"until":   func() { u.events.RunUntil(u.t, func() bool { return strings.Contains(u.shown(), rest) }) },
	}
}

func (u *user) check(err error) {
	if err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) writeRuleFile(text string) {
	if u.ruleFile == "" {
		u.ruleFile = filepath.Join(u.t.TempDir(), "game.star")
	}
	u.check(os.WriteFile(u.ruleFile, []byte(text), 0o600))
}

func (u *user) rulesShown() string {
	e := u.now.Editor
	if e == nil {
		return ""
	}
	return fmt.Sprintf("editor %s|text %s|fault %d %s|%s|map %t|tiles %t|fields %v|saved %d|",
		e.Name, e.Text, e.Line, e.Fault, e.Note, u.now.Map != nil, u.now.Tiles != nil, u.now.Fields, u.now.RulesSaved)
}
