package sandbox_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
)

func heapBytes() int64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestNoStepTakesTheHeapBeyondTheLimit(t *testing.T) {
	const limit, slack = 8 << 20, 1 << 19
	const list, set, dict = "[0] * 200000", "set(range(15000))", "dict(zip(range(12000), range(12000)))"
	for step, big := range map[string]string{
		"a = list(big)": list, "a = sorted(big)": list, "a = big[:]": list, "a = big[::-1]": list, "a = str(big)": list,
		"a = big + []": list, "a = [] + big": list, "a = big * 1": list, "a = []; a += big": list, "a = []; a.extend(big)": list,
		"a = (lambda *b: b)(*big)": list, `a = "%s" % big`: list, "a = (lambda: big[:])()": list,
		"a = big; a += (0,)": "(0,) * 200000", `a = big + "b"`: `"a" * 1900000`, `a = big.split(",")`: `"a," * 100000`,
		"a = enumerate(big)": "range(200000)", "a = set(big)": "range(200000)", "a = tuple(big)": "range(1 << 40, (1 << 40) + 200000)",
		"a = list(big.codepoints())": `"a" * 400000`, "a = big | big": set, "a = big - set()": set, "a = big.union([])": set,
		"a = {}; a |= big": dict, "a = dict(big)": dict, "a = big.items()": dict,
	} {
		runtime.GC()
		start, peak := heapBytes(), int64(0)
		note := starlark.NewBuiltin("note", func(*starlark.Thread, *starlark.Builtin, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
			peak = max(peak, heapBytes()-start)
			return starlark.None, nil
		})
		file, err := sandbox.Parse("", fmt.Sprintf("def f(big, keep):\n while True:\n  %s; note(); keep.append(a)\nf(%s, [])", step, big))
		if err != nil {
			t.Fatal(err)
		}
		thread := sandbox.NewThread(t.Context(), sandbox.Limits{Steps: 1 << 40, Time: time.Hour, Bytes: limit})
		_, err = thread.Run(file, starlark.StringDict{"note": note})
		if !strings.Contains(fmt.Sprint(err), "over 8 MB") || peak > limit+slack {
			t.Errorf("%s, for %s: got %v at %d bytes", step, big, err, peak)
		}
	}
}

func TestRewritingChangesNoValueAndNoError(t *testing.T) {
	bodies := []string{
		"b = a; a += (4,); a += [5] * 99; a += range(2); return b", "b = t; t += (4,); return b, t", "a += 1", "a += 'ab'", "t += [1]",
		"d = {1: 2}; e = d; d |= {3: 4}; return e, d | {5: 6}", "d = {}; d |= a", "s = set(a); r = s; s |= set([9]); return r, s - r, s & r, s ^ r",
		"b = a * 50; return b[3:9], b[::-40], b[9:3], b[-2:], ('ab' * 50)[::30], tuple(b)[5:1:-2]", "return (a * 50)[::0]",
		"return a + a * 2 + (a + a), 2 * t, a * -1, k * 1.5, 1.5 + k, '%s' % a, k % k", "return a + t",
		"return [x for x in [] if x < a[9]]", "return [x for x in a if x < a[9]]", "return [x for x in k if x < k]",
		"return [x for x in a if x < t]", "return [x for x in a if x < x + 1]", "return [k for k in a if k >= k]",
		"return [a for a in a if a != k]", "return [[x for x in a if x > y] for y in a]", "return {x: k for x in range(99) if x > 48 * k}",
		"b = [0]; return [b.insert(0, x) for x in a if x > b[0]]", "b = [1, 2, 3]; return [x for x in a if x > b.pop()]",
	}
	for op := range strings.FieldsSeq("== != < <= > >=") {
		bodies = append(bodies, "return [-x for x in a + [2.0] if x "+op+" a[k]]")
	}
	for _, body := range bodies {
		text := "def f(a, t, k):\n " + body + "\nvalue = f([3, 1, 2], (1, 2), 2)"
		want, fault := starlark.ExecFileOptions(&syntax.FileOptions{Set: true}, &starlark.Thread{}, "", text, nil)
		file, err := sandbox.Parse("", text)
		if err != nil {
			t.Fatal(err)
		}
		got, err := sandbox.NewThread(t.Context(), sandbox.Limits{Steps: 1e6, Time: time.Hour, Bytes: 1 << 40}).Run(file, nil)
		if fmt.Sprint(got["value"], err) != fmt.Sprint(want["value"], fault) {
			t.Errorf("%s: got %v, %v; want %v, %v", body, got["value"], err, want["value"], fault)
		}
	}
}
