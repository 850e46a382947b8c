package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge/process"
	"github.com/plyscope/plyscope/internal/judge/report"
	"github.com/plyscope/plyscope/internal/judge/stress"
)

// runStress tests the program once, and prints all that there is to say but an error's own line.
func (f *stressFlags) runStress(ctx context.Context, command *cobra.Command, config stress.Config) (stress.Result, error) {
	ctx, stop := withTimeout(ctx, f.timeout)
	defer stop()
	out, stderr := command.OutOrStdout(), command.ErrOrStderr()
	progress := newStressProgress(stderr, config.FailFast)
	config.OnChange = progress.update
	result, runErr := stress.Run(ctx, config)
	progress.wipe()
	if refused, ok := errors.AsType[*process.CompileError](runErr); ok {
		fmt.Fprint(stderr, refused.Output)
	}
	runErr = batch.Cause(ctx, runErr)
	if runErr != nil && result.Done == 0 {
		return result, runErr
	}

	// What was found before an interruption is still worth having.
	ctx = context.WithoutCancel(ctx)
	solver := games.NewSolver(f.limits)
	text, err := report.Text(ctx, solver, result, wantsColor(out))
	if err != nil {
		return result, err
	}
	if len(result.Failures) > 0 {
		fmt.Fprintln(stderr)
	}
	if _, err := io.WriteString(out, text); err != nil {
		return result, err
	}
	if f.saveTo != "" && len(result.Failures) > 0 {
		if err := result.Save(ctx, solver, f.saveTo); err != nil {
			return result, err
		}
		fmt.Fprintf(stderr, "\nSaved the failures in %s\n", f.saveTo)
	}
	return result, runErr
}

// stressProgress tells of failures as they come, above a bar if there is a terminal.
type stressProgress struct {
	stderr, terminal io.Writer
	failFast, color  bool
	bar              *progressbar.ProgressBar
	before           stress.Result
}

func newStressProgress(stderr io.Writer, failFast bool) *stressProgress {
	p := &stressProgress{stderr: stderr, terminal: io.Discard, failFast: failFast, color: wantsColor(stderr)}
	if isTerminal(stderr) {
		p.terminal = stderr
	}
	return p
}

func (p *stressProgress) update(now stress.Result) {
	news := report.News(p.before, now, p.failFast, p.color)
	if news != "" {
		p.wipe()
		fmt.Fprint(p.stderr, news)
	}
	if now.Total > p.before.Total {
		p.bar = progressbar.NewOptions(now.Total,
			progressbar.OptionSetWriter(p.terminal), progressbar.OptionSetDescription("0 failed"),
			progressbar.OptionShowCount(), progressbar.OptionSetWidth(30), progressbar.OptionClearOnFinish(),
			progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionSetRenderBlankState(true))
	}
	if len(now.Failures) > len(p.before.Failures) {
		p.bar.Describe(fmt.Sprintf("%d failed", len(now.Failures)))
	}
	if now.Done > p.before.Done {
		_ = p.bar.Set(now.Done) // a bar that cannot be drawn harms no result
	}
	p.before = now
}

// wipe also clears the ^C that a terminal echoes, which the bar's own Clear would leave.
func (p *stressProgress) wipe() { fmt.Fprintf(p.terminal, "\r%79s\r", "") }
