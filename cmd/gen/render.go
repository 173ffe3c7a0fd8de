package main

import (
	"context"

	"github.com/delvepress/delvepress/internal/workshop"
)

type renderCommand struct {
	Stored storedFlags `embed:""`
	Output outputFlags `embed:""`
}

func (renderCommand) Help() string {
	return `Text that you have edited in module.json is kept.

Examples:

	gen render out/1974
	gen render out/1974 --paper letter`
}

func (cmd renderCommand) Run(c console) error {
	result, err := c.workshop().Render(context.Background(), workshop.Stored(cmd.Stored), cmd.Output.adjust)
	c.remark(result.Remarks)
	if err == nil {
		c.say("%s", summary(result))
	}
	return err
}
