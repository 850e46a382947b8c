package gui

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/plyscope/plyscope/internal/version"
)

var errNoDisplay = errors.New("cannot open a window, as there is no display; plyjudge does the same work on the command line")

// withDisplay runs show. Without a display Fyne logs some lines and panics, which becomes one error here.
func withDisplay(show func()) (err error) {
	// Left to guess, GLFW also tries Wayland, whose library prints a complaint of its own.
	if os.Getenv("WAYLAND_DISPLAY") == "" && os.Getenv("FYNE_PLATFORM") == "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11")
	}
	// Under X11, the window's class would otherwise follow its title, and the desktop could not match it with its icon.
	_ = os.Setenv("RESOURCE_NAME", version.Name)
	var held bytes.Buffer
	usual := log.Writer()
	log.SetOutput(&held)
	defer func() {
		cause := recover()
		if cause != nil && strings.Contains(fmt.Sprint(cause), "GLFW") {
			err = errNoDisplay
			return
		}
		log.SetOutput(usual)
		_, _ = held.WriteTo(usual)
		if cause != nil {
			panic(cause)
		}
	}()
	show()
	return nil
}
