package main

import (
	"errors"
	"regexp"

	"github.com/alecthomas/kong"

	"github.com/delvepress/delvepress/adventure"
)

type rerollCommand struct {
	Revision revisionFlags `embed:""`
	IDs      []string      `arg:"" optional:"" name:"id" help:"Rooms such as A1-7, hexes such as 0412, and ranges such as A1-3..9."`
	Without  []string      `help:"Monsters to replace wherever they stand, with commas between. They stay away. May be repeated." placeholder:"orc,goblin" sep:"none"`
}

func (rerollCommand) Help() string {
	return `A room keeps its name and furniture, and a settlement its name. "gen undo" steps back.

Examples:

	gen reroll out/1974 A1-7 0412
	gen reroll out/1974 A1-3..9
	gen reroll out/1974 --without orc`
}

func (cmd rerollCommand) Run(c console) error {
	if len(cmd.IDs)+len(cmd.Without) == 0 {
		return errors.New("say what to reroll: rooms or hexes, like A1-7 0412, or a monster, like --without orc")
	}
	return cmd.Revision.run(c, adventure.Change{Reroll: cmd.IDs, Without: cmd.Without})
}

type restockCommand struct {
	Revision revisionFlags `embed:""`
	IDs      []string      `arg:"" name:"id" help:"Rooms such as A1-7, hexes such as 0412, and ranges such as A1-3..9."`
	Event    eventFlag     `help:"An upheaval for the rooms: cave-in, flood, slime or winter. With no kind, one is rolled." placeholder:"KIND"`
}

// eventFlag is the value of --event, which may be left off.
type eventFlag string

var startsAsID = regexp.MustCompile(`^\pL?-?\d`)

// Decode takes the next word, unless that is a flag, a room or a hex.
func (e *eventFlag) Decode(ctx *kong.DecodeContext) error { //nolint:unparam // It is a kong.MapperValue.
	*e = adventure.AnyEvent
	next := ctx.Scan.Peek()
	if next.Type == kong.FlagValueToken || next.IsValue() && !startsAsID.MatchString(next.String()) {
		if kind := ctx.Scan.Pop().String(); kind != "" {
			*e = eventFlag(kind)
		}
	}
	return nil
}

func (restockCommand) Help() string {
	return `Their monsters, traps and treasure go. Many stay empty; factions spread into some, and newcomers take others.

Examples:

	gen restock out/1974 A1-1..9
	gen restock out/1974 A1-1..9 --event flood`
}

func (cmd restockCommand) Run(c console) error {
	return cmd.Revision.run(c, adventure.Change{Restock: cmd.IDs, Event: string(cmd.Event)})
}
