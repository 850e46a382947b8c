// Package workspace keeps the window's state on disk between runs: the open documents with
// their edits and variations, and the settings. docs/workspace.md describes the files.
package workspace

import (
	"slices"

	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/draw"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/valuemap"
)

// Workspace is all that comes back after a restart. On the first launch it has no documents.
type Workspace struct {
	Settings  Settings
	Documents []study.Document
	Current   int
}

// Unsaved names the documents that hold work which no other file does.
func (w Workspace) Unsaved() (names []string) {
	for _, document := range w.Documents {
		if document.Unsaved {
			names = append(names, document.Name())
		}
	}
	return names
}

// Theme is the choice of colours.
type Theme string

// The themes.
const (
	SystemTheme Theme = "system"
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

// The limits of the settings.
const (
	MinTextPercent = 80
	MaxTextPercent = 150
	MinMemoryMB    = 1
	MaxHorizon     = 4
	MaxMemoryMB    = 1 << 20
	maxRecent      = 10
)

// Settings is the user's choices.
type Settings struct {
	Theme       Theme       `json:"theme"`
	TextPercent int         `json:"textPercent"`
	HideHints   bool        `json:"hideHints"`
	HideCases   bool        `json:"hideCases"`
	Layer       draw.Layer  `json:"layer"`
	ForMover    bool        `json:"forMover"`
	FromGoal    bool        `json:"fromGoal"`
	Wrap        int64       `json:"wrap,omitempty"` // the width of a strip, or 0 for the usual one
	Folded      Folded      `json:"folded,omitzero"`
	HideRules   bool        `json:"hideRules,omitempty"`
	RulesShare  float32     `json:"rulesShare,omitempty"` // of the width, or 0 for the usual one
	Formula     string      `json:"formula"`              // the one last tested
	MemoryMB    int         `json:"memoryMB"`
	Width       float32     `json:"width"`
	Height      float32     `json:"height"`
	Recent      []string    `json:"recent"`  // paths, the latest first
	Command     string      `json:"command"` // the solution last tested
	Testing     TestOptions `json:"testing,omitzero"`
	Horizon     int         `json:"horizon,omitempty"` // the plies that the computer sees ahead, or 0 for all

	GrundyFormula string `json:"grundyFormula,omitempty"` // the one last tested on the Grundy layer
}

// Folded tells which sections of the side panel show only their titles.
type Folded struct {
	Moves   bool `json:"moves,omitempty"`
	Judge   bool `json:"judge,omitempty"`
	History bool `json:"history,omitempty"`
	// StudyJudgeOpen stands in for Judge in a study, whose comments need the room more.
	StudyJudgeOpen bool `json:"studyJudgeOpen,omitempty"`
}

// TestOptions is how a solution is tested. An empty text or a zero leaves the choice to Plyscope.
type TestOptions struct {
	Flags     string `json:"flags,omitempty"`
	TimeLimit string `json:"timeLimit,omitempty"`
	MemoryMB  int    `json:"memoryMB,omitempty"`
	FileIO    *bool  `json:"fileIO,omitempty"`
	// The rest is for the chess piece: the answers in place of + and -, and the largest side of a board.
	Yes        string `json:"yes,omitempty"`
	No         string `json:"no,omitempty"`
	IgnoreCase bool   `json:"ignoreCase,omitempty"`
	MaxSide    int64  `json:"maxSide,omitempty"`
}

// DefaultSettings returns the settings of a first launch.
func DefaultSettings() Settings {
	return Settings{Theme: SystemTheme, TextPercent: 100, Layer: draw.OutcomeLayer, MemoryMB: games.DefaultMemoryMB, Width: 1120, Height: 740}
}

// Remember puts a path at the top of the recent files.
func (s *Settings) Remember(path string) {
	others := slices.DeleteFunc(slices.Clone(s.Recent), func(p string) bool { return p == path })
	s.Recent = append([]string{path}, others[:min(len(others), maxRecent-1)]...)
}

// Clamp brings every setting within its limits.
func (s *Settings) Clamp() {
	s.TextPercent = min(max(s.TextPercent, MinTextPercent), MaxTextPercent)
	s.MemoryMB = min(max(s.MemoryMB, MinMemoryMB), MaxMemoryMB)
	s.Wrap = min(max(s.Wrap, 0), valuemap.MaxWrap)
	s.Horizon = min(max(s.Horizon, 0), MaxHorizon)
	s.Width, s.Height = min(max(s.Width, 400), 16384), min(max(s.Height, 300), 16384)
}
