package main

import "github.com/delvepress/delvepress/adventure"

type renameCommand struct {
	Revision revisionFlags `embed:""`
	Old      string        `arg:"" help:"A person, faction, room, site, region or title, by its name; or a room or hex, by its id."`
	New      string        `arg:"" help:"The new name, with its article if it takes one."`
}

func (renameCommand) Help() string {
	return `Examples:

	gen rename out/1974 A1-7 "Toll Bridge"
	gen rename out/1974 "the Broken Tusk" "the Black Hand"`
}

func (cmd renameCommand) Run(c console) error {
	return cmd.Revision.run(c, adventure.Change{Rename: &adventure.Rename{From: cmd.Old, To: cmd.New}})
}
