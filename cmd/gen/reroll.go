package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render/notes"
	"github.com/delvepress/delvepress/render/reprint"
)

// changeFlags are those of reroll and restock.
type changeFlags struct {
	Stored storedFlags `embed:""`
	IDs    []string    `arg:"" name:"id" help:"Rooms such as A1-7, hexes such as 0412, and ranges such as A1-3..9."`
	JSON   bool        `help:"Print an object for each room or hex."`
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
	return cmd.Change.run(c, adventure.Change{Reroll: cmd.Change.IDs})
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
	return cmd.Change.run(c, adventure.Change{Restock: cmd.Change.IDs})
}

func (f changeFlags) run(c console, change adventure.Change) error {
	revised, err := c.workshop().Change(context.Background(), workshop.Stored(f.Stored), change)
	c.remark(revised.Remarks)
	if err != nil {
		return err
	}
	return f.report(c, revised)
}

// changeReport is a line of --json.
type changeReport struct {
	ID   string `json:"id"`
	Was  string `json:"was"`
	Now  string `json:"now"`
	Left string `json:"left,omitempty"`
}

func (f changeFlags) report(c console, revised workshop.Revised) error {
	before, after := revised.Before, revised.Module
	writer, err := notes.New(after.Recipe)
	if err != nil {
		return err
	}
	for _, o := range revised.Outcomes {
		switch r := (changeReport{o.ID, writer.Place(before, o.ID), writer.Place(after, o.ID), o.Left}); {
		case f.JSON:
			if err := printJSON(c, r); err != nil {
				return err
			}
		case r.Left != "":
			c.say("%s is left alone: %s.", r.ID, r.Left)
		default:
			c.say("%s\n  was: %s\n  now: %s", r.ID, r.Was, r.Now)
		}
	}
	if f.JSON || revised.Event == workshop.Nothing {
		return nil
	}
	reprints, err := reprint.Between(before, after)
	for _, r := range reprints {
		if c.say("Reprint %s, %s.", r.File, pageList(r.Changed)); len(r.Moved) > 0 {
			c.say("Its %s will have only a new number.", pageList(r.Moved))
		}
	}
	return err
}

// pageList writes "page 3" or "pages 3, 7-9".
func pageList(pages []int) string {
	if len(pages) == 1 {
		return "page " + strconv.Itoa(pages[0])
	}
	var runs []string
	for start, end := 0, 0; start < len(pages); start = end + 1 {
		for end = start; end+1 < len(pages) && pages[end+1] == pages[end]+1; {
			end++
		}
		if runs = append(runs, strconv.Itoa(pages[start])); end > start {
			runs[len(runs)-1] += fmt.Sprintf("-%d", pages[end])
		}
	}
	return "pages " + strings.Join(runs, ", ")
}
