package command

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// ForFile returns the command that runs a file: an executable as it is, and a
// script or a Java archive through its interpreter. Source code is an error that
// says how to compile it.
func ForFile(path string) ([]string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	switch info, err := os.Stat(absolute); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("the program %s does not exist", path)
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s is a folder, not a program", path)
	}
	_, err = exec.LookPath(absolute)
	executable := err == nil
	// Files from a Windows disk or a zip are often all marked executable, so the mark alone proves little.
	if executable && runtime.GOOS != "windows" && namesInterpreter(absolute) {
		return []string{absolute}, nil
	}
	if interpreter, ok := interpreterFor(path); ok {
		return interpreter.command(absolute)
	}
	if compile := compileCommand(path); compile != nil {
		return nil, fmt.Errorf("%s is source code: compile it first (%s) and test the program that this makes",
			filepath.Base(path), Join(compile))
	}
	if !executable {
		return nil, fmt.Errorf("%s is not executable: make it so, or name its interpreter before it", path)
	}
	return []string{absolute}, nil
}

// Resolve returns a command with its program as an absolute path, or says why it cannot be run.
// The first word is looked for on the PATH, and failing that, taken as a file by ForFile.
func Resolve(words []string) ([]string, error) {
	if len(words) == 0 || words[0] == "" {
		return nil, ErrEmpty
	}
	start, err := find(words[0])
	if err != nil {
		return nil, err
	}
	resolved := slices.Concat(start, words[1:])
	if resolved[0], err = exec.LookPath(resolved[0]); err != nil {
		return nil, err
	}
	return resolved, checkScript(resolved)
}

func find(program string) ([]string, error) {
	path, err := exec.LookPath(program)
	bareName := filepath.Base(program) == program
	switch {
	case err == nil && bareName:
		return []string{path}, nil
	case err == nil, errors.Is(err, exec.ErrDot):
		return ForFile(path) // on Windows, path has gained its .exe
	}
	if _, err := os.Stat(program); err != nil && bareName {
		return nil, fmt.Errorf("the program %s is neither on the PATH nor in the current folder", Join([]string{program}))
	}
	return ForFile(program)
}

// checkScript catches "python3 typo.py" once, rather than as a crash on every test.
func checkScript(words []string) error {
	for i, word := range words {
		interpreter, ok := interpreterFor(word)
		if !ok || i != 1+len(interpreter.flags) || !slices.Equal(words[1:i], interpreter.flags) || strings.HasPrefix(word, "-") {
			continue
		}
		runsIt := slices.ContainsFunc(interpreter.names, func(name string) bool {
			return strings.HasPrefix(filepath.Base(words[0]), name)
		})
		if _, err := os.Stat(word); runsIt && errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("the program %s does not exist", word)
		}
	}
	return nil
}

func namesInterpreter(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // only read
	var start [2]byte
	_, err = io.ReadFull(file, start[:])
	return err == nil && string(start[:]) == "#!"
}
