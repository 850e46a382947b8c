package rulejudge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/plyscope/plyscope/analysis/rulefile"
	"github.com/plyscope/plyscope/internal/judge"
)

// mostChoices bounds an input, since judges bound the sum of its lists' lengths where a rule file seldom does.
const mostChoices = 250_000

var (
	errUnmet   = errors.New("a promise about the input is not met")
	errTooLong = errors.New("main reads more values than a test may have")
)

// slot is a place in main where an input has a choice.
type slot struct {
	site site
	kind kind
}

type kind uint8

const (
	aNumber kind = iota
	aLength      // of a word
	aLetter      // by its index
	aMore        // 1 if another case follows
)

// choice is one decision in the making of an input.
type choice struct {
	slot
	value, low, high int64
}

// plainest is the value nearest to 0.
func (c choice) plainest() int64 { return min(max(0, c.low), c.high) }

// picker decides a choice, given the draft so far. A value out of bounds stands for the nearest bound.
type picker func(*draft, choice) int64

func plainest(_ *draft, c choice) int64 { return c.plainest() }

// replaying repeats the values of some choices, and then goes on with another picker.
func replaying(script []choice, then picker) picker {
	return func(d *draft, c choice) int64 {
		if len(d.choices) < len(script) {
			return script[len(d.choices)].value
		}
		return then(d, c)
	}
}

// copying makes the choices that write an input again.
func copying(from *reader) picker {
	var word []rune
	return func(d *draft, c choice) (value int64) {
		switch c.kind { // after a fault, any choices will do
		case aNumber:
			value, _ = from.Number(c.low, c.high, false)
		case aLength:
			text, _ := from.Word(string(d.letters), c.low, c.high)
			word = []rune(text)
			value = int64(len(word))
		case aLetter:
			if len(word) > 0 {
				value, word = int64(slices.Index(d.letters, word[0])), word[1:]
			}
		case aMore:
			if goesOn, _ := from.More(d.ending); goesOn {
				value = 1
			}
		}
		return value
	}
}

// draft is the rulefile.Input that writes an input as main reads it. Any choices make a valid one, or else errUnmet.
type draft struct {
	pick picker
	// ignoresRequire lets any input through, and sortsLists makes one that is likelier to pass.
	ignoresRequire, sortsLists bool

	site    site
	choices []choice
	// cases counts the calls of more that said yes, and caseEnds the choices before each line that main printed.
	cases    int64
	caseEnds []int
	text     []byte
	// letters are those of the word under way.
	letters []rune
	// ending is the last line of more, and caseStart the offset of the case that must not look like it.
	ending    string
	caseStart int
	transcript
}

// write runs main on a new draft.
func (d *draft) write(ctx context.Context, p problem, oracle rulefile.Oracle) error {
	if err := p.runMain(ctx, rulefile.Run{Input: d, Site: d.site.set, Oracle: oracle, Ask: d.ask, Output: d}); err != nil {
		return err
	}
	return d.finishLine()
}

func (d *draft) test(name string) judge.Test {
	return judge.Test{Name: name, Input: string(d.text), Positions: d.asked, Replies: d.replies}
}

// Write takes one line of main's.
func (d *draft) Write(line []byte) (int, error) {
	d.caseEnds = append(d.caseEnds, len(d.choices))
	return d.transcript.Write(line)
}

// caseSpan gives the choices that were made since the line before one. After the last line, those are the rest.
func (d *draft) caseSpan(line int) (start, end int) {
	end = len(d.choices)
	if line > 0 {
		start = d.caseEnds[line-1]
	}
	if line < len(d.caseEnds) {
		end = d.caseEnds[line]
	}
	return start, end
}

func (d *draft) choose(at slot, low, high int64) (int64, error) {
	switch {
	case low > high:
		return 0, errUnmet
	case len(d.choices) == mostChoices:
		return 0, errTooLong
	}
	c := choice{slot: at, low: low, high: high}
	c.value = min(max(d.pick(d, c), low), high)
	d.choices = append(d.choices, c)
	return c.value, nil
}

func (d *draft) midLine() bool { return len(d.text) > 0 && d.text[len(d.text)-1] != '\n' }

func (d *draft) add(word string) {
	if d.midLine() {
		d.text = append(d.text, ' ')
	}
	d.text = append(d.text, word...)
}

func (d *draft) endLine() error {
	d.text = append(d.text, '\n')
	rest, isEnding := bytes.CutPrefix(d.text[d.caseStart:], []byte(d.ending))
	if d.ending != "" && isEnding && len(rest) > 0 && rest[0] <= ' ' {
		return errUnmet
	}
	return nil
}

func (d *draft) finishLine() error {
	if d.midLine() {
		return d.endLine()
	}
	return nil
}

func (d *draft) Number(low, high int64, endsLine bool) (int64, error) {
	value, err := d.choose(slot{d.site, aNumber}, low, high)
	if err != nil {
		return 0, err
	}
	d.add(strconv.FormatInt(value, 10))
	if endsLine {
		return value, d.endLine()
	}
	return value, nil
}

func (d *draft) List(count, low, high int64) ([]int64, error) {
	for range count {
		if _, err := d.choose(slot{d.site, aNumber}, low, high); err != nil {
			return nil, err
		}
	}
	list := d.choices[len(d.choices)-int(count):]
	if d.sortsLists {
		slices.SortFunc(list, func(a, b choice) int { return cmp.Compare(a.value, b.value) })
	}
	var values []int64
	for _, c := range list {
		d.add(strconv.FormatInt(c.value, 10))
		values = append(values, c.value)
	}
	return values, d.endLine()
}

func (d *draft) Word(letters string, shortest, longest int64) (string, error) {
	d.letters = []rune(letters)
	length, err := d.choose(slot{d.site, aLength}, shortest, longest)
	if err != nil {
		return "", err
	}
	var word strings.Builder
	for range length {
		index, err := d.choose(slot{d.site, aLetter}, 0, int64(len(d.letters)-1))
		if err != nil {
			return "", err
		}
		word.WriteRune(d.letters[index])
	}
	d.add(word.String())
	return word.String(), d.endLine()
}

// More gives at least one case, as every judge does.
func (d *draft) More(last string) (bool, error) {
	if err := d.finishLine(); err != nil {
		return false, err
	}
	d.ending, d.caseStart = last, len(d.text)
	goesOn, err := d.choose(slot{d.site, aMore}, max(0, 1-d.cases), 1)
	d.cases += goesOn
	if goesOn == 0 && last != "" {
		d.text, d.ending = append(d.text, last+"\n"...), ""
	}
	return goesOn == 1, err
}

func (d *draft) Require(holds bool) error {
	if holds || d.ignoresRequire {
		return nil
	}
	return errUnmet
}
