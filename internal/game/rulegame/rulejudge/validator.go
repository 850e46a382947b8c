package rulejudge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/judge"
)

// validator is the strict rulefile.Input.
type validator struct {
	site  site
	lines judge.Lines
	names map[site]string
	err   error // that ended main
}

func (p problem) Validate(in *judge.Lines) error {
	v := withoutSolving(p, func(oracle rulefile.Oracle) *validator {
		v := &validator{lines: *in, names: map[site]string{}}
		v.err = p.runMain(context.Background(), rulefile.Run{Input: v, Site: v.site.set, Oracle: oracle, Output: io.Discard})
		return v
	}, func(a, b *validator) bool {
		return fmt.Sprint(a.err) == fmt.Sprint(b.err) && len(a.lines.Rest()) == len(b.lines.Rest())
	})
	*in = v.lines
	fault, isTheInputs := errors.AsType[judge.LineError](v.err)
	switch {
	case isTheInputs:
		return fault
	case errors.Is(v.err, rulefile.ErrInvalid):
		return in.Fault(v.err)
	case v.err != nil:
		return fmt.Errorf("%w: %w", judge.ErrRules, v.err)
	}
	return in.EndLine()
}

func (v *validator) Number(low, high int64, endsLine bool) (value int64, err error) {
	if v.names[v.site] == "" {
		v.names[v.site] = fmt.Sprintf("the number read at %d:%d", v.site.line, v.site.column)
	}
	bound := judge.Bound{Name: v.names[v.site], Low: low, High: high}
	err = v.lines.Word(bound.Name, func(word string) (fault error) {
		value, fault = v.lines.Parse(bound, word)
		return fault
	})
	if err == nil && endsLine {
		err = v.lines.EndLine()
	}
	return value, err
}

func (v *validator) List(count, low, high int64) ([]int64, error) {
	values, err := numbersFrom(v, count, low, high)
	if err != nil {
		return nil, err
	}
	if !v.lines.MidLine() {
		_, err = v.Word("", 0, 0) // an empty list has an empty line
		return nil, err
	}
	return values, v.lines.EndLine()
}

func (v *validator) Word(letters string, shortest, longest int64) (word string, err error) {
	err = v.lines.Word("a word", func(found string) error {
		word = found
		return wordFault(word, letters, shortest, longest)
	})
	if err == nil {
		err = v.lines.EndLine()
	}
	return word, err
}

func (v *validator) More(last string) (bool, error) {
	if err := v.lines.EndLine(); err != nil {
		return false, err
	}
	line, _, _ := strings.Cut(v.lines.Rest(), "\n")
	switch {
	case last == "":
		return line != "", nil
	case line != last && line != "":
		return true, nil
	}
	return false, v.lines.Line(fmt.Sprintf("a case or the last line, %q", last), func(string) error { return nil })
}

func (v *validator) Require(holds bool) error {
	if holds {
		return nil
	}
	return v.lines.Fault(fmt.Errorf("the input breaks what %s requires", v.site))
}
