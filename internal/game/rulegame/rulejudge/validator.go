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
	// fault is the input's first, which ends main. failure is any other error of main's.
	fault, failure error
	names          map[site]string
}

func (p problem) Validate(in *judge.Lines) error {
	if err := p.needMain(); err != nil {
		return fmt.Errorf("%w: %w", judge.ErrRules, err)
	}
	v := withoutSolving(func(oracle rulefile.Oracle) *validator {
		v := &validator{lines: *in, names: map[site]string{}}
		v.failure = p.rules.Main(context.Background(), rulefile.Run{Input: v, Site: v.site.set, Oracle: oracle, Output: io.Discard})
		return v
	}, func(a, b *validator) bool {
		return fmt.Sprint(a.failure) == fmt.Sprint(b.failure) && len(a.lines.Rest()) == len(b.lines.Rest())
	})
	*in = v.lines
	switch {
	case v.fault != nil:
		return v.fault
	case errors.Is(v.failure, rulefile.ErrInvalid):
		return in.Fault(v.failure)
	case v.failure != nil:
		return fmt.Errorf("%w: %w", judge.ErrRules, v.failure)
	}
	return in.EndLine()
}

// check keeps a fault.
func (v *validator) check(fault error) error {
	v.fault = fault
	return fault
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
	return value, v.check(err)
}

func (v *validator) List(count, low, high int64) (values []int64, err error) {
	for range count {
		value, err := v.Number(low, high, false)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	if !v.lines.MidLine() {
		_, err = v.Word("", 0, 0) // an empty list has an empty line
		return nil, err
	}
	return values, v.check(v.lines.EndLine())
}

func (v *validator) Word(letters string, shortest, longest int64) (word string, err error) {
	err = v.lines.Word("a word", func(found string) error {
		word = found
		return wordFault(word, letters, shortest, longest)
	})
	if err == nil {
		err = v.lines.EndLine()
	}
	return word, v.check(err)
}

func (v *validator) More(last string) (bool, error) {
	if err := v.lines.EndLine(); err != nil {
		return false, v.check(err)
	}
	line, _, _ := strings.Cut(v.lines.Rest(), "\n")
	switch {
	case last == "":
		return line != "", nil
	case line != last && line != "":
		return true, nil
	}
	return false, v.check(v.lines.Line(fmt.Sprintf("a case or the last line, %q", last), func(string) error { return nil }))
}

func (v *validator) Require(holds bool) error {
	if holds {
		return nil
	}
	return v.check(v.lines.Fault(fmt.Errorf("the input breaks what %s requires", v.site)))
}
