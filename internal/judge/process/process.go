// Package process runs a contestant's program away from the user's files, within limits of time, memory and output.
// It survives careless programs, but it is no sandbox against hostile ones.
package process

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/plyscope/plyscope/internal/judge/command"
)

// MaxOutput is the longest answer, in bytes, that a program may write before it is stopped.
// A long input raises that to outputPerLine for each of its lines.
const (
	MaxOutput     = 64 << 10
	outputPerLine = 128
)

// abandonPipeAfter is how long a pipe may stay open after the program's end.
const abandonPipeAfter = 500 * time.Millisecond

// The pause between looks at a running program grows with its age, so that a short run is seen and a long one costs little.
const (
	firstLook   = time.Millisecond
	slowestLook = 10 * time.Millisecond
)

// Ending is how a run came to its end.
type Ending uint8

// The endings.
const (
	Finished Ending = iota // with exit code 0
	Crashed                // with another exit code, or by a signal
	TimedOut
	Flooded // it wrote too long an answer
	OutOfMemory
)

// Result is what one run did.
type Result struct {
	Ending Ending
	// Status tells how it crashed: "exit status 3", "signal: segmentation fault".
	Status string
	// Elapsed is the time on the clock, and CPU the time on the cores.
	Elapsed, CPU time.Duration
	// PeakBytes is the most memory that one of its processes held.
	PeakBytes int64
	// Output is the answer: standard output, or output.txt.
	Output []byte
	// Log is the start and the end of all else that it printed, however it ended.
	Log []byte
	// Used tells where the answer was found, and whether it read any of its standard input.
	// It cannot be seen whether it read input.txt, mapped its standard input, or opened /dev/stdin anew.
	Used Channels
}

// Channels are the ways into and out of a program. If both ways out are open, an answer in the file counts.
type Channels struct {
	Stdin, InputFile, Stdout, OutputFile bool
}

// Limits bound one run.
type Limits struct {
	Time     time.Duration // on the clock
	MemoryMB int
}

// Program is a command that is ready to run, any number of times at once.
type Program struct {
	Limits   Limits
	Channels Channels
	// RightOutput is the length of the right answer, if that is known. A program may write a few times as much.
	RightOutput int
	path        string // as the user knows it
	words       []string
	env         []string
	scratch     string
	folder      string // where a run works
	maxOutput   int
	mirrors     *mirrors // nil if its runs start in an empty folder
}

// New finds a command's program, which at first uses the standard streams. Its runs work in
// a scratch folder, which the caller removes. Its memory limit includes its runtime's share.
// With mirror, the runs find the files of the working folder there, other than input.txt and output.txt.
func New(words []string, limits Limits, folder string, mirror bool) (Program, error) {
	words, err := command.Resolve(words)
	if err != nil {
		return Program{}, err
	}
	room := command.Room{MemoryMB: limits.MemoryMB, StackMB: allowStack(limits.MemoryMB)}
	// Windows may refuse the links.
	launch, err := command.NewLaunch(words, room, !mirror || runtime.GOOS == "windows")
	if err != nil {
		return Program{}, err
	}
	// An inherited OUTPUT_PATH would have the runs write over a file of the user's.
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, outputPath) })
	limits.MemoryMB += launch.RuntimeMB
	program := Program{
		Limits: limits, Channels: Channels{Stdin: true, Stdout: true},
		path: words[0], words: launch.Words, env: append(env, launch.Env...), scratch: folder, folder: folder,
	}
	if mirror {
		program.mirrors = &mirrors{idle: make(chan string, runtime.GOMAXPROCS(0))}
		program.mirrors.here, err = os.Getwd()
	}
	return program, err
}

// Run gives the program an input and waits for its end, and then kills what it left running.
// What the program does wrong is in the result; an error means that it could not start, or that ctx ended.
func (p Program) Run(ctx context.Context, input []byte) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	p.maxOutput = max(MaxOutput, 4*p.RightOutput, outputPerLine*bytes.Count(input, []byte("\n")))
	if p.mirrors != nil {
		return p.runInMirror(ctx, input)
	}
	if !p.Channels.InputFile && !p.Channels.OutputFile {
		return p.run(ctx, input)
	}
	folder, err := os.MkdirTemp(p.scratch, "run-") // for its own input.txt and output.txt
	if err != nil {
		return Result{}, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // a leftover in the scratch folder is no reason to fail a run
	p.folder = folder
	return p.runWithFiles(ctx, input)
}

