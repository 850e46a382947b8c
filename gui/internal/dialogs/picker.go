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
	// Note, if set, says what the file will hold.
	Note *controls.Text
	// OnChosen gets at least one absolute path to open.
	OnChosen func(paths []string)
	// OnSave gets the path to write. The picker closes when done is called with no error.
	OnSave func(path string, done func(error))

	dialog       *Dialog
	place, field *controls.Entry
	rows         *controls.Rows
	fault        problem
	warning      *controls.Text
	hidden       *controls.Check
	all, entries []folderEntry // in Folder, and on show
	filter       string
	extension    string
	chosen       []string // names in Folder
}

// Pick opens a picker.
func (s *Stack) Pick(p *Picker) {
	p.place, p.field, p.fault = controls.NewEntry("Folder"), controls.NewEntry("Type a path, or a part of a name to filter the list"), newProblem()
	p.field.SetText(p.Name)
	p.field.OnChanged = p.typed
	p.hidden = controls.NewCheck("Hidden files")
	p.hidden.OnChanged = func(bool) {
		p.list()
		p.dialog.Resume()
	}
	p.field.OnStep = p.step
	p.place.OnSubmitted = func(text string) { p.enter(p.resolve(text)) }
	p.rows = controls.NewRows(func() int { return len(p.entries) }, p.row)
	p.rows.OnTapped = p.tapped

	up := controls.NewButton("", theme.MoveUpIcon(), func() { p.enter(filepath.Dir(p.Folder)) })
	home := controls.NewButton("", theme.HomeIcon(), func() { p.enter(p.resolve("~")) })
	extras, verb := container.NewHBox(p.hidden), "Open"
	if p.Purpose == Save {
		extras.Add(controls.NewButton("New folder", theme.FolderNewIcon(), p.askFolder))
		verb = "Save"
	}
	below := controls.Column(form(append([]Field{{"Name", p.field}}, p.Options...)...))
	if p.Note != nil {
		below.Add(p.Note)
	}
	p.warning = newWarning()
	below.Add(p.warning)
	below.Add(p.fault.Text)
	p.dialog = &Dialog{
		Title: p.Title, Dismiss: "Cancel", Width: 52, Height: 38, Focus: p.field,
		Body: container.NewBorder(
			container.NewBorder(nil, nil, container.NewHBox(up, home), extras, p.place), below,
			nil, nil, controls.Well(controls.Pad(4, 4, p.rows)),
		),
	}
	if p.Purpose == OpenMany {
		p.dialog.Buttons = append(p.dialog.Buttons, controls.NewButton("Open this folder", nil, func() { p.finish(p.Folder) }))
	}
	p.dialog.Buttons = append(p.dialog.Buttons, controls.NewButton(verb, nil, p.accept))
	if !p.enter(p.Folder) {
		p.enter(p.resolve("~"))
	}
	s.Show(p.dialog)
}

// SetExtension changes the ending of the name in the field, and of any name that is typed without one.
func (p *Picker) SetExtension(extension string) {
	name := p.field.Text
	if p.extension != "" {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	p.Name, p.extension = strings.TrimSuffix(p.Name, p.extension)+extension, extension
	p.field.Fill(name + extension)
	p.field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Warn tells of something amiss in what the file will hold.
func (p *Picker) Warn(text string) { p.dialog.warn(p.warning, text) }

// Refit follows a change to the note, which may have more lines now.
func (p *Picker) Refit() { p.dialog.Resume() }

func (p *Picker) typed(text string) {
	p.filter = text
	if strings.ContainsAny(text, `/\~`) {
		p.filter = "" // a path leads elsewhere
	}
	p.list()
}

func (p *Picker) list() {
	p.entries = matching(p.all, p.filter, p.hidden.Checked)
	p.choose()
	p.rows.ScrollToTop()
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
		p.choose(others...)
	case entry.folder:
		p.enter(filepath.Join(p.Folder, entry.name))
	case slices.Equal(p.chosen, []string{entry.name}):
		p.accept()
	default:
		p.choose(entry.name)
	}
}

func (p *Picker) step(step int) {
	at := step + slices.IndexFunc(p.entries, func(e folderEntry) bool { return slices.Contains(p.chosen, e.name) })
	if 0 <= at && at < len(p.entries) {
		p.choose(p.entries[at].name)
		p.rows.ScrollTo(at)
	}
}

// choose highlights names, and writes them into the field.
func (p *Picker) choose(names ...string) {
	if len(names) > 0 {
		p.field.Fill(strings.Join(names, ", "))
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
	p.Folder, p.all, p.filter = folder, entries, ""
	p.place.SetText(folder)
	p.place.CursorColumn = len([]rune(folder))
	if p.Purpose != Save {
		p.field.Fill("")
	}
	p.list()
	return true
}

func (p *Picker) resolve(typed string) string { return resolvePath(p.Folder, typed) }

// target is the path that the field stands for. A name to save under gets the format's ending if it has none,
// and a filter that leaves one thing to open stands for it.
func (p *Picker) target() string {
	path := p.resolve(p.field.Text)
	switch _, err := os.Stat(path); {
	case err == nil:
	case p.Purpose == Save && filepath.Ext(path) == "":
		return path + p.extension
	case p.Purpose != Save && p.filter != "" && len(p.entries) == 1:
		return filepath.Join(p.Folder, p.entries[0].name)
	}
	return path
}

func (p *Picker) askFolder() {
	field := controls.NewEntry("")
	p.dialog.stack.askText("New folder", "Create", field, form(Field{"Name", field}), func(name string) error {
		err := os.MkdirAll(p.resolve(name), 0o777)
		if err == nil {
			p.enter(p.resolve(name))
		}
		return err
	}).OnClosed = p.dialog.Resume
}

func (p *Picker) accept() {
	if len(p.chosen) > 1 {
		inFolder := func(name string) string { return filepath.Join(p.Folder, name) }
		p.finish(controls.Texts(slices.Sorted(slices.Values(p.chosen)), inFolder)...)
		return
	}
	path := p.target()
	switch info, err := os.Stat(path); {
	case strings.TrimSpace(p.field.Text) == "":
		p.fault.report(errors.New("choose a file, or type its name"))
	case err == nil && info.IsDir():
		if p.enter(path) {
			p.field.Fill(p.Name)
		}
	case err == nil && p.Purpose == Save:
		p.dialog.stack.Ask("Replace the file?", []string{path + " already exists."}, Choice{"Replace", func() { p.finish(path) }})
	case err == nil || p.Purpose == Save:
		p.finish(path)
	default:
		p.fault.report(fmt.Errorf("there is no file %s", path))
	}
}

func (p *Picker) finish(paths ...string) {
	if p.Purpose != Save {
		p.dialog.Close()
		p.OnChosen(paths)
		return
	}
	controls.Unfocus() // or keys that are meant for the window would change the name while the file is written
	p.OnSave(paths[0], func(err error) {
		if err == nil {
			p.dialog.Close()
			return
		}
		p.fault.report(fmt.Errorf("nothing was written: %w", err))
		p.dialog.Resume()
	})
}
