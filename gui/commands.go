package gui

import (
	"fmt"
	"runtime"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/plyscope/plyscope/gui/internal/dialogs"
)

// command is something that the user can do, or a menu of such things. One tree of
// commands, made anew from the state of the desk, gives the menus, the keys and the list of keys.
type command struct {
	label             string
	trigger           trigger
	run               func()
	disabled, checked bool
	items             []command
	// unlisted keeps it out of the menus.
	unlisted bool
}

// trigger is the key of a command: a named key, a character or a shortcut.
type trigger struct {
	key      fyne.KeyName
	char     rune
	shortcut fyne.KeyboardShortcut
}

func key(name fyne.KeyName) trigger { return trigger{key: name} }

func char(r rune) trigger { return trigger{char: r} }

func ctrl(name fyne.KeyName, also ...fyne.KeyModifier) trigger {
	shortcut := &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
	for _, modifier := range also {
		shortcut.Modifier |= modifier
	}
	return trigger{shortcut: shortcut}
}

func (t trigger) String() string {
	switch {
	case t.shortcut != nil:
		name := "Ctrl+"
		if runtime.GOOS == "darwin" {
			name = "Cmd+"
		}
		if t.shortcut.Mod()&fyne.KeyModifierShift != 0 {
			name += "Shift+"
		}
		return name + string(t.shortcut.Key())
	case t.char != 0:
		return string(unicode.ToUpper(t.char))
	}
	if name, renamed := map[fyne.KeyName]string{fyne.KeyPageUp: "PageUp", fyne.KeyPageDown: "PageDown", fyne.KeyReturn: "Enter", fyne.KeyBackspace: "Backspace"}[t.key]; renamed {
		return name
	}
	return string(t.key)
}

// commands keeps the menus up to date and runs the commands that keys stand for.
type commands struct {
	*shell
	tree  func() []command
	shown string // the state of the menus as last built
}

func newCommands(s *shell, tree func() []command) *commands {
	c := &commands{shell: s, tree: tree}
	s.frame.Canvas().SetOnTypedKey(c.typedKey)
	s.frame.Canvas().SetOnTypedRune(c.typedRune)
	return c
}

func (c *commands) typedKey(event *fyne.KeyEvent) {
	switch canvas := c.frame.Canvas(); {
	case c.dialogs.TypedKey(event.Name):
	case canvas.Focused() != nil && (event.Name == fyne.KeyEscape || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter):
		canvas.Unfocus()
	case event.Name == fyne.KeyEnter:
		c.fire(key(fyne.KeyReturn))
	default:
		c.fire(key(event.Name))
	}
}

func (c *commands) typedRune(r rune) {
	if r == '=' {
		r = '+' // its key, without Shift
	}
	c.fire(char(unicode.ToLower(r)))
}

func (c *commands) fire(pressed trigger) {
	for _, cmd := range flatten(c.tree()) {
		if cmd.trigger == pressed && !cmd.disabled && c.dialogs.Top() == nil {
			cmd.run()
			return
		}
	}
}

// choose runs a menu's command. Fyne fires a menu's shortcut even when the item is
// disabled, a dialog is open, or the user is typing in a field that needs it.
func (c *commands) choose(cmd command) {
	field, typing := c.frame.Canvas().Focused().(fyne.Shortcutable)
	_, custom := cmd.trigger.shortcut.(*desktop.CustomShortcut)
	switch {
	case typing && cmd.trigger.shortcut != nil && !custom:
		field.TypedShortcut(cmd.trigger.shortcut)
	case !cmd.disabled && c.dialogs.Top() == nil:
		cmd.run()
	}
}

// refresh builds the menus again if they would differ.
func (c *commands) refresh() {
	tree := c.tree()
	var state strings.Builder
	for _, cmd := range flatten(tree) {
		fmt.Fprint(&state, cmd.label, cmd.disabled, cmd.checked)
	}
	if state.String() == c.shown {
		return
	}
	c.shown = state.String()
	menus := fyne.NewMainMenu()
	for _, menu := range tree {
		menus.Items = append(menus.Items, c.menu(menu))
	}
	c.frame.SetMainMenu(menus)
}

func (c *commands) menu(parent command) *fyne.Menu {
	menu := fyne.NewMenu(parent.label)
	for _, cmd := range parent.items {
		item := &fyne.MenuItem{Label: cmd.label, Disabled: cmd.disabled, Checked: cmd.checked, IsSeparator: cmd.label == ""}
		switch {
		case cmd.unlisted:
			continue
		case cmd.items != nil:
			item.ChildMenu = c.menu(cmd)
		case cmd.run != nil:
			item.Action = func() { c.choose(cmd) }
		}
		if cmd.trigger.shortcut != nil {
			item.Shortcut = cmd.trigger.shortcut
		} else if name := cmd.trigger.String(); name != "" {
			// As a Shortcut, a plain key would be taken from text fields by the native menus of macOS.
			item.Label += " (" + name + ")"
		}
		menu.Items = append(menu.Items, item)
	}
	return menu
}

func (c *commands) showKeys() {
	var bindings []dialogs.Binding
	for _, cmd := range flatten(c.tree()) {
		if name := cmd.trigger.String(); name != "" {
			bindings = append(bindings, dialogs.Binding{Keys: name, Action: strings.TrimSuffix(cmd.label, "…")})
		}
	}
	c.dialogs.Keys(append(bindings, dialogs.Binding{Keys: "Tab", Action: "Next field or button"}, dialogs.Binding{Keys: "Alt", Action: "Open the menus"}))
}

func flatten(tree []command) []command {
	var all []command
	for _, cmd := range tree {
		all = append(append(all, cmd), flatten(cmd.items)...)
	}
	return all
}
