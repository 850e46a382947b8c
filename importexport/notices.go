package importexport

import "fmt"

// maxNotices keeps a million alike from burying the results.
const maxNotices = 50

// noticeList keeps the first notices, and counts the rest.
type noticeList struct {
	kept    []Notice
	dropped int
}

func (l *noticeList) addf(source string, line int, format string, args ...any) {
	if len(l.kept) == maxNotices {
		l.dropped++
		return
	}
	l.kept = append(l.kept, Notice{Source: source, Line: line, Text: fmt.Sprintf(format, args...)})
}

func (l *noticeList) merge(other noticeList) {
	fitting := min(len(other.kept), maxNotices-len(l.kept))
	l.kept = append(l.kept, other.kept[:fitting]...)
	l.dropped += other.dropped + len(other.kept) - fitting
}

func (l *noticeList) list() []Notice {
	if l.dropped == 0 {
		return l.kept
	}
	return append(l.kept, Notice{Text: "and " + count(l.dropped, "more notice")})
}
