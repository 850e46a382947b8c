package study

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/studyfile"
	"github.com/plyscope/plyscope/internal/words"
)

// The limits of a study file. docs/studies.md states them.
const (
	MaxBytes    = 16 << 20
	MaxCases    = 10_000
	MaxPlies    = 10_000  // of one line; variations may nest to any depth within that
	MaxMoves    = 100_000 // of one case
	MaxComment  = 5_000   // characters
	MaxName     = 200
	MaxQuestion = 500
	MaxArrows   = 200 // on one position
)

// Every study that a release has written must open in every later one: testdata keeps one of each version.
const (
	fileFormat  = studyfile.Format
	fileVersion = 2
)

var (
	errTooLarge     = errors.New("the study is larger than 16 MiB, which is the limit")
	errTooManyCases = errors.New(words.Format("a study can have at most %d cases", MaxCases))
	errTooManyMoves = errors.New(words.Format("a case can have at most %d moves", MaxMoves))
)

// Write writes cases as a study, or nothing if Read would refuse that.
// A case keeps its name. The path of its source is left out, since it is private.
func Write(w io.Writer, cases List) error {
	if cases.Len() > MaxCases {
		return errTooManyCases
	}
	if cases.Len() == 0 {
		return errors.New("a study needs at least one case")
	}
	const end = "\n  ]\n}\n"
	text, err := head(cases)
	if err != nil {
		return err
	}
	comma := ""
	for i, c := range cases.All() {
		record, err := Encode(Case{Name: cases.Title(i), Question: c.Question, ForStudents: c.ForStudents, Tree: c.Tree.ToPly(0), Draft: c.Draft})
		lines, unwritten := record.readable()
		if err := cmp.Or(err, unwritten, record.withinLimits(i+1)); err != nil {
			return fmt.Errorf("case %d: %w", i+1, err)
		}
		text, comma = append(text, comma+"\n    "+lines...), ","
		if len(text)+len(end) > MaxBytes {
			return errTooLarge
		}
	}
	_, err = w.Write(append(text, end...))
	return err
}

// head is all that comes before the first case. A text of rules is a list of its lines, so that it can be read there.
func head(list List) ([]byte, error) {
	const opening, cases = "{\n  \"format\": %q,\n  \"version\": %d,\n  ", `"cases": [`
	version, rules := fileVersion, list.RulesTexts()
	if list.Count(Case.fitsVersion1) == list.Len() {
		version = 1 // so that the first release opens it
	}
	if len(rules) == 0 {
		return fmt.Appendf(nil, opening+cases, fileFormat, version), nil
	}
	lines := map[string][]string{}
	for name, text := range rules {
		lines[name] = strings.Split(text, "\n")
	}
	var written bytes.Buffer
	encoder := json.NewEncoder(&written)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("  ", "  ")
	err := encoder.Encode(lines)
	return fmt.Appendf(nil, opening+"\"rules\": %s,\n  "+cases, fileFormat, version, bytes.TrimSpace(written.Bytes())), err
}

func (c Case) fitsVersion1() bool {
	_, scripted := c.RulesText()
	board, mapped := games.Of(c.Tree.Start()).(game.Mapped)
	behindGrid := mapped && min(board.At().Row, board.At().Col) < 1
	_, isSum := c.Board().(game.Compound)
	return !scripted && !behindGrid && !isSum && c.lessonRecord() == LessonRecord{}
}

// shelfOf holds the rules as head wrote them.
func shelfOf(rules map[string][]string) *Shelf {
	return &Shelf{Text: func(name string) (string, error) {
		if lines, found := rules[name]; found {
			return strings.Join(lines, "\n"), nil
		}
		return "", fmt.Errorf("the study has no rules named %q", name)
	}}
}

// readable gives the case's own fields a line, and each move one.
func (r Record) readable() (string, error) {
	var lines bytes.Buffer
	encoder, moves := json.NewEncoder(&lines), r.Moves
	encoder.SetEscapeHTML(false)
	r.Moves = nil
	err := encoder.Encode(r)
	for _, move := range moves {
		err = cmp.Or(err, encoder.Encode(move))
	}
	head, rest, _ := strings.Cut(strings.TrimSpace(lines.String()), "\n")
	if len(moves) > 0 {
		head = strings.TrimSuffix(head, "}") + `,"moves":[` + "\n      " + strings.ReplaceAll(rest, "\n", ",\n      ") + "\n    ]}"
	}
	return head, err
}

