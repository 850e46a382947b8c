package rulejudge

import (
	"bytes"
	"context"
	"errors"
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

// draft is the rulefile.Input that writes an input as main reads it. Any choices make a valid one, or else errUnmet.
type draft struct {
	pick picker
	// careless is set to ignore require.
	careless bool

	site    site
	choices []choice
	// cases counts the calls of more that said yes, and caseEnds the choices before each line that main printed.
	cases    int64
	caseEnds []int
	text     []byte
	// ending is the last line of more, and caseStart the offset of the case that must not look like it.
	ending    string
	caseStart int
	transcript
}

// write runs main on a new draft.
func (d *draft) write(ctx context.Context, rules *rulefile.Rules, oracle rulefile.Oracle) error {
	if err := rules.Main(ctx, rulefile.Run{Input: d, Site: d.site.set, Oracle: watched{oracle, d.ask}, Output: d}); err != nil {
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

func (d *draft) List(count, low, high int64) (values []int64, err error) {
	for range count {
		value, err := d.Number(low, high, false)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, d.endLine()
}

func (d *draft) Word(letters string, shortest, longest int64) (string, error) {
	length, err := d.choose(slot{d.site, aLength}, shortest, longest)
	if err != nil {
		return "", err
	}
	alphabet := []rune(letters)
	var word strings.Builder
	for range length {
		index, err := d.choose(slot{d.site, aLetter}, 0, int64(len(alphabet)-1))
		if err != nil {
			return "", err
		}
		word.WriteRune(alphabet[index])
	}
	d.add(word.String())
	return word.String(), d.endLine()
}

// More gives at least one case, as every judge does.
func (d *draft) More(last string) (bool, error) {
	if err := d.finishLine(); err != nil {
		return false, err
	}
	goesOn, err := d.choose(slot{d.site, aMore}, max(0, 1-d.cases), 1)
	d.cases += goesOn
	d.ending, d.caseStart = last, len(d.text)
	if goesOn == 0 && last != "" {
		d.text, d.ending = append(d.text, last+"\n"...), ""
	}
	return goesOn == 1, err
}

func (d *draft) Require(holds bool) error {
	if holds || d.careless {
		return nil
	}
	return errUnmet
}
