//go:build !windows

package cli

import "os"

// enableEscapes reports whether a terminal obeys colour codes.
func enableEscapes(*os.File) bool { return os.Getenv("TERM") != "dumb" }
