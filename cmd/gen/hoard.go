package main

import (
	"fmt"
	"path/filepath"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/render/notes"
)

// mostPrinted is the most hoards in one PDF, all of which are held in memory.
const mostPrinted = 10_000

type hoardCommand struct {
	Type     string       `arg:"" optional:"" help:"A treasure type. Without one, a dungeon room's treasure at --depth."`
	Series   seriesFlags  `embed:""`
	Treasure treasureFlag `embed:""`
	Out      string       `help:"A folder to write hoards.pdf in." placeholder:"DIR"`
	Paper    paperFlag    `embed:""`
}

func (hoardCommand) Help() string {
	return `Examples:

	gen hoard H
	gen hoard --depth 4 --count 10 --out out/loot`
}

func (cmd hoardCommand) Run(c console) error {
	s, err := cmd.Series.start(cmd.Paper, cmd.Treasure)
	if err != nil {
		return err
	}
	if cmd.Out != "" && s.Count > mostPrinted {
		return fmt.Errorf("hoards.pdf holds at most %d hoards, not %d; lower --count or leave out --out", mostPrinted, s.Count)
	}
	g, notes, err := open(c, s.recipe)
	if err != nil {
		return err
	}
	defer c.warn(g)
	var kept []*adventure.Hoard
	err = each(c, s, g.Hoards(s.recipe.Seed, cmd.Type), func(n int, h *adventure.Hoard) error {
		if cmd.Out != "" {
			kept = append(kept, h)
		}
		return printNote(c, s, n, h, notes.Hoard)
	})
	if err != nil || cmd.Out == "" {
		return err
	}
	licence, err := g.Licence()
	if err != nil {
		return err
	}
	output, err := notes.HoardsPDF(kept, licence)
	if err != nil {
		return err
	}
	remarks, err := c.workshop().WriteHoards(cmd.Out, output)
	c.remark(remarks)
	if err != nil {
		return err
	}
	c.note("wrote %s", filepath.Join(cmd.Out, output.Files[0].Name))
	return nil
}

func open(c console, recipe adventure.Recipe) (*generators.Generator, *notes.Writer, error) {
	g, err := c.workshop().Generator(recipe)
	if err != nil {
		return nil, nil, err
	}
	writer, err := notes.New(g.Recipe())
	return g, writer, err
}
