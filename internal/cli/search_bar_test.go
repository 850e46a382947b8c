package cli

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/plyscope/plyscope/internal/batch"
)

func TestSearchBar(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		bar := startSearchBar(&screen, func() uint64 { return 5e6 })
		lastLine := func() string {
			synctest.Wait()
			bar.mu.Lock()
			defer bar.mu.Unlock()
			return screen.String()[strings.LastIndexAny(screen.String(), "\r\n")+1:]
		}
		bar.update(batch.Progress{Done: 1, Cases: 4, Settled: 3, Moves: 6})
		if line := lastLine(); line != "" {
			t.Errorf("a quick run shows %q", line)
		}
		time.Sleep(2 * time.Second)
		if line := lastLine(); !strings.Contains(line, "37%") || !strings.Contains(line, "1/4 cases, 3/6 cells, 2.5M nodes/s, 2s") {
			t.Errorf("the bar is %q", line)
		}
		_, _ = io.WriteString(bar.above(&screen), "half a result")
		time.Sleep(time.Second)
		if line := lastLine(); line != "half a result" {
			t.Errorf("the results' line is %q", line)
		}
		_, _ = io.WriteString(bar.above(&screen), "\n")
		time.Sleep(time.Second)
		if bar.stop(); lastLine() != "" {
			t.Errorf("the bar left %q", lastLine())
		}
	})
}
