// Package process runs a contestant's program within a time limit and bounded output.
// It survives careless programs, but it is no sandbox against hostile ones.
package process

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/plyscope/plyscope/internal/judge/command"
)

// MaxOutput is the longest answer, in bytes, that a program may write before it is stopped.
const MaxOutput = 64 << 10

// How long a pipe may stay open after the program's end before we seek its holder, and then before we stop reading.
const (
	seekHolderAfter  = 10 * time.Millisecond
	abandonPipeAfter = 500 * time.Millisecond
)

// Ending is how a run came to its end.
type Ending uint8

// The endings.
const (
	Finished Ending = iota // with exit code 0
	Crashed                // with another exit code, or by a signal
	TimedOut
	Flooded // it wrote more than MaxOutput
)

// Result is what one run did.
type Result struct {
	Ending Ending
	// Status tells how it crashed: "exit status 3", "signal: segmentation fault".
	Status  string
	Elapsed time.Duration
	// Output is the answer: standard output, or output.txt.
	Output []byte
	// NoOutputFile is set when it should have written output.txt and did not.
	NoOutputFile bool
	// Log is the start and the end of all else that it printed.
	Log []byte
}

// Program is a command that is ready to run, any number of times at once.
type Program struct {
	words     []string
	env       []string // added to our own
	timeLimit time.Duration
	fileIO    bool
}

// New finds a command's program. With fileIO, each run has a folder of its own, and
// uses input.txt and output.txt there in place of the standard streams.
func New(words []string, timeLimit time.Duration, fileIO bool) (Program, error) {
	words, err := command.Resolve(words)
	if err != nil {
		return Program{}, err
	}
	program := Program{words: words, timeLimit: timeLimit, fileIO: fileIO}
	if fileIO {
		return program.anchored()
	}
	return program, nil
}

// TimeLimit is the wall-clock time that one run may take.
func (p Program) TimeLimit() time.Duration { return p.timeLimit }

// Run gives the program an input and waits for its end, and then kills what it left running.
// What the program does wrong is in the result; an error means that it could not start, or that ctx ended.
func (p Program) Run(ctx context.Context, input []byte) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	cmd := exec.Command(p.words[0], p.words[1:]...)
	if p.fileIO {
		return p.runInFolder(ctx, cmd, input)
	}
	var pipes pipes
	defer pipes.close()
	output, log := newAnswer(), &excerpt{}
	var inErr, outErr, logErr error
	cmd.Stdin, inErr = pipes.from(input)
	cmd.Stdout, outErr = pipes.into(output)
	cmd.Stderr, logErr = pipes.into(log)
	if err := errors.Join(inErr, outErr, logErr); err != nil {
		return Result{}, err
	}
	result, err := p.supervise(ctx, cmd, &pipes, output.flooded)
	if result.Output, result.Log = output.kept, log.bytes(); output.overflowed() {
		result.Ending = Flooded
	}
	return result, err
}

// supervise runs cmd until it ends or has to be stopped, and then until the pipes are drained.
func (p Program) supervise(ctx context.Context, cmd *exec.Cmd, pipes *pipes, flooded <-chan struct{}) (Result, error) {
	// Linux kills the program when the thread that started it ends, so that thread must stay ours.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	tree, err := startTree(cmd)
	if err != nil {
		pipes.close()
		return Result{}, startError(cmd.Path, err)
	}
	started := time.Now()
	pipes.handOver()

	var result Result
	exited, stopped := make(chan struct{}), make(chan Ending, 1)
	go func() { stopped <- p.watch(ctx, tree, exited, flooded) }()
	waitErr := cmd.Wait()
	result.Elapsed = time.Since(started)
	close(exited)
	if result.Ending = <-stopped; result.Ending == Finished && waitErr != nil {
		result.Ending, result.Status = Crashed, waitErr.Error()
	}

	tree.killGroup()
	if !pipes.drained(seekHolderAfter) {
		tree.killAll(pipes.ours...)
		pipes.drained(abandonPipeAfter)
	}
	tree.release()
	pipes.close()
	return result, ctx.Err()
}

// watch kills the tree if there is cause before the program has exited, and returns that cause.
func (p Program) watch(ctx context.Context, tree tree, exited, flooded <-chan struct{}) Ending {
	limit := time.NewTimer(p.timeLimit)
	defer limit.Stop()
	ending := TimedOut
	select {
	case <-exited:
		return Finished
	case <-flooded:
		ending = Flooded
	case <-limit.C:
	case <-ctx.Done():
	}
	tree.killAll()
	return ending
}

func startError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if _, statErr := os.Stat(path); statErr == nil && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot start %s: the interpreter that it names is missing, or its first line ends in CRLF", path)
	}
	return fmt.Errorf("cannot start %s: %w", path, err)
}
