// Code generated from FyneApp.toml by "go generate"; DO NOT EDIT.

package version

// The application's identity.
const (
	Name   = "Plyscope"
	ID     = "io.github.plyscope.Plyscope"
	Number = "1.0.0"
)
