package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/plyscope/plyscope/internal/judge/judgetest"
)

// TestMain lets scripts run plyjudge, as a copy of the test binary, and the contestant.
func TestMain(m *testing.M) {
	testscript.Main(withContestant{m}, map[string]func(){"plyjudge": func() { os.Exit(Main()) }})
}

type withContestant struct{ tests *testing.M }

func (w withContestant) Run() int { return judgetest.Main(w.tests) }

func TestScripts(t *testing.T) {
	examples, err := filepath.Abs(filepath.Join("..", "..", "examples"))
	if err != nil {
		t.Fatal(err)
	}
	cache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", examples)
			env.Setenv("GOCACHE", strings.TrimSpace(string(cache))) // or else compiling a solution builds Go's runtime first
			env.Setenv("GORACE", "atexit_sleep_ms=0")               // or else every run takes a second
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits,
		},
	})
}

// exits is the script command "exits CODE PROGRAM [ARG...]": exec, with an exact exit code.
func exits(script *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		script.Fatalf("usage: exits CODE PROGRAM [ARG...]")
	}
	code := 0
	err := script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		script.Fatalf("exit code %d, want %s", code, args[0])
	}
}
