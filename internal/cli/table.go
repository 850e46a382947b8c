package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/batch"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/number"
	"github.com/plyscope/plyscope/internal/words"
)

type tableFlags struct {
	workFlags
	rules        judge.TableFlags
	script       scriptFlag
	at, n, m     string
	show, format string
}

func newTableCommand() *cobra.Command {
	f := tableFlags{rules: games.NewTableFlags()}
	command := &cobra.Command{
		Use:   "table (--k K | --piece MOVES | --rules FILE)",
		Short: "Print a game's table of signs, Grundy values or plies",
		Long: `Print a dp table for the chess piece: a row for each n and a column for each m, with
the value of that board for the player to move. It may have up to 4,000,000 cells.

-n and -m each take a count, such as 20 for 1 to 20, or a range, such as 1e9..1e9+20.

With --rules, they are the game's first two integer arguments, and --at fixes the others.
One argument gives a row and its period. A game of lists or strings gets a list of its
-n smallest lost positions, of those that play reaches from --at or from small inputs.`,
		Example: `  plyjudge table --k 2
  plyjudge table --piece queen -n 30 -m 30 --show grundy -o queen.csv
  plyjudge table --piece knight --misere -n 1e9..1e9+20 -m 1e9..1e9+20
  plyjudge table --rules game.star -n 0..30 -m 0..30 --at 2`,
		Args: cobra.NoArgs,
		RunE: f.run,
	}
	flags := command.Flags()
	addFlags(command, f.rules)
	f.script.register(command)
	flags.StringVar(&f.at, "at", "", "with --rules, a position, or the `ARGUMENTS` that follow the first two")
	flags.StringVarP(&f.n, "rows", "n", "20", "the values of n, as a count or a `RANGE`")
	flags.StringVarP(&f.m, "columns", "m", "20", "the values of m, as a count or a `RANGE`")
	flags.StringVar(&f.show, "show", "signs", "the `VALUES` to show: signs, grundy or plies")
	flags.StringVar(&f.format, "format", "", "`FORMAT` of the table: text or csv (default: by the suffix of -o, or text)")
	f.register(command)
	completeWith(command, "show", []string{"signs", "grundy", "plies"})
	completeWith(command, "format", []string{"text", "csv"})
	return command
}

func (f *tableFlags) run(command *cobra.Command, _ []string) error {
	n, badN := parseSpan("-n", f.n)
	m, badM := parseSpan("-m", f.m)
	if err := cmp.Or(badN, badM, f.validate()); err != nil {
		return err
	}
	layer := map[string]draw.Layer{"signs": draw.OutcomeLayer, "grundy": draw.GrundyLayer, "plies": draw.PliesLayer}[strings.ToLower(f.show)]
	format := cmp.Or(batch.Format(strings.ToLower(f.format)), batch.Text.ForName(f.output))
	switch {
	case layer == "":
		return usageError("--show is %q, but must be one of signs, grundy, plies", f.show)
	case format != batch.Text && format != batch.CSV:
		return usageError("the format is %q, but a table's --format must be text or csv", format)
	}
	starts, err := f.starts(command, n, m)
	if err != nil {
		return err
	}
	table, err := tableOf(command, starts, layer, n, m)
	if err != nil {
		return err
	}
	solver := games.NewSolver(f.limits)
	return f.produce(command, solver, func(ctx context.Context, w io.Writer, _ func(batch.Progress)) error {
		err := table.Write(ctx, w, solver, format)
		if errors.Is(err, chart.ErrNoGrundy) {
			return usageError("--show is grundy, but %w", errors.Unwrap(err))
		}
		return err
	})
}

// starts gives a board of the table, or the positions that a list starts from.
func (f *tableFlags) starts(command *cobra.Command, n, m span) ([]analysis.Position, error) {
	script, err := f.script.load(command)
	if err != nil {
		return nil, err
	}
	if script != nil {
		ctx, stop := withTimeout(command.Context(), f.timeout)
		defer stop()
		starts, err := script.Starts(ctx, f.at, analysis.Around(analysis.Cell{Row: n.first, Col: m.first}, analysis.Cell{Row: n.last, Col: m.last}))
		if errors.Is(err, judge.ErrAt) {
			return nil, argumentError{err}
		}
		return starts, batch.Cause(ctx, err)
	}
	if min(n.first, m.first) < 1 || max(n.last, m.last) > judge.MaxSide {
		return nil, usageError("a piece's -n and -m must be from 1 to 10^12")
	}
	board, err := f.rules.Board(n.last, m.last)
	if err != nil {
		return nil, argumentError{err}
	}
	return []analysis.Position{board}, nil
}

// tableWriter is a batch.Table or a batch.LostList.
type tableWriter interface {
	Write(context.Context, io.Writer, games.Solver, batch.Format) error
}

func tableOf(command *cobra.Command, starts []analysis.Position, layer draw.Layer, n, m span) (tableWriter, error) {
	const stripLength = 60 // enough to show a short period three times
	board, mapped := games.Of(starts[0]).(game.Mapped)
	if !mapped {
		if other := firstGiven(command, "columns", "show"); other != "" {
			return nil, usageError("--%s does not apply to a game with no integer argument, which gets a list of lost positions", other)
		}
		return batch.LostList{Starts: starts, Count: int(min(n.count(), batch.MaxTableCells))}, nil
	}
	if board.Slice().IsStrip() {
		if command.Flags().Changed("columns") {
			return nil, usageError("-m does not apply to a game with one integer argument")
		}
		m = span{}
		if !command.Flags().Changed("rows") {
			n.last = stripLength
		}
	}
	if n.count() > batch.MaxTableCells/m.count() {
		return nil, usageError("%s", words.Format("-n and -m make a table of %d × %d, but the limit is %d cells; for large boards, give ranges such as 1e9..1e9+20",
			n.count(), m.count(), batch.MaxTableCells))
	}
	return batch.Table{Board: starts[0], Layer: layer, Cells: board.Slice().Cells(n.first, m.first, n.last, m.last)}, nil
}

// span is the numbers from first to last.
type span struct{ first, last int64 }

func (s span) count() int64 { return s.last - s.first + 1 }

func parseSpan(flag, text string) (span, error) {
	from, to, isRange := strings.Cut(text, "..")
	if !isRange {
		from, to = "1", text
	}
	first, badFirst := number.Parse(from)
	last, badLast := number.Parse(to)
	if err := cmp.Or(badFirst, badLast); err != nil {
		return span{}, usageError("%s must be a count such as 20 or a range such as 1e9..1e9+20: %w", flag, err)
	}
	const farthest = 1e18
	if first < -farthest || first > last || last > farthest {
		return span{}, usageError("%s is %q, but its numbers must ascend, and be no larger than 10^18", flag, text)
	}
	return span{first, last}, nil
}
