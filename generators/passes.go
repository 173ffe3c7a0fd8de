package generators

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/generators/internal/change"
	"github.com/delvepress/delvepress/generators/internal/dungeon/dress"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/heraldry"
	"github.com/delvepress/delvepress/generators/internal/plot"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/region/town"
	"github.com/delvepress/delvepress/generators/internal/script"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/mapfile"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// draft is a module while the passes make it.
type draft struct {
	*adventure.Module
	g        *Generator
	root     table.Roller
	dealer   *table.Dealer // one serves all the dungeons, so that they do not repeat each other
	scripts  script.Runner
	plots    plot.Teller
	founders []string // of each dungeon
	// woven is what the scripts have had already, and adding marks a draft of one more dungeon for a finished module.
	woven  script.Woven
	adding bool
}

func (g *Generator) newDraft(recipe adventure.Recipe) *draft {
	tone := cmp.Or(recipe.Tone, g.rollTone(recipe))
	root := g.tonedRoller(recipe.Seed, tone)
	root.Order.World = g.worldOf(recipe)
	module := &adventure.Module{
		Format: adventure.Format, Release: adventure.Release, Recipe: recipe, Seed: recipe.Seed, Rules: recipe.Rules, Lang: recipe.Lang, Tone: tone,
		Units: catalogue.Units(recipe.Rules, recipe.Lang, recipe.Units), Dungeons: []adventure.Dungeon{},
	}
	return g.draftOf(root, module)
}

func (g *Generator) draftOf(root table.Roller, module *adventure.Module) *draft {
	scripts := script.New(g.scripts, root, root.At("scripts").Dealer())
	return &draft{Module: module, g: g, root: root, dealer: root.At("dungeons").Dealer(), scripts: scripts, plots: plot.NewTeller(root, module, scripts)}
}

// passes are those that every dungeon goes through. One that a change adds has its own ways to be dug and given a hex.
func (d *draft) passes(shape, settle func() error) []func() error {
	return []func() error{shape, d.checkThemes, d.claim, d.contrive, d.stock, d.plots.Tell, d.unseat, d.overrule, settle, d.placeArtifact, d.weave, d.openGates, d.arm, d.adorn}
}

func (d *draft) run(passes []func() error) error {
	for _, pass := range passes {
		if err := cmp.Or(pass(), d.root.Err()); err != nil {
			return err
		}
	}
	return nil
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

// isOnLand is true of a dungeon alone, too.
func (d *draft) isOnLand() bool { return d.Recipe.Kind == "dungeon" || d.Recipe.Region.Realm == "land" }

// shape digs and dresses the dungeons.
func (d *draft) shape() error {
	drawn := d.g.level // which is the first alone
	for i := range dungeonCount(d.Recipe) {
		if err := d.shapeOne(i, drawn); err != nil {
			return err
		}
		drawn = nil
	}
	if len(d.Dungeons) > 0 {
		d.Title = cmp.Or(d.Recipe.Title, d.Dungeons[0].Name)
		d.Dungeons[0].Name = d.Title
	}
	return nil
}

// shapeOne adds the dungeon with some index among the module's. drawn is the referee's level, if it has one.
func (d *draft) shapeOne(index int, drawn *mapfile.Level) error {
	order, err := orderFor(d.root, d.Recipe, index)
	if err != nil {
		return err
	}
	dungeon, founder, err := dress.Shape(d.root, d.dealer, roomid.Letter(index), order, drawn, d.isOnLand())
	d.Dungeons, d.founders = append(d.Dungeons, dungeon), append(d.founders, founder)
	return err
}

// claim sets aside the rooms that carry each dungeon's plot.
func (d *draft) claim() error {
	for i := range d.Dungeons {
		if err := d.plots.Claim(i, d.founders[i]); err != nil {
			return err
		}
	}
	return nil
}

// stock fills the other rooms by the dice.
func (d *draft) stock() error {
	for i := range d.Dungeons {
		plan := routes.Of(&d.Dungeons[i])
		stock.Rooms(d.root, d.dealer, plan, d.Recipe)
	}
	return nil
}

// overrule has the referee's scripts, and then their set pieces, alter what the rooms have been given.
func (d *draft) overrule() error {
	for i := range d.Dungeons {
		plan := routes.Of(&d.Dungeons[i])
		d.scripts.Rooms(plan)
		if err := placeRooms(d.root, d.scripts, plan, d.Recipe.Place); err != nil {
			return err
		}
	}
	return nil
}

// settle shapes and stocks the region, after which every set piece should have found its place.
func (d *draft) settle() error {
	if d.Recipe.Kind != "dungeon" {
		d.Region = sites.Build(d.root, d.Recipe, d.g.hexes, d.Dungeons, d.scripts.Hex)
		d.Title = cmp.Or(d.Recipe.Title, d.Title, d.root.Line("lines", "region-title", table.Values{"region": d.Region.Name}))
	}
	return cmp.Or(d.root.Err(), checkPlaces(d.Module))
}

func (d *draft) weave() error {
	for i := range d.Dungeons {
		weave.Dungeon(d.root, d.dealer, d.Module, routes.Of(&d.Dungeons[i]), d.founders[i])
	}
	d.plots.Weave()
	if d.Region != nil && !d.adding {
		weave.Region(d.root, d.dealer, d.Module)
		d.artifacts().Spread()
		d.plots.Spread()
	}
	d.scripts.Woven(d.Module, d.woven)
	return nil
}

// adorn gives each dungeon its motifs, now that its plot and residents are known.
func (d *draft) adorn() error {
	for i := range d.Dungeons {
		dress.Adorn(d.root, d.dealer, d.Module, routes.Of(&d.Dungeons[i]), d.founders[i])
	}
	return nil
}

// planHome lays out the home town, now that all who live there are known.
func (d *draft) planHome() error {
	if d.Region != nil {
		r := d.root.At("region/plan")
		town.Plan(d.root, r, r.Dealer(), d.Module, d.Region.Home)
	}
	return nil
}

// finish adds the back of the book.
func (d *draft) finish() error {
	heraldry.Grant(d.root, d.Module, nil)
	appendix.AddReference(d.root.At("reference"), d.Module)
	d.scripts.Finish(d.Module)
	appendix.Add(d.root, d.Module)
	return nil
}

// replay makes the recipe's changes, just as Apply did.
func (d *draft) replay() error {
	for n, asked := range d.g.recipe.Changes {
		stage := d.g.stages[n]
		if _, err := change.Apply(stage.changeRoller(d.Module), stage.scripts, stage.addDungeon, d.Module, asked); err != nil {
			return yamlfile.Wrong(fmt.Errorf("change %d: %w", n+1, err), "changes", strconv.Itoa(n))
		}
	}
	return nil
}

func (d *draft) validate() error { return adventure.Validate(d.Module) }
