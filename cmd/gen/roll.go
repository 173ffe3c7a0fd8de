package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/workshop"
)

type rollCommand struct {
	What   []string    `arg:"" sep:"none" help:"Dice, a table's name or a file, with #TABLE or #COLUMN after it if need be."`
	Plus   int         `help:"Add this to each roll. One past either end of a table gives the row at that end." placeholder:"N"`
	Die    string      `help:"Roll these dice on the table, in place of its own." placeholder:"DICE"`
	Unique bool        `help:"Give no result twice."`
	Series seriesFlags `embed:""`
}

func (rollCommand) Help() string {
	return `Examples:

	gen roll 3d6
	gen roll "(1d6+1)x10" --count 5
	gen roll room-detail
	gen roll "monsters.md#Level 1"
	gen roll reactions.csv --plus 2
	gen roll rumours.txt --die 1d6 --count 3 --unique`
}

func (cmd rollCommand) Run(c console) error {
	s, err := cmd.Series.start()
	if err != nil {
		return err
	}
	what := strings.Join(cmd.What, " ")
	how, err := cmd.throw()
	if err != nil {
		return err
	}
	rolls := generators.DiceRolls(s.recipe.Seed, what, s.recipe.Dungeon.Depth, how)
	if path := fileIn(what); path != "" || !table.LooksLikeDice(what) {
		g, err := c.workshop().Generator(withFile(s.recipe, path))
		if err != nil {
			return err
		}
		defer c.warnAlone(g, s.recipe.Tables, path)
		rolls = g.Throws(s.recipe.Seed, what, how)
	}
	return each(c, s, rolls, func(_ int, roll generators.Roll) error {
		if s.JSON {
			return printJSON(c, roll)
		}
		c.say("%s", roll.Text)
		return nil
	})
}

// mostPlus keeps a total far from overflowing.
const mostPlus = 1_000_000

func (cmd rollCommand) throw() (how generators.Throw, err error) {
	how = generators.Throw{Plus: cmd.Plus, Unique: cmd.Unique}
	if cmd.Plus < -mostPlus || cmd.Plus > mostPlus {
		return how, fmt.Errorf("--plus must be within %d of 0, not %d", mostPlus, cmd.Plus)
	}
	if cmd.Die == "" {
		return how, nil
	}
	if how.Die, err = dice.Parse(cmd.Die); err != nil {
		return how, fmt.Errorf("--die: %w", err)
	}
	return how, nil
}

var hasExtension = regexp.MustCompile(`\.[A-Za-z]+$`)

// fileIn returns the file of "FILE" or "FILE#part", even if it is missing, or nothing for dice and tables' names.
func fileIn(what string) string {
	if path, _, exists := textfile.CutPart(what); exists || hasExtension.MatchString(path) {
		return path
	}
	return ""
}

// warnAlone is warn for a command that may only be looking at one file, which then replaces nothing that matters.
func (c console) warnAlone(g *generators.Generator, loaded []string, path string) {
	remarks := workshop.RemarksOf(g)
	if path != "" && len(loaded) == 0 {
		remarks.Notices = nil
	}
	c.remark(remarks)
}

func withFile(recipe adventure.Recipe, path string) adventure.Recipe {
	if path != "" {
		recipe.Tables = append(recipe.Tables, path)
	}
	return recipe
}
