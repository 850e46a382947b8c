package store

import (
	"testing"

	"github.com/plyscope/plyscope/analysis/custom/internal/rules"
)

func TestALoanEvictsForItsMemoryAndHoldsUpNoQuestion(t *testing.T) {
	s := New(1 << 20)
	ask := func(stride int) {
		rider := rules.NewPiece([]rules.Step{{Right: stride, Times: rules.Endless}, {Down: 1, Times: 1}}, false)
		if err := s.Read(t.Context(), rider, rules.Plies, rules.Cell(150, 150, make([]int64, 1))); err != nil {
			t.Error(err)
		}
	}
	for stride := range 20 {
		ask(1 + stride)
	}
	full := len(s.shelf.entries)
	err := s.Lend(t.Context(), func() {
		ask(30)
		var kept int64
		for _, e := range s.shelf.entries {
			kept += e.bytes
		}
		if len(s.shelf.entries) >= full || kept+s.Spare() > s.shelf.limit {
			t.Errorf("%d of %d tables are kept, in %d bytes", len(s.shelf.entries), full, kept)
		}
	})
	for stride := range 20 {
		ask(1 + stride)
	}
	if err != nil || len(s.shelf.entries) != full {
		t.Errorf("after the loan, %d of %d tables fit: %v", len(s.shelf.entries), full, err)
	}
}
