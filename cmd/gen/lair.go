package main

import (
	"strings"

	"github.com/delvepress/delvepress/adventure"
)

type lairCommand struct {
	Monster  []string     `arg:"" sep:"none" help:"A monster's name, singular or plural."`
	Series   seriesFlags  `embed:""`
	Without  withoutFlag  `embed:""`
	Treasure treasureFlag `embed:""`
}

func (lairCommand) Help() string {
	return `"gen tables show monsters" lists them.

Examples:

	gen lair orcs
	gen lair ancient red dragon`
}

func (cmd lairCommand) Run(c console) error {
	s, err := cmd.Series.start(cmd.Without, cmd.Treasure)
	if err != nil {
		return err
	}
	g, notes, err := open(c, s.recipe)
	if err != nil {
		return err
	}
	defer c.warn(g)
	return each(c, s, g.Lairs(s.recipe.Seed, strings.Join(cmd.Monster, " ")), func(n int, site adventure.Site) error {
		return printNote(c, s, n, site, notes.Site)
	})
}
