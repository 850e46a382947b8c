package importexport_test

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/ttt"
	"github.com/plyscope/plyscope/importexport"
)

// layout draws a board whose rows are in the judge's characters.
type layout func(rows []string) string

// table puts cells between separators and edges, with empty standing for a dot.
func table(empty, left, separator, right string) layout {
	return func(rows []string) string {
		var text strings.Builder
		for _, row := range rows {
			cells := strings.Split(row, "")
			for i := range cells {
				cells[i] = strings.ReplaceAll(cells[i], ".", empty)
			}
			text.WriteString(left + strings.Join(cells, separator) + right + "\n")
		}
		return text.String()
	}
}

func (draw layout) then(change func(string) string) layout {
	return func(rows []string) string { return change(draw(rows)) }
}

// ruled inserts a line above each of the rows given, counted from 0, or else between all rows. It repeats part for each column.
func (draw layout) ruled(part, end string, above ...int) layout {
	return func(rows []string) string {
		lines := strings.SplitAfter(draw(rows), "\n")
		for i := range lines {
			if slices.Contains(above, i) || above == nil && i > 0 && i < len(rows) {
				lines[i] = strings.Repeat(part, len(rows[0])) + end + "\n" + lines[i]
			}
		}
		return strings.Join(lines, "")
	}
}

func (draw layout) framed(part, end string) layout {
	return func(rows []string) string {
		frame := strings.Repeat(part, len(rows[0])) + end + "\n"
		return frame + draw(rows) + frame
	}
}

func asJSON(empty, indent string) layout {
	return func(rows []string) string {
		var cells [][]string
		for row := range strings.Lines(table(empty, "", ",", "")(rows)) {
			cells = append(cells, strings.Split(strings.TrimSuffix(row, "\n"), ","))
		}
		text, _ := json.Marshal(cells)
		if indent != "" {
			text, _ = json.MarshalIndent(cells, "", indent)
		}
		return string(text) + "\n"
	}
}

// clearLayouts leave no doubt, with or without "N M".
func clearLayouts() map[string]layout {
	plain, python := table(".", "", "", ""), table(" ", "    ['", "', '", "'],").then(between("grid = [\n", "]\n"))
	return map[string]layout{
		"plain":                plain,
		"double-spaced":        plain.then(replace("\n", "\n\n")),
		"rows on one line":     plain.then(replace("\n", " ")),
		"spaced":               table(".", "", " ", " "),
		"dashes":               table("-", "", "", ""),
		"underscores":          table("_", "", " ", ""),
		"framed":               table(".", "| ", " ", " |").framed("--", "---"),
		"bars":                 table(".", "", "|", ""),
		"bars after cells":     table(".", "", "|", "|"),
		"bordered blanks":      table(" ", "| ", " | ", " |"),
		"ruled blanks":         table(" ", "| ", " | ", " |").ruled("+---", "+").framed("+---", "+"),
		"Markdown":             table(".", "| ", " | ", " |").ruled("|---", "|", 1),
		"empty header":         table(".", "| ", " | ", " |").ruled("|---", "|", 0).ruled("|   ", "|", 0),
		"empty centred header": table("-", "| ", " | ", " |").ruled("|:-:", "|", 0).ruled("| ", "|", 0),
		"commas":               table("", "", ",", "\r"),
		"commas and dots":      table(".", "", ",", ""),
		"commas and spaces":    table(" ", "", ", ", ""),
		"quoted":               table("", `"`, `","`, `"`),
		"commas in a chat":     table("", "> ", ",", ""),
		"tabs in a chat":       table("", "> ", "\t", ""),
		"semicolons":           table("", "", ";", ""),
		"tabs":                 table("", "", "\t", ""),
		"tabs and dots":        table(".", "\t", "\t", "\t"),
		"JSON":                 asJSON("", ""),
		"JSON with null":       asJSON("", "").then(replace(`""`, "null")),
		"indented JSON":        asJSON(" ", "  "),
		"JSON object":          asJSON(".", "").then(strings.TrimSpace).then(between(`{"board": `, "}\n")),
		"list of rows":         table(".", `  "`, "", `",`).then(between("[\n", "]\n")),
		"Python":               python,
		"Python with None":     python.then(replace("' '", "None")),
		"flat list":            table(" ", `  "`, `", "`, `",`).then(between("board = [\n", "]\n")),
		"NumPy":                table(" ", " ['", "' '", "']").then(strings.TrimSpace).then(between("[", "]\n")),
		"Java":                 table(" ", "[", ", ", "]"),
	}
}

