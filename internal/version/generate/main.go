// Command generate writes version.go from FyneApp.toml. It runs in the version package's folder.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/BurntSushi/toml"
)

const template = `// Code generated from FyneApp.toml by "go generate"; DO NOT EDIT.

package version

// The application's identity.
const (
	Name   = %q
	ID     = %q
	Number = %q
)
`

func main() {
	var app struct {
		Details struct{ Name, ID, Version string }
	}
	if _, err := toml.DecodeFile("../../FyneApp.toml", &app); err != nil {
		log.Fatal(err)
	}
	source := fmt.Appendf(nil, template, app.Details.Name, app.Details.ID, app.Details.Version)
	if err := os.WriteFile("version.go", source, 0o644); err != nil {
		log.Fatal(err)
	}
}
