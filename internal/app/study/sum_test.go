package study

import (
	"strings"
	"testing"
)

func TestASumIsReadAndWrittenBoardByBoard(t *testing.T) {
	const rook = `{"game":"piece","start":{"n":3,"m":3,"piece":"0,1* 1,0*"}}`
	const two, move = `"boards":[` + rook + `,` + rook + `]`, `{"ply":1,"board":2,"row":3,"col":1}`
	for fields, want := range map[string]string{
		two + `,"moves":[` + move + `]`: move,
		two:                             `"version": 2`,
		`"boards":[` + rook + `]`:       "from 2 to 24 boards",
		two + `,"start":{}`:             `only the game "sum" has "boards"`,
		two + `,"moves":[{"ply":1,"row":3,"col":1}]`:                           "is on board 0, which the case does not have",
		two + `,"moves":[{"ply":1,"board":1,"row":3,"col":3}]`:                 "on board 1, 3 3 is not a legal move",
		two + `,"moves":[{"ply":1,"board":1,"row":72057594037927939,"col":1}]`: "not a legal move",
	} {
		var written strings.Builder
		cases, err := Read(strings.NewReader(`{"format":"`+fileFormat+`","version":2,"cases":[{"game":"sum",`+fields+`}]}`), "")
		if err == nil {
			err = Write(&written, NewList(cases...))
		}
		if err != nil {
			written.WriteString(err.Error())
		}
		if !strings.Contains(written.String(), want) {
			t.Errorf("%s gave %s", fields, &written)
		}
	}
}
