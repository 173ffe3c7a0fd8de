package main

import (
	"errors"
	"strings"

	"github.com/delvepress/delvepress/adventure"
)

type lairCommand struct {
	Monster  []string     `arg:"" sep:"none" help:"A monster's name, singular or plural."`
	Series   seriesFlags  `embed:""`
	Without  withoutFlag  `embed:""`
	Treasure treasureFlag `embed:""`
	Out      string       `help:"Map and key the lair, and write it to this folder as a module." placeholder:"DIR"`
	Realm    *string      `help:"With --out, where it is: land, sea or sky." placeholder:"land"`
	Output   outputFlags  `embed:"" group:"Printing, with --out:"`
	Fresh    freshFlag    `embed:""`
}

func (lairCommand) Help() string {
	return `"gen tables show monsters" lists the monsters.

Examples:

	gen lair orcs
	gen lair ancient red dragon
	gen lair goblins --out out/goblins`
}

// apply makes the recipe one for this lair alone.
func (cmd lairCommand) apply(r *adventure.Recipe) {
	r.Lair, r.Appendices = strings.Join(cmd.Monster, " "), []string{}
	override(&r.Region.Realm, cmd.Realm)
	cmd.Series.Depth.apply(r)
}

func (cmd lairCommand) mapped(c console) error {
	if cmd.Series.Count != 1 {
		return errors.New("--out maps one lair; leave out --count, or run it again with another --out")
	}
	if strings.TrimSpace(strings.Join(cmd.Monster, "")) == "" {
		return errors.New("name a monster, like: gen lair goblins --out out/goblins")
	}
	book := bookFlags{Rules: cmd.Series.Rules, Without: cmd.Without, Treasure: cmd.Treasure, Output: cmd.Output}
	folder := folderFlags{Seed: cmd.Series.Seed, Book: book, Out: cmd.Out, Fresh: cmd.Fresh, JSON: cmd.Series.JSON}
	return folder.make(c, adventure.DefaultRecipe(), cmd)
}

func (cmd lairCommand) Run(c console) error {
	if cmd.Out != "" {
		return cmd.mapped(c)
	}
	if cmd.Realm != nil || cmd.Output != (outputFlags{}) || cmd.Fresh.Fresh {
		return errors.New("a realm, formats, paper and the like are for a mapped lair; give its folder too, like --out out/goblins")
	}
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
