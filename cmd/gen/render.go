package main

import "reflect"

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
	var done string
	err := cmd.Stored.revise(c, func(s stored) (stored, error) {
		recipe, err := withFlags(s.Recipe, cmd.Output)
		if done = summary(s.Module, cmd.Stored.dir()); !reflect.DeepEqual(recipe.Output, s.Recipe.Output) {
			s.Recipe, s.text = recipe, nil
		}
		return s, err
	})
	if err == nil {
		c.say("%s", done)
	}
	return err
}
