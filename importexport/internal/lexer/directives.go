package lexer

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/internal/number"
)

const (
	// misere is the pattern of that word, even where its accent was not decoded.
	misere = `(?i)mis[eè\x{FFFD}]+re`
	// firstWord leads up to a line's first letter or digit.
	firstWord = `^[^\pL\pN]*`
)

var (
	pieceStart  = regexp.MustCompile(firstWord + `(?i)pieces?[\s:=,;"]*`)
	misereWord  = regexp.MustCompile(misere)
	misereStart = regexp.MustCompile(firstWord + misere)
	// A title is skipped with a notice, so it is taken for rules only if it says no more than this.
	misereAlone = regexp.MustCompile(firstWord + misere + `\W*(?:play|game|rules|version|yes|true|on|1)?\W*$`)
)

// Piece reads the piece on a "# piece" line.
func (t Token) Piece() (custom.Piece, error) {
	start := pieceStart.FindString(t.Text)
	moves, comment, _ := strings.Cut(strings.ReplaceAll(t.Text[len(start):], "//", "#"), "#")
	moves = strings.Trim(strings.ReplaceAll(moves, `"`, " "), " \t,;'") // a spreadsheet adds quotes and blank cells
	if start == "" || misereWord.ReplaceAllString(moves, "") == "" {
		return custom.Piece{}, fmt.Errorf(`a piece is written on one line with its moves, like "# piece 0,1* 1,0* misere", and not %.40q`, t.Text)
	}
	mover, err := custom.ParsePiece(moves)
	if err == nil && !mover.Misere() && misereWord.MatchString(comment) {
		err = errors.New(`the comment on this line mentions misère, but the piece does not: put "misere" just after its moves, or take the word out`)
	}
	return mover, err
}

// namesPiece reports whether the current line is a piece's, or misère play on a line of its own. It notes a stray.
func (l *Lexer) namesPiece() bool {
	line := l.next.Text
	if !strings.ContainsAny(line, "eE") {
		return false // spares rows the patterns
	}
	if !pieceStart.MatchString(line) {
		return misereStart.MatchString(line) && (isComment(line) || misereAlone.MatchString(line))
	}
	if mover, _ := l.next.Piece(); !mover.IsZero() {
		return true
	}
	stray := l.next
	l.FirstStray, l.IdleStray = cmp.Or(l.FirstStray, &stray), cmp.Or(l.IdleStray, &stray)
	return false
}

var (
	rulesLine   = regexp.MustCompile(`(?i)^[#/\s]*window[\s:=]*(.+?)[\s,;]*line[\s:=]*([^\s,;]+)[\s,;]*((#|//).*)?$`)
	windowStart = regexp.MustCompile(`(?i)^[#/\s]*window\W*\d+\W*([x×х\d]|line|$)`)
	windowWord  = regexp.MustCompile(`^[#/\s\x{FFFD}]*(?i:window)(\PL|$)`)
	sizeAndLine = regexp.MustCompile(`(?i)\d\s*[x×\x{FFFD}]\s*\d.*\bline\W*\d\b|\bline\W*\d\b.*\d\s*[x×\x{FFFD}]\s*\d`)
	lineOfText  = regexp.MustCompile(`(?i)\b(from|at|on|in|see) line\b|\bline\W*\d+ of\b`)
)

// namesRules also takes rules that are not well formed, since to ignore them would give wrong answers.
func namesRules(text string) bool {
	const longest = 1000
	text = text[:min(len(text), longest)]
	if isComment(text) && windowWord.MatchString(text) {
		return true
	}
	return strings.ContainsAny(text, "nN") && hasValue(text) &&
		(windowStart.MatchString(text) || sizeAndLine.MatchString(text) && !lineOfText.MatchString(text))
}

// Rules reads the rules on a "# window" line.
func (t Token) Rules() (ttt.Rules, error) {
	parts := rulesLine.FindStringSubmatch(t.Text)
	if parts == nil {
		return ttt.Rules{}, fmt.Errorf(`rules are written like "# window 5x5 line 4", and not %.40q`, t.Text)
	}
	rows, cols, windowErr := number.ParsePair(parts[1])
	length, lineErr := number.Parse(parts[2])
	rules := ttt.Rules{Rows: narrow(rows), Cols: narrow(cols), Line: narrow(length)}
	return rules, cmp.Or(windowErr, lineErr, rules.ValidateWalled())
}

// narrow converts a number without wrapping round where an int has 32 bits.
func narrow(n int64) int { return int(min(max(n, -1<<31), 1<<31-1)) }
