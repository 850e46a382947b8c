// Package gui is Plyscope's window.
package gui

import (
	"fmt"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"github.com/plyscope/plyscope/internal/version"
)

// replyDelay lets the user see their own move before the computer's.
const replyDelay = 350 * time.Millisecond

// Run opens the window on the files given, and returns when it is closed. icon is a PNG image.
func Run(icon []byte, paths []string) error {
	// A plain "go build" does not embed FyneApp.toml, so its contents are given here.
	app.SetMetadata(fyne.AppMetadata{
		ID: version.ID, Name: version.Name, Version: version.Number,
		Icon: fyne.NewStaticResource("icon.png", icon), Migrations: map[string]bool{"fyneDo": true},
	})
	var w *window
	err := withDisplay(func() {
		application := app.NewWithID(version.ID)
		w = newWindow(application, application.NewWindow(version.Name), environment{
			storage: application.Storage().RootURI().Path(), dispatch: fyne.Do,
			random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), replyDelay: replyDelay,
		})
		w.frame.Show()
	})
	if err != nil {
		return err
	}
	w.opener.openPaths(paths)
	w.app.Run()
	if err := w.close(); err != nil {
		return fmt.Errorf("the workspace was not saved: %w", err)
	}
	return nil
}
