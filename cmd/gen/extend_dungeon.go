package main

import (
	"errors"

	"github.com/delvepress/delvepress/adventure"
)

// addedFlags order a dungeon for a finished module.
type addedFlags struct {
	Dungeon string          `placeholder:"HEX" help:"Add a dungeon in this hex. The flags from --party to --villain-monster describe it."`
	Party   string          `placeholder:"4x3" help:"How many characters it is for, of what level. The dungeon is made to suit them."`
	Levels  *int            `placeholder:"3" help:"Number of levels, from 1 to 30."`
	Rooms   *int            `placeholder:"25" help:"Rooms on each level, from 1 to 500."`
	Depth   *int            `placeholder:"N" help:"Depth of its top level, from 1 to 100. If not given, where the last dungeon ends."`
	Style   adventure.Style `placeholder:"mixed" help:"Floor plans: mixed, halls, caves or crypt."`
	Story   storyFlags      `embed:""`
}

// order is nil if no dungeon is asked for.
func (f addedFlags) order() (*adventure.AddedDungeon, error) {
	if f == (addedFlags{}) {
		return nil, nil //nolint:nilnil // no order is no fault
	}
	if f.Dungeon == "" {
		return nil, errors.New("a party, size, style, origin, theme, plot or villain is the order for a new dungeon; give its hex too, like --dungeon 0908")
	}
	var story adventure.DungeonRecipe
	f.Story.adjust(&story)
	return &adventure.AddedDungeon{
		Hex: f.Dungeon, Party: f.Party, Levels: f.Levels, Rooms: f.Rooms, Depth: f.Depth, Style: f.Style,
		Origin: story.Origin, Theme: story.Theme, Plot: story.Plot, Villain: story.Villain,
	}, nil
}
