package importexport

import (
	"slices"

	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/importexport/internal/lexer"
)

const (
	// maxBoardLines allows for a rule above and below every row.
	maxBoardLines = 2*ttt.MaxGrid + 1
	// minBareSide is the least height and width of a board with no "N M" line.
	// Anything less is more likely a piece of something else.
	minBareSide = 3
	addHeader   = `put the line "N M" above the board`
)

// readBoard reads the rows after "N M".
func (p *parser) readBoard(head header) *Error {
	for i, size := range [...]lexer.Token{head.first, head.second} {
		if size.Value < 1 || size.Value > ttt.MaxGrid {
			return p.errorIn(size, "the board has %d %s, but must have from 1 to %d", size.Value, [...]string{"rows", "columns"}[i], ttt.MaxGrid)
		}
	}
	height, width := int(head.first.Value), int(head.second.Value)
	lines := p.takeRows(lexer.Divider)
	rows, fits := lines.fit(height, width)
	if !fits {
		kept := lines.withoutRules(width)
		if rows, fits = kept.fit(height, width); !fits {
			return p.misfit(head, kept)
		}
		for _, line := range lines {
			if line.Cells.Width() == width && !slices.Contains(kept, line) {
				p.notice(line.Line, "skipped %q as a rule: the board has its %s without it", line.Text, count(height, "row"))
			}
		}
	}
	if err := p.checkBelow(width); err != nil {
		return err
	}
	return p.addBoard(head.first, rows)
}

// takeRows takes lines of cells until a gap wider than the one given, or until there
// are too many. The next call overwrites them.
func (p *parser) takeRows(gap lexer.Gap) boardLines {
	p.lines = append(p.lines[:0], p.token)
	for p.advance(); p.token.Kind == lexer.Row && p.token.Gap <= gap && len(p.lines) <= maxBoardLines; p.advance() {
		p.lines = append(p.lines, p.token)
	}
	return p.lines
}

// misfit says how lines disagree with their "N M".
func (p *parser) misfit(head header, lines boardLines) *Error {
	height, width := int(head.first.Value), int(head.second.Value)
	if next := p.token; next.Kind == lexer.Broken && (next.Gap == lexer.SameLine || len(lines) < height) ||
		next.Kind == lexer.Title && next.MightBeRow(width) {
		return p.fault(next, true)
	}
	rows := lines.rows(width)
	if len(lines) == 1 && len(rows[0]) > width {
		return p.errorAt(lines[0].Line, "this line is not %s of %s", count(height, "row"), count(width, "cell"))
	}
	for i, row := range rows[:min(height, len(rows))] {
		if len(row) != width {
			return p.errorAt(lines[i].Line, `row %d has %s, but "%d %d" announces %d`, i+1, count(len(row), "cell"), height, width, width)
		}
	}
	if len(rows) > height {
		return p.errorAt(lines[height].Line, `this is row %d, but "%d %d" announces %s`, height+1, height, width, count(height, "row"))
	}
	if next := p.token; next.Kind == lexer.Title && next.Gap != lexer.Divider && p.peek().Kind == lexer.Row {
		return p.errorIn(next, "expected row %d of %d, but found %.40q", len(rows)+1, height, next.Text)
	}
	return p.errorIn(head.first, `"%d %d" announces %s, but the board below it has %d`, height, width, count(height, "row"), len(rows))
}

// checkBelow makes sure that the line under a board is not a mistyped row of it.
func (p *parser) checkBelow(width int) *Error {
	next := p.token
	if next.Gap <= lexer.NextLine && (next.Kind == lexer.Title || next.Kind == lexer.Broken) && next.MightBeRow(width) {
		return p.fault(next, true)
	}
	return nil
}

// readBareBoards reads boards with no "N M" line. Blank lines split them, unless
// no part is tall enough for a board: then they are one board, double-spaced.
func (p *parser) readBareBoards() *Error {
	above := p.title
	var loose boardLines
	read := false
	for first := true; p.token.Kind == lexer.Row && len(loose) <= maxBoardLines; first = false {
		if !first {
			above = lexer.Token{}
		}
		lines := p.takeRows(lexer.NextLine).spread()
		switch {
		case len(lines) < minBareSide:
			loose = append(loose, lines...)
		case !loose.areRulesFor(lines):
			return p.errorAt(loose[0].Line, "cannot tell which board this row belongs to: "+addHeader)
		default:
			if err := p.addBareBoard(above, lines); err != nil {
				return err
			}
			loose, read = nil, true
		}
	}
	switch {
	case len(loose) == 0 || loose.onlyDashes() && (read || len(loose) < minBareSide):
		return nil
	case read:
		return p.errorAt(loose[0].Line, "cannot tell which board this row belongs to: "+addHeader)
	default:
		return p.addBareBoard(p.title, loose)
	}
}

func (p *parser) addBareBoard(above lexer.Token, all boardLines) *Error {
	width := all.width()
	if above.Kind == lexer.Title && above.Line == all[0].Line-1 && above.MightBeRow(width) {
		return p.fault(above, true)
	}
	if err := p.checkBelow(width); err != nil {
		return err
	}
	if p.token.Kind == lexer.Broken && p.token.Gap <= lexer.NextLine {
		return p.fault(p.token, true)
	}
	if doubt := all.doubtful(width); doubt.Line > 0 {
		return p.errorAt(doubt.Line, "cannot tell how %.40q fits into the board: "+addHeader, doubt.Text)
	}
	lines := all.withoutRules(width)
	rows := lines.rows(0)
	for i, row := range rows {
		if len(row) != len(rows[0]) {
			return p.errorAt(lines[i].Line, "row %d has %s, but row 1 has %d", i+1, count(len(row), "cell"), len(rows[0]))
		}
	}
	start := lines[0]
	switch height, width := len(rows), len(rows[0]); {
	case max(height, width) > ttt.MaxGrid:
		return p.errorAt(start.Line, "the board is larger than %dx%[1]d, which is the limit", ttt.MaxGrid)
	case min(height, width) < minBareSide:
		return p.errorAt(start.Line, "%s of %s is too little to be sure of: "+addHeader, count(height, "row"), count(width, "cell"))
	default:
		p.notice(start.Line, `there is no "N M" line, so this was read as %d rows of %d cells`, height, width)
	}
	start.Heading = all[0].Heading
	return p.addBoard(start, rows)
}

// addBoard adds the position that rows in the judge's characters show.
func (p *parser) addBoard(start lexer.Token, rows []string) *Error {
	shared, err := p.boards.position(p.rules, rows)
	if err != nil {
		return p.errorAt(start.Line, "%w", err)
	}
	position, _ := shared.(ttt.Position)
	switch area := position.Area(); {
	case position.MarkCount() == 0:
		p.notice(start.Line, "the grid is empty, so its edges are walls")
	case position.Walled():
		p.notice(start.Line, "the grid is smaller than its marks allow, so its edges are walls")
	case area != position.Grid():
		p.notice(start.Line, "the grid is larger than the valid area: only rows %d to %d and columns %d to %d can be played",
			area.Min.Row, area.Max.Row, area.Min.Col, area.Max.Col)
	}
	p.sample.noteGrid(start.Heading)
	p.title, p.idleRules = lexer.Token{}, 0
	return p.add(start.Line, shared)
}
