package main

import (
	"strings"

	"github.com/delvepress/delvepress/adventure"
)

type spellCommand struct {
	Name  []string   `arg:"" optional:"" sep:"none" help:"A spell's name. Without one, every spell is printed."`
	Rules rulesFlags `embed:""`
	JSON  bool       `help:"For programs: print one JSON object a line."`
}

func (spellCommand) Help() string {
	return `Examples:

	gen spell sleep
	gen spell hold person --rules bx
	gen spell boule de feu --lang fr`
}

func (cmd spellCommand) Run(c console) error {
	recipe, err := withFlags(adventure.DefaultRecipe(), cmd.Rules)
	if err != nil {
		return err
	}
	g, notes, err := open(c, recipe)
	if err != nil {
		return err
	}
	defer c.warn(g)
	found := make([]adventure.Spell, 1)
	if len(cmd.Name) == 0 {
		found, err = g.Spells()
	} else {
		found[0], err = g.Spell(strings.Join(cmd.Name, " "))
	}
	if err != nil {
		return err
	}
	asked := series{seriesFlags: seriesFlags{JSON: cmd.JSON}}
	for n, spell := range found {
		if err := printNote(c, asked, n, spell, notes.Spell); err != nil {
			return err
		}
	}
	return nil
}
