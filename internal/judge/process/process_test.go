package process_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"github.com/plyscope/plyscope/internal/judge/judgetest"
	"github.com/plyscope/plyscope/internal/judge/judgetest/roles"
	"github.com/plyscope/plyscope/internal/judge/process"
)

// ample is a time limit that only a fault of the runner can reach.
const ample = 30 * time.Second

func TestMain(m *testing.M) { os.Exit(judgetest.Main(m)) }

func prepare(t *testing.T, words []string, limit time.Duration, fileIO bool) process.Program {
	t.Helper()
	program, err := process.New(words, process.Limits{Time: limit, MemoryMB: 128}, t.TempDir(), false)
	if err != nil {
		t.Fatal(err)
	}
	program.Channels = process.Channels{Stdin: !fileIO, Stdout: !fileIO, InputFile: fileIO, OutputFile: fileIO}
	return program
}

func run(t *testing.T, program process.Program, input string) process.Result {
	t.Helper()
	result, err := program.Run(t.Context(), []byte(input))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEndings(t *testing.T) {
	unexpanded := []string{"two words", "$HOME", "*", "a;b", `"q"`, `C:\dir\`, ">out"}
	flood := strings.Repeat("1 1\n", process.MaxOutput/4)
	most := strings.Repeat("x", process.MaxOutput)
	for _, test := range []struct {
		name, role, input string
		args              []string
		ending            process.Ending
		output, log       string
	}{
		{name: "answers", role: "echo", input: "3 4\n", output: "3 4\n"},
		{name: "asks for its input's size", role: "sized", input: "3 4\n", output: "3 4\n"},
		{name: "answers in a file", role: "file:echo", input: "3 4\n", output: "3 4\n"},
		{name: "gets arguments as they are", role: "say", args: unexpanded, output: strings.Join(unexpanded, "\n") + "\n"},
		{name: "never reads", role: "say", args: []string{"hi"}, input: strings.Repeat("x", 1<<20), output: "hi\n"},
		{name: "crashes", role: "crash", ending: process.Crashed, log: "something broke\n"},
		{name: "writes just the most", role: "echo", input: most, output: most},
		{name: "writes a byte more", role: "echo", input: most + "x", ending: process.Flooded, output: most},
		{name: "answers many lines", role: "echo", input: flood + flood, output: flood + flood},
		{name: "floods", role: "flood", ending: process.Flooded, output: flood},
		{name: "floods a file", role: "file:flood", ending: process.Flooded, output: flood},
		{
			name: "floods standard error", role: "chatter", output: "done\n",
			log: "first" + strings.Repeat(".", 2043) + "\n...\n" + strings.Repeat(".", 2044) + "last",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			program := prepare(t, judgetest.Command(test.role, test.args...), ample, strings.HasPrefix(test.role, "file:"))
			got := run(t, program, test.input)
			if got.Ending != test.ending || string(got.Output) != test.output || string(got.Log) != test.log || got.Elapsed >= ample {
				t.Errorf("ending %d after %v, output %.80q, log %.80q", got.Ending, got.Elapsed, got.Output, got.Log)
			}
			if got.Ending == process.Crashed && got.Status != "exit status 7" {
				t.Errorf("status %q", got.Status)
			}
		})
	}
}

func TestNeverEndsAndNeverReads(t *testing.T) {
	got := run(t, prepare(t, judgetest.Command("hang"), 50*time.Millisecond, false), strings.Repeat("x", 1<<20))
	if got.Ending != process.TimedOut {
		t.Errorf("ending %d", got.Ending)
	}
}

// requireDead waits for the lock that a process holds for as long as it lives.
func requireDead(t *testing.T, path string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	lock := flock.New(path)
	if _, err := lock.TryLockContext(ctx, time.Millisecond); err != nil {
		t.Fatal("the child is still alive:", err)
	}
	if err := lock.Unlock(); err != nil {
		t.Fatal(err)
	}
}

func TestTimeLimitKillsTheTree(t *testing.T) {
	for _, apart := range []string{"together", "group", "session"} {
		t.Run(apart, func(t *testing.T) {
			lock := filepath.Join(t.TempDir(), "lock")
			// On a busy machine the limit can come before the child is there.
			for limit := 100 * time.Millisecond; !roles.Held(lock); limit *= 2 {
				if limit > time.Minute {
					t.Fatal("the child never started")
				}
				if got := run(t, prepare(t, judgetest.Command("spawn", lock, apart, "hang"), limit, false), ""); got.Ending != process.TimedOut {
					t.Fatalf("ending %d, log %s", got.Ending, got.Log)
				}
			}
			requireDead(t, lock)
		})
	}
}

func TestCancelKillsTheTree(t *testing.T) {
	for _, apart := range []string{"together", "group", "session"} {
		t.Run(apart, func(t *testing.T) {
			lock := filepath.Join(t.TempDir(), "lock")
			ctx, cancel := context.WithCancel(t.Context())
			go func() {
				for !roles.Held(lock) && ctx.Err() == nil {
					time.Sleep(time.Millisecond)
				}
				cancel()
			}()
			_, err := prepare(t, judgetest.Command("spawn", lock, apart, "hang"), ample, false).Run(ctx, nil)
			if !errors.Is(err, context.Canceled) {
				t.Errorf("error %v", err)
			}
			requireDead(t, lock)
		})
	}
}

func TestNoChildOutlivesItsRun(t *testing.T) {
	for _, apart := range []string{"together", "group", "session"} {
		t.Run(apart, func(t *testing.T) {
			lock := filepath.Join(t.TempDir(), "lock")
			got := run(t, prepare(t, judgetest.Command("spawn", lock, apart, "exit"), ample, false), "")
			pid, err := strconv.Atoi(string(bytes.TrimSpace(got.Output)))
			if got.Ending != process.Finished || err != nil {
				t.Fatalf("ending %d, output %q, log %q", got.Ending, got.Output, got.Log)
			}
			// Elsewhere a daemon cannot be traced, and the run only has to end without it.
			if apart == "session" && runtime.GOOS != "windows" && runtime.GOOS != "linux" {
				daemon, _ := os.FindProcess(pid)
				if err := daemon.Kill(); err != nil {
					t.Fatal(err)
				}
			}
			requireDead(t, lock)
		})
	}
}

func TestRelativePathsWithSpaces(t *testing.T) {
	words := judgetest.Command("file:cat")
	binary, err := os.ReadFile(words[0])
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	words[0] = filepath.Join("my folder", "my program"+filepath.Ext(words[0]))
	if err := errors.Join(
		os.Mkdir("my folder", 0o700), os.WriteFile(words[0], binary, 0o700),
		os.WriteFile("my script", []byte("script"), 0o600), os.WriteFile("input.txt", []byte("stale"), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{"my script": "script", "input.txt": "fresh"} {
		if got := run(t, prepare(t, append(words, file), ample, true), "fresh"); string(got.Output) != want {
			t.Errorf("%s: output %q, log %q", file, got.Output, got.Log)
		}
	}
}

func TestNoOutputFile(t *testing.T) {
	got := run(t, prepare(t, judgetest.Command("say", "+"), ample, true), "")
	if got.Used.OutputFile || len(got.Output) > 0 || string(got.Log) != "+\n" {
		t.Errorf("got %+v", got)
	}
}

func TestOutputPathIsNeverTheUsers(t *testing.T) {
	own := filepath.Join(t.TempDir(), "own")
	t.Setenv("OUTPUT_PATH", own)
	program := prepare(t, judgetest.Command("env:say", "+"), ample, true)
	if got := run(t, program, ""); string(got.Output) != "+\n" {
		t.Errorf("got %+v", got)
	}
	program.Channels = process.Channels{Stdin: true, Stdout: true}
	run(t, program, "")
	if _, err := os.Stat(own); err == nil {
		t.Error("a run wrote the user's file")
	}
}

func TestProgramThatCannotStart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "garbage.exe")
	if err := os.WriteFile(path, []byte("no program"), 0o700); err != nil {
		t.Fatal(err)
	}
	_, err := prepare(t, []string{path}, ample, false).Run(t.Context(), nil)
	if err == nil || !strings.HasPrefix(err.Error(), "cannot start "+path) {
		t.Errorf("error %v", err)
	}
}

func TestMemoryIsTheProgramsOwn(t *testing.T) {
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector multiplies all memory")
	}
	defer runtime.KeepAlive(roles.Hold(500))
	got := run(t, prepare(t, judgetest.Command("allocate", "40"), ample, false), "")
	if peak := got.PeakBytes >> 20; got.Ending != process.Finished || peak < 40 || peak > 100 || got.CPU <= 0 {
		t.Errorf("ending %d with %d MB after %v of CPU time", got.Ending, peak, got.CPU)
	}
	greedy := [][]string{judgetest.Command("allocate", "400")}
	if runtime.GOOS != "darwin" { // where only the first process is watched
		greedy = append(greedy, judgetest.Command("child", "allocate", "400"))
	}
	for _, words := range greedy {
		if got := run(t, prepare(t, words, ample, false), ""); got.Ending != process.OutOfMemory {
			t.Errorf("%q: ending %d with %d MB", words[2:], got.Ending, got.PeakBytes>>20)
		}
	}
}
