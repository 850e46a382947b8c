package workspace

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/plyscope/plyscope/internal/study"
)

// formatVersion is written into every file. Whatever a release has written must open in every
// later one: testdata/ keeps a file of each version, and decode is where to migrate them.
const formatVersion = 1

var errNewer = errors.New("it was written by a newer Plyscope")

type fileRecord struct {
	Version  int        `json:"version"`
	Settings Settings   `json:"settings"`
	Game     string     `json:"game"`
	TTT      listRecord `json:"ttt"`
	Piece    listRecord `json:"piece"`
}

type listRecord struct {
	Current int          `json:"current"`
	Cases   []caseRecord `json:"cases"`
}

func gameName(game study.Game) string {
	return [...]string{study.TicTacToe: "ttt", study.ChessPiece: "piece"}[game]
}

func encode(w io.Writer, workspace Workspace) error {
	return json.NewEncoder(w).Encode(fileRecord{
		Version: formatVersion, Settings: workspace.Settings, Game: gameName(workspace.Game),
		TTT: encodeList(workspace.Lists[study.TicTacToe]), Piece: encodeList(workspace.Lists[study.ChessPiece]),
	})
}

func encodeList(list List) listRecord {
	record := listRecord{Current: list.Current, Cases: make([]caseRecord, len(list.Cases))}
	for i, c := range list.Cases {
		record.Cases[i] = encodeCase(c)
		if i == 0 || c.Source != list.Cases[i-1].Source {
			record.Cases[i].Source = new(c.Source)
		}
	}
	return record
}

func decode(data []byte) (Workspace, error) {
	file := fileRecord{Settings: DefaultSettings()}
	// A newer format may not fit the records, but its version is read all the same.
	switch err := json.Unmarshal(data, &file); {
	case file.Version > formatVersion:
		return Workspace{}, errNewer
	case err != nil:
		return Workspace{}, fmt.Errorf("it is damaged: %w", err)
	case file.Version < 1:
		return Workspace{}, errors.New("it is damaged: it has no format version")
	}
	workspace := Workspace{Settings: file.Settings}
	workspace.Settings.Clamp()
	for game, record := range [...]listRecord{study.TicTacToe: file.TTT, study.ChessPiece: file.Piece} {
		list, err := decodeList(record, study.Game(game))
		if err != nil {
			return Workspace{}, fmt.Errorf("it is damaged: %w", err)
		}
		workspace.Lists[game] = list
		if file.Game == gameName(study.Game(game)) {
			workspace.Game = study.Game(game)
		}
	}
	return workspace, nil
}

func decodeList(record listRecord, game study.Game) (List, error) {
	list := List{Current: record.Current, Cases: make([]study.Case, len(record.Cases))}
	source := ""
	for i, r := range record.Cases {
		c, err := r.decode(game)
		if err != nil {
			return List{}, fmt.Errorf("%s case %d: %w", gameName(game), i+1, err)
		}
		if r.Source != nil {
			source = *r.Source
		}
		c.Source = source
		list.Cases[i] = c
	}
	return list, nil
}
