// Package gui is Plyscope's window.
package gui

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"github.com/plyscope/plyscope/internal/version"
)

// replyDelay lets the user see their own move before the computer's.
const replyDelay = 350 * time.Millisecond

// typingPause is how long typed rules must rest before they are tried.
const typingPause = 400 * time.Millisecond

// Run opens the window on the files given, and returns when it is closed. icon is a PNG image.
func Run(icon []byte, paths []string) error {
	// A plain "go build" does not embed FyneApp.toml, so its contents are given here.
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: version.ID, Name: version.Name, Version: version.Number,
		Icon: fyne.NewStaticResource("icon.png", icon), Migrations: map[string]bool{"fyneDo": true},
	})
	var l *lifetime
	err := withDisplay(func() {
		application := fyneapp.NewWithID(version.ID)
		// In a macOS bundle, GLFW changes to Contents/Resources when the first window is made.
		here, _ := os.Getwd()
		frame := application.NewWindow(version.Name)
		_ = os.Chdir(here) // a folder that is gone holds none of the paths
		l = begin(application, frame, environment{
			storage: application.Storage().RootURI().Path(), dispatch: fyne.Do,
			random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), replyDelay: replyDelay, typingPause: typingPause, usKey: usKey,
		}, paths)
		frame.Show()
	})
	if err != nil {
		return err
	}
	quitOnSignal(l)
	dropStopHook(fyne.CurrentApp().Lifecycle())
	fyne.CurrentApp().Run()
	if err := l.end(); err != nil {
		return fmt.Errorf("the workspace was not saved: %w", err)
	}
	return nil
}

// dropStopHook keeps Fyne from saving its preferences, which Plyscope does not use. Fyne queues that for
// the main loop just as it closes the loop's queue, and if it loses that race, the program never ends.
func dropStopHook(lifecycle fyne.Lifecycle) {
	if hooked, ok := lifecycle.(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		hooked.SetOnStoppedHookExecuted(nil)
	}
}

// quitOnSignal makes Ctrl+C, a kill and the closing of the terminal end the program as closing the window does.
func quitOnSignal(l *lifetime) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		received := <-signals
		// Fyne quits by itself on the other two.
		if received == syscall.SIGHUP {
			l.gate.Dispatch(fyne.CurrentApp().Quit)
		} else {
			l.gate.Shut()
		}
	}()
}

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
