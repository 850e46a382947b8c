package importexport

import (
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport/internal/lexer"
)

// sample is the last input of a text: a chess-piece file, or tic-tac-toe boards under one heading.
type sample struct {
	pieceBoards int64
	grids       int
	heading     string
}

// noteGrid adds a tic-tac-toe board, under its heading if it has one.
func (s *sample) noteGrid(heading string) {
	if s.grids == 0 || strings.TrimSpace(heading) != "" {
		s.heading = heading
	}
	s.pieceBoards, s.grids = 0, s.grids+1
}

// skipOutput passes over the output of the sample just read, if that is what comes next.
func (p *parser) skipOutput() bool {
	start := p.token
	switch {
	case p.sample.pieceBoards > 0 && p.skipSigns():
	case p.sample.grids > 0 && p.skipMoves():
	default:
		return false
	}
	p.notice(start.Line, "skipped the sample's output, which starts here")
	p.sample, p.title = sample{}, lexer.Token{}
	return true
}

// skipSigns needs no heading: a + or - is never the chess piece's data.
func (p *parser) skipSigns() bool {
	ahead, token := p.lexer, p.token
	var signs int64
	for ; token.Kind != lexer.End && token.Kind != lexer.Number && lexer.IsSigns(token.Text); token = ahead.Next() {
		signs += int64(len([]rune(strings.Join(strings.Fields(token.Text), ""))))
	}
	if signs == 0 || signs != p.sample.pieceBoards && lexer.TopicOf(p.token.Heading) != lexer.Output {
		p.sample = sample{}
		return false
	}
	p.lexer, p.token = ahead, token
	return true
}

// skipMoves needs a heading, because a move looks like the first line of a board that was cut off.
func (p *parser) skipMoves() bool {
	if p.token.Kind != lexer.Number || p.token.Gap != lexer.Divider {
		return false
	}
	ahead, token := p.lexer, p.token
	var numbers []int64
	for len(numbers) < 2*p.sample.grids && token.Kind == lexer.Number {
		numbers, token = append(numbers, token.Value), ahead.Next()
		if token.Gap == lexer.Divider {
			break
		}
	}
	headsBoard := token.Kind == lexer.Row && (!token.Cells.OnlyDashes || token.Gap == lexer.NextLine)
	if len(numbers)%2 == 1 || headsBoard || token.Gap == lexer.SameLine || !p.areOutput(numbers) {
		return false
	}
	p.lexer, p.token = ahead, token
	return true
}

// areOutput judges the numbers that start at the current token. A heading in a language
// that the lexer does not know will do if it differs from the input's, and nothing else speaks against it.
func (p *parser) areOutput(numbers []int64) bool {
	mightBeInput := numbers[0] > 0 && p.countNumbers().numbers >= 2*numbers[0]+2
	switch lexer.TopicOf(p.token.Heading) {
	case lexer.Output:
		return !mightBeInput || p.areLegalMoves(numbers)
	case lexer.Neither:
		input, output := letters(p.sample.heading), letters(p.token.Heading)
		return input != "" && output != "" && input != output && !mightBeInput && p.areLegalMoves(numbers)
	default:
		return false
	}
}

// areLegalMoves reports whether numbers are a move for each of the last boards.
func (p *parser) areLegalMoves(numbers []int64) bool {
	for i, board := range p.cases[len(p.cases)-len(numbers)/2:] {
		if _, err := board.Position.Play(analysis.Cell{Row: numbers[2*i], Col: numbers[2*i+1]}); err != nil {
			return false
		}
	}
	return true
}

// letters leaves out what makes "Test 1" differ from "Test 2".
func letters(heading string) string {
	return strings.Map(func(r rune) rune {
		if r < 'A' || r == '`' {
			return -1
		}
		return r
	}, heading)
}
