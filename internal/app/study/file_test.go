package study_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/piece"
	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/studyfile"
)

func sampleStudy(tb testing.TB) string {
	tb.Helper()
	text, err := os.ReadFile("testdata/v1.plystudy")
	if err != nil {
		tb.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func readStudy(t *testing.T, text string) []study.Case {
	t.Helper()
	cases, err := study.Read(strings.NewReader(text), "lesson.plystudy")
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func writeStudy(t *testing.T, cases ...study.Case) string {
	t.Helper()
	var text strings.Builder
	if err := study.Write(&text, study.NewList(cases...)); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// This sample must never be changed: users have files like it.
func TestVersion1OpensWhole(t *testing.T) {
	cases := readStudy(t, sampleStudy(t))
	var got []string
	for _, c := range cases {
		got = append(got, fmt.Sprintf("%s:%d %s|%s|%v|%s", c.Source, c.Line, c.Name, games.Of(c.Tree.Start()).RulesName(), c.Problem() != nil, outline(c.Tree.Root())))
	}
	want := []string{
		`lesson.plystudy:5 Shrink, "don't" block <&> 🙂|Floating 3×3 window, line of 3|false|"X threatens both ends of row 1.\nOne move meets both threats." [{1 4 1 4} {3 2 1 1}]` +
			`(1 1 "Column 4 is gone." [{1 1 1 1} {1 1 3 3}](2 2 "" [])(3 3 "This holds too." [](2 2 "" [])))(1 4 "The wrong end." [](2 3 "" []))`,
		`lesson.plystudy:13 Walls|3×3 board with walls, line of 3|false|"" []`,
		`lesson.plystudy:14 Half edited|3×3 board with walls, line of 3|true|"" []`,
		`lesson.plystudy:15 Stripes|8 × 11, k = 2|false|"" [{1 1 3 3}](3 3 "" [])`,
		`lesson.plystudy:18 |7 × 9, 0,1* 1,0*3, misère|false|"" [{7 8 7 8}]`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	if again := writeStudy(t, cases...); again != sampleStudy(t) {
		t.Errorf("it is written again as\n%s", again)
	}
}

// Nor may this one.
func TestVersion2OpensWhole(t *testing.T) {
	file, err := os.ReadFile("testdata/v2.plystudy")
	if err != nil {
		t.Fatal(err)
	}
	sample := strings.ReplaceAll(string(file), "\r\n", "\n")
	cases := readStudy(t, sample)
	if end := cases[0].Tree.End().Position(); len(cases) != 3 || fmt.Sprint(end) != "split(0, 2, 3)" {
		t.Errorf("there are %d cases, and the first ends at %v", len(cases), end)
	}
	if again := writeStudy(t, cases...); again != sample {
		t.Errorf("it is written again as\n%s", again)
	}
	for _, fault := range [][3]string{
		{`"to":"split(0, 6)"`, `"to":"split(1, 6)"`, `case 1: no move leads from 7 to "split(1, 6)"`},
		{`moves(n):`, `moves(n)`, "do not load: line "},
		{`{"rules":"`, `{"rules":"x`, "case 2: the study has no rules named"},
	} {
		_, err := study.Read(strings.NewReader(strings.Replace(sample, fault[0], fault[1], 1)), "")
		if err == nil || !strings.Contains(err.Error(), fault[2]) {
			t.Errorf("with %s: got %v, want %q", fault[1], err, fault[2])
		}
	}
}

func TestCopiesThatOtherProgramsSaved(t *testing.T) {
	sample := sampleStudy(t)
	var indented, compact bytes.Buffer
	var loose any
	_, _, _ = json.Indent(&indented, []byte(sample), "", "\t"), json.Compact(&compact, []byte(sample)), json.Unmarshal([]byte(sample), &loose)
	sorted, _ := json.MarshalIndent(loose, "", "    ")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(sample)
	for name, text := range map[string]string{
		"CRLF": strings.ReplaceAll(sample, "\n", "\r\n"), "BOM": "\ufeff" + sample, "UTF-16LE": little, "UTF-16BE": big,
		"indented": indented.String(), "compact": compact.String(), "sorted keys": string(sorted),
	} {
		t.Run(name, func(t *testing.T) {
			if !studyfile.Is("stdin", []byte(text)) {
				t.Error("it is not known for a study")
			}
			if got := writeStudy(t, readStudy(t, text)...); got != sample {
				t.Errorf("it reads as\n%s", got)
			}
		})
	}
}

func TestIsFile(t *testing.T) {
	if !studyfile.Named("A.PlyStudy") {
		t.Error("the ending is not enough")
	}
	for _, text := range []string{"", "3 3 ... ... ...", `{"format": "other"}`, `{"cases": [{"input": "1"}]}`, `[{"game": "ttt"}]`} {
		if studyfile.Is("a.json", []byte(text)) {
			t.Errorf("%q is taken for a study", text)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	sample := sampleStudy(t)
	for _, test := range []struct{ old, changed, want string }{
		{sample, "", "damaged"},
		{sample, "[]", "damaged"},
		{sample, "{}", "this is no study"},
		{sample, `{"format": "plyscope study", "version": 1, "cases": []}`, "this is no study"},
		{sample, `{"format": "plyscope study", "version": 3, "cases": {"a": 1}}`, "version 3, and needs a newer Plyscope"},
		{sample, sample + sample, "damaged: line 21"},
		{`"version": 1`, `"version": 0`, "this is no study"},
		{`"version": 1`, `"version": "1"`, `version cannot be of the kind "string"`},
		{`"Walls",`, `"Walls"`, "damaged: line 13"},
		{"Walls", "W\xe4lls", "line 13 is not UTF-8; save the file as UTF-8"},
		{sample, strings.Join(strings.Split(sample, ""), "\x00"), "line 1 is not UTF-8"},
		{sample, "\xff\xfe\x00\x00{\x00\x00\x00", "line 1 is not UTF-8"},
		{`"comment":"The wrong`, `"coment":"The wrong`, `case 1: unknown field "coment"`},
		{`"line":3`, `"line":3,"wals":true`, `unknown field "wals"`},
		{`"version": 1`, `"title": "Mine", "version": 1`, `unknown field "title"`},
		{`"game":"piece"`, `"game":"go"`, `case 4: the game is "go"`},
		{`"k":2`, `"k":"2"`, `case 4: k cannot be of the kind "string"`},
		{`"k":2`, `"k":0`, "case 4: "},
		{`"ply":3`, `"ply":5`, "case 1: the move at ply 5 follows no other"},
		{`"row":1,"col":4`, `"row":1,"col":2`, "case 1: "},
		{`[[1,4]]`, `[[]]`, "case 1: [] is neither"},
		{`[[3,2,1,1]]`, `[[3,2,1,-9223372036854775808]]`, "is neither"},
		{`"name":"Walls"`, `"secondToMove":true`, "case 2: secondToMove does not apply"},
		{`"name":"Walls"`, `"question":"` + strings.Repeat("?", study.MaxQuestion+1) + `"`, "a question can have at most 500"},
		{`"at":[2,3]`, `"at":[0,3]`, "case 5: 0 3 is off the board"},
		{`"k":2}`, `"k":2},"draft":{}`, "case 4: its game has no drafts"},
	} {
		cases, err := study.Read(strings.NewReader(strings.Replace(sample, test.old, test.changed, 1)), "")
		if cases != nil || err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %.60q: got %d cases and %v, want %q", test.changed, len(cases), err, test.want)
		}
	}
	for size := range len(strings.TrimSpace(sample)) {
		if _, err := study.Read(strings.NewReader(sample[:size]), ""); err == nil {
			t.Errorf("the first %d bytes read as a whole study", size)
		}
	}
}

// limited makes studies of any size in one respect.
type limited struct {
	limit int
	want  string
	make  func(c study.Case, size int) []study.Case
}

func limits() map[string]limited {
	noted := func(c study.Case, plies int, note study.Note) []study.Case {
		line := make([]analysis.Cell, plies)
		for i := range line {
			line[i] = analysis.Cell{Row: 1, Col: int64(i + 2)}
		}
		tree, _ := c.Tree.Play(line...)
		return []study.Case{c.WithTree(tree.WithNote(note))}
	}
	all := map[string]limited{
		"cases": {study.MaxCases, "at most 10,000 cases", func(c study.Case, size int) []study.Case { return slices.Repeat([]study.Case{c}, size) }},
		"plies": {study.MaxPlies, "at most 10,000 plies", func(c study.Case, size int) []study.Case { return noted(c, size, study.Note{}) }},
		"name": {study.MaxName, "a name 200", func(c study.Case, size int) []study.Case {
			c.Name = strings.Repeat("🙂", size)
			return []study.Case{c}
		}},
	}
	for plies, place := range []string{"start", "move"} {
		all["comment on a "+place] = limited{study.MaxComment, "at most 5,000 characters", func(c study.Case, size int) []study.Case {
			return noted(c, plies, study.Note{Comment: strings.Repeat("é", size)})
		}}
		all["arrows on a "+place] = limited{study.MaxArrows, "at most 200 arrows", func(c study.Case, size int) []study.Case {
			arrows := make([]draw.Arrow, size)
			for i := range arrows {
				arrows[i] = draw.Arrow{From: analysis.Cell{Row: 1, Col: int64(i + 1)}, To: analysis.Cell{Row: 1, Col: 1}}
			}
			return noted(c, plies, study.Note{Arrows: arrows})
		}}
	}
	return all
}

func wideCase() study.Case {
	start, _ := piece.New(2, 2*study.MaxPlies, 1)
	return study.NewCase(study.InStudy, "", start)
}

// unchecked writes a study whatever its size.
func unchecked(cases []study.Case) *bytes.Reader {
	records := make([]study.Record, len(cases))
	for i, c := range cases {
		records[i], _ = study.Encode(c)
	}
	text, _ := json.Marshal(map[string]any{"format": "plyscope study", "version": 1, "cases": records})
	return bytes.NewReader(text)
}

func TestLimits(t *testing.T) {
	for name, test := range limits() {
		t.Run(name, func(t *testing.T) {
			full, over := test.make(wideCase(), test.limit), test.make(wideCase(), test.limit+1)
			compareStudies(t, readStudy(t, writeStudy(t, full...)), full)
			var out bytes.Buffer
			if err := study.Write(&out, study.NewList(over...)); err == nil || !strings.Contains(err.Error(), test.want) || out.Len() > 0 {
				t.Errorf("writing gave %d bytes and %v", out.Len(), err)
			}
			if _, err := study.Read(unchecked(over), ""); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("reading gave %v", err)
			}
		})
	}
}

func TestTheLimitOnBytes(t *testing.T) {
	full := sampleStudy(t) + strings.Repeat(" ", study.MaxBytes-len(sampleStudy(t)))
	readStudy(t, full)
	if _, err := study.Read(strings.NewReader(full+" "), ""); err == nil || !strings.Contains(err.Error(), "16 MiB") {
		t.Errorf("reading gave %v", err)
	}
	c := wideCase()
	c.Tree = c.Tree.WithNote(study.Note{Comment: strings.Repeat("a", study.MaxComment)})
	var out bytes.Buffer
	err := study.Write(&out, study.NewList(slices.Repeat([]study.Case{c}, study.MaxBytes/study.MaxComment)...))
	if err == nil || !strings.Contains(err.Error(), "16 MiB") || out.Len() > 0 {
		t.Errorf("writing gave %d bytes and %v", out.Len(), err)
	}
}

func TestAnEmptyStudyIsNotWritten(t *testing.T) {
	var out bytes.Buffer
	if err := study.Write(&out, study.NewList()); err == nil || out.Len() > 0 {
		t.Errorf("got %q and %v", &out, err)
	}
}

func TestASourceLeavesItsNameButNotItsFolder(t *testing.T) {
	c := study.NewCase(study.Opened, "/home/teacher/01.in", readStudy(t, sampleStudy(t))[0].Tree.Start())
	if text := writeStudy(t, c); strings.Contains(text, "teacher") || readStudy(t, text)[0].Name != "01.in" {
		t.Errorf("got %s", text)
	}
}
