package chesspiece

import (
	"fmt"
	"strings"

	"github.com/plyscope/plyscope/analysis/formula"
	"github.com/plyscope/plyscope/analysis/guarded"
	"github.com/plyscope/plyscope/internal/game/question"
)

func (b board) Question() question.Question {
	profile := b.rules.profile()
	title, moves := b.rules.guarded()
	q := question.Question{
		Title: title, Rules: title, Arguments: moves.Arguments, Game: moves, MoveName: moveInWords, Program: b.rules.program,
		Shorthands: []*formula.Expr{stepsLeft("x", formula.Var("n", 0)), stepsLeft("y", formula.Var("m", 1))},
		Fixed:      map[string]int64{},
	}
	for _, parameter := range profile.parameters {
		q.Fixed[parameter.Name] = parameter.Value
	}
	return q
}

func stepsLeft(name string, side *formula.Expr) *formula.Expr {
	return &formula.Expr{Op: formula.Named, Name: name, Args: []*formula.Expr{formula.Apply("-", side, formula.Num(1))}}
}

// moveInWords takes the board that a move leaves.
func moveInWords(left guarded.Destination) string {
	rows, columns := travel(formula.Var("n", 0), left[0], "down", "up"), travel(formula.Var("m", 1), left[1], "right", "left")
	length, goesDown := strings.CutSuffix(rows, " down")
	switch {
	case rows == "" || columns == "":
		return "go " + rows + columns
	case goesDown && columns == length+" right":
		return "go " + length + " along the diagonal"
	default:
		return "go " + rows + " and " + columns
	}
}

// travel is how far a move goes along a side, given what it leaves of that.
func travel(side, left *formula.Expr, forward, back string) string {
	switch {
	case left.String() == side.Name:
		return ""
	case left.Op == "-" && left.Args[0].String() == side.Name:
		return left.Args[1].String() + " " + forward
	case left.Op == "+" && left.Args[0].String() == side.Name:
		return left.Args[1].String() + " " + back
	default:
		return formula.Apply("-", side, left).String() + " " + forward
	}
}

// program reads t and the parameters, and then t boards.
func (r Rules) program(source question.Source) (string, error) {
	var parameters []string
	for _, parameter := range r.profile().parameters {
		parameters = append(parameters, parameter.Name)
	}
	header := append([]string{"t"}, parameters...)
	call := source.Name + "(" + strings.Join(append([]string{"n", "m"}, parameters...), ", ") + ")"
	if source.Language == question.Python {
		reading := "int(input())"
		if len(header) > 1 {
			reading = "map(int, input().split())"
		}
		return fmt.Sprintf(pythonProgram, source.Function, strings.Join(header, ", "), reading, source.Yes, call, source.No), nil
	}
	if !strings.HasPrefix(source.Function, "#include") {
		source.Function = "\n" + source.Function
	}
	return fmt.Sprintf(cppProgram, source.Function, strings.Join(header, ", "), strings.Join(header, " >> "), call, source.Yes, source.No), nil
}

const cppProgram = `#include <iostream>
%s
int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    long long %s;
    std::cin >> %s;
    while (t--) {
        long long n, m;
        std::cin >> n >> m;
        std::cout << (%s ? %s : %s) << '\n';
    }
}
`

const pythonProgram = `%s

%s = %s
for _ in range(t):
    n, m = map(int, input().split())
    print(%s if %s else %s)
`
