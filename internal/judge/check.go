package judge

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/words"
)

// Verdict is a judge's word on an answer or a run.
type Verdict uint8

// The verdicts. Only a run can have the last three.
const (
	Accepted Verdict = iota
	WrongAnswer
	WrongFormat
	RuntimeError
	TimeLimit
	MemoryLimit
)

func (v Verdict) String() string {
	return [...]string{"accepted", "wrong answer", "wrong format", "run-time error", "time limit", "memory limit"}[v]
}

// Counts holds a number for each Verdict, and is indexed by it.
type Counts [MemoryLimit + 1]int

// Ruling is the verdict on the answer to one position.
type Ruling struct {
	// Position is nil if the answer is about none, as a rule file's may be.
	Position analysis.Position
	Verdict  Verdict
	// Message explains the verdict: "1 4 loses in 4 plies; 1 1 draws".
	Message string
	// Marked is the part of Message that names moves, with those set off by words.Mark.
	Marked string
	// Answer is "1 4", "+" or "-", and empty when none could be read.
	Answer string
	// Move is Answer as a cell, if it is one. It need not be legal, nor even on the grid.
	Move analysis.Cell
	// extra is the token that follows the last answer, if one does.
	extra string
}

// Prose is Message for the window, which draws moves as chips.
func (r Ruling) Prose() string { return strings.Replace(r.Message, words.Plain(r.Marked), r.Marked, 1) }

// withExtra counts an extra token as a fault of format.
func (r Ruling) withExtra() Ruling {
	if r.extra != "" && r.Verdict != WrongFormat {
		r.Verdict, r.Message = WrongFormat, Misread("the end of the output after "+Quote(r.Answer), r.extra).Message
	}
	return r
}

// Misread is the ruling on an answer that has the wrong form. An empty word stands for the end of the output.
func Misread(expected, word string) Ruling {
	found := "found " + Quote(word)
	if word == "" {
		found = "but the output ends"
	}
	return Ruling{Verdict: WrongFormat, Message: fmt.Sprintf("expected %s, %s", expected, found)}
}

// Report holds a ruling for each position of a Lister's input, in order, or else one for the whole output.
type Report []Ruling

// Check rules on an output that answers the positions in order. Extra tokens count against the last answer, if that is right.
// An error is never the output's fault: there is no position, one has no answer or is out of the solver's reach, or ctx ended.
func Check(ctx context.Context, solver game.Solver, checker BoardChecker, positions []analysis.Position, output []byte) (Report, error) {
	if len(positions) == 0 {
		return nil, errors.New("there is no position to answer")
	}
	printed := NewTokens(output)
	report := make(Report, len(positions))
	for i, position := range positions {
		ruling, err := checker.Check(ctx, solver, position, printed)
		if err != nil {
			return nil, fmt.Errorf("%s%w", report.place(i), err)
		}
		ruling.Position = position
		report[i] = ruling
	}
	last := &report[len(report)-1]
	last.extra = printed.Next()
	if last.Verdict == Accepted {
		*last = last.withExtra()
	}
	return report, nil
}

// Decisive is the ruling that stands for the whole output: the first fault, as in testlib. Its message says which board it is about.
func (r Report) Decisive() Ruling {
	for i, ruling := range r {
		if ruling.Verdict != Accepted {
			ruling.Message = r.place(i) + ruling.Message
			return ruling
		}
	}
	ruling := r[0]
	if len(r) > 1 {
		ruling.Message = fmt.Sprintf("all %d answers are right", len(r))
	}
	return ruling
}

// FormatFirst is Decisive for a program's author: a fault of format counts wherever it is, since all answers may be out of step then.
func (r Report) FormatFirst() Ruling {
	for i, ruling := range r {
		ruling = ruling.withExtra()
		if ruling.Verdict == WrongFormat {
			ruling.Message = r.place(i) + ruling.Message
			return ruling
		}
	}
	return r.Decisive()
}

// WellFormed reports whether the output was one answer for each position, right or wrong.
func (r Report) WellFormed() bool { return len(r) > 0 && r.FormatFirst().Verdict != WrongFormat }

// Counts counts the rulings by verdict.
func (r Report) Counts() Counts {
	var counts Counts
	for _, ruling := range r {
		counts[ruling.Verdict]++
	}
	return counts
}

func (r Report) place(i int) string {
	if len(r) == 1 {
		return ""
	}
	return fmt.Sprintf("board %d of %d: ", i+1, len(r))
}
