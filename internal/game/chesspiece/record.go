package chesspiece

import (
	"encoding/json"
	"errors"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/custom"
	"github.com/plyscope/plyscope/internal/game"
)

// record is a board as files hold it. It has either a k or a piece.
type record struct {
	N      int64    `json:"n"`
	M      int64    `json:"m"`
	K      int64    `json:"k,omitempty"`
	Piece  string   `json:"piece,omitempty"`
	Misere bool     `json:"misere,omitempty"`
	At     [2]int64 `json:"at,omitzero"` // row and column, unless they are 1 1
}

func (b board) Record() (json.RawMessage, error) {
	if _, err := b.rules.resume(b.N(), b.M(), b.At()); err != nil {
		return nil, errors.New("no game starts from it")
	}
	r := record{N: b.N(), M: b.M(), K: b.rules.K, Piece: b.rules.Piece.Moves(), Misere: b.rules.Piece.Misere()}
	if b.At() != b.Grid().Min {
		r.At = [...]int64{b.At().Row, b.At().Col}
	}
	return json.Marshal(r)
}

func (definition) Decode(text json.RawMessage) (analysis.Position, error) {
	r := record{At: [...]int64{1, 1}}
	err := game.Unmarshal(text, &r)
	rules := Rules{K: r.K}
	if r.Misere {
		r.Piece += " misere"
	}
	if r.Piece != "" && err == nil {
		rules.Piece, err = custom.ParsePiece(r.Piece)
	}
	if err != nil {
		return nil, err
	}
	return rules.resume(r.N, r.M, analysis.Cell{Row: r.At[0], Col: r.At[1]})
}
