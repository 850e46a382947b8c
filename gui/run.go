// Package gui is Plyscope's window.
package gui

import (
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"github.com/plyscope/plyscope/internal/version"
)

// replyDelay lets the user see their own move before the computer's.
const replyDelay = 350 * time.Millisecond

var errNoDisplay = errors.New("cannot open a window, as there is no display; plyjudge does the same work on the command line")

// Run opens the window on the files given, and returns when it is closed. icon is a PNG image.
func Run(icon []byte, paths []string) error {
	// A plain "go build" does not embed FyneApp.toml, so its contents are given here.
	app.SetMetadata(fyne.AppMetadata{
		ID: version.ID, Name: version.Name, Version: version.Number,
		Icon: fyne.NewStaticResource("icon.png", icon), Migrations: map[string]bool{"fyneDo": true},
	})
	application := app.NewWithID(version.ID)
	frame, err := openFrame(application)
	if err != nil {
		return err
	}
	w := newWindow(application, frame, environment{
		storage: application.Storage().RootURI().Path(), dispatch: fyne.Do,
		random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), replyDelay: replyDelay,
	})
	w.opener.openPaths(paths)
	frame.ShowAndRun()
	if err := w.close(); err != nil {
		return fmt.Errorf("the workspace was not saved: %w", err)
	}
	return nil
}

// openFrame turns what Fyne does without a display, some lines of log and a panic, into an error.
func openFrame(application fyne.App) (frame fyne.Window, err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	return application.NewWindow(version.Name), nil
}
