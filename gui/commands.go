package gui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/plyscope/plyscope/gui/internal/dialogs"
)

// command is something that the user can do, or a menu of such things. One tree of
// commands, made anew from the snapshot, gives the menus, the palette, the keys and the list of keys.
type command struct {
	label   string
	trigger trigger
	run     func()
	checked bool
	// off says why it cannot be done now, and is empty if it can.
	off   string
	items []command
	// unlisted keeps it out of the menus, as it has a button or is only a key.
	unlisted bool
	// quits marks the menu's Quit. Without one, Fyne adds its own, which does not close the window first.
	quits bool
}

// unless gives the reason for a command to be off, if a condition for it fails.
func unless(holds bool, whyOff string) string {
	if holds {
		return ""
	}
	return whyOff
}

// turnOff gives one reason to some commands and all below them.
func turnOff(items []command, why string) []command {
	for i := range items {
		items[i].off = cmp.Or(why, items[i].off)
		turnOff(items[i].items, why)
	}
	return items
}

// commands keeps the menus up to date and runs the commands that keys stand for.
type commands struct {
	*shell
	tree    func() []command
	built   string // the state of the menus as last built
	inMenus []command
	usKey   func(fyne.HardwareKey) rune
	pressed fyne.HardwareKey // the last, which Fyne reports just before its character
}

func (c *commands) listen() {
	c.frame.Canvas().SetOnTypedKey(c.typedKey)
	c.frame.Canvas().SetOnTypedRune(c.typedRune)
	for _, cmd := range flatten(c.tree()) {
		if cmd.trigger.held != 0 {
			c.frame.Canvas().AddShortcut(cmd.trigger.shortcut(), func(fyne.Shortcut) { c.fire(cmd.trigger) })
		}
	}
}

func (c *commands) typedKey(event *fyne.KeyEvent) {
	c.pressed = event.Physical
	name := event.Name
	if name == fyne.KeyEnter { // on the keypad
		name = fyne.KeyReturn
	}
	switch canvas := c.frame.Canvas(); {
	case c.dialogs.Top() != nil:
		c.dialogs.Top().TypedKey(name)
	case canvas.Focused() != nil && (name == fyne.KeyEscape || name == fyne.KeyReturn):
		canvas.Unfocus()
	default:
		c.fire(key(name))
	}
}

// typedRune runs the character's command. For a character of another alphabet, it tries the US character of the same key.
func (c *commands) typedRune(r rune) {
	r = unicode.ToLower(r)
	latin := 'a' <= r && r <= 'z' || unicode.IsDigit(r)
	found := c.fire(char(r))
	if !found && !latin {
		c.fire(char(c.usKey(c.pressed)))
	}
}

// fire runs the command that a key stands for, unless a dialog is open, and reports whether there is one.
func (c *commands) fire(pressed trigger) bool {
	if pressed.char == '=' {
		pressed.char = '+' // its key, without Shift
	}
	for _, cmd := range flatten(c.tree()) {
		// Fyne gives no name to keys that it does not know, and many commands have no key.
		if cmd.trigger == pressed && pressed != (trigger{}) {
			c.run(cmd)
			return true
		}
	}
	return false
}

func (c *commands) run(cmd command) {
	if c.dialogs.Top() != nil && !cmd.quits {
		return
	}
	c.status.Aside(cmd.off)
	if cmd.off == "" {
		cmd.run()
	}
}

// refresh builds the menus again if they would differ.
func (c *commands) refresh() {
	tree := c.tree()
	var state strings.Builder
	for _, cmd := range flatten(tree) {
		fmt.Fprint(&state, cmd.label, cmd.trigger, cmd.off != "", cmd.checked)
	}
	if state.String() == c.built {
		copy(c.inMenus, tree) // they look the same, but may do something else now
		return
	}
	c.built, c.inMenus = state.String(), tree
	menus := fyne.NewMainMenu()
	for i := range tree {
		menus.Items = append(menus.Items, c.menu(func() command { return tree[i] }))
	}
	c.frame.SetMainMenu(menus)
}

func (c *commands) menu(parent func() command) *fyne.Menu {
	menu := fyne.NewMenu(parent().label)
	for i, cmd := range parent().items {
		latest := func() command { return parent().items[i] }
		item := &fyne.MenuItem{Label: cmd.label, Disabled: cmd.off != "", Checked: cmd.checked, IsSeparator: cmd.label == "", IsQuit: cmd.quits}
		switch {
		case cmd.unlisted:
			continue
		case cmd.items != nil:
			item.ChildMenu = c.menu(latest)
		case cmd.run != nil:
			item.Action = func() { c.run(latest()) }
		}
		// The key goes into the label. As the item's Shortcut it would be too faint to read, and be taken from text fields.
		if name := cmd.trigger.String(); name != "" {
			item.Label += "   (" + name + ")"
		}
		menu.Items = append(menu.Items, item)
	}
	return menu
}

// popUp opens a menu at a position on the canvas.
func (c *commands) popUp(items []command, at fyne.Position) {
	widget.ShowPopUpMenuAtPosition(c.menu(func() command { return command{items: items} }), c.frame.Canvas(), at)
}

func (c *commands) showKeys() {
	others := []dialogs.Command{{Keys: "Tab", Name: "Next field or button"}, {Keys: "Alt", Name: "Open the menus"}}
	all := append(c.offered(c.tree(), "", true), others...)
	c.dialogs.Keys(slices.DeleteFunc(all, func(cmd dialogs.Command) bool { return cmd.Keys == "" }))
}

func (c *commands) showPalette() { c.dialogs.Palette(c.offered(c.tree(), "", true)) }

// offered lists all that can be run, with the menu that has it, if any. A command with two keys comes once.
func (c *commands) offered(items []command, menu string, listed bool) (all []dialogs.Command) {
	for _, cmd := range items {
		found := dialogs.Command{Name: cmd.label, Keys: cmd.trigger.String(), Off: cmd.off, Checked: cmd.checked, Run: func() { c.run(cmd) }}
		if listed && !cmd.unlisted {
			found.Menu = menu
		}
		switch last := len(all) - 1; {
		case cmd.run == nil:
			all = append(all, c.offered(cmd.items, strings.TrimPrefix(menu+" > "+cmd.label, " > "), listed && !cmd.unlisted)...)
		case last >= 0 && all[last].Name == found.Name && found.Keys != "":
			all[last].Keys += ", " + found.Keys
		default:
			all = append(all, found)
		}
	}
	return all
}

func flatten(tree []command) []command {
	var all []command
	for _, cmd := range tree {
		all = append(append(all, cmd), flatten(cmd.items)...)
	}
	return all
}
