package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/internal/game/question"
	"github.com/plyscope/plyscope/internal/judge"
)

// adviceTime is how long the winning moves may keep a proved formula waiting.
const adviceTime = 3 * time.Second

// formulaResult is a question with its verdict.
type formulaResult struct {
	question.Question
	verdict proof.Verdict
	answers judge.Answers
}

type formulaFormat struct {
	name, suffix string
	isReport     bool // which states any verdict
	write        func(context.Context, formulaResult) (string, error)
}

var formulaFormats = []formulaFormat{
	{"text", ".txt", true, formulaText},
	{"json", ".json", true, formulaJSON},
	{"cpp", ".cpp", false, formulaSolution(question.CPP)},
	{"python", ".py", false, formulaSolution(question.Python)},
	{"smt2", ".smt2", false, formulaScript},
}

func formulaFormatNames() (names []string) {
	for _, format := range formulaFormats {
		names = append(names, format.name)
	}
	return names
}

// formulaFormatOf goes by the output's suffix if there is no name.
func formulaFormatOf(name, output string) (formulaFormat, error) {
	for _, format := range formulaFormats {
		if name == format.name || name == "" && strings.EqualFold(filepath.Ext(output), format.suffix) {
			return format, nil
		}
	}
	if name != "" {
		return formulaFormat{}, usageError("--format is %q, but must be one of %s", name, strings.Join(formulaFormatNames(), ", "))
	}
	return formulaFormats[0], nil
}

func formulaText(ctx context.Context, r formulaResult) (string, error) {
	var text strings.Builder
	if r.verdict.Formula != nil {
		lead := r.Claim()
		if !question.Holds(r.verdict) {
			lead = "The formula is"
		}
		fmt.Fprintf(&text, "%s\n  %s\n", lead, strings.ReplaceAll(r.verdict.Formula.String(), "; ", "\n  "))
	}
	fmt.Fprintln(&text, r.Sentence(r.verdict))
	if r.verdict.Theorem != nil {
		ctx, cancel := context.WithTimeout(ctx, adviceTime)
		defer cancel()
		text.WriteString(r.Advice(r.verdict.Theorem.Advice(ctx)))
	}
	return text.String(), nil
}

type jsonVerdict struct {
	Formula        *string             `json:"formula"`
	Grundy         bool                `json:"grundy"`
	Status         proof.Status        `json:"status"`
	Scope          string              `json:"scope"`
	Reason         string              `json:"reason,omitempty"`
	Counterexample *jsonCounterexample `json:"counterexample,omitempty"`
}

type jsonCounterexample struct {
	Position map[string]int64 `json:"position"`
	Right    int64            `json:"right"`
	Said     *int64           `json:"said,omitempty"`
	Error    string           `json:"error,omitempty"`
}

func formulaJSON(_ context.Context, r formulaResult) (string, error) {
	verdict := jsonVerdict{Grundy: r.Grundy, Status: r.verdict.Status, Scope: r.verdict.Scope, Reason: r.verdict.Reason}
	if r.verdict.Formula != nil {
		verdict.Formula = new(r.verdict.Formula.String())
	}
	if at := r.verdict.Counterexample; at != nil {
		verdict.Counterexample = &jsonCounterexample{Position: map[string]int64{}, Right: at.Right, Said: &at.Said}
		for i, value := range at.Position {
			verdict.Counterexample.Position[r.Arguments[i]] = value
		}
		if at.Err != nil {
			verdict.Counterexample.Said, verdict.Counterexample.Error = nil, at.Err.Error()
		}
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(verdict)
	return text.String(), err
}

func formulaSolution(language question.Language) func(context.Context, formulaResult) (string, error) {
	return func(_ context.Context, r formulaResult) (string, error) {
		if !question.Holds(r.verdict) {
			return "", fmt.Errorf("no solution is written. %s", r.Sentence(r.verdict))
		}
		return r.Solution(r.verdict, language, r.answers.Yes, r.answers.No)
	}
}

func formulaScript(_ context.Context, r formulaResult) (string, error) {
	if r.verdict.Formula == nil {
		return "", fmt.Errorf("no script is written. %s", r.Sentence(r.verdict))
	}
	return proof.Script(r.Game, r.verdict.Formula, r.Options())
}