// Read returns all the cases of a study, which has at least one, or else its first fault.
func Read(r io.Reader, source string) ([]Case, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxBytes+1))
	if err != nil {
		return nil, err
	} else if len(text) > MaxBytes {
		return nil, errTooLarge
	}
	var file struct {
		Format  string              `json:"format"`
		Version int                 `json:"version"`
		Rules   map[string][]string `json:"rules"`
		// An array drops what it has no room for, so that millions of cases are refused quickly.
		Cases [MaxCases + 1]json.RawMessage `json:"cases"`
	}
	// A newer format may not fit, but its version is read all the same.
	switch err := json.Unmarshal(text, &file); {
	case file.Format == fileFormat && file.Version > fileVersion:
		return nil, fmt.Errorf("the study has format version %d, and needs a newer Plyscope than this, which reads version %d", file.Version, fileVersion)
	case !utf8.Valid(text), bytes.Contains(text, []byte{0}): // UTF-16 and UTF-32 are full of zeros
		readable := text[:bytes.IndexAny(text, "\x00\ufffd")]
		return nil, fmt.Errorf("line %d is not UTF-8; save the file as UTF-8", 1+bytes.Count(readable, []byte("\n")))
	case err != nil:
		return nil, fmt.Errorf("the study is damaged: %w", describe(err, text))
	case file.Format != fileFormat || file.Version < 1 || file.Cases[0] == nil:
		return nil, fmt.Errorf(`this is no study, which has "format": %q, a "version" and some "cases"`, fileFormat)
	}
	if err := game.Unmarshal(text, &file); err != nil {
		return nil, fmt.Errorf("the study is damaged: %w", describe(err, text))
	}
	records := slices.DeleteFunc(file.Cases[:], func(record json.RawMessage) bool { return record == nil })
	cases, line, shelf := make([]Case, len(records)), 1, shelfOf(file.Rules)
	for i, record := range records {
		before, after, _ := bytes.Cut(text, record)
		line, text = line+bytes.Count(before, []byte("\n")), after
		cases[i], err = readCase(record, i+1, shelf)
		if err != nil {
			return nil, fmt.Errorf("case %d: %w", i+1, describe(err, record))
		}
		cases[i].Kind, cases[i].Source, cases[i].Line = InStudy, source, line
		line += bytes.Count(record, []byte("\n"))
	}
	return cases, nil
}

func readCase(text json.RawMessage, number int, shelf *Shelf) (Case, error) {
	// Counting the moves is far quicker than decoding them.
	var outline struct{ Moves []struct{} }
	if json.Unmarshal(text, &outline) == nil && len(outline.Moves) > MaxMoves {
		return Case{}, errTooManyMoves
	}
	var record Record
	if err := game.Unmarshal(text, &record); err != nil {
		return Case{}, err
	}
	if err := record.withinLimits(number); err != nil {
		return Case{}, err
	}
	return record.Decode("", shelf)
}

// describe words the faults of package json without Go's names.
func describe(err error, text []byte) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be of the kind %q", cmp.Or(path.Ext("." + wrong.Field)[1:], "it"), wrong.Value)
	}
	return errors.New(strings.TrimPrefix(err.Error(), "json: "))
}

func (r Record) withinLimits(number int) error {
	plies, comment, arrows := int64(0), utf8.RuneCountInString(r.Comment), len(r.Rings)+len(r.Arrows)
	for _, move := range r.Moves {
		plies, comment, arrows = max(plies, move.Ply), max(comment, utf8.RuneCountInString(move.Comment)), max(arrows, len(move.Rings)+len(move.Arrows))
	}
	switch {
	case number > MaxCases:
		return errTooManyCases
	case len(r.Moves) > MaxMoves:
		return errTooManyMoves
	case plies > MaxPlies:
		return errors.New(words.Format("a line can have at most %d plies", MaxPlies))
	case comment > MaxComment || utf8.RuneCountInString(r.Name) > MaxName:
		return errors.New(words.Format("a comment can have at most %d characters, and a name %d", MaxComment, MaxName))
	case utf8.RuneCountInString(r.Question) > MaxQuestion:
		return errors.New(words.Format("a question can have at most %d characters", MaxQuestion))
	case arrows > MaxArrows:
		return errors.New(words.Format("a position can have at most %d arrows and rings", MaxArrows))
	}
	return nil
}
