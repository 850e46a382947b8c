package stress

import (
	"context"
	"slices"

	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/judge"
)

// chooseTests puts the strong set before the rest, as its tests are likelier to fail.
func chooseTests(ctx context.Context, solver game.Solver, config Config) ([]judge.Test, error) {
	if len(config.Tests) > 0 {
		return config.Tests, nil
	}
	strong, err := judge.MakeTests(ctx, solver, config.Problem, judge.Strong, config.Seed)
	if err != nil {
		return nil, err
	}
	rest, err := judge.MakeTests(ctx, solver, config.Problem, judge.Rest, config.Seed)
	rest = slices.DeleteFunc(rest, func(test judge.Test) bool {
		return slices.ContainsFunc(strong, func(known judge.Test) bool {
			return known.Input == test.Input && slices.Equal(known.Positions, test.Positions)
		})
	})
	return slices.Concat(strong, rest), err
}

// failedFirst is the order of one run. The trial must not follow it, as a program that crashes shows no channels.
func failedFirst(tests []judge.Test, config Config) []judge.Test {
	// A failure may have been shrunk, but it keeps the name of its test.
	failed := map[string]bool{}
	for _, test := range config.Earlier {
		failed[test.Name] = test.Input != "" || len(test.Positions) > 0 && config.Problem.Covers(test.Positions[0])
	}
	first := slices.DeleteFunc(slices.Clone(tests), func(test judge.Test) bool { return !failed[test.Name] })
	others := slices.DeleteFunc(slices.Clone(tests), func(test judge.Test) bool { return failed[test.Name] })
	return append(first, others...)
}
