package panel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/controls"
	"github.com/plyscope/plyscope/internal/app"
	"github.com/plyscope/plyscope/internal/game/question"
)

// Formula is the panel that finds and tests a formula.
type Formula struct {
	*fyne.Container
	Field *controls.Entry

	copies, clausePage, clauseList *fyne.Container
	find, visit, restore           *controls.Button
	progress, claim, verdict, help *controls.Text
	clauses                        []string
	onPointed                      func(clause int)
}

// NewFormula returns the panel. onVisit is asked to go to the counterexample.
func NewFormula(work *app.Formula, onVisit func(), onCopy func(question.Language)) *Formula {
	f := &Formula{
		Field: controls.NewLongEntry("Type one to test it"), onPointed: work.PointAt, clauseList: container.NewVBox(),
		find: controls.NewButton("", nil, work.ToggleFind), visit: controls.NewButton("", theme.SearchIcon(), onVisit),
		restore:  controls.NewFlatButton("Bring back my formula", theme.ContentUndoIcon(), work.Restore),
		progress: controls.NewParagraph("").Muted(), claim: controls.NewParagraph(""), verdict: controls.NewParagraph(""),
		help: controls.NewParagraph("").Muted().Small(),
	}
	f.Field.OnChanged, f.Field.Paragraphs = work.Set, true
	f.find.Importance = widget.HighImportance
	f.copies = container.NewGridWithColumns(2,
		controls.NewButton("Copy C++", nil, func() { onCopy(question.CPP) }),
		controls.NewButton("Copy Python", nil, func() { onCopy(question.Python) }),
	)
	f.clausePage = controls.Column(controls.NewHeading("Point at a clause to see its cells"), f.clauseList)
	page := container.NewVBox(f.progress, f.claim, f.Field, f.verdict, f.visit, f.copies, f.restore, f.clausePage, f.help)
	const margin = 4 // which keeps the scroll bar off the field
	f.Container = container.NewBorder(controls.Pad(0, margin, f.find), nil, nil, nil, container.NewVScroll(controls.Pad(0, margin, page)))
	return f
}

// Set shows a result.
func (f *Formula) Set(result app.FormulaResult) {
	action, verdictColor := "Find the formula", theme.ColorNameForeground
	if result.Finding {
		action = "Stop"
	}
	if result.Wrong {
		verdictColor = theme.ColorNameError
	}
	f.find.SetText(action)
	f.find.SetEnabled(result.CanFind, result.Progress)
	f.progress.Set(result.Progress)
	f.claim.Set(result.Claim)
	if f.Field.Text != result.Typed {
		f.Field.Fill(result.Typed)
	}
	f.Field.FitRows(6)
	f.verdict.Colored(verdictColor).Set(result.Text)
	f.visit.SetText(result.Visit)
	f.help.Set(result.Help)
	f.setClauses(result.Clauses)
	controls.SetVisible(f.claim, result.Claim != "")
	toggled := controls.SetVisible(f.Field, result.Claim != "")
	if toggled && !f.Field.Visible() {
		controls.Unfocus() // a field that is hidden would go on taking the keys
	}
	controls.SetVisible(f.progress, result.Progress != "")
	controls.SetVisible(f.verdict, result.Text != "")
	controls.SetVisible(f.visit, result.Visit != "")
	controls.SetVisible(f.copies, result.Holds)
	controls.SetVisible(f.restore, result.CanRestore)
	controls.SetVisible(f.clausePage, len(result.Clauses) > 0)
	f.Refresh()
}

func (f *Formula) setClauses(clauses []string) {
	if slices.Equal(clauses, f.clauses) {
		return
	}
	f.clauses, f.clauseList.Objects = clauses, nil
	for i, text := range clauses {
		f.clauseList.Objects = append(f.clauseList.Objects, controls.Pointable(controls.NewParagraph(text), func(within bool) {
			if within {
				f.onPointed(i)
			} else {
				f.onPointed(controls.NoPart)
			}
		}))
	}
}
