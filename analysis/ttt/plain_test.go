package ttt_test

import (
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
)

// board is the game written as plainly as possible, to check the package against.
// It shares no logic with it. Its cells are a grid of '.', 'X' and 'O', row by row.
type board struct {
	rules      ttt.Rules
	rows, cols int
	cells      string
}

func emptyBoard(rules ttt.Rules, rows, cols int) board {
	return board{rules, rows, cols, strings.Repeat(".", rows*cols)}
}

// firstMark is the endless board after its first mark.
func firstMark(rules ttt.Rules) board {
	b := emptyBoard(rules, 2*rules.Rows-1, 2*rules.Cols-1)
	return b.play(len(b.cells) / 2)
}

// drawn reads a grid whose rows are separated by white space.
func drawn(rules ttt.Rules, picture string) board {
	rows := strings.Fields(picture)
	return board{rules, len(rows), len(rows[0]), strings.Join(rows, "")}
}

func (b board) String() string {
	text := b.rules.String()
	for row := range slices.Chunk([]byte(b.cells), b.cols) {
		text += "\n" + string(row)
	}
	return text + "\n"
}

func (b board) cell(i int) analysis.Cell {
	return analysis.Cell{Row: int64(i/b.cols + 1), Col: int64(i%b.cols + 1)}
}

func (b board) play(i int) board {
	mark := "X"
	if strings.Count(b.cells, "X") > strings.Count(b.cells, "O") {
		mark = "O"
	}
	b.cells = b.cells[:i] + mark + b.cells[i+1:]
	return b
}

// area returns the first and last row and column that share a window with every mark.
func (b board) area() (top, bottom, left, right int) {
	bottom, right = b.rows-1, b.cols-1
	for i := range len(b.cells) {
		if b.cells[i] != '.' {
			top, bottom = max(top, i/b.cols-b.rules.Rows+1), min(bottom, i/b.cols+b.rules.Rows-1)
			left, right = max(left, i%b.cols-b.rules.Cols+1), min(right, i%b.cols+b.rules.Cols-1)
		}
	}
	return top, bottom, left, right
}

// legal lists the empty cells of the area, whether or not somebody has won.
func (b board) legal() []int {
	var moves []int
	top, bottom, left, right := b.area()
	for row := top; row <= bottom; row++ {
		for i := row*b.cols + left; i <= row*b.cols+right; i++ {
			if b.cells[i] == '.' {
				moves = append(moves, i)
			}
		}
	}
	return moves
}

func (b board) cropped() board {
	top, bottom, left, right := b.area()
	var cells strings.Builder
	for row := top; row <= bottom; row++ {
		cells.WriteString(b.cells[row*b.cols+left : row*b.cols+right+1])
	}
	return board{b.rules, bottom - top + 1, right - left + 1, cells.String()}
}

// lineThrough reports whether the mark on cell i is part of a line.
func (b board) lineThrough(i int) bool {
	for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		run := 0
		for k := 1 - b.rules.Line; k < b.rules.Line; k++ {
			row, col := i/b.cols+k*d[0], i%b.cols+k*d[1]
			if row < 0 || row >= b.rows || col < 0 || col >= b.cols || b.cells[row*b.cols+col] != b.cells[i] {
				run = 0
			} else if run++; run == b.rules.Line {
				return true
			}
		}
	}
	return false
}

// turned returns the board rotated by a quarter, rules included.
func (b board) turned() board { return b.transposed().mirrored() }

func (b board) transposed() board {
	cells := make([]byte, len(b.cells))
	for i := range cells {
		cells[i%b.cols*b.rows+i/b.cols] = b.cells[i]
	}
	return board{ttt.Rules{Rows: b.rules.Cols, Cols: b.rules.Rows, Line: b.rules.Line}, b.cols, b.rows, string(cells)}
}

func (b board) mirrored() board {
	cells := []byte(b.cells)
	for row := range slices.Chunk(cells, b.cols) {
		slices.Reverse(row)
	}
	b.cells = string(cells)
	return b
}

// minimax remembers the score of each position for the side to move: horizon less
// the plies for a win, 0 for a draw, and the plies less horizon for a loss.
type minimax map[board]int

const horizon = 100

func (m minimax) scoreMove(b board, i int) int {
	after := b.play(i)
	if after.lineThrough(i) {
		return horizon - 1
	}
	switch reply := m.score(after.cropped()); {
	case reply > 0:
		return 1 - reply
	case reply < 0:
		return -1 - reply
	default:
		return 0
	}
}

func (m minimax) score(b board) int {
	best, known := m[b]
	if known {
		return best
	}
	moves := b.legal()
	if slices.ContainsFunc(moves, func(i int) bool { return b.play(i).lineThrough(i) }) {
		return horizon - 1
	}
	for k, i := range moves {
		if score := m.scoreMove(b, i); k == 0 || score > best {
			best = score
		}
	}
	m[b] = best
	return best
}

// moves returns every legal move with its value, in reading order.
func (m minimax) moves(b board) []analysis.Move {
	var moves []analysis.Move
	for _, i := range b.legal() {
		value := analysis.Value{Outcome: analysis.Draw}
		if score := m.scoreMove(b, i); score > 0 {
			value = analysis.Value{Outcome: analysis.Win, Plies: int64(horizon - score)}
		} else if score < 0 {
			value = analysis.Value{Outcome: analysis.Loss, Plies: int64(horizon + score)}
		}
		moves = append(moves, analysis.Move{Cell: b.cell(i), Value: value})
	}
	return moves
}
