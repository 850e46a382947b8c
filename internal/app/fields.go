package app

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/plyscope/plyscope/internal/app/study"
	"github.com/plyscope/plyscope/internal/app/workspace"
	"github.com/plyscope/plyscope/internal/game"
	"github.com/plyscope/plyscope/internal/game/games"
	"github.com/plyscope/plyscope/internal/game/valuemap"
	"github.com/plyscope/plyscope/internal/number"
)

// Field is a value above the board that can be typed: a part of the start, or the width of a strip.
type Field struct {
	Name, Meaning, Text string
	// Steps is set for a number that is worth raising and lowering one at a time.
	Steps bool
}

// longestField is the most that a field shows. A judge's list can have 100,000 numbers.
const longestField = 500

func (c *Cases) fields() (fields []Field) {
	switch board := games.Of(c.app.current().Tree.Start()).(type) {
	case game.Scripted:
		numbers := 0
		for _, argument := range board.Arguments() {
			field := Field{Name: argument.Name, Text: argument.Text}
			if _, err := number.Parse(field.Text); err == nil {
				numbers++
				field.Steps = numbers > 2
			}
			if len(field.Text) > longestField {
				field.Text, field.Meaning = "", "long"
			}
			fields = append(fields, field)
		}
	case game.Resizable:
		for _, size := range board.Sizes() {
			fields = append(fields, Field{Name: size.Name, Meaning: size.Meaning, Text: strconv.FormatInt(size.Value, 10), Steps: size.Shared})
		}
	}
	for i := range fields {
		fields[i].Steps = fields[i].Steps && !c.app.current().ForStudents
	}
	if c.showsStrip() {
		fields = append(fields, Field{Name: "wrap", Text: strconv.FormatInt(cmp.Or(c.app.settings.Wrap, valuemap.UsualWrap), 10), Steps: true})
	}
	return fields
}

func (c *Cases) showsStrip() bool {
	board, mapped := games.Of(c.app.current().Tree.Start()).(game.Mapped)
	return mapped && board.Slice().IsStrip()
}

// SetField takes the text of a field. One that is a part of the start begins the game anew. It returns how many boards lost their moves.
func (c *Cases) SetField(index int, text string) (cleared int, err error) {
	fields := c.fields()
	board, scripted := games.Of(c.app.current().Tree.Start()).(game.Scripted)
	value, notNumber := number.Parse(text)
	switch isWrap := c.showsStrip() && index == len(fields)-1; {
	case c.app.current().ForStudents && !isWrap:
		return 0, errors.New("this copy is for students, so its puzzles keep their numbers")
	case scripted && !isWrap:
		return c.setArgument(board, index, text)
	case notNumber != nil:
		return 0, fmt.Errorf("%s: %w", fields[index].Name, notNumber)
	case !isWrap:
		return c.Resize(index, value)
	case value < 1 || value > valuemap.MaxWrap:
		return 0, fmt.Errorf("a strip can wrap at 1 to %d", valuemap.MaxWrap)
	}
	c.resized = study.State{} // there is nothing to retract
	c.app.Configure(func(s *workspace.Settings) { s.Wrap = value })
	return 0, nil
}

func (c *Cases) setArgument(board game.Scripted, index int, text string) (cleared int, err error) {
	start, err := board.WithArgument(index, text)
	if err != nil {
		return 0, errors.New(sentenceOn(err))
	}
	if start != c.app.current().Tree.Start() {
		cleared = c.restart(start)
		c.resized = c.app.tab().State()
		c.app.turned()
	}
	return cleared, nil
}
