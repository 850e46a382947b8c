// Package look is the window's theme, built on the palette of the diagrams.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/draw"
)

// ColorNameMuted is the colour of secondary text.
const ColorNameMuted = theme.ColorNamePlaceHolder

// chosen is the user's choice of colours and text size. The rest is Fyne's default.
type chosen struct {
	fyne.Theme
	colors      workspace.Theme
	textPercent int
}

// Apply puts the user's choices into effect, unless they are already.
func Apply(toolkit fyne.App, settings workspace.Settings) {
	if wanted := fyne.Theme(chosen{theme.DefaultTheme(), settings.Theme, settings.TextPercent}); toolkit.Settings().Theme() != wanted {
		toolkit.Settings().SetTheme(wanted)
	}
}

// Palette returns the colours in use.
func Palette() draw.Palette {
	settings := fyne.CurrentApp().Settings()
	current, _ := settings.Theme().(chosen)
	palette, _ := current.palette(settings.ThemeVariant())
	return palette
}

// Em is the size of ordinary text, the unit of the window's layout.
func Em() float32 { return theme.TextSize() }

func (t chosen) palette(system fyne.ThemeVariant) (draw.Palette, fyne.ThemeVariant) {
	if t.colors == workspace.DarkTheme || t.colors != workspace.LightTheme && system == theme.VariantDark {
		return draw.Dark(), theme.VariantDark
	}
	return draw.Light(), theme.VariantLight
}

func (t chosen) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	p, variant := t.palette(system)
	switch name {
	case theme.ColorNameBackground:
		return p.Background
	case theme.ColorNameMenuBackground:
		if variant == theme.VariantDark { // where no shadow sets a menu off from the panels
			return draw.Mix(p.Surface, p.Rule, 0.5)
		}
		return p.Surface
	case theme.ColorNameOverlayBackground, theme.ColorNameForegroundOnPrimary:
		return p.Surface
	case theme.ColorNameForeground:
		return p.Ink
	case ColorNameMuted:
		return p.Muted
	case theme.ColorNameDisabled:
		return draw.Mix(p.Surface, p.Muted, 0.7)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return p.Accent
	case theme.ColorNameError:
		return p.Alarm
	case theme.ColorNameButton:
		return draw.Mix(p.Surface, p.Rule, 0.6)
	case theme.ColorNameShadow:
		return color.NRGBA{A: 0x3c}
	case theme.ColorNameDisabledButton, theme.ColorNameInputBackground:
		return draw.Mix(p.Surface, p.Rule, 0.3)
	case theme.ColorNameSeparator:
		return p.Rule
	case theme.ColorNameInputBorder:
		return draw.Mix(p.Rule, p.Muted, 0.35)
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return draw.Translucent(p.Accent, 0.25)
	case theme.ColorNameScrollBar:
		return draw.Translucent(p.Muted, 0.6)
	case theme.ColorNameScrollBarBackground:
		return color.Transparent
	default:
		return t.Theme.Color(name, variant)
	}
}

func (t chosen) Size(name fyne.ThemeSizeName) float32 {
	scaled := func(size float32) float32 { return float32(int(size*float32(t.textPercent)/100 + 0.5)) }
	switch name {
	case theme.SizeNameText:
		return scaled(14)
	case theme.SizeNameCaptionText:
		return scaled(12)
	case theme.SizeNameSubHeadingText, theme.SizeNameInlineIcon:
		return scaled(18)
	case theme.SizeNameHeadingText:
		return scaled(22)
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNameLineSpacing:
		return 2
	case theme.SizeNameButtonRadius, theme.SizeNameInputRadius:
		return 6
	case theme.SizeNamePopupRadius:
		return 10
	case theme.SizeNameModalBlurRadius:
		return 0
	default:
		return t.Theme.Size(name)
	}
}

// CodeSize is the size of the text of a program.
func CodeSize() float32 { return theme.Size(theme.SizeNameCaptionText) }

// Code is the theme in use, with the text of a program.
type Code struct{ fyne.Theme }

// Color implements fyne.Theme.
func (Code) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	return fyne.CurrentApp().Settings().Theme().Color(name, variant)
}

// Size implements fyne.Theme.
func (Code) Size(name fyne.ThemeSizeName) float32 {
	if name == theme.SizeNameText {
		name = theme.SizeNameCaptionText
	}
	return fyne.CurrentApp().Settings().Theme().Size(name)
}
