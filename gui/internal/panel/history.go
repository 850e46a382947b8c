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
	*Section
	// Steps is the strip of outcomes and the buttons that step through them. It is placed apart, where it never moves.
	Steps             *fyne.Container
	backward, forward [2]*controls.Button
	strip             *strip
	flow              *controls.Flow
	scroll            *container.Scroll
	comment           *controls.Button
	nodes             []*study.Node // of each chip, and nil for a comment

	current, last int // the chips to keep in view
	moved         bool
	size          fyne.Size // of scroll, when it was last scrolled
}

// NewHistory returns the panel. A right click goes to its move, and then calls onMenu.
func NewHistory(a *app.App, onComment func(), onMenu func(at fyne.Position)) *History {
	h := &History{strip: newStrip(a.Moves.GoToPly)}
	h.backward = [...]*controls.Button{
		controls.NewIconButton("Go to the start of the moves", theme.MediaSkipPreviousIcon(), func() { a.Moves.GoToPly(0) }),
		controls.NewIconButton("Previous move", theme.NavigateBackIcon(), func() { a.Moves.Step(-1) }),
	}
	h.forward = [...]*controls.Button{
		controls.NewIconButton("Next move", theme.NavigateNextIcon(), func() { a.Moves.Step(+1) }),
		controls.NewIconButton("Go to the end of the moves", theme.MediaSkipNextIcon(), func() { a.Moves.Go(study.Tree.End) }),
	}
	h.flow = controls.NewFlow(func(index int) {
		a.Moves.Go(func(tree study.Tree) study.Tree { return tree.ToNode(h.nodes[index]) })
	})
	h.flow.Set(noMoves())
	h.flow.OnMenu = func(index int, at fyne.Position) {
		h.flow.OnTapped(index)
		onMenu(at)
	}
	h.scroll = container.NewVScroll(h.flow)
	h.scroll.OnScrolled = func(offset fyne.Position) { h.scrollTo(offset.Y, func(top float32) float32 { return top }) }
	h.comment = controls.NewIconButton("Comment on the position", theme.DocumentCreateIcon(), onComment)
	buttons := controls.Beside(h.comment, h.backward[0], h.backward[1], h.forward[0], h.forward[1])
	h.Steps = container.NewBorder(nil, nil, nil, buttons, controls.Pad(2, 0, h.strip))
	oneLine := func() fyne.Size { return fyne.NewSize(0, controls.LineHeight()) } // lower than a scroller would go
	h.Section = newSection("History", controls.Arrange(oneLine, func(size fyne.Size) {
		h.scroll.Resize(size)
		h.ShowCurrent()
	}, h.scroll))
	return h
}

// Set shows the tree's entries and the steps of its current line.
func (h *History) Set(s app.Snapshot) {
	history, steps, ply, players := s.History, s.History.Steps, s.Case.Tree.Ply(), s.Game.About().Players
	noStepBack := WhyNoStepBack(s)
	for i := range h.backward {
		h.backward[i].SetEnabled(noStepBack == "", noStepBack)
		h.forward[i].SetEnabled(ply < len(steps)-1, AtEnd)
	}
	h.strip.set(steps, ply, players)
	controls.SetVisible(h.strip, len(steps) > 1)

	h.comment.SetEnabled(!history.NotesHidden, NotesHidden)

	var chips []controls.Chip
	h.nodes, h.current = nil, 0
	addComment := func(text string, indent int) {
		if text != "" {
			chips, h.nodes = append(chips, controls.Chip{Text: text, Indent: indent, Prose: true}), append(h.nodes, nil)
		}
	}
	addComment(history.Comment, 0)
	for _, entry := range history.Entries {
		chip := controls.Chip{
			Prefix: players[entry.Before.Turn()], Text: games.MoveName(entry.Before, entry.Node.Move), Indent: entry.Depth,
			NewLine: entry.NewLine, Branch: entry.Branch, Chosen: entry.Current, Alarm: entry.Mistake,
		}
		if entry.Mistake {
			chip.Text += " ?"
		}
		if entry.Current {
			h.current = len(chips)
		}
		chips, h.nodes = append(chips, chip), append(h.nodes, entry.Node)
		addComment(entry.Comment, entry.Depth)
	}
	if len(chips) == 0 {
		chips = noMoves()
	}
	// The current move's comment is kept in view with it, as far as there is room.
	h.last = h.current
	if h.last+1 < len(chips) && chips[h.last+1].Prose {
		h.last++
	}
	h.moved = h.flow.Set(chips) || h.moved
}

func noMoves() []controls.Chip { return []controls.Chip{{Text: "No moves yet", Inert: true}} }

// Wants is the extra height that would show every move.
func (h *History) Wants() float32 {
	if !h.IsOpen() {
		return 0
	}
	return h.flow.MinSize().Height - controls.LineHeight()
}

// ShowCurrent scrolls to the current move if the tree has changed. Call it once the panel has its size.
func (h *History) ShowCurrent() {
	if !h.IsOpen() || !h.moved && h.scroll.Size() == h.size {
		return
	}
	h.moved, h.size = false, h.scroll.Size()
	h.scrollTo(h.scroll.Offset.Y, func(top float32) float32 {
		return min(max(top, h.flow.Room(h.last).Bottom()-h.size.Height), h.flow.Room(h.current).Y)
	})
}

// scrollTo goes as near to a height as adjust allows. It asks again whenever a comment comes into view and gets its true height.
func (h *History) scrollTo(top float32, adjust func(top float32) float32) {
	view := h.scroll.Size()
	for settled := false; !settled; {
		lowest := max(0, h.flow.MinSize().Height-view.Height)
		top, settled = h.flow.View(min(adjust(top), lowest), view.Height)
	}
	h.flow.Resize(h.flow.MinSize().Max(view))
	h.scroll.Offset.Y = top
	h.scroll.Refresh()
}
