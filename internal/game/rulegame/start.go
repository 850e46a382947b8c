package rulegame

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
)

var startLine = regexp.MustCompile(`(?m)^#[ \t]*start:(.*)$`)

func (r rulebook) StatedStart() string {
	if found := startLine.FindStringSubmatch(r.Text()); found != nil {
		return strings.TrimSpace(found[1])
	}
	return ""
}

// Start is never a position at which the rules fail.
func (r rulebook) Start(ctx context.Context) (analysis.Position, error) {
	if r.StatedStart() == "" {
		return r.guessStart(ctx)
	}
	start, err := r.Rules.Parse(r.StatedStart())
	if err == nil {
		return start, start.Err()
	}
	if line, cause := Locate(err); line == 0 {
		above := r.Text()[:startLine.FindStringIndex(r.Text())[0]]
		err = &rulefile.Error{Name: r.Name(), Line: 1 + strings.Count(above, "\n"), Err: errors.New(cause)}
	}
	return nil, err
}

// guessStart takes the first candidate that has a move, or else one that has none, unless the rules failed at another.
func (r rulebook) guessStart(ctx context.Context) (analysis.Position, error) {
	var finished analysis.Position
	var fault error
	for _, notation := range append(r.askedByMain(ctx), r.usualStarts()...) {
		start, err := r.Rules.Parse(notation)
		if err == nil {
			err = start.Err()
		}
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case errors.Is(err, rulefile.ErrInvalid):
		case err != nil && finished == nil:
			fault = cmp.Or(fault, err)
		case err != nil: // it is of another type than the one that worked
		case len(start.Moves()) > 0:
			return start, nil
		case finished == nil && fault == nil:
			finished = start
		}
	}
	if finished != nil {
		return finished, nil
	}
	const advice = `a line such as "# start: 5, 7" tells where to start`
	if located, ok := errors.AsType[*rulefile.Error](fault); ok {
		advised := *located
		advised.Err = fmt.Errorf("%w; if that is no position, %s", located.Err, advice)
		return nil, &advised
	}
	return nil, cmp.Or(fault, errors.New("no valid position was found; "+advice))
}

// usualStarts tries numbers, and then a tuple or a word as the first argument.
func (r rulebook) usualStarts() (notations []string) {
	starts := [...][]string{
		{"12", "9", "3"},
		{"12", "0"},
		{"1", "12"},
		{"0", "0", "12", "3"},
		{"(3, 4, 5)", "0"},
		{"(3, 4, 5)", "2"},
		{`"abcdab"`, "0"},
		{"12", "(1, 3, 4)"},
	}
	for _, values := range starts {
		arguments := make([]string, len(r.Arguments()))
		for i := range arguments {
			arguments[i] = values[min(i, len(values)-1)]
		}
		notations = append(notations, strings.Join(arguments, ", "))
	}
	return notations
}

// askedByMain runs main on a few small inputs. It lists the first position of each run, those that are farthest out on the map first.
func (r rulebook) askedByMain(ctx context.Context) (notations []string) {
	var asked []rulefile.Position
	noteAndEnd := func(_ context.Context, position rulefile.Position, _ func(context.Context) error) error {
		asked = append(asked, position)
		return errors.New("main has asked about a position")
	}
	for _, numbers := range [...][]int64{{12, 9, 3}, {9, 3, 12}, {3, 12, 9}} {
		brief, cancel := context.WithTimeout(ctx, patience)
		_ = r.Main(brief, rulefile.Run{Input: &smallInput{numbers: numbers}, Ask: noteAndEnd, Output: io.Discard}) // a run that fails asks nothing
		cancel()
	}
	distance := func(position rulefile.Position) int64 {
		plane, _ := planeOf(position)
		return plane.at.Row + plane.at.Col
	}
	slices.SortStableFunc(asked, func(a, b rulefile.Position) int { return cmp.Compare(distance(b), distance(a)) })
	for _, position := range asked {
		notations = append(notations, position.String())
	}
	return notations
}
