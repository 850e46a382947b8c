package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ValidInput is what an input that passed is made of.
type ValidInput struct {
	// Parts is its text: what stands before the first test case, and then each case.
	Parts []string
	// Numbers goes by the names in the statement.
	Numbers map[string]Number
}

// Bound is a number's name in the statement, and its limits.
type Bound struct {
	Name      string
	Low, High int64
}

// Number is a number of the statement, with the values that it has in an input.
type Number struct {
	Bound
	Values []int64
}

// Validate accepts an input that has exactly a problem's format, byte for byte, and keeps to its limits.
// For any other, the error names the line of the first fault.
func Validate(problem Problem, input []byte) (ValidInput, error) {
	in := &Lines{text: string(input), numbers: map[string]Number{}}
	if err := problem.Validate(in); err != nil {
		return ValidInput{}, err
	}
	if in.Rest() != "" {
		return ValidInput{}, AtLine(in.number+1, errors.New("expected the end of the file, found "+in.found()))
	}
	valid, start := ValidInput{Numbers: in.numbers}, 0
	for _, end := range append(in.caseStarts, len(input)) {
		valid.Parts = append(valid.Parts, in.text[start:end])
		start = end
	}
	return valid, nil
}

// ErrRules is in an error of Validate that is the fault of the problem's rules, and so no verdict on the input.
var ErrRules = errors.New("the rules failed")

// LineError is a fault of an input.
type LineError struct{ error }

// AtLine gives a fault its place in an input, as a LineError.
func AtLine(number int, fault error) error {
	if fault == nil {
		return nil
	}
	return LineError{fmt.Errorf("line %d: %w", number, fault)}
}

// Lines reads lines that each end in a single line feed, whole or word by word. A copy reads on by itself.
type Lines struct {
	text       string
	at         int // the offset of what is read next
	number     int // of the line that was read last
	midLine    bool
	caseStarts []int
	numbers    map[string]Number
}

// StartCase marks where a test case starts, in an input that has several.
func (in *Lines) StartCase() { in.caseStarts = append(in.caseStarts, in.at) }

// Rest is what has not been read.
func (in *Lines) Rest() string { return in.text[in.at:] }

// Fault gives a fault the place of the line that was read last.
func (in *Lines) Fault(fault error) error { return AtLine(max(in.number, 1), fault) }

// found names the rest of the line.
func (in *Lines) found() string {
	line, _, _ := strings.Cut(in.Rest(), "\n")
	if line == "" {
		return "an empty line"
	}
	return Quote(line)
}

// Line reads the next line, and has check say what is wrong with it, if anything.
func (in *Lines) Line(what string, check func(line string) error) error {
	line, _, ended := strings.Cut(in.Rest(), "\n")
	in.at = min(in.at+len(line)+1, len(in.text))
	in.number++
	fault := lineFault(what, line, ended)
	if fault == nil {
		fault = check(line)
	}
	if fault == nil && !ended {
		fault = errUnended
	}
	return in.Fault(fault)
}

var errUnended = errors.New("the line does not end in a line feed")

// lineFault finds what no line may be or hold.
func lineFault(what, line string, ended bool) error {
	switch {
	case line == "" && !ended:
		return fmt.Errorf("expected %s, but the file ends", what)
	case line == "":
		return fmt.Errorf("expected %s, found an empty line", what)
	case strings.HasPrefix(line, "\xff\xfe"), strings.HasPrefix(line, "\xfe\xff"):
		return errors.New("the text is UTF-16, but must be ASCII")
	case strings.HasPrefix(line, "\ufeff"):
		return errors.New("the line starts with a byte-order mark")
	case strings.Contains(line, "\r"):
		return errors.New("found a carriage return, but lines must end in a line feed alone")
	}
	return nil
}

// Word reads a word, after the single space that parts it from the one before on its line.
// An empty one, which makes an empty line, is a fault only if check says so.
func (in *Lines) Word(what string, check func(word string) error) error {
	if in.midLine {
		if !strings.HasPrefix(in.Rest(), " ") {
			return in.Fault(fmt.Errorf("expected %s, but the line ends", what))
		}
		in.at++
	} else {
		in.number++
		line, _, ended := strings.Cut(in.Rest(), "\n")
		if fault := lineFault(what, line, ended); fault != nil && (line != "" || check("") != nil) {
			return in.Fault(fault)
		}
	}
	word := in.Rest()
	if end := strings.IndexAny(word, " \n"); end >= 0 {
		word = word[:end]
	}
	in.at, in.midLine = in.at+len(word), true
	fault := check(word)
	if fault != nil && word == "" {
		fault = fmt.Errorf("expected %s, found a space too many", what)
	}
	return in.Fault(fault)
}

// EndLine reads the line feed after the last Word, if that has not been read.
func (in *Lines) EndLine() error {
	switch {
	case !in.midLine:
		return nil
	case in.Rest() == "":
		return in.Fault(errUnended)
	case in.Rest()[0] != '\n':
		return in.Fault(errors.New("expected the end of the line, found " + in.found()))
	}
	in.at, in.midLine = in.at+1, false
	return nil
}

// MidLine reports whether a Word has been read, and not yet the end of its line.
func (in *Lines) MidLine() bool { return in.midLine }

// Integers reads a line of one number or two.
func (in *Lines) Integers(bounds ...Bound) ([]int64, error) {
	numbers := make([]int64, len(bounds))
	what, spacing := bounds[0].Name, "alone"
	if len(bounds) > 1 {
		what, spacing = what+" and "+bounds[1].Name, "with one space between them and none around"
	}
	err := in.Line(what, func(line string) (err error) {
		words := strings.Split(line, " ")
		if len(words) != len(numbers) || slices.Contains(words, "") {
			return fmt.Errorf("expected %s %s, found %s", what, spacing, Quote(line))
		}
		for i := 0; i < len(bounds) && err == nil; i++ {
			numbers[i], err = in.Parse(bounds[i], words[i])
		}
		return err
	})
	return numbers, err
}

// Parse holds a word to a number's bounds, and notes its value. Bounds that vary are noted at their widest.
func (in *Lines) Parse(b Bound, word string) (int64, error) {
	n, ok := ParseInteger(word)
	switch {
	case !ok:
		return 0, fmt.Errorf("%s is %s, but must be a plain number from %d to %d", b.Name, Quote(word), b.Low, b.High)
	case n != b.Low && b.Low == b.High:
		return 0, fmt.Errorf("%s is %d, but must be %d", b.Name, n, b.Low)
	case n < b.Low || n > b.High:
		return 0, fmt.Errorf("%s is %d, but must be from %d to %d", b.Name, n, b.Low, b.High)
	}
	noted, ok := in.numbers[b.Name]
	if ok {
		b.Low, b.High = min(b.Low, noted.Low), max(b.High, noted.High)
	}
	in.numbers[b.Name] = Number{b, append(noted.Values, n)}
	return n, nil
}
