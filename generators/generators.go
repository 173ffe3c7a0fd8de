// Package generators turns a recipe into a module, and rolls hoards, lairs and tables on their own.
package generators

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"sync/atomic"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/generators/internal/dungeon"
	"github.com/delvepress/delvepress/generators/internal/history"
	"github.com/delvepress/delvepress/generators/internal/hooks"
	"github.com/delvepress/delvepress/generators/internal/mapfile"
	"github.com/delvepress/delvepress/generators/internal/region"
	"github.com/delvepress/delvepress/generators/internal/sources"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Generator holds a recipe and its tables, to roll any number of seeds. It is safe for concurrent use.
type Generator struct {
	recipe  adventure.Recipe // as it is stored, pointing at the copies in sources
	tables  *table.Set       // that a module can roll on
	library *table.Set       // those, and every other table that the referee has given
	scripts *hooks.Scripts
	sources *sources.Shelf
	level   *mapfile.Level // the referee's maps, if there are any
	hexes   *region.Drawn

	hasBegun atomic.Bool // on a seed

	notices    []string
	hasNoticed atomic.Bool
}

// New checks a recipe and loads its tables and scripts, from paths relative to the working directory. The recipe's own
// seed is not used. What scripts print goes to standard error.
func New(recipe adventure.Recipe) (*Generator, error) {
	recipe, err := recipe.Checked()
	if err != nil {
		return nil, err
	}
	g := &Generator{recipe: recipe, sources: sources.NewShelf(recipe.Encoding)}
	if err := g.load(); err != nil {
		return nil, err
	}
	return g, nil
}

// Recipe returns the recipe as a module stores it: with a built-in rule set and a language, and pointing at Sources.
func (g *Generator) Recipe() adventure.Recipe { return g.recipe }

// Sources returns copies of what a module can use of the referee's files, under the names that a module's recipe has for them in its folder.
func (g *Generator) Sources() map[string][]byte { return g.sources.Copies() }

// Warnings returns, once each, the mistakes in the referee's tables and maps that have been worked around so far.
func (g *Generator) Warnings() []string {
	return append(g.library.Warnings(), g.tables.Warnings()...)
}

// Generate returns the module that the recipe gives with this seed. The same seed always gives the same module.
func (g *Generator) Generate(seed string) (*adventure.Module, error) {
	recipe := g.recipe
	recipe.Seed, recipe.Release, recipe.Changes = seed, adventure.Release, nil
	recipe, err := recipe.Checked()
	if err != nil {
		return nil, err
	}
	if err := recipe.CheckSize(); err != nil {
		return nil, err
	}
	if seed = recipe.Seed; seed == "" {
		return nil, errors.New("the seed is empty; any text will do")
	}
	defer g.readAhead()()
	root := g.roller(seed)
	module := &adventure.Module{
		Format: adventure.Format, Release: adventure.Release, Recipe: recipe, Seed: seed, Rules: recipe.Rules, Lang: recipe.Lang,
		Units:    catalogue.Units(recipe.Rules, recipe.Lang, recipe.Units),
		Dungeons: make([]adventure.Dungeon, dungeonCount(recipe)),
	}
	// One dealer serves all the dungeons, so that they do not repeat each other.
	dealer, founders := root.At("dungeons").Dealer(), make([]string, len(module.Dungeons))
	script := scripting{g.scripts, root, root.At("scripts").Dealer()}
	for i := range module.Dungeons {
		d, drawn := &module.Dungeons[i], g.level
		if i > 0 {
			drawn = nil
		}
		if *d, founders[i], err = history.Shape(root, dealer, string(rune('A'+i)), recipe.Dungeon, drawn); err != nil {
			return nil, err
		}
		plan := routes.Of(d)
		dungeon.Stock(root, dealer, plan, recipe.Dungeon.Cohesion)
		script.rooms(plan)
		if err := placeRooms(root, script, plan, recipe.Place); err != nil {
			return nil, err
		}
	}
	if len(module.Dungeons) > 0 {
		module.Title = cmp.Or(recipe.Title, module.Dungeons[0].Name)
		module.Dungeons[0].Name = module.Title
	}
	if recipe.Kind != "dungeon" {
		module.Region = region.Build(root, recipe, g.hexes, module.Dungeons, script.hex)
		module.Title = cmp.Or(recipe.Title, module.Title, root.Line("lines", "region-title", table.Values{"region": module.Region.Name}))
	}
	if err := cmp.Or(root.Err(), checkPlaces(module)); err != nil { // the weave needs whole rooms and hexes
		return nil, err
	}
	for i := range module.Dungeons {
		weave.Dungeon(root, dealer, module, routes.Of(&module.Dungeons[i]), founders[i])
	}
	if module.Region != nil {
		weave.Region(root, dealer, module)
	}
	script.woven(module, woven{})
	addReference(root.At("reference"), module)
	script.finish(module)
	appendix.Add(root, module)
	if err := root.Err(); err != nil {
		return nil, err
	}
	for n, change := range g.recipe.Changes {
		if _, err := g.apply(module, change); err != nil {
			return nil, yamlfile.Wrong(fmt.Errorf("change %d: %w", n+1, err), "changes", strconv.Itoa(n))
		}
	}
	if err := adventure.Validate(module); err != nil {
		return nil, err
	}
	return module, nil
}

func dungeonCount(recipe adventure.Recipe) int {
	switch recipe.Kind {
	case "hexmap":
		return 0
	case "dungeon":
		return 1
	}
	return recipe.Dungeons
}
