// Package version gives both programs the identity that FyneApp.toml states.
//
// Go cannot embed a file from a parent folder, so the constants are generated.
// A test fails when they are out of date.
package version

//go:generate go run ./generate
