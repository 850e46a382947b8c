// Package worksheet lays out solved cases as one HTML page to print: blank diagrams, and then their key.
package worksheet

import (
	"cmp"
	_ "embed" // for the template
	"errors"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/words"
)

//go:embed page.html
var layout string

// Solution is what is proved about the start of a case. An illegal board needs only Look.
type Solution struct {
	analysis.Annotations
	// Line is as much as is known of the best line.
	Line []analysis.Cell
	// Gap is why some values are missing, if they are.
	Gap  error
	Look chart.Look
	// Outcome proves that of a position in the case's variations, or is Unknown.
	Outcome func(analysis.Position) analysis.Outcome
}

// Page is a worksheet in the making. Its exported fields are for the template.
type Page struct {
	Title    string
	HasKey   bool
	Primers  []string // of the games on the page
	Problems []problem
	cases    study.List
}

type problem struct {
	Number            int
	Name, Rules, Task string
	Question          string
	Answerable        bool
	Blank, Solved     figure
	Result            string
	Reasons           []string
	Comment           string
	Lines             []paragraph
}

// New starts a page, to which each case must then be added.
func New(title string, cases study.List) *Page {
	return &Page{Title: cmp.Or(title, "Worksheet"), cases: cases}
}

// Add lays out the next case.
func (p *Page) Add(solution Solution) error {
	index := len(p.Problems)
	c := p.cases.At(index)
	start, root := c.Tree.Start(), c.Tree.Root()
	board := games.Of(start)
	next := problem{Number: index + 1, Name: p.cases.Title(index), Rules: board.RulesInFull(), Question: c.Question}
	if next.Name == fmt.Sprint("Puzzle ", next.Number) { // the heading has its number already
		next.Name = ""
	}
	blank := game.View{Start: start, Draft: c.Draft, Look: solution.Look}
	solved := blank
	solved.Hints, solved.Overlay = true, draw.Overlay{Moves: solution.Moves, Arrows: root.Note.Arrows}
	switch illegal := c.Problem(); {
	case illegal != nil:
		next.Task, next.Result, next.Reasons = "This board is not legal.", "This board is not legal", []string{words.Sentence(illegal.Error()) + "."}
	case start.Result() != analysis.Unknown:
		next.Task, next.Answerable = "The game is over. How did it end?", true
		next.Result, next.Reasons = games.Headline(start, analysis.Value{}), []string{words.Plain(board.Detail(solution.Annotations))}
	default:
		next.Task, next.Answerable = words.Turn(start)+".", true
		if p.HasKey {
			solved.Best = solution.Best()
			next.Result, next.Reasons = solution.inWords(board)
		}
	}
	var badBlank, badSolved error
	next.Blank, badBlank = drawFigure(board.Diagram(blank))
	if p.HasKey {
		next.Comment, next.Lines = c.Explanation(), solution.paragraphs(c.Tree)
		next.Solved, badSolved = drawFigure(board.Diagram(solved))
	}
	p.Problems = append(p.Problems, next)
	if primer := board.Game().About().Primer; !slices.Contains(p.Primers, primer) {
		p.Primers = append(p.Primers, primer)
	}
	return cmp.Or(badBlank, badSolved)
}

func (s Solution) inWords(board game.Board) (result string, reasons []string) {
	result = games.Headline(s.Position, s.Value())
	if s.Value().Outcome == analysis.Unknown {
		result += ": not proved"
	}
	if detail := board.Detail(s.Annotations); detail != "" {
		reasons = append(reasons, words.Plain(detail))
	}
	if len(s.Line) > 0 {
		reasons = append(reasons, words.Plain(board.Explain(s.Moves[0], s.Line)))
	}
	if errors.Is(s.Gap, analysis.ErrOutOfReach) {
		reasons = append(reasons, "Some values are out of the solver's reach.")
	} else if s.Gap != nil {
		reasons = append(reasons, "The search was stopped before every value was proved.")
	}
	return result, reasons
}

// Write writes the page.
func (p *Page) Write(w io.Writer) error {
	return template.Must(template.New("page").Parse(layout)).Execute(w, p)
}

// deepestIndent leaves room for the text of variations that nest without end.
const deepestIndent = 6

// paragraph is moves that follow one another.
type paragraph struct {
	Indent int
	Moves  []move
}

type move struct {
	Ply                   int
	Player, Cell, Comment string
	// Fault is what a bad move comes to.
	Fault string
	// Marks are the arrows and rings in words, as only the start has a diagram.
	Marks string
}

func (s Solution) paragraphs(tree study.Tree) (all []paragraph) {
	for i, entry := range tree.Entries() {
		if i == 0 || entry.NewLine {
			all = append(all, paragraph{Indent: min(entry.Depth, deepestIndent)})
		}
		last := &all[len(all)-1]
		played := moveOf(entry)
		played.Fault = s.faultOf(entry)
		last.Moves = append(last.Moves, played)
	}
	return all
}

// faultOf marks a move that worsens the outcome, and any first move that loses, lest it be taken for an answer that holds.
func (s Solution) faultOf(entry study.Entry) string {
	reached := s.Outcome(entry.Node.Position).Opposite()
	switch {
	case reached == analysis.Loss && (entry.Ply == 1 || s.Outcome(entry.Before) > analysis.Loss):
		return "loses"
	case reached == analysis.Draw && s.Outcome(entry.Before) == analysis.Win:
		return "only draws"
	default:
		return ""
	}
}

func moveOf(entry study.Entry) move {
	before, node := entry.Before, entry.Node
	var marks []string
	for _, arrow := range node.Note.Arrows {
		if arrow.From == arrow.To {
			marks = append(marks, fmt.Sprintf("ring on %v", arrow.To))
		} else {
			marks = append(marks, fmt.Sprintf("arrow from %v to %v", arrow.From, arrow.To))
		}
	}
	player := games.Of(before).Game().About().Players[before.Turn()]
	return move{Ply: entry.Ply, Player: player, Cell: games.MoveName(before, node.Move), Comment: node.Note.Comment, Marks: strings.Join(marks, ", ")}
}
