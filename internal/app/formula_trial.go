package app

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/chart"
	"github.com/plyscope/plyscope/internal/game/question"
	"github.com/plyscope/plyscope/internal/words"
)

// A typed formula gets so long for a proof, and then for a look at the map.
const proofTime, observeTime = 15 * time.Second, 5 * time.Second

// trial is one text under one question, and what has been found out about it.
type trial struct {
	subject
	question.Question
	formula *formula.Expr // nil if the text is blank, or fault says why not
	fault   error
	clauses []clause
	pointed int
	verdict proof.Verdict // which has no status until it is known
	// finding is set while another formula is looked for, and progress tells how that goes or went.
	finding  bool
	progress string
	// guess is kept while it is for the same marks, since a chart is known by its request.
	guess    *chart.Guess
	guessFor marks
}

type marks struct {
	slice   chart.Slice
	pointed int
}

func newTrial(about subject, asked question.Question) *trial {
	t := &trial{subject: about, Question: asked, pointed: -1}
	if strings.TrimSpace(about.text) == "" || t.lacksValues() {
		return t
	}
	t.formula, t.fault = asked.Parse(about.text)
	if t.fault == nil {
		t.clauses = clausesOf(t.formula, asked.Grundy)
	}
	return t
}

func (t *trial) lacksValues() bool { return t.Grundy && t.Game != nil && t.Game.Misere }

func (t *trial) whyNoFind() error {
	if t.lacksValues() {
		return chart.ErrNoGrundy
	}
	return t.NoGame
}

// judge asks the prover. Where the map holds the whole game, that does the observing, since its solver goes further than plain induction.
// It runs in the background, and so reads only what never changes.
func (t *trial) judge(ctx context.Context, board game.Mapped, solver chart.Solver, memoryMB int) proof.Verdict {
	verdict := proof.Verdict{Formula: t.formula, Status: proof.None}
	if t.Game != nil {
		options := t.Options()
		options.MemoryMB, options.OnlyProve = memoryMB, len(t.Arguments) == 2
		limited, cancel := context.WithTimeout(ctx, proofTime)
		defer cancel()
		verdict = proof.Test(limited, t.Game, t.formula, options)
	}
	if verdict.Status != proof.None {
		return verdict
	}
	limited, cancel := context.WithTimeout(ctx, observeTime)
	defer cancel()
	wrong, most, err := chart.Observe(limited, solver, board.Slice(), t.guessOn(board, t.formula, t.layer()))
	switch {
	case wrong != nil:
		return t.refutedAt(wrong)
	case most == 0:
		verdict.Reason = cmp.Or(verdict.Reason, err.Error())
	default:
		verdict.Status, verdict.Scope = proof.Observed, scopeUpTo(most, board)
	}
	return verdict
}

func (t *trial) refutedAt(wrong *proof.Counterexample) proof.Verdict {
	return proof.Verdict{Formula: t.formula, Status: proof.Refuted, Counterexample: wrong}
}

func scopeUpTo(most int64, board game.Mapped) string {
	var axes, fixed []string
	for _, size := range board.Sizes() {
		if isAxis(board, size.Name) {
			axes = append(axes, size.Name)
		} else {
			fixed = append(fixed, words.Format("%s = %d", size.Name, size.Value))
		}
	}
	return words.Scope("for %s up to "+words.Number(most), axes, fixed)
}

func isAxis(board game.Mapped, name string) bool {
	names := board.Slice().Names
	return slices.Contains(names[:], name)
}

func (t *trial) layer() draw.Layer {
	if t.Grundy {
		return draw.GrundyLayer
	}
	return draw.OutcomeLayer
}

func (t *trial) guessOn(board game.Mapped, tried *formula.Expr, layer draw.Layer) *chart.Guess {
	guess := &chart.Guess{Value: tried.Compile(), Layer: layer, Names: t.Arguments, Position: make([]int64, len(t.Arguments))}
	for _, size := range board.Sizes() {
		if i := slices.Index(t.Arguments, size.Name); i >= 0 {
			guess.Position[i] = size.Value
		}
	}
	return guess
}

// follow fits the guess to the board. A fault in the chart on show refutes a formula that was not decided.
func (t *trial) follow(board game.Mapped, view *chart.Chart) {
	if wanted := (marks{board.Slice(), t.pointed}); t.formula != nil && wanted != t.guessFor {
		t.guess, t.guessFor = t.guessOn(board, t.formula, t.layer()), wanted
		if 0 <= t.pointed && t.pointed < len(t.clauses) {
			t.guess = t.guessOn(board, t.clauses[t.pointed].cells, "")
		}
	}
	isOpen := t.verdict.Status == proof.Observed || t.verdict.Status == proof.None
	if isOpen && view != nil && view.Formula == t.guess && view.Smallest != nil {
		t.verdict = t.refutedAt(view.Smallest)
	}
}

// describe fills in the panel, and returns what the map is to mark, if anything.
func (t *trial) describe(result *FormulaResult) *chart.Guess {
	*result = FormulaResult{Claim: t.Claim() + ":", Typed: t.text, Help: t.help(), Progress: t.progress, Finding: t.finding, CanFind: true}
	if err := t.whyNoFind(); err != nil {
		result.Progress, result.CanFind = "Find is off. "+words.Sentence(err.Error())+".", false
	}
	switch {
	case t.finding:
		return nil
	case t.fault != nil:
		result.Text, result.Wrong = words.Sentence(t.fault.Error())+".", true
	case t.verdict.Status != "":
		result.Text, result.Wrong, result.Holds = t.Sentence(t.verdict), t.verdict.Status == proof.Refuted, question.Holds(t.verdict)
	case t.formula != nil:
		result.Text = "Testing…"
	}
	for _, one := range t.clauses {
		result.Clauses = append(result.Clauses, one.text)
	}
	if t.guess == nil || t.verdict.Status == proof.Proved && !t.guess.IsClause() {
		return nil
	}
	return t.guess
}

func (t *trial) help() string {
	names := slices.Clone(t.Arguments)
	for _, shorthand := range t.Shorthands {
		names = append(names, shorthand.Name+" = "+shorthand.Args[0].String())
	}
	return "Write it as in C++, in " + strings.Join(names, ", ") + ". There are also min, max, abs, gcd, isqrt and mod. A part can be named: a = 7; a + 1."
}
