package main

import (
	"errors"

	"github.com/delvepress/delvepress/adventure"
)

type extendCommand struct {
	Revision revisionFlags `embed:""`
	Level    string        `placeholder:"A" help:"Dig a level below this dungeon."`
	Dungeon  addedFlags    `embed:""`
	Site     string        `placeholder:"HEX" help:"Map and key the lair, ruin, stronghold or settlement in this hex."`
	East     int           `placeholder:"N" help:"Add this many columns of hexes to the east."`
	West     int           `placeholder:"N" help:"Add this many columns to the west."`
	North    int           `placeholder:"N" help:"Add this many rows to the north."`
	South    int           `placeholder:"N" help:"Add this many rows to the south."`
}

func (extendCommand) Help() string {
	return `Examples:

	gen extend out/1974 --level A
	gen extend out/1974 --dungeon 0908 --party 4x5 --origin mine
	gen extend out/1974 --site 0412
	gen extend out/1974 --east 6 --north 4`
}

func (cmd extendCommand) Run(c console) error {
	extend := adventure.Extend{Level: cmd.Level, Site: cmd.Site, East: cmd.East, West: cmd.West, North: cmd.North, South: cmd.South}
	added, err := cmd.Dungeon.order()
	if err != nil {
		return err
	}
	extend.Dungeon = added
	change := adventure.Change{Extend: &extend}
	if change.Check() != nil {
		return errors.New("say one thing to add: a level, like --level A, a dungeon, like --dungeon 0908, a site's map, like --site 0412, or land, like --east 6")
	}
	return cmd.Revision.run(c, change)
}
