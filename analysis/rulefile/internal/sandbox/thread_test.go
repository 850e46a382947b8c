package sandbox_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/plyscope/plyscope/analysis/rulefile/internal/sandbox"
)

func run(ctx context.Context, limits sandbox.Limits, body string) error {
	file, err := sandbox.Parse("", "def f():\n "+strings.ReplaceAll(body, ";", "\n ")+"\nf()")
	if err == nil {
		_, err = sandbox.NewThread(ctx, limits).Run(file, nil)
	}
	return err
}

func TestEachLimitStopsAnEndlessLoop(t *testing.T) {
	const plenty = 1 << 40
	for _, test := range []struct {
		limits     sandbox.Limits
		body, want string
	}{
		{sandbox.Limits{Steps: 1000, Time: time.Hour, Bytes: plenty}, "while True: pass", "after 1000 steps"},
		{sandbox.Limits{Steps: 1000, Time: time.Hour, Bytes: plenty}, "a = 0;[x for x in range(1 << 40) if x < a]", "after 1000 steps"},
		{sandbox.Limits{Steps: plenty, Time: time.Millisecond, Bytes: plenty}, "a = [0] * 9999;while True: a[:]", "after 1ms"},
		{sandbox.Limits{Steps: plenty, Time: time.Hour, Bytes: 4 << 20}, "a = [];while True: a.append({})", "over 4 MB"},
		{sandbox.Limits{Steps: plenty, Time: time.Hour, Bytes: 4 << 20}, "a = [0] * 9999;[a[:] for _ in range(1 << 40)]", "over 4 MB"},
		{sandbox.Limits{Steps: plenty, Time: time.Hour, Bytes: plenty}, `s = "a";while True: s += s`, "too large"},
		{sandbox.Limits{Steps: plenty, Time: time.Hour, Bytes: plenty}, "sorted([1], key=lambda x: f())", "recursion"},
	} {
		err := run(t.Context(), test.limits, test.body)
		if _, ok := errors.AsType[sandbox.LimitError](err); !ok || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.body, err, test.want)
		}
	}
}

func TestAContextStopsAnEndlessLoop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := run(ctx, sandbox.Limits{Steps: 1 << 40, Time: time.Hour, Bytes: 1 << 40}, "while True: pass"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
