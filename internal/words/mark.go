package words

import "strings"

// MoveMark stands on both sides of a move in a sentence. It is a noncharacter, which Unicode keeps for such inner use.
const MoveMark = "\uFDD0"

// Mark sets off a move's name in a sentence, for the window to draw as a chip.
func Mark(name string) string { return MoveMark + name + MoveMark }

// Plain takes the marks out of a sentence, as for a file or a terminal.
func Plain(text string) string { return strings.ReplaceAll(text, MoveMark, "") }
