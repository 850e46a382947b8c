package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

var errInterrupted = errors.New("interrupted")

// interruptible returns a context that Ctrl+C or a request to terminate ends with
// errInterrupted. A second signal kills the program as usual.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	signalled, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(signalled, func() {
		stop()
		cancel(errInterrupted)
	})
	return ctx, stop
}

// isTerminal reports whether a person is watching w.
func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// wantsColor reports whether w is a terminal that shows colour, and the user has not set NO_COLOR.
func wantsColor(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && isTerminal(file) && os.Getenv("NO_COLOR") == "" && enableEscapes(file)
}

// statusLine is a line of a terminal that is written over.
type statusLine struct {
	terminal io.Writer
	width    int
}

func (l *statusLine) show(text string) {
	l.width = max(l.width, len(text))
	fmt.Fprintf(l.terminal, "%-*s\r", l.width, text)
}

// promptedStdin tells a person at a terminal that input is awaited.
func promptedStdin(command *cobra.Command) io.Reader {
	stdin := command.InOrStdin()
	if file, ok := stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		command.PrintErrln("plyjudge: type or paste the input, and end it with Ctrl+D (on Windows, Ctrl+Z and Enter)")
	}
	return stdin
}
