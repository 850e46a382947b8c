package safefile

import (
	"os"
	"path/filepath"
)

// IsInput reports whether writing to path would replace one of the sources, under
// any of its names. A source is the path of a file that was read, or of a member
// of an archive: "tests.zip/01.in" protects tests.zip.
func IsInput(path string, sources ...string) bool {
	output, err := os.Stat(path)
	if err != nil || !output.Mode().IsRegular() {
		return false
	}
	for i, source := range sources {
		if i > 0 && source == sources[i-1] {
			continue
		}
		if input := nearest(source); input != nil && os.SameFile(input, output) {
			return true
		}
	}
	return false
}

// IsOpenInput is IsInput for a file whose path is not known, such as standard input.
func IsOpenInput(path string, source *os.File) bool {
	output, outputErr := os.Stat(path)
	input, inputErr := source.Stat()
	return outputErr == nil && inputErr == nil && output.Mode().IsRegular() && os.SameFile(input, output)
}

// nearest describes the file at path, or else the closest one above it, or is nil.
func nearest(path string) os.FileInfo {
	for {
		info, err := os.Stat(path)
		if err == nil {
			return info
		}
		parent := filepath.Dir(path)
		if parent == path {
			return nil
		}
		path = parent
	}
}
