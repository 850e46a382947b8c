package main

import (
	"fmt"
	"io/fs"
	"regexp"
)

var (
	licenceFile = regexp.MustCompile(`(?i)(^|/)((un)?licen[cs]e|copying|notice)[\w-]*(\.md|\.txt)?$`)
	// The Go fonts keep their licence in a README.
	goFontsFile = regexp.MustCompile(`^font/gofont/ttfs/README$`)
	// GLFW compiles in code made from Wayland's protocol files, each of which holds its own licence.
	protocolFile    = regexp.MustCompile(`(^|/)wayland/[\w-]+\.xml$`)
	protocolLicence = regexp.MustCompile(`(?s)<copyright>(.*?)</copyright>`)
)

type notice struct{ title, text string }

type module struct {
	name  string
	files fs.FS
}

// notices looks through the whole module, since fonts and C libraries have their licences beside them.
func (m module) notices() ([]notice, error) {
	var found []notice
	err := fs.WalkDir(m.files, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		text, err := m.licenceIn(path)
		if len(text) > 0 {
			found = append(found, notice{title: m.name + ": " + path, text: string(text)})
		}
		return err
	})
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("%s has no licence file, so it cannot be shipped", m.name)
	}
	return found, err
}

// licenceIn returns nothing for a file that holds no licence.
func (m module) licenceIn(path string) ([]byte, error) {
	switch {
	case licenceFile.MatchString(path), goFontsFile.MatchString(path):
		return fs.ReadFile(m.files, path)
	case protocolFile.MatchString(path):
		protocol, err := fs.ReadFile(m.files, path)
		if match := protocolLicence.FindSubmatch(protocol); match != nil {
			return match[1], nil
		}
		return nil, err
	}
	return nil, nil
}
