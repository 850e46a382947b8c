package stress_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/judgetest"
	"github.com/plyscope/plyscope/internal/judge/process"
	"github.com/plyscope/plyscope/internal/judge/stress"
)

func oneTest(t *testing.T, name, input string) []judge.Test {
	t.Helper()
	return []judge.Test{{Name: name, Positions: judgetest.Positions(t, input)}}
}

// inEmptyFolders returns a check that the working folder gains no file, and the temporary one keeps none.
func inEmptyFolders(t *testing.T) (check func(own ...string)) {
	t.Helper()
	here, scratch := t.TempDir(), t.TempDir()
	t.Chdir(here)
	t.Setenv("TMPDIR", scratch)
	t.Setenv("TMP", scratch)
	return func(own ...string) {
		t.Helper()
		files, _ := filepath.Glob("*")
		if left, err := os.ReadDir(scratch); err != nil || len(left) > 0 || !slices.Equal(files, own) {
			t.Errorf("beside the source: %q; in the temporary folder: %v, %v", files, left, err)
		}
	}
}

func TestTrialFindsTheChannels(t *testing.T) {
	check := inEmptyFolders(t)
	for role, want := range map[string]string{
		"right":      "reads standard input and writes standard output",
		"file:right": "reads input.txt and writes output.txt",
		"in:right":   "reads input.txt and writes standard output",
		"out:right":  "reads standard input and writes output.txt",
		"env:right":  "reads standard input and writes output.txt, which OUTPUT_PATH also names",
		"dev:right":  "reads standard input and writes standard output",
	} {
		if role == "dev:right" && runtime.GOOS == "windows" {
			continue
		}
		config, note := pieceConfig(role), ""
		config.Tests, config.OnChange = oneTest(t, "one", "1 2\n3 3\n"), func(now stress.Result) { note = now.Note }
		if result := run(t, config); !result.Passed() || !strings.Contains(note, want) {
			t.Errorf("%s: %q, %+v", role, note, result)
		}
	}
	check()
}

func TestCrashInTheTrialCostsOnlyThatTest(t *testing.T) {
	config := pieceConfig("file:crash-on-4x3")
	config.Tests = slices.Concat(oneTest(t, "crash", "1 1\n4 3\n"), oneTest(t, "fine", "1 1\n2 2\n"), oneTest(t, "also", "1 1\n1 1\n"))
	if result := run(t, config); result.Counts != (judge.Counts{judge.Accepted: 2, judge.RuntimeError: 1}) {
		t.Errorf("%+v", result)
	}
}

func TestTrialIgnoresEarlierFailures(t *testing.T) {
	atRoot(t)
	config, note := pieceConfig("crash-on-4x3"), ""
	config.Tests = slices.Concat(oneTest(t, "fine", "1 1\n2 2\n"), oneTest(t, "crash", "1 1\n4 3\n"), oneTest(t, "also", "1 1\n1 1\n"))
	config.OnChange = func(now stress.Result) { note = now.Note }
	for round := range 3 {
		result := run(t, config)
		if len(result.Failures) != 1 || note != "The program reads standard input and writes standard output." {
			t.Errorf("run %d has %d failures, and the note %q", round+1, len(result.Failures), note)
		}
		config.Tests, config.Earlier = result.Tests, result.FailedTests()
	}
}

func TestSourceFiles(t *testing.T) {
	const deepStack = `#include <stdio.h>
int main(void) {
#ifndef ONLINE_JUDGE
    return 1;
#endif
    volatile char pad[MEGABYTES << 20];
    for (unsigned i = 0; i < sizeof pad; i += 4096) pad[i] = 0;
    fputs("-", fopen("output.txt", "w"));
}`
	for _, test := range []struct{ compiler, file, flag, text string }{
		{"go", "_a b_test.go", "-ldflags=-s", `package main; import "os"; func main() { os.Stdout.WriteString("-") }`},
		{"gcc", "a.c", "-DMEGABYTES=20", deepStack},
	} {
		t.Run(test.compiler, func(t *testing.T) {
			if _, err := exec.LookPath(test.compiler); err != nil {
				t.Skip(err)
			}
			check, config := inEmptyFolders(t), pieceConfig("")
			config.Command, config.CompilerFlags, config.Tests = []string{test.file}, []string{test.flag}, oneTest(t, "one", "1 1\n1 1\n")
			if err := os.WriteFile(test.file, []byte(test.text), 0o600); err != nil {
				t.Fatal(err)
			}
			if result := run(t, config); !result.Passed() {
				t.Errorf("%+v", result)
			}
			if err := os.WriteFile(test.file, []byte(test.text+"}"), 0o600); err != nil {
				t.Fatal(err)
			}
			_, err := stress.Run(t.Context(), config)
			if refused, ok := errors.AsType[*process.CompileError](err); !ok || !strings.Contains(refused.Output, test.file+":") {
				t.Errorf("error %#v", err)
			}
			check(test.file)
		})
	}
}

