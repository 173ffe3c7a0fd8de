package main

import (
	"strings"

	"github.com/delvepress/delvepress/generators"
)

type rollCommand struct {
	What   []string    `arg:"" sep:"none" help:"Dice, a table's name, or NAME#COLUMN."`
	Series seriesFlags `embed:""`
}

func (rollCommand) Help() string {
	return `Examples:

	gen roll 3d6
	gen roll "(1d6+1)x10" --count 5
	gen roll room-detail`
}

func (cmd rollCommand) Run(c console) error {
	s, err := cmd.Series.start()
	if err != nil {
		return err
	}
	return each(c, s, generators.Rolls(s.recipe, s.recipe.Seed, strings.Join(cmd.What, " ")), func(_ int, roll generators.Roll) error {
		if s.JSON {
			return printJSON(c, roll)
		}
		c.say("%s", roll.Text)
		return nil
	})
}
