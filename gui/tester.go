package gui

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/dialogs"
	"github.com/plyscope/plyscope/gui/internal/panel"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	commandline "github.com/plyscope/plyscope/internal/judge/command"
	"github.com/plyscope/plyscope/internal/judge/stress"
	"github.com/plyscope/plyscope/internal/judge/watch"
	"github.com/plyscope/plyscope/internal/words"
)

// tester is Tools > Test a solution.
type tester struct {
	*shell
	panel                   *panel.Tester
	running, survey, saving *background.Slot
	config                  stress.Config  // of the last run
	opened                  stress.Failure // the last of that run to be put on the board
	// cancel ends a run but, unlike stopping its slot, lets its results so far arrive.
	cancel context.CancelFunc
}

func newTester(s *shell) *tester {
	t := &tester{
		shell: s, cancel: func() {},
		running: background.NewSlot(s.dispatch), survey: background.NewSlot(s.dispatch), saving: background.NewSlot(s.dispatch),
	}
	t.panel = panel.NewTester(panel.TesterEvents{
		OnChoose: t.choose, OnOptions: t.askOptions, OnRun: t.run, OnCancel: func() { t.cancel() }, OnFailure: t.revisit, OnAnswers: t.adopt,
	})
	return t
}

// problem is what F5 would test.
func (t *tester) problem() judge.Problem {
	problem, start := t.config.Problem, games.Boards(t.shown.Case.Tree.Start())[0]
	// A failed test stands for the rules that it came from, since its grid may have lost their walls.
	if t.shown.Case.Kind != study.Failure || problem == nil || !problem.Covers(start) {
		problem = games.ProblemOf(start)
	}
	return t.withOptions(problem)
}

func (t *tester) withOptions(problem judge.Problem) judge.Problem {
	options := t.shown.Settings.Testing
	return judge.With(problem, judge.Options{Max: options.MaxSide, Answers: answersOf(options)})
}

func answersOf(options workspace.TestOptions) judge.Answers {
	return judge.Answers{Yes: options.Yes, No: options.No, IgnoreCase: options.IgnoreCase}
}

func (t *tester) choose() {
	t.dialogs.Pick(&dialogs.Picker{Title: "Choose a source file or a program", Purpose: dialogs.OpenOne, Folder: t.startFolder(), OnChosen: func(paths []string) { t.take(paths[0]) }})
}

// take tests a file.
func (t *tester) take(path string) {
	parts, err := commandline.ForFile(path)
	if err != nil {
		t.panel.ShowError(err)
		return
	}
	t.folder = filepath.Dir(path)
	t.panel.SetCommand(commandline.Join(parts))
	t.run()
}

func (t *tester) askOptions() {
	t.dialogs.TestOptions(t.shown.Settings.Testing, t.shown.Game.About(), t.setOptions)
}

// adopt takes a program's own answers as the problem's.
func (t *tester) adopt(answers judge.Answers) {
	options := t.shown.Settings.Testing
	options.Yes, options.No, options.IgnoreCase = answers.Yes, answers.No, answers.IgnoreCase
	t.setOptions(options)
}

// setOptions also repeats the last run, whose results they outdate.
func (t *tester) setOptions(options workspace.TestOptions) {
	t.app.Configure(func(s *workspace.Settings) { s.Testing = options })
	if t.config.Problem != nil {
		t.start(t.config.Problem)
	}
}

func (t *tester) configure(rules judge.Problem) (stress.Config, error) {
	options := t.shown.Settings.Testing
	problem := t.withOptions(rules)
	config := stress.Config{Problem: problem, MemoryLimitMB: options.MemoryMB, Seed: judge.DefaultSeed, Earlier: t.config.Earlier}
	if problem == t.config.Problem {
		config.Tests = t.config.Tests
	}
	if options.FileIO != nil {
		config.FileIO = map[bool]stress.FileIO{true: stress.Files, false: stress.Streams}[*options.FileIO]
	}
	var badCommand, badFlags, badLimit error
	config.Command, badCommand = commandline.Split(t.panel.Command.Text)
	config.CompilerFlags, badFlags = dialogs.SplitFlags(options.Flags)
	config.TimeLimit, badLimit = stress.ParseTimeLimit(options.TimeLimit)
	return config, cmp.Or(badCommand, badFlags, badLimit, judge.OptionsOf(problem).Validate())
}

