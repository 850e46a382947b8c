package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/kattis"
)

// generatedInput matches the names that generate gives, such as 13-cut-beats-block.in.
var generatedInput = regexp.MustCompile(`^\d+-[a-z0-9-]+\.in$`)

// refuseMixing keeps a folder to one problem. It deletes nothing, since the problem's author may have edited any file.
func (f *generateFlags) refuseMixing(ctx context.Context, solver games.Solver, problem judge.Problem, tests []judge.Test, folder string) error {
	const mend = "generate into a new folder, or delete this one"
	other, err := kattis.HoldsOther(folder, problem)
	if err != nil {
		return err
	}
	if other {
		return fmt.Errorf("%s holds a Kattis package with other rules, limits or answers; %s", folder, mend)
	}
	groups := map[string][]judge.Test{folder: tests}
	if f.kattis {
		groups = kattis.Groups(folder, tests)
	}
	for group, replaced := range groups {
		entries, _ := os.ReadDir(group) // a new folder holds nothing
		for _, entry := range entries {
			isReplaced := slices.ContainsFunc(replaced, func(test judge.Test) bool { return test.Name+".in" == entry.Name() })
			if isReplaced || !generatedInput.MatchString(entry.Name()) {
				continue
			}
			path := filepath.Join(group, entry.Name())
			if err := checkLeftover(ctx, solver, problem, path); err != nil {
				return fmt.Errorf("%s would stay, but is no test of these rules (%w); %s", path, err, mend)
			}
		}
	}
	return nil
}

// checkLeftover tells why an input and its answer are no test of the problem.
func checkLeftover(ctx context.Context, solver games.Solver, problem judge.Problem, path string) error {
	input, inputErr := os.ReadFile(path)
	answer, answerErr := os.ReadFile(strings.TrimSuffix(path, ".in") + ".ans")
	if inputErr != nil || answerErr != nil {
		return nil // generate writes both, so this is the author's own
	}
	if _, err := judge.Validate(problem, input); err != nil {
		return err
	}
	test, _, _ := judge.ReadTest(ctx, problem, path) // it is valid
	// A test that takes longer is the author's own too.
	brief, stop := context.WithTimeout(ctx, 5*time.Second)
	defer stop()
	report, err := problem.Judge(brief, solver, test, answer)
	if err != nil || report.Decisive().Verdict == judge.Accepted {
		return nil
	}
	return errors.New(report.Decisive().Message)
}
