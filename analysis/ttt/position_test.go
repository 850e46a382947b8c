package ttt_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
)

func play(tb testing.TB, p ttt.Position, move analysis.Cell) ttt.Position {
	tb.Helper()
	next, err := p.Play(move)
	if err != nil {
		tb.Fatal(err)
	}
	return next.(ttt.Position)
}

// boardOf draws a position through At.
func boardOf(p ttt.Position) board {
	var cells strings.Builder
	for c := range p.Grid().Cells() {
		if side, marked := p.At(c); marked {
			cells.WriteString(p.Player(side))
		} else {
			cells.WriteByte('.')
		}
	}
	return board{p.Rules(), int(p.Grid().Rows()), int(p.Grid().Cols()), cells.String()}
}

// upToSymmetry counts the boards that no rotation or reflection maps onto each other.
func upToSymmetry(positions map[ttt.Position]bool) int {
	classes := map[string]bool{}
	for p := range positions {
		b := boardOf(p)
		least := b.cells
		for range 4 {
			b = b.turned()
			least = min(least, b.cells, b.mirrored().cells)
		}
		classes[least] = true
	}
	return len(classes)
}

// The figures are OEIS A008907 and A061526 to A061529.
func TestPublishedCountsOfClassicGame(t *testing.T) {
	positions, games := map[ttt.Position]bool{}, map[string]int{}
	var walk func(p ttt.Position)
	walk = func(p ttt.Position) {
		positions[p] = true
		switch p.Result() {
		case analysis.Draw:
			games["draw"]++
		case analysis.Loss:
			games[p.Player(p.Turn().Other())]++
		default:
			for _, move := range p.Moves() {
				walk(play(t, p, move))
			}
		}
	}
	walk(classic(3, 3, 3).position(t))
	got := [...]int{len(positions), upToSymmetry(positions), games["X"], games["O"], games["draw"]}
	if want := [...]int{5478, 765, 131184, 77904, 46080}; got != want {
		t.Errorf("positions, classes, X wins, O wins, draws = %v, want %v", got, want)
	}
}

func TestRandomGamesFollowPlainRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 400 {
		b := randomStart(random, []int{ttt.MaxWindow, ttt.MaxWalledSide}[round%2])
		p, result := b.position(t), analysis.Unknown
		for result == analysis.Unknown {
			checkLivePosition(t, p, b)
			legal := b.legal()
			i := legal[random.IntN(len(legal))]
			p, b = play(t, p, b.cell(i)), b.play(i)
			if b.lineThrough(i) {
				result = analysis.Loss
			} else if len(b.legal()) == 0 {
				result = analysis.Draw
			}
		}
		if p.Result() != result || p.Moves() != nil || b.position(t).Result() != result {
			t.Fatalf("%vresult %v with moves %v, want %v", b, p.Result(), p.Moves(), result)
		}
		line := p.WinningLine()
		if (len(line) >= b.rules.Line) != (result == analysis.Loss) || slices.ContainsFunc(line, func(c analysis.Cell) bool {
			side, marked := p.At(c)
			return !marked || side == p.Turn()
		}) {
			t.Fatalf("%vwinning line %v", b, line)
		}
	}
}

func checkLivePosition(t *testing.T, p ttt.Position, b board) {
	t.Helper()
	var moves []analysis.Cell
	for _, i := range b.legal() {
		moves = append(moves, b.cell(i))
	}
	if boardOf(p) != b || !slices.Equal(p.Moves(), moves) || p.Result() != analysis.Unknown || p.MarkCount() != b.marks() {
		t.Fatalf("%vis shown as %vwith moves %v and result %v", b, boardOf(p), p.Moves(), p.Result())
	}
	if got := boardOf(p.Cropped()); got != b.cropped() {
		t.Fatalf("%vis cropped to %v", b, got)
	}
	if again, err := ttt.New(p.Setup()); err != nil || boardOf(again) != b {
		t.Fatalf("%vcomes back from its Setup as %v%v", b, boardOf(again), err)
	}
}

func TestPlayRefusesIllegalMoves(t *testing.T) {
	live := drawn(ttt.JudgeRules(), "..... .XX.. ..... .O... .....").position(t)
	over := drawn(ttt.JudgeRules(), "XXX OO. ...").position(t)
	for _, test := range []struct {
		name     string
		position ttt.Position
		move     analysis.Cell
	}{
		{"taken", live, cell(2, 2)},
		{"cut off", live, cell(1, 2)},
		{"off the grid", live, cell(0, 0)},
		{"far away", live, cell(1<<40, 2)},
		{"game over", over, cell(3, 3)},
	} {
		if _, err := test.position.Play(test.move); !errors.Is(err, analysis.ErrIllegalMove) {
			t.Errorf("%s: error %v, want ErrIllegalMove", test.name, err)
		}
	}
}

func TestWalls(t *testing.T) {
	for picture, want := range map[string]bool{
		".XX. .... .O..":                false,
		"..... .XX.. ..... .O... .....": false,
		"... .X. ...":                   true,
		"... ... ...":                   true,
		"XX.. .... O...":                true,
	} {
		if got := drawn(ttt.JudgeRules(), picture).position(t).Walled(); got != want {
			t.Errorf("%s: Walled = %v", picture, got)
		}
	}
}

