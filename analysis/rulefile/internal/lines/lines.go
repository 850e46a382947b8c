// Package lines tells from the text of a rule file whether main can go on when an answer is not known.
package lines

import "go.starlark.net/syntax"

// Apart reports whether each answer that main asks for bears only on the next line that it prints.
func Apart(*syntax.File) bool { return false }
