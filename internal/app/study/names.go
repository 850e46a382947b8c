package study

import (
	"fmt"
	"path/filepath"

	"github.com/plyscope/plyscope/internal/game/games"
)

// Name names a case briefly, so that it differs from its neighbours, and notes what is special about its rules.
// A star marks a board that differs from its file's.
func (l List) Name(index int) (name, note string) {
	c := l.At(index)
	name, note = games.Of(c.Tree.Start()).Label()
	switch {
	case c.Name != "":
		return c.Name, note
	case name == "":
		name = l.sourceName(index)
	case index > 0 && c.SameFile(l.At(index-1)):
		note = "" // the first board of the file has it
	}
	if c.Edited && c.Kind == Opened {
		name += " *"
	}
	return name, note
}

// sourceName is a case's file, with its folder and its line where they tell it from others.
func (l List) sourceName(index int) string {
	c, first, last := l.At(index), l.At(0).Source, l.At(l.Len()-1).Source
	name := filepath.Base(c.Source)
	inSeveralFolders := filepath.IsAbs(first) && filepath.IsAbs(last) && filepath.Dir(first) != filepath.Dir(last)
	if folder := filepath.Dir(c.Source); inSeveralFolders && folder != "." {
		name = filepath.Join(filepath.Base(folder), name)
	}
	follows := index > 0 && l.At(index-1).Source == c.Source
	precedes := index+1 < l.Len() && l.At(index+1).Source == c.Source
	if (follows || precedes) && c.Line > 0 {
		name += fmt.Sprintf(":%d", c.Line)
	}
	return name
}

// Title is the name that a case takes with it: its own, or else its file's, unless its board speaks for it.
func (l List) Title(index int) string {
	c := l.At(index)
	if label, _ := games.Of(c.Tree.Start()).Label(); c.Name != "" || label != "" || c.Kind == InStudy {
		return c.Name
	}
	return fmt.Sprintf("%.*s", MaxName, l.sourceName(index))
}

// readBack returns the cases as a study, or else a judge's input, that they were written to would give them back.
func (l List) readBack(path string, asStudy bool) List {
	var batch Batch
	for i, c := range l.All() {
		if !asStudy && c.Tree.IsBare() && c.PosedStart() != c.Tree.Start() { // moves and notes name cells, so they keep their grid
			c = c.Restarted(c.PosedStart())
		}
		c.Kind, c.Source, c.Line, c.Edited = Opened, path, 0, false
		if asStudy {
			c.Kind, c.Name = InStudy, l.Title(i)
		}
		batch.Add(c)
	}
	return batch.List()
}
