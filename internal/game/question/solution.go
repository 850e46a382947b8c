package question

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/proof"
)

// Language is one that a solution can be written in.
type Language string

// The languages.
const (
	CPP    Language = "cpp"
	Python Language = "python"
)

// Source is what a Question's Program is given.
type Source struct {
	Language Language
	// Function is the code of Name, after its imports. That is "wins" or "grundy", of all the arguments.
	Function, Name string
	// Yes and No are string literals of the answers for a won and a lost position.
	Yes, No string
	// Proved is set if the formula is, which also shows that no position is drawn.
	Proved bool
}

// Holds reports whether a formula is right as far as it was judged.
func Holds(verdict proof.Verdict) bool {
	return verdict.Status == proof.Proved || verdict.Status == proof.Observed
}

// Solution writes a program from a verdict, which a comment gives. Empty answers stand for + and -.
func (q Question) Solution(verdict proof.Verdict, language Language, yes, no string) (string, error) {
	if !Holds(verdict) {
		return "", errors.New("a solution needs a formula that is proved or observed")
	}
	function := q.function(verdict.Formula, language)
	source := Source{
		Language: language, Function: function.CPP(), Name: function.Name, Proved: verdict.Status == proof.Proved,
		Yes: language.quote(cmp.Or(yes, "+")), No: language.quote(cmp.Or(no, "-")),
	}
	if language == Python {
		source.Function = function.Python()
	}
	heading := language.comment(q.Title+".") + language.comment(q.Sentence(verdict))
	program, err := q.Program(source)
	if err != nil {
		return "", err
	}
	return heading + program, nil
}

// function stops where it would else give a wrong answer: outside the verdict's scope, and where C++ could overflow.
func (q Question) function(body *formula.Expr, language Language) formula.Function {
	function := formula.Function{Name: "wins", Parameters: q.Arguments, Body: body, Numeric: q.Grundy}
	if q.Grundy {
		function.Name = "grundy"
	}
	if q.Game != nil {
		function.Given, function.Asserted = q.Game.Valid, q.Game.Turns()
	}
	limit := largestSafe(body)
	for i, argument := range q.variables() {
		condition, isUsed := formula.Apply(">=", argument, formula.Num(0)), slices.Contains(body.Variables(), i)
		value, fixed := q.Fixed[argument.Name]
		if fixed && (q.Game == nil || !isUsed) {
			condition = formula.Apply("==", argument, formula.Num(value))
		}
		function.Asserted = append(function.Asserted, condition)
		if language == CPP && isUsed && limit < largestInput {
			function.Asserted = append(function.Asserted, formula.Apply("<=", argument, formula.Num(limit)))
		}
	}
	return function
}

// quote takes printable text, for which Go's escapes are those of both languages.
func (l Language) quote(text string) string {
	quoted := strconv.Quote(text)
	if l == CPP && strings.Contains(text, "??") { // which could start a trigraph
		return strings.ReplaceAll(quoted, "?", `\?`)
	}
	return quoted
}

// comment takes a sentence, whose full stop keeps a backslash from joining the next line on.
func (l Language) comment(sentence string) string {
	line := strings.Join(strings.FieldsFunc(strings.ToValidUTF8(sentence, " "), func(r rune) bool { return !unicode.IsPrint(r) }), " ")
	if l == CPP {
		return "// " + line + "\n"
	}
	// In a file's first lines, Python takes these for the name of an encoding.
	return "# " + strings.NewReplacer("coding:", "coding :", "coding=", "coding =").Replace(line) + "\n"
}
