package study

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// Fingerprint names a text of rules.
func Fingerprint(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// RulesText is the text of the case's rules, if they are one.
func (c Case) RulesText() (text string, scripted bool) {
	board, scripted := games.Of(c.Tree.Start()).(game.Scripted)
	if !scripted {
		return "", false
	}
	return board.Rulebook().Text(), true
}

// RulesTexts is the texts of all the cases' rules, by their fingerprints.
func (l List) RulesTexts() map[string]string {
	texts := map[string]string{}
	for _, first := range l.Groups() {
		for _, position := range games.Boards(first.Tree.Start()) {
			if board, scripted := games.Of(position).(game.Scripted); scripted {
				texts[Fingerprint(board.Rulebook().Text())] = board.Rulebook().Text()
			}
		}
	}
	return texts
}

// Shelf loads the rules that records name, each only once.
type Shelf struct {
	// Text finds the text with a name.
	Text   func(name string) (string, error)
	loaded map[string]shelved
}

type shelved struct {
	rules game.Rulebook
	err   error
}

func (s *Shelf) rulebook(name string) (game.Rulebook, error) {
	if s.loaded == nil {
		s.loaded = map[string]shelved{}
	}
	if _, known := s.loaded[name]; !known {
		rules, err := s.load(name)
		s.loaded[name] = shelved{rules, err}
	}
	return s.loaded[name].rules, s.loaded[name].err
}

func (s *Shelf) load(name string) (game.Rulebook, error) {
	text, err := s.Text(name)
	if err != nil {
		return nil, err
	}
	rules, err := games.ReadRules(text)
	if err != nil {
		_, fault := games.Locate(err)
		return nil, fmt.Errorf("the rules %q do not load: %s", name, fault)
	}
	return rules, nil
}
