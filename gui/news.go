package gui

import "github.com/plyscope/plyscope/gui/internal/panel"

// news is the last thing that happened and needs no answer. It is shown in the status bar, where it moves nothing.
type news struct {
	bar     *panel.Status
	details []string
}

func (n *news) tell(text string, details ...string) {
	n.details = details
	n.bar.SetNews(text, len(details) > 0)
}
