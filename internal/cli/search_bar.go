package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/plyscope/plyscope/internal/batch"
)

const (
	// barInterval is also how long a run may take without any bar.
	barInterval = 250 * time.Millisecond
	barSteps    = 1000
)

// searchBar shows on a terminal how far solve or analyze has come.
type searchBar struct {
	nodes   func() uint64
	started time.Time
	done    chan struct{}
	drawing sync.WaitGroup

	mu       sync.Mutex
	bar      *progressbar.ProgressBar
	progress batch.Progress
	shown    bool
	// midLine is set while the results end in half a line, which the bar would wipe out.
	midLine bool
}

func startSearchBar(terminal io.Writer, nodes func() uint64) *searchBar {
	b := &searchBar{nodes: nodes, started: time.Now(), done: make(chan struct{})}
	b.bar = progressbar.NewOptions(barSteps,
		progressbar.OptionSetWriter(terminal), progressbar.OptionSetWidth(16),
		progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
		progressbar.OptionShowDescriptionAtLineEnd())
	b.drawing.Go(func() {
		for ticks := time.Tick(barInterval); ; {
			select {
			case <-ticks:
				b.draw()
			case <-b.done:
				return
			}
		}
	})
	return b
}

func (b *searchBar) update(progress batch.Progress) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.progress = progress
}

func (b *searchBar) draw() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.midLine {
		return
	}
	share := (float64(b.progress.Done) + float64(b.progress.Settled)/float64(max(1, b.progress.Moves))) / float64(max(1, b.progress.Cases))
	b.shown = true
	// The bar stops short of its end, where it would finish for good.
	_ = b.bar.Set(min(int(share*barSteps), barSteps-1))
	b.bar.Describe(describeSearch(b.progress, b.nodes(), time.Since(b.started)))
}

func describeSearch(progress batch.Progress, nodes uint64, elapsed time.Duration) string {
	text := ""
	if progress.Cases > 1 {
		text += fmt.Sprintf("%d/%d cases, ", progress.Done, progress.Cases)
	}
	if progress.Moves > 0 {
		text += fmt.Sprintf("%d/%d cells, ", progress.Settled, progress.Moves)
	}
	if nodes > 0 {
		text += fmt.Sprintf("%.1fM nodes/s, ", float64(nodes)/elapsed.Seconds()/1e6)
	}
	return text + elapsed.Truncate(time.Second).String()
}

// wipe needs the lock.
func (b *searchBar) wipe() {
	if b.shown {
		_ = b.bar.Clear()
		b.shown = false
	}
}

func (b *searchBar) stop() {
	close(b.done)
	b.drawing.Wait()
	b.mu.Lock()
	defer b.mu.Unlock()
	b.wipe()
}

// above returns a writer to the bar's own terminal, which moves the bar out of the way.
func (b *searchBar) above(results io.Writer) io.Writer { return aboveBar{bar: b, results: results} }

type aboveBar struct {
	bar     *searchBar
	results io.Writer
}

func (w aboveBar) Write(text []byte) (int, error) {
	w.bar.mu.Lock()
	defer w.bar.mu.Unlock()
	w.bar.wipe()
	if len(text) > 0 {
		w.bar.midLine = text[len(text)-1] != '\n'
	}
	return w.results.Write(text)
}
