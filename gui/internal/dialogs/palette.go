package dialogs

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/plyscope/plyscope/gui/internal/controls"
)

// Command is something that the user can do. It may have no menu and no keys.
type Command struct {
	Name, Menu, Keys string
	// Off says why it cannot be done now.
	Off     string
	Checked bool
	Run     func()
}

func (c Command) row(chosen bool) controls.Row {
	row := controls.Row{Title: c.Name, Details: []string{c.Menu}, Note: c.Keys, Off: c.Off != "", Chosen: chosen}
	if c.Checked {
		row.Title += " (on)"
	}
	return row
}

// Palette finds a command by any of its words.
func (s *Stack) Palette(all []Command) {
	var found []Command
	var chosen int
	field, whyOff := controls.NewEntry("Type a few words, in any order"), controls.NewParagraph("")
	list := controls.NewRows(func() int { return len(found) }, func(i int) controls.Row { return found[i].row(i == chosen) })
	d := &Dialog{Title: "Find a command", Dismiss: "Close", Width: 48, Height: 34, Focus: field}
	choose := func(index int) {
		chosen = max(0, min(index, len(found)-1))
		switch {
		case len(found) == 0:
			whyOff.Set("No command has all those words.")
		case found[chosen].Off != "":
			whyOff.Set("Off: " + found[chosen].Off + ".")
		default:
			whyOff.Set("")
		}
		list.Refresh()
		list.ScrollTo(chosen)
	}
	run := func() {
		if len(found) > 0 && found[chosen].Off == "" {
			d.Close()
			found[chosen].Run()
		} else {
			d.Resume()
		}
	}
	field.OnChanged = func(text string) {
		found = search(all, text)
		choose(0)
	}
	list.OnTapped = func(index int, _ fyne.KeyModifier) {
		choose(index)
		run()
	}
	d.OnStep = func(step int) { choose(chosen + step) }
	field.OnStep = d.OnStep
	d.Body = container.NewBorder(field, whyOff, nil, nil, controls.Well(controls.Pad(4, 4, list)))
	d.Buttons = []*controls.Button{controls.NewButton("Run", nil, run)}
	s.Show(d)
	field.OnChanged("")
}

// search keeps the commands that have every word in their name, menu or keys. The closest come first.
func search(all []Command, text string) []Command {
	spellings := strings.NewReplacer("colour", "color", "centre", "center", "practis", "practic", "è", "e")
	plain := func(text string) string { return " " + spellings.Replace(strings.ToLower(text)) }
	words := strings.Fields(plain(text))
	startsWords := func(text string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, " "+word) })
	}
	holdsWords := func(text string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var near, nearButOff, far []Command
	for _, c := range all {
		switch isNear := startsWords(plain(c.Name)) || plain(c.Keys) == plain(text); {
		case isNear && c.Off == "":
			near = append(near, c)
		case isNear:
			nearButOff = append(nearButOff, c)
		case holdsWords(plain(c.Name + " " + c.Menu + " " + c.Keys)):
			far = append(far, c)
		}
	}
	return slices.Concat(near, nearButOff, far)
}
