package rulejudge

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/plyscope/plyscope/analysis/rulefile"
)

// choicesOf finds the choices that write an input.
func (p problem) choicesOf(ctx context.Context, input string) []choice {
	scribe := &scribe{draft: &draft{careless: true}, from: newReader(strings.NewReader(input), "")}
	scribe.pick = func(*draft, choice) int64 {
		value := scribe.values[0]
		scribe.values = scribe.values[1:]
		return value
	}
	_ = p.rules.Main(ctx, rulefile.Run{Input: scribe, Site: scribe.site.set, Oracle: standIn{}, Output: io.Discard}) // any choices will do for a start
	return scribe.choices
}

// scribe is a draft that takes its values from a reader.
type scribe struct {
	*draft
	from   *reader
	values []int64
}

func (s *scribe) Number(low, high int64, endsLine bool) (int64, error) {
	value, err := s.from.Number(low, high, endsLine)
	if err != nil {
		return 0, err
	}
	s.values = []int64{value}
	return s.draft.Number(low, high, endsLine)
}

func (s *scribe) List(count, low, high int64) (values []int64, err error) {
	s.values, err = s.from.List(count, low, high)
	if err != nil {
		return nil, err
	}
	return s.draft.List(count, low, high)
}

func (s *scribe) Word(letters string, shortest, longest int64) (string, error) {
	word, err := s.from.Word(letters, shortest, longest)
	if err := cmp.Or(err, wordFault(word, letters, shortest, longest)); err != nil {
		return "", err
	}
	s.values = []int64{int64(utf8.RuneCountInString(word))}
	for _, letter := range word {
		s.values = append(s.values, int64(slices.Index([]rune(letters), letter)))
	}
	return s.draft.Word(letters, shortest, longest)
}

func (s *scribe) More(last string) (bool, error) {
	goesOn, err := s.from.More(last)
	if err != nil {
		return false, err
	}
	s.values = []int64{0}
	if goesOn {
		s.values[0] = 1
	}
	return s.draft.More(last)
}