func TestNewGameHasOneFirstMove(t *testing.T) {
	rules := window(4, 6, 4)
	p, err := ttt.NewGame(rules)
	if err != nil || p.Walled() || !slices.Equal(p.Moves(), []analysis.Cell{cell(4, 6)}) {
		t.Fatalf("moves %v, walled %v, error %v", p.Moves(), p.Walled(), err)
	}
	if got := play(t, p, cell(4, 6)); got != firstMark(rules).position(t) {
		t.Errorf("the first move gives %v", boardOf(got))
	}
	for _, rules := range []ttt.Rules{window(2, 3, 3), window(3, 8, 3)} {
		if _, err := ttt.NewGame(rules); err == nil {
			t.Errorf("NewGame took %v", rules)
		}
	}
}

func TestNewNamesIllegalPositions(t *testing.T) {
	for _, test := range []struct {
		board board
		want  error
	}{
		{drawn(ttt.JudgeRules(), "XX. ... ..."), ttt.ErrCounts},
		{drawn(ttt.JudgeRules(), "O.. ... ..."), ttt.ErrCounts},
		{drawn(ttt.JudgeRules(), "X..O .... ...."), ttt.ErrTooFarApart},
		{drawn(window(3, 4, 3), "X.. ... ... O.."), ttt.ErrTooFarApart},
		{drawn(ttt.JudgeRules(), "XXX OOO ..."), ttt.ErrBothWon},
		{drawn(ttt.JudgeRules(), "XXX OO. O.."), ttt.ErrPlayAfterWin},
		{drawn(ttt.JudgeRules(), "OOO XX. XX."), ttt.ErrPlayAfterWin},
		{drawn(window(5, 5, 3), "XXX.. OO.OO XXX.. O.... ....."), ttt.ErrPlayAfterWin},
		{drawn(ttt.JudgeRules(), "XXX XOO XOO"), nil},
		{drawn(window(5, 5, 3), "XXXXX OO.OO"), nil},
	} {
		if _, err := ttt.New(test.board.setup()); !errors.Is(err, test.want) {
			t.Errorf("%verror %v, want %v", test.board, err, test.want)
		}
	}
}

func TestNewRefusesMalformedSetups(t *testing.T) {
	judge, corner := ttt.JudgeRules(), []analysis.Cell{cell(1, 1)}
	for want, setup := range map[string]ttt.Setup{
		"the window is 13x3":   {Rules: window(13, 3, 3), Rows: 3, Cols: 3},
		"is 66 cells":          {Rules: window(6, 11, 3), Rows: 6, Cols: 11},
		"8x4, but must be 8x3": {Rules: window(8, 3, 3), Rows: 8, Cols: 4},
		"7x3, but must be 8x3": {Rules: window(8, 3, 3), Rows: 7, Cols: 3},
		"the window is 0x0":    {Rows: 3, Cols: 3},
		"the line is 4":        {Rules: window(3, 5, 4), Rows: 3, Cols: 3},
		"the line is 2":        {Rules: window(3, 3, 2), Rows: 3, Cols: 3},
		"the grid is 0x3":      {Rules: judge, Cols: 3},
		"the grid is 3x65":     {Rules: judge, Rows: 3, Cols: 65},
		"4 1 is outside":       {Rules: judge, Rows: 3, Cols: 3, X: []analysis.Cell{cell(4, 1)}},
		"1 1 has two marks":    {Rules: judge, Rows: 3, Cols: 3, X: corner, O: corner},
	} {
		if _, err := ttt.New(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one with %q", err, want)
		}
	}
}

// On a board of any width, a line is seen wherever it lies, and none runs over an edge.
func TestEveryRunOnEveryWalledBoard(t *testing.T) {
	for rows := ttt.MinWindow; rows <= ttt.MaxWalledSide; rows++ {
		for cols := ttt.MinWindow; cols <= min(ttt.MaxWalledSide, ttt.MaxWalledCells/rows); cols++ {
			for _, step := range []int{1, cols - 1, cols, cols + 1} {
				// O keeps to the first two cells, so that the marks' box starts in the corner.
				for first := 2; first+2*step < rows*cols; first++ {
					b := classic(rows, cols, 3).play(first).play(0).play(first + step).play(1).play(first + 2*step)
					p := b.position(t)
					if won := b.lineThrough(first); won != (p.Result() == analysis.Loss) || won != (len(p.WinningLine()) == 3) {
						t.Fatalf("%vresult %v, line %v", b, p.Result(), p.WinningLine())
					}
				}
			}
		}
	}
}

// The editor draws an illegal board from the zero Position.
func TestZeroPosition(t *testing.T) {
	if p := (ttt.Position{}); p.WinningLine() != nil || p.Moves() != nil || p.MarkCount() != 0 {
		t.Errorf("line %v, moves %v", p.WinningLine(), p.Moves())
	}
}
