package stress

import (
	"fmt"
	"regexp"
	"strings"
)

// The lines that sum up a report of GCC's or Clang's sanitizers. They leave out folders and addresses.
var (
	undefinedBehaviour = regexp.MustCompile(`([^/\\\pC]+:\d+:\d+): runtime error(: \PC+)`)
	otherSanitizers    = regexp.MustCompile(`(?m)(?:ERROR|WARNING|SUMMARY): (\w+Sanitizer)(: [\w -]+?)(?: on | \(| /|$)`)
)

// sanitizerReport finds such a line in what a program printed.
func sanitizerReport(log []byte) string {
	for _, pattern := range [...]*regexp.Regexp{undefinedBehaviour, otherSanitizers} {
		parts := pattern.FindStringSubmatch(string(log))
		if parts != nil {
			return fmt.Sprintf("%.300s", strings.Join(parts[1:], ""))
		}
	}
	return ""
}
