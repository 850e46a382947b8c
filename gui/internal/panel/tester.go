package panel

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/process"
	"github.com/plyscope/plyscope/internal/judge/stress"
	"github.com/plyscope/plyscope/internal/words"
)

// TesterEvents is what the Tester reports.
type TesterEvents struct {
	OnChoose, OnOptions, OnRun, OnCancel func()
	OnFailure                            func(stress.Failure)
	// OnAnswers is the wish to test with the program's own answers.
	OnAnswers func(judge.Answers)
}

// Tester is the panel that tests a contestant's program.
type Tester struct {
	*fyne.Container
	Command  *controls.Entry
	Findings *Findings

	rules, log, warning *controls.Text
	run                 *controls.Button
	meter               *controls.Meter
	setHint             func(judge.Hint) bool
	logPage             *container.Scroll
	warningRoom         *fyne.Container
	failures            []stress.Failure
}

// NewTester returns the panel.
func NewTester(events TesterEvents) *Tester {
	t := &Tester{
		Command: controls.NewEntry("a.cpp, or a command"), meter: controls.NewMeter(), log: controls.NewParagraph("").Monospace().Small(),
		rules: controls.NewParagraph("").Muted().Small(), warning: controls.NewParagraph("").Small().Colored(theme.ColorNameError),
	}
	t.Command.OnSubmitted = func(string) { events.OnRun() }
	t.run = controls.NewButton("", nil, func() {
		if t.meter.Visible() { // as it is during a run
			events.OnCancel()
		} else {
			events.OnRun()
		}
	})
	t.run.Importance = widget.HighImportance
	t.Findings = NewFindings(func(index int) {
		if index < len(t.failures) {
			events.OnFailure(t.failures[index])
		}
	})
	t.Findings.summary.Small()
	hint, setHint := newHintBox(events.OnAnswers)
	t.setHint, t.logPage = setHint, container.NewVScroll(t.log)
	top := container.NewVBox(
		container.NewBorder(nil, nil, nil, controls.NewButton("", theme.FolderOpenIcon(), events.OnChoose), t.Command),
		container.NewBorder(nil, nil, controls.AtLeast(6.5, 0, t.run), controls.NewFlatButton("Options…", nil, events.OnOptions), t.meter),
		t.rules, hint,
	)
	// The warning has a fixed room, so that the list does not move when a failure is clicked.
	t.warningRoom = controls.AtLeast(0, 4.4, container.NewVScroll(t.warning))
	t.Container = container.NewBorder(top, t.warningRoom, nil, nil, container.NewStack(t.Findings.Container, t.logPage))
	t.show(false, "Drop a source file on the window, or choose one. It runs with your rights, in no sandbox: test only what you trust.", stress.Result{})
	return t
}

// SetCommand fills in the command, and shows its end, where the file's name is.
func (t *Tester) SetCommand(command string) {
	t.Command.SetText(command)
	t.Command.CursorColumn = len([]rune(command))
	t.Command.Refresh()
}

// Set names what was tested, if anything, what would be, and how. It also shows what is wrong with the answer on the board.
func (t *Tester) Set(tested, onBoard judge.Problem, options workspace.TestOptions, warning string) {
	text := fmt.Sprintf("The tests are of %s.", describe(onBoard))
	if tested != nil && tested != onBoard {
		text = fmt.Sprintf("These results are of %s. F5 tests the rules on the board.", describe(tested))
	}
	if options.TimeLimit != "" {
		text += " Time limit: " + options.TimeLimit + "."
	}
	if options.MemoryMB > 0 {
		text += words.Format(" Memory limit: %d MB.", options.MemoryMB)
	}
	t.rules.Set(text)
	t.warning.Set(warning)
}

func describe(problem judge.Problem) string {
	text, answers := problem.String(), judge.OptionsOf(problem).Answers
	if answers != (judge.Answers{}) {
		text += ", answered " + answers.Either()
	}
	if answers.IgnoreCase {
		text += " in any case"
	}
	return text
}

// ShowProgress shows a run under way, with what it has found so far.
func (t *Tester) ShowProgress(found stress.Result) {
	note := found.Note
	t.meter.Set(found.Done, found.Total)
	switch {
	case found.Total == 0:
	case found.Hint.Text != "":
		note = counted(found)
	case found.Done == found.Total && len(found.Failures) > 0:
		note = counted(found) + " Shrinking the failures…"
	default:
		note = strings.TrimSpace(counted(found) + " " + note)
	}
	t.show(true, note, found)
}

// ShowResult shows what a run found. cancelled tells that the user cut it short.
func (t *Tester) ShowResult(result stress.Result, cancelled bool) {
	summary := counted(result)
	switch {
	case cancelled:
		summary = "Cancelled. " + summary
	case result.GaveUp():
		summary = "Stopped after repeated time-outs. " + summary
	case result.Passed():
		summary = words.Plural(result.Total, "The %d test passes. %s", "All %d tests pass. %s", result.Problem.Extent(result.Tests))
	}
	if result.Done > 0 && result.Hint.Text == "" { // a hint needs the room
		summary += words.Format(" At most %d ms of processor time and %d MB. %s", result.CPU.Milliseconds(), max(result.PeakMB, 1), result.Note)
	}
	t.show(false, summary, result)
	if result.Passed() {
		t.Findings.Set(summary, 1, func(int) Finding { return Finding{Name: "All tests pass"} })
	}
}

// ShowError shows why the program could not be run: a compiler's own words, if it was that.
func (t *Tester) ShowError(err error) {
	t.show(false, "", stress.Result{})
	t.Findings.ShowError(err)
	if refusal, ok := errors.AsType[*process.CompileError](err); ok {
		t.log.Set(refusal.Error() + ":\n" + strings.ReplaceAll(refusal.Output, filepath.Dir(refusal.Source)+string(filepath.Separator), ""))
		t.Findings.Hide()
		t.logPage.Show()
		t.logPage.ScrollToOffset(fyne.Position{})
	}
}

func (t *Tester) show(running bool, summary string, found stress.Result) {
	failures := found.Failures
	t.failures = failures
	t.run.SetText(map[bool]string{true: "Cancel", false: "Test (F5)"}[running])
	controls.SetVisible(t.meter, running)
	controls.SetVisible(t.logPage, false)
	controls.SetVisible(t.Findings.Container, true)
	t.Findings.Set(summary, len(failures), func(index int) Finding { return Finding{failures[index].Test.Name, failures[index].Ruling} })
	if t.setHint(found.Hint) {
		controls.SetVisible(t.warningRoom, found.Hint.Text == "") // a small window has no room for both
		t.Refresh()
	}
}

func counted(progress stress.Result) string {
	return words.Plural(progress.Total, "%[2]d of %[1]d test run: %[3]s.", "%[2]d of %[1]d tests run: %[3]s.", progress.Done, Tally(progress.Counts))
}
