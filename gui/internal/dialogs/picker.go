package dialogs

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/gui/internal/controls"
)

// Purpose is what a picker chooses.
type Purpose uint8

// The purposes.
const (
	OpenMany Purpose = iota // files or a folder
	OpenOne
	Save
)

// Picker chooses paths and touches no file. Fyne's own empties the file that is chosen for saving.
type Picker struct {
	Title   string
	Purpose Purpose
	Folder  string
	Name    string
	Options []Field
	// OnChosen gets at least one absolute path.
	OnChosen func(paths []string)

	dialog       *Dialog
	place, field *controls.Entry
	rows         *controls.Rows
	fault        problem
	entries      []folderEntry
	chosen       []string // names in Folder
}

// Pick opens a picker.
func (s *Stack) Pick(p *Picker) {
	p.place, p.field, p.fault = controls.NewEntry("Folder"), controls.NewEntry("Choose above, or type a path"), newProblem()
	p.field.SetText(p.Name)
	p.field.OnChanged = func(string) { p.choose(nil) }
	p.field.OnStep = p.step
	p.place.OnSubmitted = func(text string) { p.enter(p.resolve(text)) }
	p.rows = controls.NewRows(func() int { return len(p.entries) }, p.row)
	p.rows.OnTapped = p.tapped

	up := controls.NewButton("", theme.MoveUpIcon(), func() { p.enter(filepath.Dir(p.Folder)) })
	home := controls.NewButton("", theme.HomeIcon(), func() { p.enter(p.resolve("~")) })
	fields := form(append([]Field{{"Name", p.field}}, p.Options...)...)
	p.dialog = &Dialog{
		Title: p.Title, Dismiss: "Cancel", Width: 46, Height: 38, Focus: p.field,
		Body: container.NewBorder(
			container.NewBorder(nil, nil, container.NewHBox(up, home), nil, p.place), controls.Column(fields, p.fault.Text),
			nil, nil, controls.Well(controls.Pad(4, 4, p.rows)),
		),
	}
	if p.Purpose == OpenMany {
		p.dialog.Buttons = append(p.dialog.Buttons, controls.NewButton("Open this folder", nil, func() { p.finish(p.Folder) }))
	}
	verb := "Open"
	if p.Purpose == Save {
		verb = "Save"
	}
	p.dialog.Buttons = append(p.dialog.Buttons, controls.NewButton(verb, nil, p.accept))
	if !p.enter(p.Folder) {
		p.enter(p.resolve("~"))
	}
	s.Show(p.dialog)
	p.field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// SetExtension changes the ending of the name in the field.
func (p *Picker) SetExtension(extension string) {
	p.field.SetText(strings.TrimSuffix(p.field.Text, filepath.Ext(p.field.Text)) + extension)
}

func (p *Picker) row(index int) controls.Row {
	entry := p.entries[index]
	if entry.folder {
		return controls.Row{Title: entry.name + string(filepath.Separator), Bold: true, Chosen: slices.Contains(p.chosen, entry.name)}
	}
	return controls.Row{Title: entry.name, Chosen: slices.Contains(p.chosen, entry.name)}
}

func (p *Picker) tapped(index int, held fyne.KeyModifier) {
	switch entry := p.entries[index]; {
	case p.Purpose == OpenMany && held&(fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift) != 0:
		others := slices.DeleteFunc(slices.Clone(p.chosen), func(name string) bool { return name == entry.name })
		if len(others) == len(p.chosen) {
			others = append(others, entry.name)
		}
		p.choose(others, others...)
	case entry.folder:
		p.enter(filepath.Join(p.Folder, entry.name))
	case slices.Equal(p.chosen, []string{entry.name}):
		p.accept()
	default:
		p.choose([]string{entry.name}, entry.name)
	}
}

func (p *Picker) step(step int) {
	at := slices.IndexFunc(p.entries, func(e folderEntry) bool { return slices.Contains(p.chosen, e.name) })
	if at += step; 0 <= at && at < len(p.entries) {
		p.choose([]string{p.entries[at].name}, p.entries[at].name)
		p.rows.ScrollTo(at)
	}
}

// choose highlights names, and writes any that are shown into the field.
func (p *Picker) choose(names []string, shown ...string) {
	if len(shown) > 0 {
		p.field.SetText(strings.Join(shown, ", "))
	}
	p.chosen = names
	p.fault.report(nil)
	p.rows.Refresh()
}

func (p *Picker) enter(folder string) bool {
	entries, err := listFolder(folder)
	if p.fault.report(err) {
		return false
	}
	p.Folder, p.entries = folder, entries
	p.place.SetText(folder)
	p.place.CursorColumn = len([]rune(folder))
	if p.Purpose != Save {
		p.field.SetText("")
	}
	p.choose(nil)
	p.rows.ScrollToTop()
	return true
}

func (p *Picker) resolve(typed string) string { return resolvePath(p.Folder, typed) }

func (p *Picker) accept() {
	if len(p.chosen) > 1 {
		var paths []string
		for _, name := range slices.Sorted(slices.Values(p.chosen)) {
			paths = append(paths, filepath.Join(p.Folder, name))
		}
		p.finish(paths...)
		return
	}
	path := p.resolve(p.field.Text)
	switch info, err := os.Stat(path); {
	case strings.TrimSpace(p.field.Text) == "":
		p.fault.report(errors.New("choose a file, or type its name"))
	case err == nil && info.IsDir():
		if p.enter(path) {
			p.field.SetText(p.Name)
		}
	case err == nil && p.Purpose == Save:
		p.dialog.stack.Ask("Replace the file?", fmt.Sprintf("%s already exists.", path), Choice{"Replace", func() { p.finish(path) }})
	case err == nil || p.Purpose == Save:
		p.finish(path)
	default:
		p.fault.report(fmt.Errorf("there is no file %s", path))
	}
}

func (p *Picker) finish(paths ...string) {
	p.dialog.Close()
	p.OnChosen(paths)
}
