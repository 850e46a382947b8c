package examples

import "embed"

//go:embed rules
var rules embed.FS

// Rules lists the texts of the sample rule files, the simplest first. Each opens with a comment: a title, and then the game in words.
func Rules() (texts []string) {
	for _, name := range [...]string{"king", "subtraction", "nim", "wythoff", "euclid", "kayles", "chomp", "partisan", "ring"} {
		text, _ := rules.ReadFile("rules/" + name + ".star") // it is compiled in
		texts = append(texts, string(text))
	}
	return texts
}