func isSheetWithBlanks(layout string) bool {
	return slices.Contains([]string{"commas", "commas and spaces", "quoted", "commas in a chat", "tabs in a chat", "semicolons", "tabs"}, layout)
}

// sizedLayouts leave no doubt under "N M".
func sizedLayouts() map[string]layout {
	return map[string]layout{
		"cells on one line":   table(".", "", "", "").then(replace("\n", "")),
		"a cell to a line":    table(".", "", "\n", ""),
		"a sheet on one line": table("", "", ",", "").then(strings.TrimSpace).then(replace("\n", ",")),
		"open bars":           table(" ", " ", " | ", " ").ruled("---+", ""),
		"tight open bars":     table("", "", "|", ""),
		"indented border":     table(" ", "  |", "|", "|"),
		"trailing commas":     table(".", "", ",", ","),
		"doubled tabs":        table(".", "", "\t\t", ""),
		"Markdown blanks":     table(" ", "| ", " | ", " |").ruled("|---", "|", 1),
		"header over blanks":  table(" ", "| ", " | ", " |").ruled("|---", "|", 0).ruled("|   ", "|", 0),
	}
}

// doubtfulLayouts may always be refused.
func doubtfulLayouts() map[string]layout {
	dashes := table("-", "", "", "")
	return map[string]layout{
		"spaces":                table(" ", "", "", ""),
		"bars after blanks":     table(" ", "", "|", "|"),
		"boxed spaces":          table(" ", "| ", " ", " |").framed("--", "---"),
		"tightly boxed spaces":  table(" ", "|", "", "|"),
		"strings with spaces":   table(" ", `"`, "", `",`).then(between("[", "]\n")),
		"commas after blanks":   table(" ", "", ", ", ", "),
		"bullets":               table(".", "- ", " ", ""),
		"underlined title":      dashes.ruled("-", "", 0).then(between("Board\n", "")),
		"underlined comment":    dashes.ruled("-", "", 0).then(between("## Board\n", "")),
		"framed dashes":         dashes.framed("-", ""),
		"Markdown dashes":       table("-", "|", "|", "|").ruled("|-", "|", 1),
		"lettered dashes":       table("-", "|", "|", "|").ruled("|-", "|", 0).ruled("|a", "|", 0),
		"title and empty row":   table("", "", ",", "").then(between("Board,,\n,,\n", "")),
		"empty row and title":   table("", "", ",", "").then(between("", ",,\nThanks,,\n")),
		"tabs cut from the end": table("", "", "\t", "").then(func(text string) string { return strings.TrimSpace(text) + "\n" }),
	}
}

// judgePositions lists the unfinished positions that play can reach, without the empty board.
func judgePositions(t *testing.T) []ttt.Position {
	t.Helper()
	empty, _ := ttt.NewGame(ttt.JudgeRules())
	positions, seen := []ttt.Position{empty}, map[ttt.Position]bool{}
	for i := 0; i < len(positions); i++ {
		for _, move := range positions[i].Moves() {
			after, _ := positions[i].Play(move)
			if next := after.(ttt.Position).Cropped(); !seen[next] && next.Result() == analysis.Unknown {
				seen[next] = true
				positions = append(positions, next)
			}
		}
	}
	if len(seen) != 4037 {
		t.Fatalf("found %d positions", len(seen))
	}
	return positions[1:]
}

