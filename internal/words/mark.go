package words

import (
	"regexp"
	"strings"
)

// MoveMark stands on both sides of a move in a sentence. It is a noncharacter, which Unicode keeps for such inner use.
const MoveMark = "\uFDD0"

// Mark sets off a move's name in a sentence, for the window to draw as a chip.
func Mark(name string) string { return MoveMark + name + MoveMark }

// Plain takes the marks out of a sentence, as for a file or a terminal.
func Plain(text string) string { return strings.ReplaceAll(text, MoveMark, "") }

var numberRun = regexp.MustCompile(`\b\d+(?:[ .,:]\d+)*\b`)

// MarkCells sets off what reads as a cell in a user's text: two whole numbers, and no more, with a space between them.
func MarkCells(text string) string {
	return numberRun.ReplaceAllStringFunc(Plain(text), func(run string) string {
		if strings.Count(run, " ") != 1 || strings.ContainsAny(run, ".,:") {
			return run
		}
		return Mark(run)
	})
}
