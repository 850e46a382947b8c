package game

import (
	"encoding/json"
)

// Draft is a board under edit, for a game in which edits pass through illegal positions. It is a value.
type Draft interface {
	json.Marshaler
	// Problem says why it is illegal, if it is.
	Problem() error
}

// Drafter is a Game that has drafts.
type Drafter interface {
	DecodeDraft(json.RawMessage) (Draft, error)
}

// Stroke is one action of the editor. A game ignores those that it has no use for.
type Stroke uint8

// The strokes. The last two take no cell.
const (
	Click Stroke = iota
	RightClick
	PutFirst // the first player's mark
	PutSecond
	Erase
	Clear
	Recentre
)
