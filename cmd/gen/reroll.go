package main

import (
	"github.com/delvepress/delvepress/adventure"
)

// changeFlags are those of reroll and restock.
type changeFlags struct {
	Revision revisionFlags `embed:""`
	IDs      []string      `arg:"" name:"id" help:"Rooms such as A1-7, hexes such as 0412, and ranges such as A1-3..9."`
}

type rerollCommand struct {
	Change changeFlags `embed:""`
}

func (rerollCommand) Help() string {
	return `A room keeps its name and furniture, and a settlement its name. "gen undo" steps back.

Examples:

	gen reroll out/1974 A1-7 0412
	gen reroll out/1974 A1-3..9`
}

func (cmd rerollCommand) Run(c console) error {
	return cmd.Change.Revision.run(c, adventure.Change{Reroll: cmd.Change.IDs})
}

type restockCommand struct {
	Change changeFlags `embed:""`
}

func (restockCommand) Help() string {
	return `Their monsters, traps and treasure go. Many stay empty; factions spread into some, and newcomers take others.

Example:

	gen restock out/1974 A1-1..9`
}

func (cmd restockCommand) Run(c console) error {
	return cmd.Change.Revision.run(c, adventure.Change{Restock: cmd.Change.IDs})
}
