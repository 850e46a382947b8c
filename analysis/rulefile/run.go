package rulefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/script"
)

const (
	// Between two reads, main may take this much. The time of its Oracle, Input and Output does not count.
	mainSteps = 200_000_000
	mainTime  = 10 * time.Second
	// outsideSteps stands in for the time of a question or a printed line.
	outsideSteps = 40
)

// Input stands behind main's read, readln, read_list, read_word, more and require.
// An error ends main, and comes back wrapped in an *Error with the line of the call.
type Input interface {
	Number(low, high int64, endsLine bool) (int64, error)
	List(count, low, high int64) ([]int64, error)
	Word(letters string, shortest, longest int64) (string, error)
	// More reports whether another case follows, before the end or a last line. That is "" for more().
	More(last string) (bool, error)
	Require(holds bool) error
}

// Oracle stands behind main's wins, outcome, grundy and best. A *Solver is one.
type Oracle interface {
	Outcome(ctx context.Context, position Position) (analysis.Outcome, error)
	Grundy(ctx context.Context, position Position) (int64, error)
	// Best is given a Position. A move that is not settled counts as out of reach.
	Best(ctx context.Context, position analysis.Position) (analysis.Move, error)
}

// Run is what main is run with.
type Run struct {
	Input  Input
	Oracle Oracle
	// Output gets one Write for each print.
	Output io.Writer
	// Site, if set, is told the place in the file of each call that goes to Input, just before it does.
	Site func(line, column int)
	// Ask, if set, stands around each question to Oracle, which it puts by calling answer.
	Ask func(ctx context.Context, position Position, answer func(context.Context) error) error
	// Unanswered, if set, is told why an answer is out of reach, and "?" is printed for its line. Main goes on if the
	// question stands in a print, or in an if that chooses among prints. Otherwise, or if this is nil, it returns the reason.
	Unanswered func(reason error)
	// MemoryMB is the limit for main's values and the Oracle's tables together. It is 256 if 0.
	MemoryMB int
}

// Main runs the file's main.
func (r *Rules) Main(ctx context.Context, run Run) error {
	if !r.HasMain() {
		return &Error{Name: r.Name(), Err: errors.New("the file defines no function main, so it has no input or output")}
	}
	if run.Ask == nil {
		run.Ask = func(ctx context.Context, _ Position, answer func(context.Context) error) error { return answer(ctx) }
	}
	// Tables hold less than a third of the memory. What main leaves is for a call of moves, and for garbage.
	memory := memoryBytes(run.MemoryMB)
	limits := sandbox.Limits{Steps: mainSteps, Time: mainTime, Bytes: max(2*leastCallBytes, memory/16*9)}
	m := &mainRun{Run: run, ctx: ctx, rules: r, thread: sandbox.NewThread(ctx, limits)}
	m.referee = r.referee(ctx, memory)
	m.thread.SetLocal(runKey, m)
	_, err := m.thread.Call(r.script.Main, nil)
	switch {
	case err != nil && ctx.Err() != nil && errors.Is(err, ctx.Err()):
		return ctx.Err()
	case err != nil && m.lineIsUnknown():
		// The error may have come of a stand-in answer.
		return errors.Join(m.unknown, m.write("?"))
	case err != nil:
		return r.script.Locate(err, r.script.Main.Position(), "")
	default:
		return nil
	}
}

const runKey = "run"

// mainRun is one run of main.
type mainRun struct {
	Run
	ctx     context.Context
	rules   *Rules
	thread  *sandbox.Thread
	referee *script.Referee
	// unknown is why the next line cannot be printed, if it cannot. Until then, questions get stand-in answers.
	unknown error
}

func (m *mainRun) lineIsUnknown() bool { return m.unknown != nil }

// mainBuiltins are there for the whole file, and work while main runs. Elsewhere print does nothing.
func mainBuiltins() starlark.StringDict {
	builtins := starlark.StringDict{"print": sandbox.Checked(starlark.NewBuiltin("print", printLine))}
	add := func(name string, least, most int, call func(*mainRun, *starlark.Thread, starlark.Tuple) (starlark.Value, error)) {
		builtins[name] = script.Builtin(name, least, most, func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			m, running := thread.Local(runKey).(*mainRun)
			if !running {
				return nil, fmt.Errorf("%s works only while main runs, and main is called for you", name)
			}
			defer m.thread.Charge(outsideSteps)
			return call(m, thread, args)
		})
	}
	for name, read := range reads {
		add(name, read.least, read.most, func(m *mainRun, thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			if m.Site != nil {
				place := thread.CallFrame(1).Pos
				m.Site(int(place.Line), int(place.Col))
			}
			return read.call(m, args)
		})
	}
	for name, question := range questions {
		add(name, 0, sandbox.MostItems, func(m *mainRun, thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			return m.ask(thread, question, args)
		})
	}
	return builtins
}

func printLine(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	separator := " "
	if err := starlark.UnpackArgs("print", nil, named, "sep?", &separator); err != nil {
		return nil, fmt.Errorf("%w (print writes a whole line, and takes only sep)", err)
	}
	if len(separator)*len(args) > sandbox.MostItems*16 {
		return nil, sandbox.ErrTooLarge
	}
	m, running := thread.Local(runKey).(*mainRun)
	if !running {
		return starlark.None, nil
	}
	defer m.thread.Charge(outsideSteps)
	if m.lineIsUnknown() {
		m.unknown = nil
		return starlark.None, m.write("?")
	}
	words := make([]string, len(args))
	for i, argument := range args {
		word, isString := starlark.AsString(argument)
		if !isString {
			word = argument.String()
		}
		words[i] = word
	}
	return starlark.None, m.write(strings.Join(words, separator))
}

func (m *mainRun) write(line string) error {
	_, err := io.WriteString(m.Output, line+"\n")
	return err
}
