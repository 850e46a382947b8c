package command

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// interpreter is a program that runs a kind of file.
type interpreter struct {
	names []string // in order of preference
	flags []string // before the file
}

func interpreterFor(path string) (interpreter, bool) {
	switch extension(path) {
	case ".py":
		if runtime.GOOS == "windows" {
			// python3 there is often a stub that only opens the store.
			return interpreter{names: []string{"py", "python", "python3", "pypy3"}}, true
		}
		return interpreter{names: []string{"python3", "python", "pypy3"}}, true
	case ".js", ".mjs", ".cjs":
		return interpreter{names: []string{"node", "nodejs"}}, true
	case ".jar":
		return interpreter{names: []string{"java"}, flags: []string{"-jar"}}, true
	case ".class":
		return interpreter{names: []string{"java"}, flags: []string{"-cp"}}, true
	case ".rb":
		return interpreter{names: []string{"ruby"}}, true
	case ".pl":
		return interpreter{names: []string{"perl"}}, true
	case ".php":
		return interpreter{names: []string{"php"}}, true
	case ".lua":
		return interpreter{names: []string{"lua", "luajit"}}, true
	case ".sh":
		return interpreter{names: []string{"bash", "sh"}}, true
	default:
		return interpreter{}, false
	}
}

func (i interpreter) command(path string) ([]string, error) {
	file := []string{path}
	if extension(path) == ".class" {
		file = []string{filepath.Dir(path), stem(path)}
	}
	for _, name := range i.names {
		if _, err := exec.LookPath(name); err == nil {
			return slices.Concat([]string{name}, i.flags, file), nil
		}
	}
	return nil, fmt.Errorf("%s needs %s, which is not on the PATH", filepath.Base(path), i.names[0])
}

// compileCommand tells how to build a source file. It is nil for any other file.
func compileCommand(path string) []string {
	source, program := filepath.Base(path), stem(path)
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	switch extension(path) {
	case ".c":
		return []string{"gcc", "-O2", "-o", program, source}
	case ".cpp", ".cc", ".cxx", ".c++":
		return []string{"g++", "-O2", "-o", program, source}
	case ".go":
		return []string{"go", "build", source}
	case ".rs":
		return []string{"rustc", "-O", source}
	case ".java":
		return []string{"javac", source}
	case ".kt":
		return []string{"kotlinc", source, "-include-runtime", "-d", stem(path) + ".jar"}
	case ".cs":
		return []string{"dotnet", "build"}
	case ".pas":
		return []string{"fpc", "-O2", source}
	case ".hs":
		return []string{"ghc", "-O2", source}
	case ".swift":
		return []string{"swiftc", "-O", source}
	default:
		return nil
	}
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
