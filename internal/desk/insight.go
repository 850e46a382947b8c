package desk

import (
	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/background"
	"github.com/plyscope/plyscope/internal/engine"
	"github.com/plyscope/plyscope/internal/live"
	"github.com/plyscope/plyscope/internal/study"
)

// insight is all the analysis that follows the board. Its parts share one solver, and so one table.
type insight struct {
	solver            analysis.Solver
	analyst           *live.Analyst
	bestLine, preview *live.Follower
	reviewer          *live.Reviewer
	verdicts          *live.Verdicts
	stopped           bool // by the user, until they resume or the position changes
}

func newInsight(memoryMB int, dispatch background.Dispatch, onChange func()) insight {
	solver := engine.New(ttt.Options{MemoryMB: memoryMB})
	return insight{
		solver:   solver,
		analyst:  live.NewAnalyst(solver, dispatch, onChange),
		bestLine: live.NewFollower(solver, dispatch, onChange),
		preview:  live.NewFollower(solver, dispatch, onChange),
		reviewer: live.NewReviewer(solver, dispatch, onChange),
		verdicts: live.NewVerdicts(solver, dispatch, onChange),
	}
}

func (in *insight) annotations() analysis.Annotations { return in.analyst.Progress().Annotations }

func (in *insight) follow(position analysis.Position, tree study.Tree, selected analysis.Cell) {
	if position != in.annotations().Position {
		in.stopped = false
	}
	in.analyst.Show(position)
	annotations := in.annotations()
	if move, legal := annotations.Find(selected); legal {
		in.preview.Follow(position, move)
	} else {
		in.preview.Clear()
	}
	if position == nil {
		in.bestLine.Clear()
		in.reviewer.Stop()
		return
	}
	if best := in.analyst.Best(); len(best) > 0 {
		in.bestLine.Follow(position, best[0])
		in.reviewer.Learn(position, best[0])
	} else {
		in.bestLine.Clear()
	}
	in.verdicts.Learn(position, in.analyst.Value().Outcome)
	// The position on the board comes first.
	if in.stopped || in.analyst.Running() {
		in.reviewer.Stop()
	} else {
		in.reviewer.Review(tree)
	}
}

func (in *insight) stop() {
	in.stopped = true
	in.analyst.Stop()
	in.bestLine.Stop()
	in.preview.Stop()
	in.reviewer.Stop()
}

func (in *insight) close() {
	in.stop()
	in.verdicts.Stop()
}

// Solver is the solver behind the analysis, for other work that can use its table.
func (d *Desk) Solver() analysis.Solver { return d.insight.solver }

// Progress is what is proved about the position on the board, whether hints are shown or not.
func (d *Desk) Progress() analysis.Progress { return d.insight.analyst.Progress() }

// Searching reports whether there is a search that Stop would end.
func (d *Desk) Searching() bool {
	in := &d.insight
	return in.analyst.Running() || in.bestLine.Busy() || in.preview.Busy() || in.reviewer.Busy() || d.practice.search.Busy()
}

// Stopped reports whether the user has stopped the search.
func (d *Desk) Stopped() bool { return d.insight.stopped }

// Stop ends the search and keeps what is proved.
func (d *Desk) Stop() {
	d.insight.stop()
	if d.practice.search.Busy() {
		d.SetMode(Analyse)
	}
	d.refresh()
}

// Resume goes on with a stopped search.
func (d *Desk) Resume() {
	d.insight.stopped = false
	d.insight.bestLine.Clear()
	d.insight.preview.Clear()
	d.insight.analyst.Resume()
	d.refresh()
}

// ToggleSearch stops a search that is under way, or resumes one that was stopped.
func (d *Desk) ToggleSearch() {
	if d.Stopped() {
		d.Resume()
	} else if d.Searching() {
		d.Stop()
	}
}

// Outcome is a case's outcome at its start, for the side to move. Asking has it looked into.
func (d *Desk) Outcome(c study.Case) analysis.Outcome {
	if c.Problem() != nil || !d.HintsShown() {
		return analysis.Unknown
	}
	return d.insight.verdicts.Outcome(c.Tree.Start())
}
