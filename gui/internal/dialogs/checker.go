package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

// CheckerEvents is what the Checker reports.
type CheckerEvents struct {
	OnOpen    func()
	OnAnswers func()
	OnCheck   func(output string)
	OnClosed  func()
}

// Checker is the dialog that judges an output against the open cases.
type Checker struct {
	*panel.Findings
	dialog   Dialog
	output   *controls.Entry
	answers  *controls.Button
	onChosen func(index int)
}

// NewChecker returns the dialog, not yet shown.
func NewChecker(events CheckerEvents) *Checker {
	c := &Checker{output: controls.NewEntry("Paste the program's output here")}
	c.output.MultiLine, c.output.TextStyle = true, fyne.TextStyle{Monospace: true}
	c.output.SetMinRowsVisible(5)
	c.Findings = panel.NewFindings(func(index int) {
		c.dialog.Close()
		c.onChosen(index)
	})
	c.answers = controls.NewButton("Answers…", nil, events.OnAnswers)
	c.dialog = Dialog{
		Title: "Check an answer", Body: container.NewBorder(c.output, nil, nil, nil, c.Container), Dismiss: "Close",
		Buttons: []*controls.Button{
			c.answers,
			controls.NewButton("Open an output…", theme.FolderOpenIcon(), events.OnOpen),
			controls.NewButton("Check", nil, func() { events.OnCheck(c.output.Text) }),
		},
		Width: 50, Height: 36, Focus: c.output, OnClosed: events.OnClosed,
	}
	return c
}

// Show opens the dialog for so many cases.
func (c *Checker) Show(stack *Stack, cases int) {
	c.ShowNote(words.Plural(cases, "It should answer %d open case.", "It should answer %d open cases, in order."))
	c.answers.Show()
	stack.Show(&c.dialog)
}

// ShowForMain opens the dialog for an input whose answers a rule file's main words.
func (c *Checker) ShowForMain(stack *Stack, input string) {
	c.ShowNote("It should be what main prints for this input: " + input)
	c.answers.Hide()
	stack.Show(&c.dialog)
}

// ShowNote shows a line in place of the verdicts.
func (c *Checker) ShowNote(note string) { c.Set(note, 0, nil) }

// ShowReport lists the verdicts. name gives the name of a case.
func (c *Checker) ShowReport(report judge.Report, name func(index int) string, onChosen func(index int)) {
	c.onChosen = onChosen
	summary := words.Sentence(panel.Tally(report.Counts())) + ". Click a case to see it on the board."
	c.Set(summary, len(report), func(index int) panel.Finding { return panel.Finding{Name: name(index), Ruling: report[index]} })
}
