package words

import "strings"

// PlainLineEnds ends every line with a line feed alone.
func PlainLineEnds(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}
