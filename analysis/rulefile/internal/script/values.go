package script

import (
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/plyscope/plyscope/analysis"
)

// Outcome is WIN, LOSS or DRAW.
type Outcome analysis.Outcome

func (o Outcome) String() string { return strings.ToUpper(analysis.Outcome(o).String()) }

// Type names the type in errors.
func (Outcome) Type() string { return "outcome" }

// Freeze has nothing to do.
func (Outcome) Freeze() {}

// Truth holds for each, as it does not for None.
func (Outcome) Truth() starlark.Bool { return true }

// Hash lets outcomes be a dict's keys.
func (o Outcome) Hash() (uint32, error) { return uint32(o), nil }

// split is an option that leaves any number of positions.
type split struct{ parts starlark.Tuple }

func (*split) String() string       { return "split(...)" }
func (*split) Type() string         { return "split" }
func (*split) Truth() starlark.Bool { return true }
func (s *split) Freeze()            { s.parts.Freeze() }

func (s *split) Hash() (uint32, error) { return s.parts.Hash() }

// CompareSameType compares the parts, so that a set or a search finds an equal split.
func (s *split) CompareSameType(op syntax.Token, other starlark.Value, depth int) (bool, error) {
	return s.parts.CompareSameType(op, other.(*split).parts, depth)
}

// Held lets the sandbox weigh the parts.
func (s *split) Held() []starlark.Value { return s.parts }

// Split is the option split(parts...).
func Split(parts starlark.Tuple) starlark.Value { return &split{parts} }
