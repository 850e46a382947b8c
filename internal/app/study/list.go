package study

import (
	"iter"
	"slices"
	"sort"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// Batch is cases that were made together. Once in a list it never changes, so it is stored once, however often the list changes.
//
// It keeps what neighbours have in common only once: a group is a stretch of cases that differ only in their starts and lines.
type Batch struct {
	firsts []Case // of each group
	ends   []int  // of each group
	own    []particulars
}

type particulars struct {
	line  int
	start analysis.Position
}

// Add appends a case to a batch that is in no list yet.
func (b *Batch) Add(c Case) {
	b.own = append(b.own, particulars{line: c.Line, start: c.Tree.Start()})
	if last := len(b.firsts) - 1; last >= 0 && alike(b.firsts[last], c) {
		b.ends[last]++
	} else {
		b.firsts, b.ends = append(b.firsts, c), append(b.ends, len(b.own))
	}
}

func alike(a, b Case) bool {
	plain := func(c Case) bool {
		return c.Draft == nil && !c.IsAnnotated() && games.Of(c.Tree.Start()) != nil
	}
	return plain(a) && plain(b) && a.Edited == b.Edited && a.SameFile(b)
}

// Len counts the cases.
func (b *Batch) Len() int { return len(b.own) }

// List returns all the cases as a list.
func (b *Batch) List() List { return Join(Run{Batch: b, To: b.Len()}) }

func (b *Batch) groupOf(index int) int { return sort.SearchInts(b.ends, index+1) }

// Run is the cases of a batch from From up to To.
type Run struct {
	Batch    *Batch
	From, To int
	// Rules, if set, is a position under whose rules all these cases start anew.
	Rules analysis.Position
}

func (r Run) at(index int) Case {
	c, own := r.Batch.firsts[r.Batch.groupOf(index)], r.Batch.own[index]
	c.Line, c.Tree.root.Position = own.line, own.start
	if r.Rules == nil {
		return c
	}
	if board, ok := games.Of(own.start).(game.RuleSharer); ok {
		return c.Restarted(board.UnderRules(r.Rules))
	}
	return c
}

// List is a sequence of cases. It is a value, kept as a text editor keeps a long file: a change
// only cuts runs apart and adds new ones, so its cost does not grow with the number of cases.
type List struct {
	runs  []Run
	ends  []int // of each run, in the list
	count int
}

// NewList returns a list of some cases.
func NewList(cases ...Case) List {
	var batch Batch
	for _, c := range cases {
		batch.Add(c)
	}
	return batch.List()
}

// Join makes a list of runs.
func Join(runs ...Run) (l List) {
	for _, run := range runs {
		if run.From < run.To {
			l.count += run.To - run.From
			l.runs, l.ends = append(l.runs, run), append(l.ends, l.count)
		}
	}
	return l
}

// Runs returns the list's runs, which must not be changed.
func (l List) Runs() []Run { return l.runs }

// Len counts the cases.
func (l List) Len() int { return l.count }

// At returns a case.
func (l List) At(index int) Case {
	i := sort.SearchInts(l.ends, index+1)
	return l.runs[i].at(l.runs[i].To - (l.ends[i] - index))
}

// All yields every case with its index.
func (l List) All() iter.Seq2[int, Case] {
	return func(yield func(int, Case) bool) {
		for index := range l.Len() {
			if !yield(index, l.At(index)) {
				return
			}
		}
	}
}

// Groups walks through the list a group at a time, and yields its span and its first case.
// The boards of one file are one group until some are touched.
func (l List) Groups() iter.Seq2[Span, Case] {
	return func(yield func(Span, Case) bool) {
		for i, run := range l.runs {
			offset := l.ends[i] - run.To
			for from, next := run.From, run.Batch.groupOf(run.From); from < run.To; next++ {
				to := min(run.Batch.ends[next], run.To)
				if !yield(Span{From: offset + from, To: offset + to}, run.at(from)) {
					return
				}
				from = to
			}
		}
	}
}

// Where finds the cases that pass a test, which must hold for a whole group or for none of it.
func (l List) Where(test func(Case) bool) (found Spans) {
	for group, first := range l.Groups() {
		if test(first) {
			found = found.extended(group)
		}
	}
	return found
}

// Count counts the cases that Where finds.
func (l List) Count(test func(Case) bool) int { return l.Where(test).Len() }

// FileAround is the cases that stand beside one, and share its file and its rules.
func (l List) FileAround(index int) Span {
	for _, span := range l.Where(l.At(index).SameFile) {
		if span.Contains(index) {
			return span
		}
	}
	return Only(index)
}

// Whole is the span of all cases.
func (l List) Whole() Span { return Span{To: l.Len()} }

// Pick returns the cases of some spans, one span after another.
func (l List) Pick(spans ...Span) List {
	var runs []Run
	for _, span := range spans {
		for i := sort.SearchInts(l.ends, span.From+1); i < len(l.runs); i++ {
			run := l.runs[i]
			offset := l.ends[i] - run.To
			run.From, run.To = max(run.From, span.From-offset), min(run.To, span.To-offset)
			if run.From >= run.To {
				break
			}
			runs = append(runs, run)
		}
	}
	return Join(runs...)
}

// Splice puts other cases in the place of a span.
func (l List) Splice(span Span, with List) List {
	before, after := l.Pick(Span{To: span.From}), l.Pick(Span{From: span.To, To: l.Len()})
	return Join(slices.Concat(before.runs, with.runs, after.runs)...)
}

// follow gives the place that a case has in a later list, or the same place if it is gone from that.
func (l List) follow(index int, later List) int {
	for _, own := range l.Pick(Only(index)).runs {
		for i, run := range later.runs {
			if run.Batch == own.Batch && run.From <= own.From && own.From < run.To {
				return later.ends[i] - (run.To - own.From)
			}
		}
	}
	return index
}

// UnderRules starts every case anew under the rules of a position.
func (l List) UnderRules(rules analysis.Position) List {
	runs := slices.Clone(l.runs)
	for i := range runs {
		runs[i].Rules = rules
	}
	return Join(runs...)
}
