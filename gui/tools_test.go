package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/workspace"
	commandline "github.com/plyscope/plyscope/internal/judge/command"
	"github.com/plyscope/plyscope/internal/judge/judgetest"
)

func contestant(role string, args ...string) string {
	return commandline.Join(judgetest.Command(role, args...))
}

func TestTestingASolutionMarksItsFaultsOnTheMap(t *testing.T) {
	u := launch(t)
	u.click("Chess piece")
	u.menu("Test a solution")
	u.fill("no-such-program")
	u.press(fyne.KeyReturn)
	u.sees("no-such-program")
	u.doesNotSee("tests run")

	u.tester.panel.SetCommand(contestant("remainder"))
	u.press(fyne.KeyF5)
	u.sees("wrong answer", "ms of processor time", "Wrong answer: ", "program is wrong")
	u.click("01-sample")
	u.sees("Wrong answer: 1x3 with k = 2 is -, not +", "program is wrong", "|!|")
}

func TestDetailsHaveTheInputAndASanitizersReport(t *testing.T) {
	u := launch(t)
	u.click("Chess piece")
	u.menu("Test a solution")
	u.fill(contestant("sanitized-on-4x3"))
	u.press(fyne.KeyReturn)
	u.sees("Run-time error: a sanitizer reports a.cpp:6:55: signed integer overflow")
	u.click("Details")
	u.sees("Input:\n1 1\n4 3\n", "/home/ann/a.cpp")
}

func TestAFailureIsShownAtOnceAndReplacedWhenShrunk(t *testing.T) {
	u := launch(t)
	u.click("Chess piece")
	u.menu("Test a solution")
	u.tester.panel.SetCommand(contestant("wrong-when-large"))
	u.app.Configure(func(s *workspace.Settings) { s.Testing.TimeLimit = "1m" })
	release := judgetest.HoldShrinking(t)
	u.tester.run()
	u.events.RunUntil(t, func() bool { return u.shown.Case.Kind == study.Failure })
	u.sees("Looking for a smaller board", "|WA|", "|Cancel|")
	release()
	u.settle()
	u.sees("Wrong answer: 1001x1 with k = 1")
	u.doesNotSee("Looking for")
}

func TestAProgramsOwnAnswersAreOfferedAndKept(t *testing.T) {
	u := launch(t)
	u.click("Chess piece")
	u.menu("Test a solution")
	u.fill(contestant("right", "Ann wins", "Bob wins"))
	u.press(fyne.KeyReturn)
	u.sees(`The program answers "Ann wins" or "Bob wins", not + or -`)
	u.doesNotSee("seems to be for")
	u.click("Test with its answers")
	u.sees("tests pass", "with sides up to 1,000,000,000.")

	u.click("Options…")
	fields := widgetsOn[*controls.Entry](u)
	fields[3].SetText("50")
	fields[4].SetText("bob wins")
	widgetsOn[*controls.Check](u)[0].SetChecked(true)
	u.click("Apply")
	u.sees("they must differ")
	fields[4].SetText("ANN WINS")
	u.click("Apply")
	u.sees("tests pass", "with sides up to 50.")

	u.quit()
	u.start()
	expect(t, "the options", u.shown.Settings.Testing, workspace.TestOptions{Yes: "ANN WINS", No: "Bob wins", IgnoreCase: true, MaxSide: 50})
}

func TestCheckingAnAnswerInWords(t *testing.T) {
	u := launch(t)
	u.paste("2 2\n1 1\n1 2\n")
	u.menu("Check an answer")
	u.click("Answers…")
	u.fill("Stan wins.")
	u.click("Apply")
	u.fill("-\nStan wins.\n")
	u.click("Check")
	u.sees("2 accepted")

	u.press(fyne.KeyEscape)
	expect(t, "the exported answers, which stay the judge's", u.export("Export best moves"), "-\n+\n")
}

func TestTheRulesOnTheBoardAreTested(t *testing.T) {
	u := launch(t)
	u.menu("Tic-tac-toe: a floating 4")
	u.menu("Test a solution")
	u.sees("tic-tac-toe in a floating 4x4 window")
	u.menu("Chess piece: three rooks")
	u.tester.panel.SetCommand(contestant("remainder"))
	u.app.Configure(func(s *workspace.Settings) { s.Testing.MaxSide = 3 })
	u.press(fyne.KeyF5)
	u.sees("The tests are of the rook on sides up to 3.")
	expect(t, "the failure's rules", strings.HasSuffix(u.shown.Rules, "rook") && u.shown.Case.Kind == study.Failure, true)
}

// solution is right for Codeforces 36D.
const solution = `package main
import "fmt"
func main() {
	var t, k, n, m int64
	for fmt.Scan(&t, &k); t > 0; t-- {
		fmt.Scan(&n, &m)
		wins := min(n, m)%(k+1) == 0 || (n+m+min(k-1, 1)*min(n, m)/(k+1))%2 == 1
		fmt.Println(map[bool]string{true: "+", false: "-"}[wins])
	}
}`

func TestADroppedSourceIsTestedAgainWhenItIsSaved(t *testing.T) {
	u, dir := launch(t), t.TempDir()
	u.click("Chess piece")
	u.dropped([]fyne.URI{storage.NewFileURI(writeFile(t, dir, "a.go", "package main\nfunc main() { oops }\n"))})
	u.settle()
	u.sees("does not compile", "undefined: oops")
	wrongOnOneCell := strings.Replace(solution, "wins := ", "wins := max(n, m) == 1 || ", 1)
	for _, save := range [][2]string{{wrongOnOneCell, "Wrong answer"}, {solution, "tests pass"}} {
		writeFile(t, dir, "a.go", save[0])
		u.events.RunUntil(t, u.tester.running.Busy)
		u.settle()
		u.sees(save[1])
	}
	u.doesNotSee("Wrong answer")
	u.doesNotSee("program is wrong")
}

func TestCancellingATest(t *testing.T) {
	u := launch(t)
	u.impatient = true
	u.menu("Test a solution")
	u.fill(contestant("hang"))
	u.click("Options…")
	widgetsOn[*controls.Entry](u)[1].SetText("soon")
	u.click("Apply")
	u.sees("must be a time above 0")
	widgetsOn[*controls.Entry](u)[1].SetText("1h")
	u.click("Apply")
	u.click("Test (F5)")
	u.impatient = false
	u.click("Cancel")
	u.sees("Cancelled. 0 of")
}

func TestCheckingAnAnswerShowsTheRefutation(t *testing.T) {
	u := launch(t)
	u.paste(onlyDraw + onlyDraw)
	u.menu("Check an answer")
	u.fill("1 1\r\n1 4\r\n")
	u.click("Check")
	u.sees("1 accepted, 1 wrong answer", "|1 4| loses in 4 plies; |1 1| draws|")
	u.click("WA")
	u.sees("Wrong answer: 1 4 loses in 4 plies", "lets X fork at 2 3")
	board := u.board()
	expect(t, "the marked move", board.Suspect, analysis.Cell{Row: 1, Col: 4})
	expect(t, "the refutation's length", len(board.Preview), 4)

	u.menu("Check an answer")
	u.click("Open an output…")
	u.fill(writeFile(t, t.TempDir(), "out.txt", "1 1\n"))
	u.press(fyne.KeyReturn)
	u.sees("1 accepted, 1 in the wrong format")
}
