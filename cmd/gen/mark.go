package main

import (
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/suggest"
)

type markCommand struct {
	Revision revisionFlags `embed:""`
	As       string        `arg:"" name:"cleared|seen|dead" help:"What has happened in play."`
	What     []string      `arg:"" sep:"none" help:"Rooms, hexes and ranges; or, for dead, one person's name."`
}

func (markCommand) Help() string {
	return `Examples:

	gen mark out/1974 seen A1-1..9 0412
	gen mark out/1974 cleared A1-3 A1-7
	gen mark out/1974 dead "Vorramund the Quiet"`
}

func (cmd markCommand) Run(c console) error {
	var mark adventure.Mark
	switch strings.ToLower(cmd.As) {
	case "cleared":
		mark.Cleared = cmd.What
	case "seen":
		mark.Seen = cmd.What
	case "dead":
		mark.Dead = strings.Join(cmd.What, " ")
	default:
		return suggest.Unknown("mark", cmd.As, []string{"cleared", "seen", "dead"})
	}
	return cmd.Revision.run(c, adventure.Change{Mark: &mark})
}
