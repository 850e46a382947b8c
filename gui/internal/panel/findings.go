package panel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

// Finding is a judged answer in a list.
type Finding struct {
	Name string
	judge.Ruling
}

// Findings is a count of verdicts above a list of them. The tester and the checker both use it.
type Findings struct {
	*fyne.Container
	summary *controls.Text
	rows    *controls.Rows
	count   int
	chosen  string // its name
	at      func(index int) Finding
}

// NewFindings returns an empty list.
func NewFindings(onChosen func(index int)) *Findings {
	f := &Findings{summary: controls.NewParagraph("")}
	f.rows = controls.NewRows(func() int { return f.count }, func(index int) controls.Row {
		finding := f.at(index)
		codes := [...]string{judge.Accepted: "OK", judge.WrongAnswer: "WA", judge.WrongFormat: "WF", judge.RuntimeError: "RE", judge.TimeLimit: "TL", judge.MemoryLimit: "ML"}
		message, _, _ := strings.Cut(finding.Prose(), "\n")
		return controls.Row{
			Badge: codes[finding.Verdict], Alarm: finding.Verdict != judge.Accepted, Title: finding.Name, Details: []string{message}, Chosen: finding.Name == f.chosen,
		}
	})
	f.rows.OnTapped = func(index int, _ fyne.KeyModifier) { onChosen(index) }
	f.Container = container.NewBorder(f.summary, nil, nil, nil, controls.Well(controls.Pad(4, 4, f.rows)))
	return f
}

// Set shows a summary above so many findings. A list that grows stays where it was scrolled to.
func (f *Findings) Set(summary string, count int, at func(index int) Finding) {
	if count < f.count {
		f.rows.ScrollTo(0)
	}
	f.count, f.at = count, at
	f.summary.Colored(theme.ColorNameForeground).Set(summary)
	f.Refresh()
}

// Choose marks the finding that has a name, and scrolls to it.
func (f *Findings) Choose(name string) {
	f.chosen = name
	for index := range f.count {
		if f.at(index).Name == name {
			f.rows.ScrollTo(index)
		}
	}
	f.rows.Refresh()
}

// ShowError shows why there are no findings.
func (f *Findings) ShowError(err error) {
	f.Set("", 0, nil)
	f.summary.Colored(theme.ColorNameError).Set(words.Sentence(err.Error()))
	f.Refresh()
}

// Tally words the counts that are not zero: "4,000 accepted, 37 wrong answers".
func Tally(counts judge.Counts) string {
	plurals := [...]string{"accepted", "wrong answers", "in the wrong format", "run-time errors", "over the time limit", "over the memory limit"}
	var parts []string
	for verdict, count := range counts {
		if count > 0 || judge.Verdict(verdict) == judge.Accepted {
			parts = append(parts, words.Plural(count, "%d "+strings.TrimSuffix(plurals[verdict], "s"), "%d "+plurals[verdict]))
		}
	}
	return strings.Join(parts, ", ")
}
