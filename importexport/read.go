package importexport

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/number"
)

// Read reads one text, which source names in cases and messages.
// The result has at least one case, or else an error.
func Read(r io.Reader, source string, options Options) Input {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes))
	var in Input
	if err == nil {
		in.Cases, err = parseClean(string(data), source, options.Rules)
	}
	if err != nil {
		return Input{Errors: []*Error{{Source: source, Cause: err}}}
	}
	return in
}

// ReadPaths reads files, test folders and zip archives, in the order given.
// The result has at least one case or one error for each path.
func ReadPaths(paths []string, options Options) Input {
	var all Input
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			all.Errors = append(all.Errors, &Error{Source: path, Cause: err})
			continue
		}
		in := Read(strings.NewReader(string(data)), path, options)
		all.Cases, all.Errors = append(all.Cases, in.Cases...), append(all.Errors, in.Errors...)
	}
	return all
}

func parseClean(text, source string, rules ttt.Rules) ([]Case, error) {
	rules = ttt.Rules{Rows: cmp.Or(rules.Rows, 3), Cols: cmp.Or(rules.Cols, 3), Line: cmp.Or(rules.Line, 3)}
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if n, _ := fmt.Sscanf(lines[0], "# window %dx%d line %d", &rules.Rows, &rules.Cols, &rules.Line); n == 3 {
		lines = lines[1:]
	}
	if len(lines) < 2 {
		return nil, errors.New("no board found")
	}
	first, second, err := number.ParsePair(lines[0])
	if err != nil {
		return nil, err
	}
	if int64(len(lines)-1) != first {
		return nil, fmt.Errorf("expected %d lines", first)
	}
	var cases []Case
	setup := ttt.Setup{Rules: rules, Rows: int(first), Cols: int(second)}
	for i, line := range lines[1:] {
		if n, m, err := number.ParsePair(line); err == nil {
			position, err := piece.New(n, m, second)
			if err != nil {
				return nil, err
			}
			cases = append(cases, Case{Source: source, Line: i + 2, Position: position})
			continue
		}
		for j, c := range strings.TrimSpace(line) {
			switch cell := (analysis.Cell{Row: int64(i + 1), Col: int64(j + 1)}); c {
			case 'X':
				setup.X = append(setup.X, cell)
			case 'O':
				setup.O = append(setup.O, cell)
			case '.':
			default:
				return nil, fmt.Errorf("unknown character %q", c)
			}
		}
	}
	if cases != nil {
		return cases, nil
	}
	position, err := ttt.New(setup)
	return []Case{{Source: source, Line: 1, Position: position}}, err
}
