package batch

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

// mostReached is the most positions that a list of lost ones is chosen from.
const mostReached = 50_000

// LostList stands in for the Table of a game that has no map: the smallest lost positions that play reaches from some starts.
type LostList struct {
	// Starts print as their arguments, and so do the positions that follow them.
	Starts []analysis.Position
	Count  int
}

// named is a position and how it prints.
type named struct {
	analysis.Position
	name string
}

// Write writes the list as Text or CSV. It writes nothing unless every value is proved.
func (l LostList) Write(ctx context.Context, w io.Writer, solver games.Solver, format Format) error {
	reached, err := l.reach(ctx)
	if err != nil {
		return err
	}
	slices.SortFunc(reached, func(a, b named) int {
		return cmp.Or(cmp.Compare(len(a.name), len(b.name)), cmp.Compare(a.name, b.name))
	})
	var lost []string
	for i := 0; i < len(reached) && len(lost) < l.Count; i++ {
		outcome, err := solver.Outcome(ctx, reached[i].Position)
		if err != nil {
			return fmt.Errorf("no list: %w", Cause(ctx, err))
		}
		if outcome == analysis.Loss {
			lost = append(lost, reached[i].name)
		}
	}
	if format == CSV {
		rows := [][]string{{"lost"}}
		for _, name := range lost {
			rows = append(rows, []string{"'" + name}) // or else a spreadsheet takes (1) or -1 for a number
		}
		return csv.NewWriter(w).WriteAll(rows)
	}
	text := bytes.NewBufferString(words.Format("The smallest lost positions, of %d that play reaches:\n", len(reached)))
	for _, name := range lost {
		fmt.Fprintln(text, " ", name)
	}
	if len(lost) == 0 {
		fmt.Fprintln(text, "  none")
	}
	_, err = text.WriteTo(w)
	return err
}

func (l LostList) reach(ctx context.Context) ([]named, error) {
	var reached []named
	seen := map[string]bool{}
	add := func(position analysis.Position) {
		name := fmt.Sprint(position)
		if !seen[name] {
			seen[name] = true
			reached = append(reached, named{position, name})
		}
	}
	for _, start := range l.Starts {
		add(start)
	}
	for i := 0; i < len(reached) && ctx.Err() == nil; i++ {
		if len(reached) > mostReached {
			return nil, fmt.Errorf("no list: play reaches more than %s positions, so start from a smaller one", words.Number(mostReached))
		}
		for _, move := range reached[i].Moves() {
			next, err := reached[i].Play(move)
			if err != nil {
				return nil, err
			}
			add(next)
		}
	}
	return reached, context.Cause(ctx)
}
