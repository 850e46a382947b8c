// Package key writes the values of positions as bytes, which can be compared and kept in tables.
//
// A value is a tag, and then:
//
//	an integer   its 0 to 8 bytes, the highest first, and of a negative one the complement; the tag tells how many
//	a string     its length as a varint, and its bytes
//	a tuple      its items, and the tag end
//
// So equal values have equal keys, and smaller natural numbers have smaller ones.
package key

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
)

const (
	end byte = iota
	tagFalse
	tagTrue
	tagString
	tagTuple
	tagNegative
	tagNatural = tagNegative + 9
)

const (
	// Longest is the most bytes of a position.
	Longest = 1 << 20
	deepest = 50
)

// ErrTooLong is for a position of more than Longest bytes.
var ErrTooLong error = sandbox.LimitError("a position of over 1 MB is too large")

// Bytes is a key, or several in a row.
type Bytes interface{ ~string | ~[]byte }

// AppendInt adds an integer.
func AppendInt(key []byte, n int64) []byte {
	tag := tagNatural
	if n < 0 {
		tag, n = tagNegative, ^n
	}
	size := (bits.Len64(uint64(n)) + 7) / 8
	key = append(key, tag+byte(size))
	for shift := 8 * (size - 1); shift >= 0; shift -= 8 {
		key = append(key, byte(n>>shift))
	}
	return key
}

// AppendString adds a string.
func AppendString(key []byte, text string) []byte {
	return append(binary.AppendUvarint(append(key, tagString), uint64(len(text))), text...)
}

// Tuple makes one value of several in a row.
func Tuple(items string) string { return string(tagTuple) + items + string(end) }

// AppendTuple adds a tuple or a list.
func AppendTuple(key []byte, items starlark.Indexable) ([]byte, error) {
	return appendTuple(key, items, len(key)+Longest, 0)
}

func appendTuple(key []byte, items starlark.Indexable, limit, depth int) ([]byte, error) {
	if depth > deepest {
		return nil, fmt.Errorf("a position holds itself, or is nested over %d deep", deepest)
	}
	key = append(key, tagTuple)
	for i := range items.Len() {
		var err error
		key, err = appendValue(key, items.Index(i), limit, depth)
		if err != nil {
			return nil, err
		}
		if len(key) > limit {
			return nil, ErrTooLong
		}
	}
	return append(key, end), nil
}

func appendValue(key []byte, value starlark.Value, limit, depth int) ([]byte, error) {
	switch value := value.(type) {
	case starlark.Int:
		n, fits := value.Int64()
		if !fits {
			return nil, sandbox.LimitError("a position holds an integer of more than 64 bits")
		}
		return AppendInt(key, n), nil
	case starlark.Bool:
		if value {
			return append(key, tagTrue), nil
		}
		return append(key, tagFalse), nil
	case starlark.String:
		if !utf8.ValidString(string(value)) {
			return nil, errors.New("a string is cut inside a letter: indexes count bytes, so use list(s.codepoints())")
		}
		if len(key)+len(value) > limit {
			return nil, ErrTooLong
		}
		return AppendString(key, string(value)), nil
	case starlark.Tuple, *starlark.List:
		return appendTuple(key, value.(starlark.Indexable), limit, depth+1)
	case starlark.Float:
		return nil, errors.New("a position cannot hold the float " + value.String() + ": / gives a float, and // an integer")
	default:
		return nil, fmt.Errorf("a position holds integers, booleans, strings and tuples, and no %s", value.Type())
	}
}

// AppendSingle adds the tuple of one value.
func AppendSingle(key []byte, item starlark.Value) ([]byte, error) {
	key, err := appendValue(append(key, tagTuple), item, len(key)+Longest, 0)
	return append(key, end), err
}

// Cut takes the first value off several in a row.
func Cut[B Bytes](keys B) (first, rest B) {
	size, depth := 0, 0
	for {
		tag := keys[size]
		size++
		switch {
		case tag >= tagNatural:
			size += int(tag - tagNatural)
		case tag >= tagNegative:
			size += int(tag - tagNegative)
		case tag == tagTuple:
			depth++
		case tag == end:
			depth--
		case tag == tagString:
			start, length := stringAt(keys[size-1:])
			size += start + length - 1
		}
		if depth == 0 {
			return keys[:size], keys[size:]
		}
	}
}

func stringAt[B Bytes](key B) (start, length int) {
	size, read := binary.Uvarint([]byte(key[1:min(len(key), 1+binary.MaxVarintLen64)]))
	return 1 + read, int(size)
}

// Split gives each of several values in a row.
func Split(keys string) []string {
	var values []string
	for keys != "" {
		var first string
		first, keys = Cut(keys)
		values = append(values, first)
	}
	return values
}

// Items gives those of a tuple, and reports whether the key is one.
func Items(key string) ([]string, bool) {
	if key == "" || key[0] != tagTuple {
		return nil, false
	}
	return Split(key[1 : len(key)-1]), true
}

// Int reads an integer, and reports whether the key is one.
func Int[B Bytes](key B) (int64, bool) {
	if len(key) == 0 || key[0] < tagNegative {
		return 0, false
	}
	var n int64
	for i := 1; i < len(key); i++ {
		n = n<<8 | int64(key[i])
	}
	if key[0] < tagNatural {
		n = ^n
	}
	return n, true
}

// Ints reads a tuple of integers, and reports whether the key is one.
func Ints(key string) ([]int64, bool) {
	items, ok := Items(key)
	numbers := make([]int64, len(items))
	for i := 0; ok && i < len(items); i++ {
		numbers[i], ok = Int(items[i])
	}
	return numbers, ok
}

// OfInts writes a tuple of integers.
func OfInts(numbers ...int64) string {
	key := []byte{tagTuple}
	for _, n := range numbers {
		key = AppendInt(key, n)
	}
	return string(append(key, end))
}

// Value reads a value.
func Value[B Bytes](key B) starlark.Value {
	switch key[0] {
	case tagFalse, tagTrue:
		return starlark.Bool(key[0] == tagTrue)
	case tagString:
		start, _ := stringAt(key)
		return starlark.String(key[start:])
	case tagTuple:
		return AppendItems(make(starlark.Tuple, 0, min(len(key)/2, 16)), key)
	default:
		n, _ := Int(key)
		return starlark.MakeInt64(n)
	}
}

// AppendItems reads those of a tuple.
func AppendItems[B Bytes](items starlark.Tuple, key B) starlark.Tuple {
	for rest := key[1 : len(key)-1]; len(rest) > 0; {
		var item B
		item, rest = Cut(rest)
		items = append(items, Value(item))
	}
	return items
}

// Format writes the items of a tuple as they are typed: 5, "ab", (1, 2).
func Format[B Bytes](key B) string {
	var texts []string
	for _, item := range AppendItems(nil, key) {
		texts = append(texts, item.String())
	}
	return strings.Join(texts, ", ")
}
