package study

import (
	"path/filepath"
	"slices"
	"strings"
)

// RulesExtension ends the name of a rule file.
const RulesExtension = ".star"

// IsRuleFile reports whether a path has a rule file's ending.
func IsRuleFile(path string) bool { return strings.EqualFold(filepath.Ext(path), RulesExtension) }

// Manuscript is what a document knows of a text of rules besides its cases. It is outside the undo history,
// so that nothing takes back text that has not reached the board. It is a value.
type Manuscript struct {
	// Rules is the fingerprint of the rules on the cases' boards.
	Rules string `json:"rules"`
	// Typed, if set, is the editor's text, while that is not those rules.
	Typed *string `json:"typed,omitempty"`
	// Path is the rule file, if there is one, and OnDisk the fingerprint of its text as last read or written.
	Path   string `json:"path,omitempty"`
	OnDisk string `json:"onDisk,omitempty"`
}

// DiffersFromFile reports whether the editor's text is other than what was last read or written.
func (m Manuscript) DiffersFromFile() bool {
	if m.Typed != nil {
		return Fingerprint(*m.Typed) != m.OnDisk
	}
	return m.Rules != m.OnDisk
}

// isOnlyHere reports whether it has text that neither a case nor a file holds.
func (m Manuscript) isOnlyHere() bool { return m.Typed != nil && m.DiffersFromFile() }

// Manuscript returns that of the rules on the board, and its place, which never changes. The place is -1 if they are no text.
func (d Document) Manuscript() (m Manuscript, place int) {
	text, scripted := d.OnBoard().RulesText()
	if !scripted {
		return Manuscript{}, -1
	}
	rules := Fingerprint(text)
	if place := slices.IndexFunc(d.Manuscripts, func(m Manuscript) bool { return m.Rules == rules }); place >= 0 {
		return d.Manuscripts[place], place
	}
	return Manuscript{Rules: rules}, len(d.Manuscripts)
}

// IsOnlyRules reports whether a rule file would hold all the document's work.
func (d Document) IsOnlyRules() bool {
	_, scripted := d.OnBoard().RulesText()
	return scripted && !d.IsStudy && d.Cases.Len() == 1 && !d.OnBoard().IsAnnotated() && (d.Path == "" || IsRuleFile(d.Path))
}

// NeedsRuleFile reports whether the rules on the board are the thing to save before the document is closed.
func (d Document) NeedsRuleFile() bool {
	m, _ := d.Manuscript()
	return d.IsOnlyRules() || m.isOnlyHere()
}

// EditorText is the text of the rules on the board, as far as it is typed.
func (d Document) EditorText() string {
	if m, _ := d.Manuscript(); m.Typed != nil {
		return *m.Typed
	}
	text, _ := d.OnBoard().RulesText()
	return text
}

func (t *Tab) setManuscript(place int, m Manuscript) {
	all := t.document.Manuscripts
	t.document.Manuscripts = slices.Concat(all[:place], []Manuscript{m}, all[min(place+1, len(all)):])
}

// KeepManuscript is Document.Manuscript for a board that has one, and holds the place for it.
func (t *Tab) KeepManuscript() (m Manuscript, place int) {
	m, place = t.document.Manuscript()
	t.setManuscript(place, m)
	return m, place
}

// Type keeps the editor's text, unless the rules on the board are no text or are for students.
func (t *Tab) Type(text string) {
	m, place := t.document.Manuscript()
	if place < 0 || t.Current().ForStudents {
		return
	}
	m.Typed = &text
	if Fingerprint(text) == m.Rules {
		m.Typed = nil
	}
	t.setManuscript(place, m)
}

// Filed gives the manuscript at a place its file, and the fingerprint of what that holds.
// It reports whether that is news, with no text still on its way to the board.
func (t *Tab) Filed(place int, path, onDisk string) (isNews bool) {
	m := t.document.Manuscripts[place]
	isNews = m.Path != path || m.OnDisk != onDisk
	m.Path, m.OnDisk = path, onDisk
	t.setManuscript(place, m)
	t.matchFile()
	return isNews && m.Typed == nil
}

// matchFile counts a document as saved if its rule file holds all its work.
func (t *Tab) matchFile() {
	m, _ := t.document.Manuscript()
	switch c := t.Current(); {
	case !t.document.IsOnlyRules() || m.DiffersFromFile():
	case c.Kind == Failure || c.Kind == Puzzle: // it stays a passing case, which the next may replace
		c.Edited = false
		t.Amend(c)
	default:
		t.saved, t.document.File = t.version, File{Path: m.Path}
	}
}

// rewording is the fingerprints of some rules before and after a change. The zero one is none.
type rewording struct{ from, to string }

// follow keeps the manuscripts with their rules.
func (r rewording) follow(manuscripts []Manuscript) []Manuscript {
	manuscripts = slices.Clone(manuscripts)
	for i := range manuscripts {
		if manuscripts[i].Rules == r.from {
			manuscripts[i].Rules = r.to
		}
	}
	return manuscripts
}
