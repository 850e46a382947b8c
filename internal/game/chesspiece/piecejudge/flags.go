package piecejudge

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chesspiece"
	"github.com/plyscope/plyscope/internal/game/question"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/number"
)

type flags struct {
	pflag.FlagSet
	k, moves string
	misere   bool
}

// NewFlags returns --piece and --misere.
func NewFlags() judge.RuleFlags { return new(flags).withPiece() }

// NewTableFlags also has --k, which the other commands read from their input.
func NewTableFlags() judge.TableFlags {
	f := &flags{}
	f.StringVar(&f.k, "k", "", "the piece of Codeforces 36D, whose diagonal move is `K` long")
	return f.withPiece()
}

func (f *flags) withPiece() *flags {
	f.StringVar(&f.moves, "piece", "", "the piece's `MOVES`, such as '0,1* 1,0* 2,1', or king, rook, queen, knight or wide-knight")
	f.BoolVar(&f.misere, "misere", false, "whoever cannot move the piece wins")
	f.Lookup("piece").Annotations = map[string][]string{judge.Choices: custom.Presets()}
	return f
}

func (*flags) Game() game.Game { return chesspiece.Game }

// piece is zero without --piece.
func (f *flags) piece() (custom.Piece, error) {
	if !f.Changed("piece") {
		return custom.Piece{}, nil
	}
	mover, err := custom.ParsePiece(f.moves)
	if err != nil {
		return mover, fmt.Errorf("--piece: %w", err)
	}
	return custom.NewPiece(mover.Steps(), f.misere || mover.Misere())
}

func (f *flags) Problem() (judge.Problem, error) {
	if f.misere && !f.Changed("piece") {
		return nil, errors.New("--misere needs --piece")
	}
	mover, err := f.piece()
	return problem{Piece: mover}, err
}

func (f *flags) Configure(options *importexport.Options) (err error) {
	options.Piece, err = f.piece()
	return err
}

// Amend applies a lone --misere to the pieces that the files name themselves.
func (f *flags) Amend(input importexport.Input) error {
	if !f.misere || f.Changed("piece") {
		return nil
	}
	var unnamed interface{ LacksPiece() }
	hasNoPiece := func(c importexport.Case) bool { return chesspiece.RulesOf(c.Position).Piece.IsZero() }
	if errors.As(input.Err(), &unnamed) || slices.ContainsFunc(input.Cases, hasNoPiece) {
		return errors.New(`--misere needs a piece: add --piece, or start the file with a line such as "# piece queen"`)
	}
	var from, to custom.Piece
	for i, c := range input.Cases {
		// What was valid when it was read stays valid.
		b := boardOf(c.Position)
		if b.Piece != from {
			from = b.Piece
			to, _ = custom.NewPiece(from.Steps(), true)
		}
		input.Cases[i].Position, _ = custom.New(to, b.n, b.m)
	}
	return nil
}

func (f *flags) Board(n, m int64) (analysis.Position, error) {
	mover, err := f.piece()
	k, badK := number.Parse(f.k)
	switch {
	case err != nil:
		return nil, err
	case f.Changed("k") == f.Changed("piece"):
		return nil, errors.New("a table needs either --k or --piece or --rules, and only one")
	case f.Changed("k") && f.misere:
		return nil, errors.New("--misere needs --piece in place of --k, such as --piece '0,1 1,0 2,2' for k = 2")
	case f.Changed("k") && badK != nil:
		return nil, fmt.Errorf("--k: %w", badK)
	}
	return board{n, m, chesspiece.Rules{K: k, Piece: mover}}.position()
}

func (f *flags) Question() (question.Question, error) {
	ask := func(position analysis.Position) question.Question {
		return chesspiece.Game.Board(position).(game.Mapped).Question()
	}
	switch {
	case f.Changed("k") && f.Changed("piece"):
		return question.Question{}, errors.New("--k is for the piece of Codeforces 36D, and cannot go with --piece")
	case f.Changed("k") || f.Changed("piece"):
		start, err := f.Board(1, 1)
		if err != nil {
			return question.Question{}, err
		}
		return ask(start), nil
	case f.misere:
		return question.Question{}, errors.New("--misere needs --piece")
	}
	everyK := ask(chesspiece.Rules{K: 1}.Sample())
	everyK.Fixed = nil
	return everyK, nil
}