func TestASanitizersReportIsFoundAmongDebuggingOutput(t *testing.T) {
	const overflow = `#include <stdio.h>
int main(void) {
    int t, k, n, m;
    if (scanf("%d %d %d %d", &t, &k, &n, &m) != 4) return 1;
    fprintf(stderr, "%9000s\n", "before");
    puts(n * m % 2 ? "-" : "+");
    fprintf(stderr, "%9000s\n", "after");
}`
	inEmptyFolders(t)
	if err := os.WriteFile("a.c", []byte(overflow), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := exec.Command("gcc", "-fsanitize=undefined", "-o", "a.exe", "a.c").Run(); err != nil {
		t.Skip("there is no gcc with sanitizers:", err)
	}
	config := pieceConfig("")
	config.Command, config.Tests = []string{"./a.exe"}, oneTest(t, "one", "1 1\n100000 100000\n")
	result := run(t, config)
	if result.Passed() || !strings.HasPrefix(result.Failures[0].Message, "a sanitizer reports a.c:6:12: signed integer overflow") {
		t.Errorf("%+v", result)
	}
}

func TestOneSlowRunIsNoTimeOut(t *testing.T) {
	config := pieceConfig("")
	config.Command = judgetest.Command("slow-once", filepath.Join(t.TempDir(), "mark"))
	config.TimeLimit, config.FileIO, config.Tests = time.Second, stress.Streams, oneTest(t, "one", "1 1\n1 1\n")
	if result := run(t, config); !result.Passed() {
		t.Errorf("%+v", result)
	}
}

func TestAFailureIsToldAtOnceAndAgainWhenShrunk(t *testing.T) {
	atRoot(t)
	config := pieceConfig("wrong-when-large")
	var told []stress.Failure
	config.FailFast, config.OnChange = true, func(now stress.Result) { told = append(told, now.Failures...) }
	result := run(t, config)
	if len(result.Failures) != 1 || result.Done == result.Total || result.GaveUp() || len(told) < 2 {
		t.Fatalf("told %d times of %+v", len(told), result)
	}
	first, last := told[0], told[len(told)-1]
	if first.Shrunk || !first.Shrinking || len(first.Test.Positions) != judge.UsualBoards {
		t.Errorf("it first told of %+v", first)
	}
	if input(t, last) != "1 1\n1001 1\n" || last.Shrinking || last.Test.Name != first.Test.Name {
		t.Errorf("it last told of %+v", last)
	}
}

func TestEveryFailureIsToldBeforeItIsCounted(t *testing.T) {
	config, told := fewTests(t, "remainder"), map[string]bool{}
	config.OnChange = func(progress stress.Result) {
		for _, failure := range progress.Failures {
			told[failure.Test.Name] = true
		}
		if failed := progress.Done - progress.Counts[judge.Accepted]; failed != len(told) {
			t.Errorf("%d have failed, but it has told of %d", failed, len(told))
		}
	}
	if result := run(t, config); len(told) != len(result.Failures) || len(told) < 2 {
		t.Errorf("it told of %d of %d", len(told), len(result.Failures))
	}
}

func TestWhatOnChangeKeepsStaysAsItWas(t *testing.T) {
	config := fewTests(t, "remainder")
	var kept, copies []stress.Failure
	config.OnChange = func(now stress.Result) {
		if kept == nil {
			kept, copies = now.Failures, slices.Clone(now.Failures)
		}
	}
	run(t, config)
	if len(kept) != 1 || !reflect.DeepEqual(kept, copies) {
		t.Errorf("%+v became %+v", copies, kept)
	}
}

func TestACrashInALongFileIsCutDownToItsBoard(t *testing.T) {
	atRoot(t)
	config := pieceConfig("crash-on-4x3")
	config.Tests = oneTest(t, "long", "300 1\n"+strings.Repeat("1 2\n", 200)+"4 3\n"+strings.Repeat("9 9\n", 99))
	if got := input(t, run(t, config).Failures[0]); got != "1 1\n4 3\n" {
		t.Errorf("the input is %q", got)
	}
}

func TestAnyPieceIsShrunkAndProbed(t *testing.T) {
	atRoot(t)
	config := pieceConfig("")
	config.Command, config.Tests = judgetest.Command("say", "-"), oneTest(t, "large", "# piece rook\n1\n500 70\n")
	config.Problem = judge.With(games.ProblemOf(config.Tests[0].Positions[0]), judge.Options{Max: 3})
	failure := run(t, config).Failures[0]
	larger, ok := stress.Surroundings(failure.Position)
	if !ok || len(failure.Position.Moves()) != 1 {
		t.Fatalf("%+v", failure)
	}
	survey, err := stress.Probe(t.Context(), config, larger)
	if probed, wrong := survey.On(larger); err != nil || len(probed) != 1 || len(wrong) != 6 {
		t.Errorf("a rook loses only on squares, but %v of %v are marked: %v", wrong, probed, err)
	}
}

func TestParseTimeLimit(t *testing.T) {
	const refused = -1
	for text, want := range map[string]time.Duration{
		"": 0, "2": 2 * time.Second, "0.5": time.Second / 2, "500 ms": time.Second / 2, "0": refused, "-1s": refused, "NaN": refused,
	} {
		if got, err := stress.ParseTimeLimit(text); (err != nil) != (want == refused) || err == nil && got != want {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}
