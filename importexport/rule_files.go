package importexport

import (
	"errors"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	errRuleFile       = errors.New("this is a rule file, and not a judge's input; give it to plyjudge as --rules FILE, or open it by a name that ends in .star")
	errRulesInComment = errors.New("this line gives rules, but an input cannot; put them in a .star file and use --rules FILE, or take the line out")
)

var (
	definesMoves = regexp.MustCompile(`(?m)^def\s+moves\s*\(`)
	givesRules   = regexp.MustCompile(`\bdef\s+(moves|valid|result|main)\s*\(|\w\.star\b`)
	titledRules  = regexp.MustCompile(`(?im)^[ \t]*(#|//)[#/ \t]*rules\b`)
)

// refuseRules finds a rule file, or an input that was meant for one, which could else pass for Codeforces 36D.
func refuseRules(source, text string) *Error {
	if strings.EqualFold(filepath.Ext(source), ".star") {
		return &Error{Source: source, Cause: errRuleFile}
	}
	if !strings.Contains(text, "def") && !strings.Contains(text, ".star") {
		return nil // spares a long input the patterns
	}
	if definesMoves.MatchString(text) {
		return &Error{Source: source, Cause: errRuleFile}
	}
	if line := lineOf(givesRules, text); line > 0 {
		return &Error{Source: source, Line: line, Cause: errRulesInComment}
	}
	return nil
}

// noteRules tells of a comment that speaks of rules in its own words.
func (l *noticeList) noteRules(source, text string) {
	if !strings.ContainsAny(text, "uU") {
		return
	}
	if line := lineOf(titledRules, text); line > 0 {
		l.addf(source, line, "this comment does not change the rules; for other rules, write a .star file and use --rules FILE")
	}
}

// lineOf is the line of a pattern's first match, or 0.
func lineOf(pattern *regexp.Regexp, text string) int {
	match := pattern.FindStringIndex(text)
	if match == nil {
		return 0
	}
	return 1 + strings.Count(text[:match[0]], "\n")
}
