package dialogs

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

type folderEntry struct {
	name   string
	folder bool
}

// listFolder lists folders first, then files, and leaves out the hidden ones.
func listFolder(folder string) ([]folderEntry, error) {
	found, err := os.ReadDir(folder)
	var folders, files []folderEntry
	for _, entry := range found {
		isFolder := entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			target, err := os.Stat(filepath.Join(folder, entry.Name()))
			isFolder = err == nil && target.IsDir()
		}
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case isFolder:
			folders = append(folders, folderEntry{name: entry.Name(), folder: true})
		default:
			files = append(files, folderEntry{name: entry.Name()})
		}
	}
	for _, entries := range [...][]folderEntry{folders, files} {
		slices.SortStableFunc(entries, func(a, b folderEntry) int { return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
	}
	return append(folders, files...), err
}

// resolvePath makes a typed path absolute. It may start with ~, and be in the quotes that Windows copies it with.
func resolvePath(folder, typed string) string {
	path := strings.Trim(strings.TrimSpace(typed), `"`)
	if rest, fromHome := strings.CutPrefix(path, "~"); fromHome && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(folder, path)
}
