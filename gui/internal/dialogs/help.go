package dialogs

import (
	_ "embed"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/gui/internal/look"
	"github.com/plyscope/plyscope/internal/version"
)

var (
	//go:embed help_rules.md
	rulesPage string
	//go:embed help_legend.md
	legendPage string
)

// GameRules shows the rules of both games.
func (s *Stack) GameRules() { s.page("The games", rulesPage) }

// Legend says what the colours, letters and signs mean.
func (s *Stack) Legend() { s.page("Legend", legendPage) }

func (s *Stack) page(title, markdown string) {
	text := widget.NewRichTextFromMarkdown(markdown)
	text.Wrapping = fyne.TextWrapWord
	s.Show(&Dialog{Title: title, Body: container.NewVScroll(text), Dismiss: "Close", Width: 48, Height: 36})
}

// Keys lists those of some commands, in two columns if there is room.
func (s *Stack) Keys(commands []Command) {
	const columnWidth = 33 // ems
	count := min(max(int(s.canvas.Size().Width/look.Em()/columnWidth), 1), 2)
	columns := container.NewGridWithColumns(count)
	for part := range slices.Chunk(commands, (len(commands)+count-1)/count) {
		keys := container.New(layout.NewCustomPaddedVBoxLayout(-8))
		actions := container.New(layout.NewCustomPaddedVBoxLayout(-8))
		for _, command := range part {
			for key := range strings.SplitSeq(command.Keys, ", ") {
				keys.Add(controls.NewText(key).Bold())
				actions.Add(controls.NewText(strings.TrimSuffix(command.Name, "…")).Truncated())
			}
		}
		columns.Add(container.NewBorder(nil, nil, keys, nil, actions))
	}
	s.Show(&Dialog{Title: "Keys", Body: container.NewVScroll(columns), Dismiss: "Close", Width: float32(count * columnWidth), Height: 44})
}

// About shows the program's name and version.
func (s *Stack) About(icon fyne.Resource) {
	picture := canvas.NewImageFromResource(icon)
	picture.FillMode = canvas.ImageFillContain
	picture.SetMinSize(fyne.NewSquareSize(88))
	words := controls.Column(
		controls.NewText(version.Name+" "+version.Number).Bold(),
		controls.NewParagraph("An exact analysis board for bounded tic-tac-toe (Baekjoon 11554) and for a chess piece that walks to a corner (Codeforces 36D, or any piece that you draw)."),
	)
	s.Show(&Dialog{Title: "About", Body: container.NewBorder(nil, nil, controls.Pad(4, 6, picture), nil, words), Dismiss: "Close", Width: 34})
}
