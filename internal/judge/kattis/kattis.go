// Package kattis writes a problem folder in the legacy version of the Kattis problem package format.
package kattis

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/words"
)

//go:embed build.sh
var buildScript []byte

const (
	statementFile   = "problem_statement/problem.en.tex"
	inputValidator  = "input_validators/validate"
	outputValidator = "output_validators/check"
	ruleFile        = "rules.star" // in each validator's folder
)

// Write writes the folder, with copies of the running plyjudge as its validators. The tests start with the sample.
// It keeps a problem.yaml or a statement that is there, since the problem's author may have edited those. So ask HoldsOther first.
func Write(ctx context.Context, solver game.Solver, problem judge.Problem, tests []judge.Test, folder string) error {
	for group, tests := range Groups(folder, tests) {
		if err := judge.SaveTests(ctx, solver, problem, tests, group); err != nil {
			return err
		}
	}
	self, unknown := os.Executable()
	program, unread := os.ReadFile(self)
	statement, err := statementOf(problem)
	err = errors.Join(err, unknown, unread, os.MkdirAll(filepath.Join(folder, "submissions", "accepted"), 0o777))
	if err != nil {
		return err
	}
	settings := fmt.Appendf(nil, "name: %q\nuuid: %s\nvalidation: custom\n", words.Sentence(problem.String()), uuid(problem, folder))
	for name, content := range map[string][]byte{"problem.yaml": settings, statementFile: statement} {
		path := filepath.Join(folder, name)
		if _, missing := os.Stat(path); missing != nil {
			err = errors.Join(err, write(path, content))
		}
	}
	for _, validator := range [...]string{inputValidator, outputValidator} {
		for name, content := range map[string][]byte{"build": buildScript, "run": []byte(runScript(problem, validator)), "plyjudge": program} {
			path := filepath.Join(folder, validator, name)
			err = errors.Join(err, write(path, content), os.Chmod(path, 0o755))
		}
		if rules := problem.About().RuleFile; rules != "" {
			err = errors.Join(err, write(filepath.Join(folder, validator, ruleFile), []byte(rules)))
		}
	}
	return err
}

func write(path string, content []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), judge.WriteFile(path, content))
}

// Groups gives the tests that go into each folder of a package.
func Groups(folder string, tests []judge.Test) map[string][]judge.Test {
	data := filepath.Join(folder, "data")
	return map[string][]judge.Test{filepath.Join(data, "sample"): tests[:1], filepath.Join(data, "secret"): tests[1:]}
}

// HoldsOther reports whether a folder holds a package that Write made for another problem, or one that it did not make.
func HoldsOther(folder string, problem judge.Problem) (bool, error) {
	written, err := os.ReadFile(filepath.Join(folder, inputValidator, "run"))
	if errors.Is(err, fs.ErrNotExist) {
		// Without a validator, nothing tells which rules a statement has.
		_, err := os.Stat(filepath.Join(folder, statementFile))
		return err == nil, nil
	}
	rules, _ := os.ReadFile(filepath.Join(folder, inputValidator, ruleFile)) // most problems have none
	sameFlags := slices.Equal(strings.Fields(string(written)), strings.Fields(runScript(problem, inputValidator)))
	return !sameFlags || string(rules) != problem.About().RuleFile, err
}

// runScript starts the command of plyjudge that a validator's folder is named after.
func runScript(problem judge.Problem, validator string) string {
	arguments := append([]string{filepath.Base(validator), "--kattis"}, problem.About().Flags...)
	for i, argument := range arguments {
		arguments[i] = "'" + strings.ReplaceAll(argument, "'", `'\''`) + "'"
	}
	if problem.About().RuleFile != "" {
		arguments = append(arguments, `--rules="$(dirname "$0")/`+ruleFile+`"`)
	}
	return "#!/bin/sh\n" + `exec "$(dirname "$0")/plyjudge" ` + strings.Join(arguments, " ") + ` -- "$@"` + "\n"
}

// uuid is of version 8, which leaves its bits to us: the same command must write the same files.
func uuid(problem judge.Problem, folder string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q%s", filepath.Base(folder), problem.About().Flags, problem.About().RuleFile))
	sum[6], sum[8] = sum[6]&0x0f|0x80, sum[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

// statementOf gives the problem's template the Problem, its Yes and No, and tex to escape a text. Its actions stand in << and >>.
func statementOf(problem judge.Problem) ([]byte, error) {
	escaper := strings.NewReplacer(
		`\`, `\textbackslash{}`, "^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "-", "-{}",
		"{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "_", `\_`, "%", `\%`,
	)
	body := template.Must(template.New("").Delims("<<", ">>").Funcs(template.FuncMap{"tex": escaper.Replace}).Parse(problem.About().Statement))
	text := bytes.NewBufferString(`\problemname{` + words.Sentence(problem.String()) + "}\n\n")
	yes, no := judge.OptionsOf(problem).Words()
	err := body.Execute(text, map[string]any{"Problem": problem, "Yes": yes, "No": no})
	return text.Bytes(), err
}
