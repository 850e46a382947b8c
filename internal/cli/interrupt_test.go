//go:build unix

package cli

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestCtrlCKeepsWhatWasProved(t *testing.T) {
	const easy = "3 4\n.XX.\n....\n.O..\n"
	hard := "# window 8x8 line 5\n8 8\n" + strings.Repeat("........\n", 8)
	command := exec.CommandContext(t.Context(), "plyjudge", "analyze", "--threads", "1")
	var stderr strings.Builder
	command.Stdin, command.Stderr = strings.NewReader(easy+hard), &stderr
	pipe, err := command.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	// The easy case's report comes out as the hard one's search starts.
	stdout := bufio.NewReader(pipe)
	if _, err := stdout.Peek(1); err != nil {
		t.Fatal(err)
	}
	if err := command.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	report, _ := io.ReadAll(stdout)
	_ = command.Wait()
	if code := command.ProcessState.ExitCode(); code != exitFailure || !strings.Contains(stderr.String(), "interrupted") ||
		!strings.Contains(string(report), "O to move: draw") || !strings.Contains(string(report), "X to move: not proved yet") {
		t.Errorf("exit code %d, with\n%s\n%s", code, stderr.String(), report)
	}
}
