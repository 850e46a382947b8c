// Package examples holds the sample files. It exists for the window, which offers the studies and the rule files among
// them, and is not meant for other programs.
package examples

import _ "embed" // for the studies

var (
	//go:embed shrinking.plystudy
	shrinking string
	//go:embed patterns.plystudy
	patterns string
)

// Study is the text of a study file, with a title.
type Study struct{ Title, Text string }

// Studies lists the sample studies, in the order that they are offered.
func Studies() []Study {
	return []Study{
		{Title: "Why shrinking the area beats blocking", Text: shrinking},
		{Title: "How to find a piece's pattern", Text: patterns},
	}
}
