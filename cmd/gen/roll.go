package main

import (
	"iter"
	"regexp"
	"strconv"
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
	Series seriesFlags `embed:""`
}

func (rollCommand) Help() string {
	return `Examples:

	gen roll 3d6
	gen roll "(1d6+1)x10" --count 5
	gen roll room-detail
	gen roll "monsters.md#Level 1"`
}

func (cmd rollCommand) Run(c console) error {
	s, err := cmd.Series.start()
	if err != nil {
		return err
	}
	what := strings.Join(cmd.What, " ")
	rolls := diceRolls(s.recipe.Seed, what, s.recipe.Dungeon.Depth)
	if path := fileIn(what); path != "" || !table.LooksLikeDice(what) {
		g, err := c.workshop().Generator(withFile(s.recipe, path))
		if err != nil {
			return err
		}
		defer c.warnAlone(g, s.recipe.Tables, path)
		rolls = g.Rolls(s.recipe.Seed, what)
	}
	return each(c, s, rolls, func(_ int, roll generators.Roll) error {
		if s.JSON {
			return printJSON(c, roll)
		}
		c.say("%s", roll.Text)
		return nil
	})
}

// diceRolls yields rolls of dice without end. It needs no tables.
func diceRolls(seed, expression string, level int) iter.Seq2[generators.Roll, error] {
	expr, err := dice.Parse(expression)
	root := dice.NewStream(seed).At("roll")
	return func(yield func(generators.Roll, error) bool) {
		for i := 1; ; i++ {
			n := expr.RollAt(root.At(strconv.Itoa(i)), level)
			if !yield(generators.Roll{Roll: n, Text: strconv.Itoa(n)}, err) || err != nil {
				return
			}
		}
	}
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