// Each layout gets its own quarter of the positions.
func TestJudgePositionsInEveryLayout(t *testing.T) {
	// The live heap is tiny, so the collector would otherwise run all the time.
	usual := debug.SetGCPercent(800)
	t.Cleanup(func() { debug.SetGCPercent(usual) })
	boards := judgePositions(t)
	clean := make([][]string, len(boards))
	for i, board := range boards {
		var text strings.Builder
		if err := importexport.WriteInput(&text, board); err != nil {
			t.Fatal(err)
		}
		clean[i] = strings.Fields(text.String())[2:]
	}
	for _, group := range []struct {
		layouts     map[string]layout
		bare, sized bool // whether a refusal is a failure
	}{{clearLayouts(), true, true}, {sizedLayouts(), false, true}, {doubtfulLayouts(), false, false}} {
		for name, draw := range group.layouts {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				random := rand.New(rand.NewPCG(11, uint64(crc32.ChecksumIEEE([]byte(name)))))
				var together batch
				for i, rows := range clean {
					if random.IntN(4) > 0 {
						continue
					}
					check := func(text string, mustRead bool) {
						// A refusal would hide the rest of a batch, and only a text by itself has a start and an end.
						if mustRead && i%16 > 0 {
							together.add(text, boards[i])
						} else if err := thisOrNone(text, boards[i], mustRead); err != nil {
							t.Fatal(err)
						}
					}
					text, size := draw(rows), fmt.Sprintf("%d %d\n", len(rows), len(rows[0]))
					title := []string{"Test 1\n", "Пример\n\n", "# a note\n", "```\n"}[random.IntN(4)]
					bare := group.bare && (!isSheetWithBlanks(name) || len(rows) == 3 || len(rows[0]) == 3) // or it may have a margin
					check(text, bare)
					check(title+text, bare && strings.ContainsAny(rows[0], "XO"))
					check(title+size+text, group.sized)
				}
				together.check(t)
			})
		}
	}
}

// batch is texts that must each give their position. In one call they share the cost of their rows.
type batch struct {
	texts []string
	want  []analysis.Position
}

func (b *batch) add(text string, want analysis.Position) {
	b.texts, b.want = append(b.texts, text), append(b.want, want)
}

func (b *batch) check(t *testing.T) {
	t.Helper()
	input := read(strings.Join(b.texts, "\n\nNext\n\n"))
	if slices.Equal(positionsOf(input), b.want) {
		return
	}
	for i, text := range b.texts {
		if err := thisOrNone(text, b.want[i], true); err != nil {
			t.Fatal(err)
		}
	}
	t.Fatalf("the texts are read right one by one, but not together: %v", input.Err())
}

// A row with a mistyped mark must not pass for a title, which would leave a smaller board.
func TestAMistypedMarkIsRefusedInEveryLayout(t *testing.T) {
	for name, draw := range clearLayouts() {
		for _, board := range []string{"Y.. .X. .O. ...", "... .X. .O. ..Y", ".YY. .XO. .... ....", ".... .... .XO. .?..", "... ... .Y. ... .X."} {
			if text := draw(strings.Fields(board)); read(text).Err() == nil {
				t.Errorf("%s: %q was read", name, text)
			}
		}
	}
}

func TestASheetThatMayHaveAMarginNeedsItsSize(t *testing.T) {
	for board, margin := range map[string]string{
		".... .XX. ..O. ....":           "row and column",
		"..... ..... ..X.. ..... .....": "row and column",
		"... XX. .O. ...":               "row",
		".X.. .O.. .X..":                "column",
	} {
		rows := strings.Fields(board)
		size := fmt.Sprintf("%d %d", len(rows), len(rows[0]))
		for _, separator := range []string{",", ";", "\t"} {
			sheet := table("", "", separator, "")(rows)
			want := "blank first " + margin + " may be"
			if err := fmt.Sprint(read(sheet).Err()); !strings.Contains(err, want) || !strings.Contains(err, `"N M"`) {
				t.Errorf("%q gave %s", sheet, err)
			}
			if got := mustRead(t, size+"\n"+sheet); !slices.Equal(got, mustRead(t, size+" "+board)) {
				t.Errorf("%q under its size gave %v", sheet, got)
			}
		}
	}
}

func thisOrNone(text string, want analysis.Position, mustRead bool) error {
	switch input := read(text); {
	case len(input.Errors) > 0 && (mustRead || len(input.BeforeErrors) > 0):
		return fmt.Errorf("%q gave %w, after %d cases", text, input.Err(), len(input.BeforeErrors))
	case len(input.Errors) == 0 && (len(input.Cases) != 1 || input.Cases[0].Position != want):
		return fmt.Errorf("%q was read as another position:\n%s", text, noticesOf(input))
	default:
		return nil
	}
}
