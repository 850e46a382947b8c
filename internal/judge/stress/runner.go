package stress

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/process"
)

// runner runs one program on tests and judges each run.
type runner struct {
	program process.Program
	solver  game.Solver
	problem judge.Problem
	// cores is shared by the usual runs, and held by one that must be alone.
	cores *sync.RWMutex
}

// trial is one judged run.
type trial struct {
	test   judge.Test
	run    process.Result
	ruling judge.Ruling // of the whole run
	report judge.Report // nil unless the program finished
}

// run believes a time-out only when it happens again with no other run beside it.
func (r runner) run(ctx context.Context, input []byte) (process.Result, error) {
	r.cores.RLock()
	run, err := r.program.Run(ctx, input)
	r.cores.RUnlock()
	if err != nil || run.Ending != process.TimedOut {
		return run, err
	}
	r.cores.Lock()
	defer r.cores.Unlock()
	return r.program.Run(ctx, input)
}

func (r runner) try(ctx context.Context, test judge.Test) (trial, error) {
	input, err := test.Text()
	if err != nil {
		return trial{}, err
	}
	for _, reply := range test.Replies {
		r.program.RightOutput += len(reply.Text)
	}
	run, err := r.run(ctx, input)
	if err != nil {
		return trial{}, err
	}
	t := trial{test: test, run: run}
	if verdict, message := r.judgeEnding(run); verdict != judge.Accepted {
		t.ruling = judge.Ruling{Verdict: verdict, Message: message}
		if len(test.Positions) > 0 {
			t.ruling.Position = test.Positions[0]
		}
		return t, nil
	}
	t.report, err = r.problem.Judge(ctx, r.solver, test, run.Output)
	if err != nil {
		return trial{}, err
	}
	t.ruling = t.report.FormatFirst()
	return t, nil
}

// judgeEnding finds the faults that leave no output to check.
func (r runner) judgeEnding(run process.Result) (judge.Verdict, string) {
	limits, channels, sanitized := r.program.Limits, r.program.Channels, sanitizerReport(run.Log)
	switch {
	case run.Ending == process.TimedOut:
		return judge.TimeLimit, fmt.Sprintf("still running after %v", limits.Time)
	case run.Ending == process.OutOfMemory && megabytes(run.PeakBytes) > limits.MemoryMB:
		return judge.MemoryLimit, fmt.Sprintf("reached %d MB, of %d allowed", megabytes(run.PeakBytes), limits.MemoryMB)
	case run.Ending == process.OutOfMemory:
		return judge.MemoryLimit, "asked for more memory than it could have"
	case run.Ending == process.Flooded:
		return judge.WrongFormat, fmt.Sprintf("wrote more than %d KiB", len(run.Output)>>10)
	case sanitized != "": // whatever it answered, since another compiler may do otherwise
		return judge.RuntimeError, "a sanitizer reports " + sanitized
	case run.Ending == process.Crashed:
		return judge.RuntimeError, "ended with " + strings.Replace(run.Status, "signal: ", "a signal: ", 1)
	case !channels.Stdout && !run.Used.OutputFile:
		return judge.WrongFormat, "wrote no output.txt; if it uses standard input and output, turn file I/O off"
	case !channels.OutputFile && !channels.InputFile && judge.Blank(run.Output):
		return judge.WrongFormat, "printed nothing; if it uses input.txt and output.txt, turn file I/O on"
	case !run.Used.OutputFile && judge.Blank(run.Output):
		return judge.WrongFormat, "printed nothing"
	default:
		return judge.Accepted, ""
	}
}

func megabytes(bytes int64) int { return int((bytes + 1<<20 - 1) >> 20) }

// tryAll tries the tests on all cores, and records them in order, so the first failure is the same in every run.
// It ends early when record wants no more, or when MaxTimeouts have timed out.
func tryAll(ctx context.Context, tests []judge.Test, try func(context.Context, judge.Test) (trial, error), record func(trial) (more bool)) error {
	enough := errors.New("no more tests are needed")
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var counts judge.Counts
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	latest := new(sync.WaitGroup)
	for i := 0; i < len(tests) && ctx.Err() == nil; i++ {
		busy <- struct{}{}
		previous := latest
		latest = new(sync.WaitGroup)
		latest.Go(func() {
			t, err := try(ctx, tests[i])
			<-busy
			previous.Wait()
			counts[t.ruling.Verdict]++
			if err != nil || ctx.Err() != nil || !record(t) || counts[judge.TimeLimit] == MaxTimeouts {
				stop(cmp.Or(err, enough))
			}
		})
	}
	latest.Wait()
	if err := context.Cause(ctx); !errors.Is(err, enough) {
		return err
	}
	return nil
}
