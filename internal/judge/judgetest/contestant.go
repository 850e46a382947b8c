// Package judgetest gives tests positions, and a program that stands in for contestants', so that they need no shell or interpreter.
package judgetest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/plyscope/plyscope/internal/judge/judgetest/roles"
)

const contestantSource = "github.com/plyscope/plyscope/internal/judge/judgetest/testdata/contestant"

// Main runs tests with the program "contestant" on the PATH. It is built apart, since a test binary takes twice as long to start.
func Main(m *testing.M) int {
	folder, err := os.MkdirTemp("", "contestant")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", folder, contestantSource).CombinedOutput(); err != nil {
		panic(fmt.Errorf("%w: %s", err, output))
	}
	if err := os.Setenv("PATH", folder+string(filepath.ListSeparator)+os.Getenv("PATH")); err != nil {
		panic(err)
	}
	return m.Run()
}

// Command returns the command that plays one of the roles of [roles.Act]. It needs Main.
func Command(role string, args ...string) []string {
	program, err := exec.LookPath("contestant")
	if err != nil {
		panic(err)
	}
	return append([]string{program, role}, args...)
}

// HoldShrinking makes the role "wrong-when-large" wait on a failing board that it gets alone, until release is called.
func HoldShrinking(tb testing.TB) (release func()) {
	tb.Helper()
	gate := tb.TempDir()
	tb.Setenv(roles.GateVariable, gate)
	return func() { _ = os.Remove(gate) }
}
