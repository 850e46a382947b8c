package study

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/plyscope/plyscope/internal/game"
)

// Document is one ordered list of cases, of any games, with at most one file. It is a value, and never empty.
// The workspace stores its fields as they are here.
type Document struct {
	Cases List `json:"-"`
	File
	// Title names a document that has no file. Without either, it goes by the source of its first case.
	Title string `json:"title,omitempty"`
	// Pasted is the input that a rule file's main has read the cases from, if that is no file. It lasts as long as the window.
	Pasted string `json:"-"`
	// IsStudy tells a study, whose cases each own their rules, from a judge's input, whose boards share them.
	IsStudy bool `json:"isStudy,omitempty"`
	// Unsaved is set if closing the document would lose work.
	Unsaved bool `json:"unsaved,omitempty"`
	Current int  `json:"current"`
	// LastUsed is the case that was last on the board, by the name of its game. The map is replaced, never changed.
	LastUsed map[string]int `json:"lastUsed,omitempty"`
	// Manuscripts too is replaced, never changed.
	Manuscripts []Manuscript `json:"manuscripts,omitempty"`
}

// File is where a document was opened from or last saved to. The zero one is none.
type File struct {
	Path string `json:"path,omitempty"`
	// Modified is the file's time in nanoseconds, by which a change from elsewhere is noticed, or 0 if it has none.
	Modified int64 `json:"modified,omitempty"`
}

// Name is what its tab shows.
func (d Document) Name() string {
	return filepath.Base(cmp.Or(d.Path, d.Title, d.Cases.At(0).Source))
}

// OnBoard is the current case.
func (d Document) OnBoard() Case { return d.Cases.At(d.Current) }

// IsBlank reports whether the document holds nothing of the user's. A puzzle or a failed test is theirs once it is in a study.
func (d Document) IsBlank() bool {
	c := d.OnBoard()
	isPassing := !d.IsStudy && c.IsMadeUp() && !c.Touched()
	return d.Path == "" && d.Cases.Len() == 1 && (c.IsBlank() || isPassing) && !d.HasLooseText()
}

// HasLooseText reports whether some typed rules are neither on a board nor in a rule file.
func (d Document) HasLooseText() bool {
	return slices.ContainsFunc(d.Manuscripts, Manuscript.isOnlyHere)
}

// Find returns a game's last used case, or else its first.
func (d Document) Find(g game.Game) (index int, found bool) {
	spans := d.Cases.Where(func(c Case) bool { return c.Game() == g })
	if len(spans) == 0 {
		return 0, false
	}
	if last := d.LastUsed[g.String()]; spans.Contains(last) {
		return last, true
	}
	return spans[0].From, true
}