func (p Program) run(ctx context.Context, input []byte) (Result, error) {
	cmd := p.command()
	var stdin *os.File
	if p.Channels.Stdin {
		file, remove, err := inputFile(p.scratch, input)
		if err != nil {
			return Result{}, err
		}
		defer remove()
		stdin, cmd.Stdin = file, file
	}
	var pipes pipes
	defer pipes.close()
	output, log := &answer{limit: p.maxOutput}, &excerpt{}
	var outErr, logErr error
	cmd.Stderr, logErr = pipes.into(log)
	cmd.Stdout = cmd.Stderr
	if p.Channels.Stdout {
		cmd.Stdout, outErr = pipes.into(output)
	}
	if err := errors.Join(outErr, logErr); err != nil {
		return Result{}, err
	}
	result, err := p.supervise(ctx, cmd, output)
	pipes.close()
	result.Output, result.Log = output.kept, log.bytes()
	result.Used = Channels{Stdin: stdin != nil && wasRead(stdin), Stdout: len(output.kept) > 0}
	switch {
	case output.flooded.Load():
		result.Ending = Flooded
	case result.Ending == Crashed && command.SaysOutOfMemory(result.Log):
		result.Ending = OutOfMemory
	}
	return result, err
}

func (p Program) command() *exec.Cmd {
	cmd := exec.Command(p.words[0], p.words[1:]...)
	// A shell would believe the PWD that it inherits.
	cmd.Dir, cmd.Env = p.folder, append(slices.Clip(p.env), "PWD="+p.folder)
	if p.Channels.OutputFile {
		cmd.Env = append(cmd.Env, outputPath+filepath.Join(p.folder, command.OutputFile))
	}
	return cmd
}

// supervise runs cmd until it ends or has to be stopped, and then kills all that it has started.
func (p Program) supervise(ctx context.Context, cmd *exec.Cmd, output *answer) (Result, error) {
	// Linux kills the program when the thread that started it ends, so that thread must stay ours.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	tree, err := startTree(cmd)
	if err != nil {
		return Result{}, startError(p.path, err)
	}
	defer tree.release()
	started := time.Now()

	exited, watched := make(chan struct{}), make(chan Result, 1)
	go func() { watched <- p.watch(ctx, tree, exited, output) }()
	waitErr := cmd.Wait()
	elapsed := time.Since(started)
	close(exited)
	result := <-watched
	result.Elapsed = elapsed
	if state := cmd.ProcessState; state != nil {
		result.CPU = state.UserTime() + state.SystemTime()
		result.PeakBytes = max(result.PeakBytes, tree.finalPeak(state))
	}
	switch {
	case p.exceedsMemory(result.PeakBytes):
		result.Ending = OutOfMemory
	case result.Ending == Finished && waitErr != nil:
		result.Ending, result.Status = Crashed, waitErr.Error()
	}
	tree.kill()
	return result, ctx.Err()
}

// watch measures the tree until the program has exited, or kills it if there is cause before then.
// Memory is watched and not capped, because runtimes reserve far more addresses than they ever use.
func (p Program) watch(ctx context.Context, tree tree, exited <-chan struct{}, output *answer) (result Result) {
	started := time.Now()
	look := time.NewTimer(firstLook)
	defer look.Stop()
	for result.Ending == Finished {
		select {
		case <-exited:
			return result
		case <-ctx.Done():
			result.Ending = TimedOut
		case <-look.C:
			age := time.Since(started)
			result.PeakBytes = max(result.PeakBytes, tree.peak(age > slowestLook))
			switch {
			case p.exceedsMemory(result.PeakBytes):
				result.Ending = OutOfMemory
			case age >= p.Limits.Time:
				result.Ending = TimedOut
			case output.flooded.Load(), p.Channels.OutputFile && p.outputFileFlooded():
				result.Ending = Flooded
			}
			look.Reset(min(firstLook+age/32, slowestLook, p.Limits.Time-age))
		}
	}
	tree.kill()
	return result
}

func (p Program) exceedsMemory(bytes int64) bool { return bytes > int64(p.Limits.MemoryMB)<<20 }

func startError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if _, statErr := os.Stat(path); statErr == nil && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot start %s: the interpreter that it names is missing, or its first line ends in CRLF", path)
	}
	return fmt.Errorf("cannot start %s: %w", path, err)
}
