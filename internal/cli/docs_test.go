package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const repository = "../.."

// TestDocs runs the console blocks of the manual, each page in its own copy of examples/.
//
// In a block, a line that starts with "$ " is a command, and the lines after it are
// what it prints to both streams. There "..." stands for any text, or alone for any lines.
// A block with a program other than those in runnable is skipped.
func TestDocs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the manual's commands need a POSIX shell")
	}
	pages, _ := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	readme, _ := filepath.Glob(filepath.Join(repository, "README.md"))
	if len(pages) == 0 {
		t.Fatal("found no pages")
	}
	for _, page := range append(readme, pages...) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			dir := scratchRepository(t)
			for _, block := range consoleBlock.FindAllStringSubmatch(string(text), -1) {
				runBlock(t, dir, steps(block[1]))
			}
		})
	}
}

var (
	consoleBlock = regexp.MustCompile("(?ms)^```console\n(.*?)^```")
	quoted       = regexp.MustCompile(`'[^']*'|"[^"]*"`)
	nextProgram  = regexp.MustCompile(`&&|\|\||[|;]`)
	runnable     = regexp.MustCompile(`^\s*(plyjudge|go build|cat|echo|printf|ls|head|tail|wc|mkdir|\./[\w-]+)(\s|$)`)
)

type step struct{ command, output string }

func steps(block string) []step {
	var all []step
	for line := range strings.Lines(block) {
		if command, ok := strings.CutPrefix(line, "$ "); ok {
			all = append(all, step{command: strings.TrimSpace(command)})
		} else if len(all) > 0 {
			all[len(all)-1].output += line
		}
	}
	return all
}

func scratchRepository(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(filepath.Join(repository, "examples"))); err != nil {
		t.Fatal(err)
	}
	// The example solutions need only the standard library.
	if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module scratch\n\ngo 1.26\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	return dir
}

func runBlock(t *testing.T, dir string, block []step) {
	t.Helper()
	for _, step := range block {
		for _, program := range nextProgram.Split(quoted.ReplaceAllString(step.command, "''"), -1) {
			if !runnable.MatchString(program) {
				t.Logf("skipped the block with %q", step.command)
				return
			}
		}
	}
	code := 0
	for _, step := range block {
		// The subshell hands the last command's exit code on to "echo $?".
		shell := exec.CommandContext(t.Context(), "sh", "-c", fmt.Sprintf("(exit %d); %s", code, step.command))
		shell.Dir, shell.Env = dir, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
		output, _ := shell.CombinedOutput()
		code = shell.ProcessState.ExitCode()
		if !outputPattern(step.output).Match(output) {
			t.Errorf("$ %s\nprints\n%s\nbut the page has\n%s", step.command, output, step.output)
		}
	}
}

func outputPattern(output string) *regexp.Regexp {
	var pattern strings.Builder
	for line := range strings.Lines(strings.TrimRight(output, "\n")) {
		if line = strings.TrimSuffix(line, "\n"); strings.TrimSpace(line) == "..." {
			pattern.WriteString(`(.*\n)*`)
		} else {
			pattern.WriteString(strings.ReplaceAll(regexp.QuoteMeta(line), `\.\.\.`, `.*`) + `\n`)
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\z`)
}

func TestOutputPattern(t *testing.T) {
	for _, test := range []struct {
		page, printed string
		matches       bool
	}{
		{"a\n", "a\n", true},
		{"a\n", "a\nb\n", false},
		{"", "a\n", false},
		{"a.\n", "ab\n", false},
		{"took ... ms\n", "took 12 ms\n", true},
		{"a...\n", "a\nb\n", false},
		{"a\n  ...\nd\n", "a\nb\nc\nd\n", true},
	} {
		if outputPattern(test.page).MatchString(test.printed) != test.matches {
			t.Errorf("%+v", test)
		}
	}
}
