package rulegame

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
)

// board is any position, shown as tiles. One with numbers is a mappedBoard.
type board struct{ rulefile.Position }

func (board) Game() game.Game { return Game }

func (board) Quick() bool { return false }

func (board) Endless() bool { return false }

func (b board) Rulebook() game.Rulebook { return rulebook{b.Rules()} }

func (b board) Notation() string { return b.String() }

func (b board) Fault() error { return b.Err() }

func (board) Runaway() error { return nil }

func (b board) Record() (json.RawMessage, error) { return json.Marshal(b.Notation()) }

func (b board) WithTurn(side analysis.Side) analysis.Position { return b.Position.WithTurn(side) }

func (b board) MoveTo(notation string) (analysis.Cell, bool) {
	next, err := b.Rules().Parse(notation)
	if err != nil {
		return analysis.Cell{}, false
	}
	return b.Position.MoveTo(next)
}

func (b board) SameRules(other analysis.Position) bool {
	own, ok := other.(rulefile.Position)
	return ok && own.Rules().Text() == b.Rules().Text()
}

// Arguments gives a sum of several parts as one argument.
func (b board) Arguments() (arguments []game.Argument) {
	parts := b.Parts()
	if len(parts) != 1 {
		return []game.Argument{{Name: "position", Text: b.Notation()}}
	}
	for i, name := range b.Rules().Arguments() {
		arguments = append(arguments, game.Argument{Name: name, Text: parts[0][i].String()})
	}
	return arguments
}

// WithArgument also takes a whole position in any argument's place, and a tuple without its brackets or a word without its quotes.
func (b board) WithArgument(index int, text string) (analysis.Position, error) {
	parts, text := b.Parts(), strings.TrimSpace(text)
	if len(parts) != 1 || strings.HasPrefix(text, "split") {
		return b.Rulebook().Parse(text)
	}
	arguments := slices.Clone(parts[0])
	typed, err := rulefile.ParseArguments(text)
	_, wasTuple := arguments[index].Items()
	_, wasWord := arguments[index].Text()
	switch {
	case wasWord && !strings.ContainsAny(text, `"'`):
		arguments[index] = rulefile.Text(text)
	case wasTuple && !strings.ContainsAny(text, "(["):
		typed, err = rulefile.ParseArguments(strings.Join(strings.Fields(strings.ReplaceAll(text, ",", " ")), ", "))
		if err != nil {
			return nil, err
		}
		arguments[index] = rulefile.Tuple(typed...)
	case err != nil:
		return nil, err
	case len(typed) == 1:
		arguments[index] = typed[0]
	default:
		arguments = typed
	}
	return b.at(arguments)
}

func (b board) at(arguments []rulefile.Argument) (analysis.Position, error) {
	position, err := b.Rules().At(arguments...)
	if err != nil {
		return nil, err
	}
	return position, nil
}

func (b board) Edit(game.Draft, game.Stroke, analysis.Cell) (analysis.Position, game.Draft, bool) {
	return b.Position, nil, false
}

func (b board) Posed() (analysis.Position, analysis.Cell) {
	return b.Fresh(), analysis.Cell{Row: 1, Col: 1}
}

func (b board) Fresh() analysis.Position { return b.WithTurn(analysis.First) }

// Random plays a few moves from the rules' own start, as only play is sure to keep whatever the rules assume of a position.
func (b board) Random(random *rand.Rand, ease int) analysis.Position {
	at := b.Position
	if start, err := b.Rulebook().Start(context.Background()); err == nil {
		at = start.(rulefile.Position)
	}
	for range random.IntN(4 + ease) {
		moves := at.Moves()
		if len(moves) > 0 {
			at = board{at}.after(moves[random.IntN(len(moves))])
		}
	}
	return at.WithTurn(analysis.First)
}

func (b board) Grundy(ctx context.Context, solver chart.Solver) (int64, error) {
	value, err := solver.(Solver).Grundy(ctx, b.Position)
	if err != nil {
		return 0, mapError{err}
	}
	return value, nil
}

func (b board) MoveToGrundy(ctx context.Context, solver chart.Solver, wanted int64) (analysis.Cell, error) {
	move, _, err := solver.(Solver).MoveToGrundy(ctx, b.Position, wanted) // a lower value is always found
	return move, err
}

// after is for a legal move. Any other leaves the position as it is.
func (b board) after(move analysis.Cell) rulefile.Position {
	next, err := b.After(move)
	if err != nil {
		return b.Position
	}
	return next
}

func (b board) Diagram(view game.View) draw.Diagram { return b.Tiles(view) }

func (board) CellOf(analysis.Cell) (analysis.Cell, bool) { return analysis.Cell{}, false }

func (board) MoveOnto(analysis.Cell) analysis.Cell { return analysis.Cell{} }

func (b board) Tiles(view game.View) draw.Paged {
	view.ForMover = false // which is a choice for maps
	t := tiles{View: view, board: b, moves: b.Moves(), whole: true}
	if view.Start != nil {
		t.slots = len(view.Start.Moves())
	}
	return t
}
