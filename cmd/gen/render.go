package main

import (
	"github.com/delvepress/delvepress/adventure"
)

type renderCommand struct {
	Stored  storedFlags  `embed:""`
	Output  outputFlags  `embed:""`
	Imprint imprintFlags `embed:""`
}

func (renderCommand) Help() string {
	return `Nothing is rolled again, and text that you have edited in module.json is kept.

Examples:

	gen render out/1974
	gen render out/1974 --paper letter
	gen render out/1974 --author "Ann Brook" --cover tower.jpg --only dungeon,bestiary`
}

func (cmd renderCommand) Run(c console) error {
	adjust := func(output *adventure.OutputRecipe, imprint *adventure.Imprint) {
		cmd.Output.adjust(output)
		cmd.Imprint.adjust(imprint)
	}
	result, err := c.workshop().Render(c.stop.heed(), cmd.Stored.stored(), adjust)
	c.remark(result.Remarks)
	if err == nil {
		c.say("%s", summary(result))
	}
	return err
}
