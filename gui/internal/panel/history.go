package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/game/games"
)

// History is the variation tree.
type History struct {
	*fyne.Container
	Heading *fyne.Container
	// Steps is the strip of outcomes and the buttons that step through them. It is placed apart, where it never moves.
	Steps             *fyne.Container
	backward, forward [2]*controls.Button
	strip             *strip
	flow              *controls.Flow
	scroll            *container.Scroll
	comment           *controls.Button
	nodes             []*study.Node // of each chip, and nil for a word of a comment

	current, last int // the chips to keep in view
	moved         bool
	size          fyne.Size // of scroll, when it was last scrolled
}

// NewHistory returns the panel. A right click goes to its move, and then calls onMenu.
func NewHistory(a *app.App, onComment func(), onMenu func(at fyne.Position)) *History {
	h := &History{Heading: section("History"), strip: newStrip(a.Moves.GoToPly)}
	h.backward = [...]*controls.Button{
		controls.NewFlatButton("", theme.MediaSkipPreviousIcon(), func() { a.Moves.GoToPly(0) }),
		controls.NewFlatButton("", theme.NavigateBackIcon(), func() { a.Moves.Step(-1) }),
	}
	h.forward = [...]*controls.Button{
		controls.NewFlatButton("", theme.NavigateNextIcon(), func() { a.Moves.Step(+1) }),
		controls.NewFlatButton("", theme.MediaSkipNextIcon(), func() { a.Moves.Go(study.Tree.End) }),
	}
	h.flow = controls.NewFlow(func(index int) {
		a.Moves.Go(func(tree study.Tree) study.Tree { return tree.ToNode(h.nodes[index]) })
	})
	h.flow.OnMenu = func(index int, at fyne.Position) {
		h.flow.OnTapped(index)
		onMenu(at)
	}
	h.scroll = container.NewVScroll(h.flow)
	h.comment = controls.NewFlatButton("", theme.DocumentCreateIcon(), onComment)
	buttons := controls.Beside(h.comment, h.backward[0], h.backward[1], h.forward[0], h.forward[1])
	h.Steps = container.NewBorder(nil, nil, nil, buttons, controls.Pad(2, 0, h.strip))
	oneLine := func() fyne.Size { return fyne.NewSize(0, controls.LineHeight()) } // lower than a scroller would go
	h.Container = container.NewBorder(h.Heading, nil, nil, nil, controls.Arrange(oneLine, h.scroll.Resize, h.scroll))
	return h
}

// Set shows the tree's entries and the steps of its current line.
func (h *History) Set(s app.Snapshot) {
	history, steps, ply, players := s.History, s.History.Steps, s.Case.Tree.Ply(), s.Game.About().Players
	for i := range h.backward {
		h.backward[i].SetEnabled(ply > 0, AtStart)
		h.forward[i].SetEnabled(ply < len(steps)-1, AtEnd)
	}
	h.strip.set(steps, ply, players)
	controls.SetVisible(h.strip, len(steps) > 1)

	h.comment.SetEnabled(!history.NotesHidden, OpenPuzzle)

	chips := controls.Prose(history.Comment, 0)
	h.nodes, h.current = make([]*study.Node, len(chips)), 0
	for _, entry := range history.Entries {
		chip := controls.Chip{
			Prefix: players[entry.Before.Turn()], Text: games.MoveName(entry.Before, entry.Node.Move), Indent: entry.Depth, Chosen: entry.Current, Alarm: entry.Mistake,
			NewLine: entry.NewLine || len(chips) > 0 && chips[len(chips)-1].Word,
		}
		if entry.Mistake {
			chip.Text += " ?"
		}
		if entry.Current {
			h.current = len(chips)
		}
		words := controls.Prose(entry.Comment, entry.Depth)
		chips = append(append(chips, chip), words...)
		h.nodes = append(append(h.nodes, entry.Node), make([]*study.Node, len(words))...)
	}
	if len(chips) == 0 {
		chips = []controls.Chip{{Text: "No moves yet", Inert: true}}
	}
	// The current move's comment is kept in view with it, as far as there is room.
	h.last = h.current
	for h.last+1 < len(chips) && chips[h.last+1].Word {
		h.last++
	}
	h.moved = h.flow.Set(chips) || h.moved
}

// Wants is the extra height that would show every move, and the height of a line.
func (h *History) Wants() (more, step float32) {
	return h.flow.MinSize().Height - controls.LineHeight(), controls.LineHeight()
}

// ShowCurrent scrolls to the current move if the tree has changed. Call it once the panel has its size.
func (h *History) ShowCurrent() {
	if h.moved || h.scroll.Size() != h.size {
		h.moved, h.size = false, h.scroll.Size()
		h.scroll.Refresh()
		h.scroll.ScrollToOffset(fyne.NewPos(0, min(max(h.scroll.Offset.Y, h.flow.Room(h.last).Bottom()-h.size.Height), h.flow.Room(h.current).Y)))
	}
}