// run tests the rules on the board.
func (t *tester) run() { t.start(t.problem()) }

// rulesSaved tests the new rules, if a program is being watched.
func (t *tester) rulesSaved() {
	if t.saving.Busy() {
		t.run()
	}
}

// start starts the tests, in place of any under way, and again whenever the program is saved, whatever is on the board by then.
func (t *tester) start(problem judge.Problem) {
	t.stop()
	config, err := t.configure(problem)
	if err != nil {
		t.panel.ShowError(err)
		return
	}
	t.config, t.opened = config, stress.Failure{}
	if t.dialogs.Top() == nil {
		controls.Unfocus() // the keys are the board's again
	}
	t.app.Configure(func(s *workspace.Settings) { s.Command = t.panel.Command.Text })
	t.app.Refutation.Forget()
	t.status.Say("")
	t.panel.ShowProgress(stress.Result{Note: "Starting…"})
	t.saving.Start(func(ctx context.Context, post background.Post) func() {
		watch.Files(ctx, commandline.Watched(config.Command), func() { post(func() { t.start(problem) }) })
		return nil
	})
	run, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	t.running.Start(func(_ context.Context, post background.Post) func() { return t.work(run, post, config) })
}

func (t *tester) showFailure(failure stress.Failure) {
	t.opened = failure
	if failure.Position != nil {
		t.app.Refutation.ShowFailure(failure.Ruling)
	}
	t.panel.Findings.Choose(failure.Test.Name)
	text := fmt.Sprintf("Test %s failed", failure.Test.Name)
	if failure.Shrinking {
		text += ". Looking for a smaller board…"
	}
	t.status.Say(text, t.details(failure)...)
}

// isInView is false once the user has turned to something else, which a late result must not disturb.
func (t *tester) isInView(failure stress.Failure) bool {
	return t.dialogs.Top() == nil && t.shown.Mode == app.Analyse && t.shown.Case.Kind == study.Failure && t.shown.Position == failure.Position
}

func (t *tester) details(failure stress.Failure) []string {
	input, _ := failure.Test.Text() // the program has been given it
	lines := []string{words.Sentence(failure.Message)}
	for _, part := range [...][2]string{{"Input:", string(input)}, {"Its answer:", failure.Output}, {"It also printed:", failure.Log}} {
		if part[1] != "" {
			lines = append(lines, "", part[0], strings.TrimRight(part[1], "\r\n"))
		}
	}
	return lines
}

// revisit shows a failure from the list.
func (t *tester) revisit(failure stress.Failure) {
	t.showFailure(failure)
	config := t.config
	t.survey.Start(func(ctx context.Context, _ background.Post) func() {
		return t.probe(failure, func(board analysis.Position) (stress.Survey, error) { return stress.Probe(ctx, config, board) })
	})
}

// probe tries the program on the boards around a failure, if its game has such, and returns what shows the result.
func (t *tester) probe(failure stress.Failure, try func(analysis.Position) (stress.Survey, error)) (show func()) {
	board, ok := stress.Surroundings(failure.Position)
	if !ok || failure.Verdict != judge.WrongAnswer {
		return func() {}
	}
	survey, err := try(board)
	return func() {
		if !t.isInView(failure) {
			return
		}
		text := "The cells where the program is wrong are marked."
		if board != failure.Position {
			names := t.shown.Map.Slice().Names
			text += fmt.Sprintf(" Raise %s and %s, up to %d, to see more.", names[0], names[1], stress.ProbeSide)
		}
		if err != nil {
			text = words.Sentence(err.Error())
		} else if survey.Partial {
			text += " Some runs timed out."
		}
		t.status.Say(text, t.details(failure)...)
		t.app.Refutation.ShowSurvey(survey)
	}
}

// stop ends the run, and the watch on its file.
func (t *tester) stop() {
	t.saving.Stop()
	t.survey.Stop()
	t.cancel()
}

// close waits until no tested program is left running.
func (t *tester) close() {
	t.cancel()
	t.saving.Close()
	t.running.Close()
	t.survey.Close()
}
