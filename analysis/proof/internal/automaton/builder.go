package automaton

import (
	"context"
	"errors"
	"slices"
)

// ErrMemory is the cause when a machine outgrows the builder's limit.
var ErrMemory = errors.New("the proof needs more memory than is allowed")

const maxTracks = 16

// Builder makes machines, within Try and on one goroutine.
type Builder struct {
	// Limit is the most bytes that one machine may take while it is made.
	Limit int

	ctx   context.Context
	steps int // since the last look at the context
}

type abortion struct{ cause error }

// Abort ends the running Try. So no half-made machine is ever seen, and no proof can rest on one.
func Abort(cause error) { panic(abortion{cause}) }

// Try runs some work until it ends or is aborted, as it is when the context ends or a limit is passed.
func Try(ctx context.Context, limit int, work func(*Builder)) (err error) {
	defer func() {
		switch stopped := recover().(type) {
		case nil:
		case abortion:
			err = stopped.cause
		default:
			panic(stopped)
		}
	}()
	work(&Builder{Limit: limit, ctx: ctx})
	return ctx.Err()
}

// Spend records some steps of work, which now holds so many bytes.
func (b *Builder) Spend(steps, bytes int) {
	if bytes > b.Limit {
		Abort(ErrMemory)
	}
	b.steps += steps
	if b.steps < 1<<12 {
		return
	}
	b.steps = 0
	if b.ctx.Err() != nil {
		Abort(b.ctx.Err())
	}
}

// explore makes the machine of the states that can be reached from a start. A state is any list of numbers.
// step appends to an empty list the state that follows on a letter.
func (b *Builder) explore(tracks []Track, start []int32, step func(to, from []int32, letter int) []int32, label func([]int32) Label) *Machine {
	m := &Machine{tracks: tracks}
	letters := alphabet(tracks)
	var states table
	states.add(start)
	var to []int32
	for len(m.labels) < states.size() {
		from := states.at(len(m.labels))
		m.labels = append(m.labels, label(from))
		for letter := range letters {
			to = step(to[:0], from, letter)
			m.next = append(m.next, states.add(to))
			b.Spend(1+len(from), m.Bytes()+states.bytes())
		}
	}
	return b.minimal(m)
}

func alphabet(tracks []Track) int {
	if len(tracks) > maxTracks {
		Abort(ErrMemory)
	}
	return 1 << len(tracks)
}

// translation gives, for each letter over some tracks, its digits of those in part, as a letter over part.
func translation(tracks, part []Track) []int32 {
	letters := make([]int32, 1, alphabet(tracks))
	for _, track := range tracks {
		var digit int32
		at := slices.Index(part, track)
		if at >= 0 {
			digit = 1 << at
		}
		for _, letter := range letters {
			letters = append(letters, letter|digit)
		}
	}
	return letters
}

func union(a, b []Track) []Track {
	tracks := slices.Concat(a, b)
	slices.Sort(tracks)
	return slices.Compact(tracks)
}
