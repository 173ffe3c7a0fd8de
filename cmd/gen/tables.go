package main

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
)

type tablesCommand struct {
	List  listCommand  `cmd:"" default:"1" help:"List the tables' names."`
	Show  showCommand  `cmd:"" help:"Show a table's rows with their odds."`
	Check checkCommand `cmd:"" help:"Look for mistakes in your tables, such as gaps and overlaps."`
}

type listCommand struct {
	Rules rulesFlags `embed:""`
	JSON  bool       `help:"For programs: print one JSON object a line."`
}

func (cmd listCommand) open(c console, paths ...string) (*generators.Generator, error) {
	recipe := adventure.DefaultRecipe()
	cmd.Rules.apply(&recipe)
	for _, path := range paths {
		recipe = withFile(recipe, path)
	}
	return c.workshop().Generator(recipe)
}

func (cmd listCommand) Run(c console) error {
	g, err := cmd.open(c)
	if err != nil {
		return err
	}
	type listed struct {
		Name string `json:"name"`
	}
	for _, name := range g.TableNames() {
		if !cmd.JSON {
			c.say("%s", name)
		} else if err := printJSON(c, listed{name}); err != nil {
			return err
		}
	}
	return nil
}

type showCommand struct {
	What  string      `arg:"" help:"A table's name or a file, with #TABLE or #COLUMN after it if need be."`
	Flags listCommand `embed:""`
}

func (showCommand) Help() string {
	return `Examples:

	gen tables show room-contents
	gen tables show "dungeon-monster-table#3" --json
	gen tables show loot.csv`
}

func (cmd showCommand) Run(c console) error {
	g, err := cmd.Flags.open(c, fileIn(cmd.What))
	if err != nil {
		return err
	}
	defer c.warnAlone(g, cmd.Flags.Rules.Own.Tables, fileIn(cmd.What))
	columns, err := g.TableOdds(cmd.What)
	if err != nil {
		return err
	}
	for n, odds := range columns {
		if cmd.Flags.JSON {
			if err := printJSON(c, odds); err != nil {
				return err
			}
			continue
		}
		if n > 0 {
			c.say("")
		}
		printOdds(c, odds)
	}
	return nil
}

func printOdds(c console, odds generators.Odds) {
	if odds.Dice == "" {
		c.say("%s", odds.Name)
	} else {
		c.say("%s (%s)", odds.Name, odds.Dice)
	}
	width := 0
	for _, row := range odds.Rows {
		width = max(width, len(row.Key))
	}
	for _, row := range odds.Rows {
		if row.Chance == 0 && odds.Dice == "" {
			c.say("%-*s  %s", width, row.Key, row.Text)
		} else {
			c.say("%*s  %6.2f%%  %s", width, row.Key, 100*row.Chance, row.Text)
		}
	}
}
