package judge

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// bound is a number in a line: its name in the statement, and its limits.
type bound struct {
	name      string
	low, high int64
}

// strictLines reads lines that each end in a single line feed.
type strictLines struct {
	rest    []byte
	number  int // of the line that was read last
	numbers map[string]Number
}

func (s *strictLines) fault(format string, args ...any) error {
	return &FaultError{Line: s.number, Cause: fmt.Sprintf(format, args...)}
}

// line reads the next line, and has check say what is wrong with it, if anything.
func (s *strictLines) line(what string, check func(string) error) error {
	s.number++
	if len(s.rest) == 0 {
		return s.fault("expected %s, but the file ends", what)
	}
	raw, rest, ended := bytes.Cut(s.rest, []byte("\n"))
	s.rest = rest
	switch line := string(raw); {
	case strings.HasPrefix(line, "\xff\xfe"), strings.HasPrefix(line, "\xfe\xff"):
		return s.fault("the text is UTF-16, but must be ASCII")
	case strings.HasPrefix(line, "\ufeff"):
		return s.fault("the line starts with a byte-order mark")
	case strings.Contains(line, "\r"):
		return s.fault("found a carriage return, but lines must end in a line feed alone")
	case line == "":
		return s.fault("expected %s, found %s", what, describeLine(line))
	}
	if err := check(string(raw)); err != nil {
		return err
	}
	if !ended {
		return s.fault("the line does not end in a line feed")
	}
	return nil
}

// integers reads a line of one number or two.
func (s *strictLines) integers(bounds ...bound) ([]int64, error) {
	numbers := make([]int64, len(bounds))
	what, spacing := bounds[0].name, "alone"
	if len(bounds) > 1 {
		what, spacing = what+" and "+bounds[1].name, "with one space between them and none around"
	}
	err := s.line(what, func(line string) error {
		words := strings.Split(line, " ")
		if len(words) != len(numbers) || slices.Contains(words, "") {
			return s.fault("expected %s %s, found %s", what, spacing, quote(line))
		}
		for i, b := range bounds {
			n, ok := parseInteger(words[i])
			if !ok {
				return s.fault("%s is %s, but must be a plain number from %d to %d", b.name, quote(words[i]), b.low, b.high)
			}
			if n != b.low && b.low == b.high {
				return s.fault("%s is %d, but must be %d", b.name, n, b.low)
			}
			if n < b.low || n > b.high {
				return s.fault("%s is %d, but must be from %d to %d", b.name, n, b.low, b.high)
			}
			numbers[i] = n
			s.numbers[b.name] = Number{Low: b.low, High: b.high, Values: append(s.numbers[b.name].Values, n)}
		}
		return nil
	})
	return numbers, err
}

func (s *strictLines) row(length int) (string, error) {
	var cells string
	err := s.line(fmt.Sprintf("a row of %d cells", length), func(line string) error {
		if rest := strings.TrimLeft(line, ".XO"); rest != "" {
			_, size := utf8.DecodeRuneInString(rest)
			return s.fault("column %d has %s, but a cell must be ., X or O", len(line)-len(rest)+1, quote(rest[:size]))
		}
		if cells = line; len(line) != length {
			return s.fault("the row is %d long, but M is %d", len(line), length)
		}
		return nil
	})
	return cells, err
}

func describeLine(line string) string {
	if line == "" {
		return "an empty line"
	}
	return quote(line)
}
