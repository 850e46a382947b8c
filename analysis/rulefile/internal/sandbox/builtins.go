package sandbox

import (
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// checkedUniverse has those of Starlark's builtins that go through their arguments, each with a check before it.
func checkedUniverse() starlark.StringDict {
	universe := starlark.StringDict{}
	for name := range strings.FieldsSeq("all any bytes dict enumerate fail int list max min repr reversed set sorted str tuple zip") {
		universe[name] = Checked(starlark.Universe[name].(*starlark.Builtin))
	}
	for name, sign := range map[string]int{"min": -1, "max": +1} {
		universe[name] = quickOnTwoIntegers(universe[name].(*starlark.Builtin), sign)
	}
	universe["getattr"] = starlark.NewBuiltin("getattr", refuseGetattr)
	return universe
}

// quickOnTwoIntegers spares the commonest call of min or max its check and its allocations.
func quickOnTwoIntegers(general *starlark.Builtin, sign int) *starlark.Builtin {
	call := func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		if len(args) != 2 || len(named) > 0 || args[0].Type() != "int" || args[1].Type() != "int" {
			return general.CallInternal(thread, args, named)
		}
		order, err := args[1].(starlark.Int).Cmp(args[0], 0)
		if order*sign > 0 {
			return args[1], err
		}
		return args[0], err
	}
	return starlark.NewBuiltin(general.Name(), call)
}

// refuseGetattr is there since getattr would give a method without its check.
func refuseGetattr(*starlark.Thread, *starlark.Builtin, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
	return nil, errors.New("getattr is refused: name the method after a dot")
}

// Checked makes a builtin or a method refuse arguments that are too large to go through in one step.
func Checked(inner *starlark.Builtin) *starlark.Builtin {
	call := func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		all := slices.Clip(args)
		for _, pair := range named {
			all = append(all, pair[1])
		}
		items, err := weigh(all...)
		if err != nil {
			return nil, err
		}
		if err := checkGrowth(thread, inner, args, items); err != nil {
			return nil, err
		}
		thread.Steps += uint64(items / 4)
		return inner.CallInternal(thread, args, named)
	}
	return starlark.NewBuiltin(inner.Name(), call).BindReceiver(inner.Receiver())
}

// checkGrowth reserves what a builtin allocates. A few cost far more than the items of their arguments.
func checkGrowth(thread *starlark.Thread, builtin *starlark.Builtin, args starlark.Tuple, items int) error {
	text, _ := builtin.Receiver().(starlark.String)
	bytes := 0
	name := builtin.Name()
	switch {
	case len(text) > MostItems:
		return ErrTooLarge
	case name == "int" && len(args) > 0 && starlark.Len(args[0]) > mostBits:
		return errHugeInteger
	case name == "set" || name == "dict" || name == "update" || name == "union" || name == "symmetric_difference":
		if slices.ContainsFunc(args, func(argument starlark.Value) bool { return starlark.Len(argument) > mostHashed }) {
			return errHugeSet
		}
	case name == "join":
		bytes = len(text) * items
	case name == "format":
		bytes = strings.Count(string(text), "{") * items * bytesPerItem
	case name == "replace" && len(args) > 1:
		old, _ := starlark.AsString(args[0])
		bytes = strings.Count(string(text), old) * starlark.Len(args[1])
	}
	if bytes > MostItems*bytesPerItem {
		return ErrTooLarge
	}
	return reserve(thread, bytes*appendedBytes/bytesPerItem+resultBytes(builtin, args, items))
}

func resultBytes(builtin *starlark.Builtin, args starlark.Tuple, items int) (bytes int) {
	each := itemBytes(builtin.Name())
	switch builtin.Name() {
	case "str", "repr", "print", "fail", "join":
		return items * appendedBytes
	case "split", "rsplit", "splitlines":
		return starlark.Len(builtin.Receiver()) * appendedBytes
	case "extend", "update":
	default:
		bytes = length(builtin.Receiver()) * each
	}
	for i := 0; i < len(args) && each > 0; i++ {
		bytes += copyBytes(args[i], each)
	}
	return bytes
}

// itemBytes is what a builtin takes for each item that it copies.
func itemBytes(builtin string) int {
	switch builtin {
	case "list", "tuple", "sorted", "reversed", "bytes", "keys", "values":
		return bytesPerItem
	case "extend":
		return appendedBytes
	case "enumerate", "zip", "items":
		return pairBytes
	case "set", "dict", "update", "union", "intersection", "difference", "symmetric_difference":
		return hashedBytes
	default:
		return 0
	}
}
