package roles

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"time"
)

// GateVariable names a file, at which the role "wrong-when-large" waits for as long as it exists.
const GateVariable = "JUDGETEST_GATE"

func waitAtGate() {
	for {
		if _, err := os.Stat(os.Getenv(GateVariable)); err != nil {
			return
		}
		time.Sleep(time.Millisecond)
	}
}

// FirstPlayerWins is a contestant's right solution to the chess-piece game. It shares no code with ours.
func FirstPlayerWins(n, m, k int64) bool {
	short := min(n, m)
	switch {
	case k == 1:
		return n%2 == 0 || m%2 == 0
	case short%(k+1) == 0:
		return true
	default:
		return (n+m+short/(k+1))%2 == 1
	}
}

// solvePiece answers a chess-piece input rightly, except for the flaw that its role names.
// Two answers, if given, take the place of + and -.
func solvePiece(role string, answers []string) error {
	if len(answers) == 0 {
		answers = []string{"+", "-"}
	}
	in := bufio.NewReader(os.Stdin)
	var t, k, n, m int64
	if _, err := fmt.Fscan(in, &t, &k); err != nil {
		return err
	}
	for board := range t {
		if _, err := fmt.Fscan(in, &n, &m); err != nil {
			return err
		}
		wins := FirstPlayerWins(n, m, k)
		switch role {
		case "right":
		case "remainder":
			wins = n%(k+1) != m%(k+1)
		case "wrong-when-large":
			wins = wins != (n > 1000)
			if t == 1 && n > 1000 {
				waitAtGate()
			}
		case "wrong-after-first":
			wins = wins != (board > 0)
		case "sanitized-on-4x3":
			if n == 4 && m == 3 {
				fmt.Fprintln(os.Stderr, "/home/ann/a.cpp:6:55: runtime error: signed integer overflow")
			}
		case "hang-unless-1x1":
			if n > 1 || m > 1 {
				hang()
			}
		case "crash-on-4x3":
			if n == 4 && m == 3 {
				return errors.New("index out of range")
			}
		default:
			return fmt.Errorf("there is no role %q", role)
		}
		fmt.Println(map[bool]string{true: answers[0], false: answers[1]}[wins])
	}
	return nil
}
