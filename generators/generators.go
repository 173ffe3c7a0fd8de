// Package generators turns a recipe into a module, and rolls hoards, lairs and tables on their own.
package generators

import (
	"errors"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon"
	"github.com/delvepress/delvepress/generators/internal/history"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

// Generator holds a recipe and its tables, to roll any number of seeds. It is safe for concurrent use.
type Generator struct {
	recipe adventure.Recipe
	tables *table.Set
}

// New checks a recipe and loads its tables. The recipe's own seed is not used.
func New(recipe adventure.Recipe) (*Generator, error) {
	recipe, err := recipe.Checked()
	if err != nil {
		return nil, err
	}
	set, err := table.Load(tables.FS(), "core/*.yaml", recipe.Rules+"/*.yaml",
		recipe.Lang+"/*.yaml", recipe.Lang+"/origins/*.yaml", recipe.Lang+"/"+recipe.Rules+"/*.yaml")
	if err != nil {
		return nil, err
	}
	return &Generator{recipe: recipe, tables: set}, nil
}

// Generate returns the module that the recipe gives with this seed. The same seed always gives the same module.
func (g *Generator) Generate(seed string) (*adventure.Module, error) {
	if seed == "" {
		return nil, errors.New("the seed is empty; any text will do")
	}
	recipe := g.recipe
	recipe.Seed, recipe.Release = seed, adventure.Release
	if _, err := recipe.Checked(); err != nil {
		return nil, err
	}
	root := g.tables.Roller(seed)

	d, founder, err := history.Shape(root, "A", recipe.Dungeon)
	if err != nil {
		return nil, err
	}
	if recipe.Title != "" {
		d.Name = recipe.Title
	}
	module := &adventure.Module{
		Format: adventure.Format, Release: adventure.Release, Recipe: recipe, Seed: seed, Rules: recipe.Rules, Lang: recipe.Lang,
		Title: d.Name, Dungeons: []adventure.Dungeon{d},
	}
	plan, dealer := routes.Of(&module.Dungeons[0]), root.At("dungeon/A/stock").Dealer()
	dungeon.Stock(root, dealer, plan, recipe.Dungeon.Cohesion)
	if err := root.Err(); err != nil {
		return nil, err
	}
	weave.Dungeon(root, dealer, module, plan, founder)
	addReference(root.At("reference"), module)
	if err := root.Err(); err != nil {
		return nil, err
	}
	if err := adventure.Validate(module); err != nil {
		return nil, err
	}
	return module, nil
}
