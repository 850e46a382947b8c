package rulegame

import (
	"errors"
	"fmt"
)

// smallInput gives main small values to read.
type smallInput struct {
	numbers []int64 // in turn
	read    int
}

func (s *smallInput) Number(low, high int64, _ bool) (int64, error) {
	s.read++
	return min(max(s.numbers[(s.read-1)%len(s.numbers)], low), high), nil
}

func (*smallInput) List(count, low, high int64) ([]int64, error) {
	if count > 100 {
		return nil, fmt.Errorf("a list of %d is not small", count)
	}
	var list []int64
	for i := range count {
		list = append(list, min(max(2+i%4, low), high))
	}
	return list, nil
}

func (*smallInput) Word(letters string, shortest, longest int64) (string, error) {
	if shortest > 100 || letters == "" {
		return "", errors.New("the word is not small")
	}
	alphabet := []rune(letters)
	var word []rune
	for i := range min(max(6, shortest), longest) {
		word = append(word, alphabet[int(i)%min(4, len(alphabet))])
	}
	return string(word), nil
}

func (*smallInput) More(string) (bool, error) { return true, nil }

func (*smallInput) Require(holds bool) error {
	if !holds {
		return errors.New("the input is not allowed")
	}
	return nil
}
