package stress

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/plyscope/plyscope/internal/judge"
)

// MaxMemoryLimitMB is the highest memory limit that can be asked for.
const MaxMemoryLimitMB = 1 << 20

// FileIO is how a program gets its input and gives its answer.
type FileIO uint8

// The choices of FileIO.
const (
	Detect  FileIO = iota // by a trial run
	Files                 // input.txt and output.txt
	Streams               // standard input and output
)

// Config says what to run, and how.
type Config struct {
	Problem judge.Problem
	// Command is a program or a source file, and its arguments.
	Command []string
	// CompilerFlags follow our own, when a source file is compiled.
	CompilerFlags []string
	// TimeLimit is the wall-clock time for one run. Zero stands for the game's judge's, as it does in MemoryLimitMB.
	TimeLimit     time.Duration
	MemoryLimitMB int
	FileIO        FileIO
	// SolverMemoryMB is for finding the right answers. Zero is the default.
	SolverMemoryMB int
	// Seed chooses the tests. The usual one is judge.DefaultSeed.
	Seed uint64
	// FailFast ends the run at its first failure.
	FailFast bool
	// Earlier are the failures of the last run. Those under the problem's rules go first.
	Earlier []judge.Test
	// Tests, if there are any, take the place of the problem's own.
	Tests []judge.Test
	// OnChange, if set, gets all that is known after each test, and whenever something else is found. It may keep what it gets.
	// It is called from any goroutine, one call at a time, up to thousands of times a second.
	OnChange func(Result)
}

// ParseTimeLimit reads "1s", "500ms" or a number of seconds. An empty text gives zero, which is the judge's limit.
func ParseTimeLimit(text string) (time.Duration, error) {
	duration := strings.ReplaceAll(text, " ", "")
	if duration == "" {
		return 0, nil
	}
	if _, err := strconv.ParseFloat(duration, 64); err == nil {
		duration += "s"
	}
	if limit, err := time.ParseDuration(duration); err == nil && limit > 0 {
		return limit, nil
	}
	return 0, fmt.Errorf("the time limit is %q, but must be a time above 0, such as 2, 1.5s or 500ms", text)
}
