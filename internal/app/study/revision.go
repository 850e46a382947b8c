package study

import (
	"context"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
)

// Revision is a document's cases after an edit of the rules on its board.
type Revision struct {
	cases List
	rewording
	// Restarted counts the cases whose start is no position any more, and Dropped the moves that are gone.
	Restarted, Dropped int
}

// Revise carries over all the cases that share the rules on the board. That runs the rules, and may be done on any goroutine.
// It fails if they have no position to start from.
func (d Document) Revise(ctx context.Context, rules game.Rulebook) (Revision, error) {
	onBoard := games.Of(d.OnBoard().Tree.Start()).(game.Scripted)
	usual, noStart := rules.Start(ctx)
	adopted, ok := rules.Adopt(d.OnBoard().Tree.Start())
	if noStart != nil && (rules.StatedStart() != "" || !ok) {
		return Revision{}, noStart
	}
	if noStart != nil {
		usual = adopted
	}
	if fault := games.Of(usual).(game.Scripted).Fault(); fault != nil {
		return Revision{}, fault
	}
	r := Revision{rewording: rewording{from: Fingerprint(onBoard.Rulebook().Text()), to: Fingerprint(rules.Text())}}
	// The board follows the line that states the start, unless its own start came from elsewhere.
	follows := noStart == nil && rules.StatedStart() != onBoard.Rulebook().StatedStart() && d.OnBoard().Kind != Opened
	var batch Batch
	for i, c := range d.Cases.All() {
		if ctx.Err() != nil {
			return Revision{}, ctx.Err()
		}
		if onBoard.SameRules(c.Tree.Start()) {
			start, kept := rules.Adopt(c.Tree.Start())
			if !kept || follows && i == d.Current {
				start, c.Edited = usual, true
			}
			if !kept && d.Cases.Len() > 1 {
				r.Restarted++
			}
			if c.Source == onBoard.RulesName() { // a title, and no file
				c.Source = games.Of(start).RulesName()
			}
			c.Tree, c.Edited = r.carry(c.Tree, start), c.Edited || c.Kind != Opened
		}
		batch.Add(c)
	}
	r.cases = batch.List()
	return r, nil
}

// carry keeps the moves that lead to the same positions from a new start, with their notes, and the user's place as far as it is left.
func (r *Revision) carry(old Tree, start analysis.Position) Tree {
	carried := map[*Node]*Node{}
	var children func(from []*Node, parent analysis.Position) []*Node
	children = func(from []*Node, parent analysis.Position) (kept []*Node) {
		for _, node := range from {
			move, legal := games.Of(parent).(game.Scripted).MoveTo(games.Of(node.Position).(game.Scripted).Notation())
			after, err := parent.Play(move)
			if !legal || err != nil {
				r.Dropped += 1 + len(Tree{root: *node}.Entries())
				continue
			}
			carried[node] = &Node{Move: move, Position: after, Note: node.Note, Children: children(node.Children, after)}
			kept = append(kept, carried[node])
		}
		return kept
	}
	tree := Tree{root: Node{Position: start, Note: old.root.Note, Children: children(old.root.Children, start)}}
	for _, node := range slices.Backward(old.Line()[:old.Ply()+1]) {
		if carried[node] != nil {
			return tree.ToNode(carried[node])
		}
	}
	return tree
}

// Revise puts the cases of a revision in the place of all, and reports whether its text is the rule file's.
// If so, it leaves nothing unsaved that was saved.
func (t *Tab) Revise(r Revision) (fromFile bool) {
	m, place := t.document.Manuscript()
	fromFile, wasSaved := !m.DiffersFromFile(), t.version == t.saved
	m.Typed = nil
	t.setManuscript(place, m)
	t.commit(change{
		span: t.document.Cases.Whole(), with: r.cases, rewording: r.rewording,
		State: State{version: new(byte), current: t.document.Current}, selected: t.selected,
	})
	if fromFile && wasSaved && !t.document.IsStudy {
		t.saved = t.version
	}
	t.matchFile()
	return fromFile
}
