package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/suggest"
)

type editCommand struct {
	Revision revisionFlags `embed:""`
	ID       string        `arg:"" optional:"" help:"A room such as A1-7, or a hex such as 0412."`
	Settings []string      `arg:"" optional:"" sep:"none" name:"key=value" help:"What to set, such as monster=troll."`
}

func (editCommand) Help() string {
	return `You can set name, description, players, monster, count, called, treasure, trap, empty, terrain, site, note and door:ROOM.
With no room or hex, it applies whatever you have added under "place" in the folder's recipe.yaml.

Examples:

	gen edit out/1974 A1-7 monster=troll count=2 treasure=D
	gen edit out/1974 0412 note="The party owes the miller 40 gp."
	gen edit out/1974 A1-7 door:A1-9=secret`
}

func (cmd editCommand) Run(c console) error {
	if cmd.ID == "" {
		revised, err := c.workshop().Place(c.stop.heed(), cmd.Revision.Stored.stored(), cmd.Revision.sources())
		return cmd.Revision.report(c, revised, err)
	}
	edit := &adventure.Edit{At: cmd.ID}
	for _, setting := range cmd.Settings {
		if err := set(edit, setting); err != nil {
			return err
		}
	}
	return cmd.Revision.run(c, adventure.Change{Edit: edit})
}

func set(edit *adventure.Edit, setting string) (err error) {
	key, value, paired := strings.Cut(setting, "=")
	key, piece := strings.ToLower(strings.TrimSpace(key)), &edit.Set
	texts := map[string]*string{
		"name": &piece.Name, "description": &piece.Description, "players": &piece.Players, "monster": &piece.Monster, "called": &piece.Called,
		"treasure": &piece.Treasure, "trap": &piece.Trap, "terrain": &piece.Terrain, "site": &piece.Site,
	}
	to, isDoor := strings.CutPrefix(key, "door:")
	switch {
	case !paired:
		return fmt.Errorf("write a key, = and a value, like monster=troll, not %q; put quotes round a value with spaces", setting)
	case key == "note":
		edit.Note = &value
	case isDoor:
		if edit.Doors == nil {
			edit.Doors = map[string]string{}
		}
		edit.Doors[strings.ToUpper(to)] = value
	case key == "count":
		if piece.Count, err = strconv.Atoi(strings.TrimSpace(value)); err != nil || piece.Count < 1 {
			return fmt.Errorf("count must be a whole number from 1 up, not %q; for none, write monster=none", value)
		}
	case key == "empty":
		if piece.Empty = slices.Contains([]string{"true", "yes"}, strings.ToLower(value)); !piece.Empty {
			return fmt.Errorf("empty can only be yes, not %q", value)
		}
	case texts[key] == nil:
		return suggest.Unknown("key", key, append(slices.Sorted(maps.Keys(texts)), "count", "empty", "note", "door:ROOM"))
	case strings.TrimSpace(value) == "":
		return fmt.Errorf("%s needs a value; only a note can be set to nothing", key)
	default:
		*texts[key] = value
	}
	return nil
}
