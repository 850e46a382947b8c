package script

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"go.starlark.net/starlark"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
)

// largestFactored takes ten million divisions.
const largestFactored = 100_000_000_000_000

// Builtin makes one of a function that takes no named arguments, and from least to most others.
func Builtin(name string, least, most int, call func(*starlark.Thread, starlark.Tuple) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		switch {
		case len(named) > 0:
			return nil, fmt.Errorf("%s takes no named arguments", name)
		case len(args) < least:
			return nil, fmt.Errorf("%s: got %d arguments, want %d", name, len(args), least)
		case len(args) > most:
			return nil, fmt.Errorf("%s: got %d arguments, want at most %d", name, len(args), most)
		default:
			return call(thread, args)
		}
	})
}

// commonBuiltins are what every part of a rule file may use beside Starlark's own.
func commonBuiltins() starlark.StringDict {
	return starlark.StringDict{
		"WIN":      Outcome(analysis.Win),
		"LOSS":     Outcome(analysis.Loss),
		"DRAW":     Outcome(analysis.Draw),
		"sum":      sandbox.Checked(fold("sum", starlark.Int.Add)),
		"xor":      sandbox.Checked(fold("xor", starlark.Int.Xor)),
		"gcd":      sandbox.Checked(Builtin("gcd", 1, sandbox.MostItems, gcd)),
		"isqrt":    sandbox.Checked(Builtin("isqrt", 1, 1, isqrt)),
		"divisors": Builtin("divisors", 1, 1, divisors),
		"split": Builtin("split", 0, sandbox.MostItems, func(_ *starlark.Thread, parts starlark.Tuple) (starlark.Value, error) {
			return Split(parts), nil
		}),
	}
}

func fold(name string, combine func(x, y starlark.Int) starlark.Int) *starlark.Builtin {
	return Builtin(name, 1, 1, func(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		items, ok := args[0].(starlark.Iterable)
		if !ok {
			return nil, fmt.Errorf("%s: got %s, want iterable", name, args[0].Type())
		}
		total := starlark.MakeInt(0)
		for item := range starlark.Elements(items) {
			switch item := item.(type) {
			case starlark.Int:
				total = combine(total, item)
			case starlark.Bool:
				if item {
					total = combine(total, starlark.MakeInt(1))
				}
			default:
				return nil, fmt.Errorf("%s: got %s, want int", name, item.Type())
			}
		}
		return total, nil
	})
}

func gcd(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	divisor := new(big.Int)
	for _, argument := range args {
		n, ok := argument.(starlark.Int)
		if !ok {
			return nil, fmt.Errorf("gcd: got %s, want int", argument.Type())
		}
		divisor.GCD(nil, nil, divisor, n.BigInt())
	}
	return starlark.MakeBigInt(divisor), nil
}

func isqrt(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	n, ok := args[0].(starlark.Int)
	if !ok {
		return nil, fmt.Errorf("isqrt: got %s, want int", args[0].Type())
	}
	if n.Sign() < 0 {
		return nil, errors.New("isqrt of a negative number")
	}
	return starlark.MakeBigInt(new(big.Int).Sqrt(n.BigInt())), nil
}

func divisors(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	whole, ok := args[0].(starlark.Int)
	if !ok {
		return nil, fmt.Errorf("divisors: got %s, want int", args[0].Type())
	}
	if whole.Sign() < 0 {
		return nil, errors.New("divisors of a negative number")
	}
	n, fits := whole.Int64()
	if !fits || n > largestFactored {
		return nil, sandbox.LimitError("divisors takes numbers up to 10^14")
	}
	thread.Steps += uint64(math.Sqrt(float64(n))) / 4
	var low, high []starlark.Value
	for d := int64(1); d*d <= n; d++ {
		if n%d == 0 {
			low = append(low, starlark.MakeInt64(d))
		}
		if n%d == 0 && d*d < n {
			high = append(high, starlark.MakeInt64(n/d))
		}
	}
	slices.Reverse(high)
	return starlark.NewList(append(low, high...)), nil
}
