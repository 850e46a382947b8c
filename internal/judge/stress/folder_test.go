//go:build unix

package stress_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/stress"
)

// inUsersFolder changes to a folder with a solution and its wrappers. The test must leave its input.txt and output.txt alone.
func inUsersFolder(t *testing.T) {
	t.Helper()
	const own = "the user's own"
	solution := "#!/bin/sh\nexec contestant \"$@\"\n"
	here := filepath.Join(t.TempDir(), "work")
	for name, text := range map[string]string{
		"sol": solution, "bin/sol": solution, "../above": solution, "data": "right",
		"run.sh": `./sol "$1"`, "home.sh": `cd "$(dirname "$0")" && ./sol "$1"`, "named.sh": `"./$1" right`,
		"bin/up.sh": `cd "$(dirname "$0")/.." && ./sol "$1"`, "input.txt": own, "output.txt": own,
	} {
		path := filepath.Join(here, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o700)); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(here)
	t.Cleanup(func() {
		for name, want := range map[string]string{"input.txt": own, "output.txt": own, "bin/sol": solution, "../above": solution} {
			if text, err := os.ReadFile(name); string(text) != want {
				t.Errorf("%s holds %q: %v", name, text, err)
			}
		}
	})
}

func runCommand(t *testing.T, fileIO stress.FileIO, words ...string) stress.Result {
	t.Helper()
	config := pieceConfig("")
	config.Problem = struct{ judge.Problem }{config.Problem} // no Hinter or Shrinker, which take many runs
	config.Command, config.FileIO = words, fileIO
	config.Tests = append(oneTest(t, "loses", "1 1\n1 1\n"), oneTest(t, "wins", "1 1\n2 2\n")...)
	return run(t, config)
}

func TestCommandsFindTheWorkingFolder(t *testing.T) {
	inUsersFolder(t)
	for _, words := range [][]string{
		{"sh", "run.sh", "right"},
		{"sh", "named.sh", "sol"},
		{"sh", "-c", "./sol right"},
		{"sh", "-c", "bin/sol right"},
		{"sh", "-c", "../above right"},
		{"sh", "-c", `./sol "$(cat data)"`},
		{"sh", "-c", "cat >input.txt && ./sol file:right && cat output.txt"},
	} {
		for _, fileIO := range []stress.FileIO{stress.Detect, stress.Streams} {
			if result := runCommand(t, fileIO, words...); !result.Passed() {
				t.Errorf("%q with FileIO %d: %+v", words, fileIO, result)
			}
		}
	}
}

func TestWrappedProgramHasItsOwnFiles(t *testing.T) {
	inUsersFolder(t)
	for _, script := range []string{"./run.sh", "./home.sh", "bin/up.sh"} {
		for _, role := range []string{"file:right", "in:right", "out:right"} {
			if result := runCommand(t, stress.Detect, script, role); !result.Passed() {
				t.Errorf("%s %s: %+v", script, role, result)
			}
			if result := runCommand(t, stress.Streams, script, role); result.Counts[judge.Accepted] > 0 {
				t.Errorf("%s %s passes on the standard streams: %+v", script, role, result)
			}
		}
	}
	if output := runCommand(t, stress.Streams, "cat", "input.txt").Failures[0].Output; output != "" {
		t.Errorf("it read %q", output)
	}
}

func TestAnswerDoesNotOutlastItsRun(t *testing.T) {
	inUsersFolder(t)
	if result := runCommand(t, stress.Detect, "sh", "-c", "./sol in:right >>output.txt"); !result.Passed() {
		t.Errorf("%+v", result)
	}
}

func TestLogNamesTheUsersFiles(t *testing.T) {
	inUsersFolder(t)
	here, _ := os.Getwd()
	if log := runCommand(t, stress.Streams, "sh", "-c", `echo "$PWD/sol" >&2`).Failures[0].Log; log != here+"/sol\n" {
		t.Errorf("log %q", log)
	}
}
