package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/plyscope/plyscope/analysis/proof"
	"github.com/plyscope/plyscope/internal/game/question"
	"github.com/plyscope/plyscope/internal/judge"
)

// adviceTime is how long the winning moves may keep a proved formula waiting.
const adviceTime = 3 * time.Second

// formulaFormats has each one by its files' suffix.
var formulaFormats = map[string]string{".txt": "text", ".json": "json", ".cpp": "cpp", ".py": "python", ".smt2": "smt2"}

// write gives a verdict in the format that is asked.
func (f *formulaFlags) write(ctx context.Context, asked question.Question, verdict proof.Verdict, answers judge.Answers) (string, error) {
	switch {
	case f.format == "text":
		return formulaText(ctx, asked, verdict), nil
	case f.format == "json":
		return formulaJSON(asked, verdict)
	case f.format == "smt2" && verdict.Formula == nil:
		return "", fmt.Errorf("no script is written. %s", asked.Sentence(verdict))
	case f.format == "smt2":
		return proof.Script(asked.Game, verdict.Formula, asked.Options())
	case !question.Holds(verdict):
		return "", fmt.Errorf("no solution is written. %s", asked.Sentence(verdict))
	default:
		return asked.Solution(verdict, question.Language(f.format), answers.Yes, answers.No)
	}
}

func formulaText(ctx context.Context, asked question.Question, verdict proof.Verdict) string {
	text := asked.Sentence(verdict) + "\n"
	if verdict.Theorem != nil {
		ctx, cancel := context.WithTimeout(ctx, adviceTime)
		defer cancel()
		text += asked.Advice(verdict.Theorem.Advice(ctx))
	}
	if verdict.Formula == nil {
		return text
	}
	lead := asked.Claim()
	if !question.Holds(verdict) {
		lead = "The formula is"
	}
	return lead + "\n  " + strings.ReplaceAll(verdict.Formula.String(), "; ", "\n  ") + "\n" + text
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

func formulaJSON(asked question.Question, verdict proof.Verdict) (string, error) {
	object := jsonVerdict{Grundy: asked.Grundy, Status: verdict.Status, Scope: verdict.Scope, Reason: verdict.Reason}
	if verdict.Formula != nil {
		object.Formula = new(verdict.Formula.String())
	}
	if at := verdict.Counterexample; at != nil {
		object.Counterexample = &jsonCounterexample{Position: map[string]int64{}, Right: at.Right, Said: &at.Said}
		for i, value := range at.Position {
			object.Counterexample.Position[asked.Arguments[i]] = value
		}
		if at.Err != nil {
			object.Counterexample.Said, object.Counterexample.Error = nil, at.Err.Error()
		}
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(object)
	return text.String(), err
}
