// Package live keeps the analysis of the position on the board up to date: its moves, their
// best lines, and the values of the moves played. All searching happens in the background;
// all methods and callbacks run on the user interface's goroutine.
package live

import (
	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/background"
)

// maxRemembered bounds each cache of results. A full one starts afresh.
const maxRemembered = 256

// Analyst annotates one position at a time, and remembers recent ones so that stepping back is instant.
type Analyst struct {
	solver     analysis.Solver
	annotator  *analysis.Annotator
	onChange   func()
	progress   analysis.Progress
	running    bool
	remembered map[analysis.Position]analysis.Annotations
}

// NewAnalyst returns an analyst that calls onChange whenever it has learnt more.
func NewAnalyst(solver analysis.Solver, dispatch background.Dispatch, onChange func()) *Analyst {
	return &Analyst{
		solver: solver, annotator: analysis.NewAnnotator(dispatch), onChange: onChange,
		remembered: map[analysis.Position]analysis.Annotations{},
	}
}

// Show turns to a position. With nil, the analyst rests.
func (a *Analyst) Show(position analysis.Position) {
	if position == a.progress.Position {
		return
	}
	a.Stop()
	a.progress = analysis.Progress{}
	if position == nil {
		return
	}
	known, ok := a.remembered[position]
	if !ok {
		known = analysis.Unsolved(position)
	}
	a.progress.Annotations = known
	a.Resume()
}

// Progress is what is proved about the position, and what that took.
func (a *Analyst) Progress() analysis.Progress { return a.progress }

// Running reports whether the search is under way.
func (a *Analyst) Running() bool { return a.running }

// Stop ends the search and keeps what it has proved.
func (a *Analyst) Stop() {
	a.annotator.Stop()
	a.running = false
}

// Resume goes on with a stopped search.
func (a *Analyst) Resume() {
	if a.running || a.progress.Complete() {
		return
	}
	a.running = true
	earlier := a.progress
	a.annotator.Start(a.solver, earlier.Annotations, func(progress analysis.Progress) {
		progress.Nodes += earlier.Nodes
		progress.Elapsed += earlier.Elapsed
		a.progress, a.running = progress, !progress.Done
		if len(a.remembered) >= maxRemembered {
			clear(a.remembered)
		}
		a.remembered[progress.Position] = progress.Annotations
		a.onChange()
	})
}
