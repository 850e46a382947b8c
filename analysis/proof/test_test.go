package proof_test

import (
	"testing"
	"time"

	"github.com/plyscope/plyscope/analysis/proof"
)

func TestTruthsAreProved(t *testing.T) {
	for _, c := range truths() {
		s := time.Now()
		v := c.test(t)
		t.Log(c.game, time.Since(s), v.Scope)
		if v.Status != proof.Proved {
			t.Errorf("%v is %s: %s %+v", c, v.Status, v.Reason, v.Counterexample)
		}
	}
}
