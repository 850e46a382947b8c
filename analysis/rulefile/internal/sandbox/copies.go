package sandbox

import (
	"errors"
	"math/big"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A step that allocates has a guard that knows its thread. So a call makes that guard: the operand y becomes maker()[y].
func maker(bind func(*starlark.Thread) guard) starlark.Value {
	return starlark.NewBuiltin("guard", func(thread *starlark.Thread, _ *starlark.Builtin, _ starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return bind(thread), nil
	})
}

func makerOf(check func(*starlark.Thread, starlark.Value) (starlark.Value, error)) starlark.Value {
	return maker(func(thread *starlark.Thread) guard {
		return func(value starlark.Value) (starlark.Value, error) { return check(thread, value) }
	})
}

func checkSpread(thread *starlark.Thread, value starlark.Value) (starlark.Value, error) {
	if length(value) > MostItems {
		return nil, ErrTooLarge
	}
	if value.Type() == "dict" {
		return value, reserve(thread, copyBytes(value, pairBytes+hashedBytes))
	}
	return value, reserve(thread, copyBytes(value, appendedBytes))
}

func checkFormatted(thread *starlark.Thread, value starlark.Value) (starlark.Value, error) {
	switch value.(type) {
	case starlark.Int:
		return value, nil
	case *starlark.Dict:
		return nil, errors.New("% takes a value or a tuple here, and no dict")
	}
	items, err := weigh(value)
	if err != nil {
		return nil, err
	}
	return value, reserve(thread, items*appendedBytes)
}

// checkedOperand stands in for the right operand of an operator whose cost depends on both.
type checkedOperand struct {
	starlark.Value
	thread *starlark.Thread
	// inPlace is for += and |=, which change a list or a dict.
	inPlace bool
}

// operandMaker takes one of *, + and +=. The guard for + is also for the operators on sets, and that for += is also for |=.
func operandMaker(op syntax.Token) starlark.Value {
	return maker(func(thread *starlark.Thread) guard {
		// One stand-in serves again and again, since its operator is always the next step.
		standIn := &checkedOperand{thread: thread, inPlace: op == syntax.PLUS_EQ}
		return func(value starlark.Value) (starlark.Value, error) {
			_, isInt := value.(starlark.Int)
			list, isList := value.(*starlark.List)
			if isInt && op != syntax.STAR || isList && standIn.inPlace && list.Len()*appendedBytes < fewBytes {
				return value, nil
			}
			standIn.Value = value
			return standIn, nil
		}
	})
}

func (o *checkedOperand) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	items := length(o.Value)
	var err error
	switch {
	case items > MostItems:
		err = ErrTooLarge
	case op == syntax.STAR:
		err = o.checkProduct(left)
	case o.inPlace && op == syntax.PLUS && left.Type() == "list" && isIterable(o.Value):
		return left, o.passTo(left, "extend")
	case o.inPlace && op == syntax.PIPE && left.Type() == "dict" && o.Type() == "dict":
		return left, o.passTo(left, "update")
	case op == syntax.PLUS:
		err = reserve(o.thread, (length(left)+items)*bytesPerItem)
	default:
		err = reserve(o.thread, (length(left)+items)*hashedBytes)
	}
	if err != nil {
		return nil, err
	}
	return starlark.Binary(op, left, o.Value)
}

func isIterable(value starlark.Value) bool {
	_, ok := value.(starlark.Iterable)
	return ok
}

func (o *checkedOperand) passTo(owner starlark.Value, name string) error {
	if err := reserve(o.thread, copyBytes(o.Value, itemBytes(name))); err != nil {
		return err
	}
	method, _ := owner.(starlark.HasAttrs).Attr(name)
	_, err := method.(*starlark.Builtin).CallInternal(o.thread, starlark.Tuple{o.Value}, nil)
	return err
}

func (o *checkedOperand) checkProduct(left starlark.Value) error {
	x, leftIsInt := left.(starlark.Int)
	y, rightIsInt := o.Value.(starlark.Int)
	switch {
	case leftIsInt && rightIsInt && bits(x)+bits(y) > mostBits:
		return errHugeInteger
	case leftIsInt:
		return o.checkRepeat(length(o.Value), x)
	case rightIsInt:
		return o.checkRepeat(length(left), y)
	default:
		return nil
	}
}

func (o *checkedOperand) checkRepeat(items int, times starlark.Int) error {
	if items == 0 || times.Sign() <= 0 {
		return nil
	}
	if times.BigInt().Cmp(big.NewInt(int64(MostItems/items))) > 0 {
		return ErrTooLarge
	}
	count, _ := times.Int64()
	return reserve(o.thread, items*int(count)*bytesPerItem)
}

// checkedSliceable stands in for a long value that is sliced.
type checkedSliceable struct {
	starlark.Sliceable
	thread *Thread
}

func asSliced(thread *starlark.Thread, value starlark.Value) (starlark.Value, error) {
	whole, ok := value.(starlark.Sliceable)
	if !ok || value.Type() == "range" || whole.Len()*appendedBytes < fewBytes {
		return value, nil
	}
	return checkedSliceable{whole, threadOf(thread)}, nil
}

func (s checkedSliceable) Slice(start, end, step int) starlark.Value {
	bytes := (end - start) / step * appendedBytes
	switch {
	case s.Type() == "list" && step == 1:
		bytes = (end - start) * bytesPerItem
	case step == 1:
		bytes = 0
	case s.Type() == "string", s.Type() == "bytes":
		bytes /= bytesPerItem
	}
	if err := s.thread.Reserve(bytes); err != nil {
		s.thread.stop(err)
		return starlark.None
	}
	return s.Sliceable.Slice(start, end, step)
}
