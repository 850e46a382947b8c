package dialogs

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/game"
)

// Gallery offers some rules to start from, each in words and as its text.
func (s *Stack) Gallery(offered []game.Example, onChosen func(game.Example), onOpen func()) {
	chosen := 0
	inWords, text := controls.NewParagraph(""), controls.NewText("").Monospace().Small()
	page := container.NewScroll(text)
	list := controls.NewRows(func() int { return len(offered) }, func(i int) controls.Row {
		return controls.Row{Title: offered[i].Title, Chosen: i == chosen}
	})
	list.OnTapped = func(i int, _ fyne.KeyModifier) {
		chosen = i
		_, code, _ := strings.Cut(offered[i].Rules, "\n\n") // after the comment
		inWords.Set(offered[i].InWords)
		text.Set(strings.TrimSpace(code))
		page.ScrollToTop()
		page.Refresh()
		list.Refresh()
	}
	list.OnTapped(0, 0)
	lead := controls.NewParagraph("Start from a game that is like yours, and change it. The rules are in Starlark, a small Python: moves() lists the positions that are one move away, and main() reads the judge's input.").Muted()
	preview := container.NewBorder(controls.AtLeast(0, 5, inWords), nil, nil, nil, controls.Well(page))
	d := &Dialog{Title: "New game from rules", Dismiss: "Cancel", Width: 54, Height: 39}
	d.Body = container.NewBorder(lead, nil, controls.AtLeast(18, 0, controls.Well(controls.Pad(4, 4, list))), nil, controls.Pad(0, 4, preview))
	d.OnStep = func(step int) { list.OnTapped(min(max(chosen+step, 0), len(offered)-1), 0) }
	d.Buttons = []*controls.Button{d.button(Choice{"Open a file…", onOpen}), d.button(Choice{"Start", func() { onChosen(offered[chosen]) }})}
	s.Show(d)
}
