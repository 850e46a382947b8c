package words

import "github.com/plyscope/plyscope/analysis"

// Voice is how a sentence speaks of a move, so that it agrees with the move's letter.
type Voice struct{ Wins, Win, Loses string }

// OwnVoice suits a letter that is for the player who makes the move.
func OwnVoice() Voice { return Voice{Wins: "wins", Win: "win", Loses: "loses"} }

// NextVoice suits a letter that is for the player who moves next, where a winning move has an L.
func NextVoice() Voice {
	return Voice{Wins: "leads to a lost position", Win: "lead to a lost position", Loses: "leads to a won position"}
}

// Fate is what a move does: "wins in 3 plies", "leads to a lost position".
func (v Voice) Fate(value analysis.Value) string {
	switch {
	case v != OwnVoice() && value.Outcome == analysis.Win:
		return v.Wins
	case v != OwnVoice() && value.Outcome == analysis.Loss:
		return v.Loses
	default:
		return Fate(value)
	}
}

// Left is the value that a move leaves to the player who moves next.
func Left(value analysis.Value) analysis.Value {
	return analysis.Value{Outcome: value.Outcome.Opposite(), Plies: max(0, value.Plies-1)}
}

// Next says what a move's value means for the player who moves next: "O then loses in 2 plies".
func Next(position analysis.Position, value analysis.Value) string {
	if value.Outcome != analysis.Win && value.Outcome != analysis.Loss {
		return Value(position, value)
	}
	return position.Player(position.Turn().Other()) + " then " + Fate(Left(value))
}
