// Package generators turns a recipe into a module, and rolls hoards, lairs and tables on their own.
package generators

import (
	"errors"
	"io"
	"maps"
	"os"
	"sync/atomic"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/change"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/script/sandbox"
	"github.com/delvepress/delvepress/generators/internal/sources"
	"github.com/delvepress/delvepress/internal/mapfile"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/textfile"
)

// Generator holds a recipe and its tables, to roll any number of seeds. It is safe for concurrent use.
type Generator struct {
	recipe  adventure.Recipe // as it is stored, pointing at the copies in sources
	tables  *table.Set       // that a module can roll on
	library *table.Set       // those, and every other table that the referee has given
	scripts *sandbox.Scripts
	sources *sources.Shelf
	level   *mapfile.Level // the referee's maps, if there are any
	hexes   *sites.Drawn
	cover   []byte // the referee's picture
	order   table.Order
	laid    []layers // what tables has of the referee's: the recipe's, then each change's
	lua     []sandbox.Source
	stages  []*Generator // what each of the recipe's changes is made with

	hasBegun atomic.Bool // on a seed

	prints  io.Writer // takes what scripts print
	notices []string
	twice   int // how many of the first warnings of tables are the library's too
}

// New checks a recipe and loads its tables and scripts, from paths relative to the working directory. The recipe's own
// seed is not used. What scripts print goes to standard error.
func New(recipe adventure.Recipe) (*Generator, error) { return Load(recipe, os.Stderr, "") }

// Load is New with a writer for what scripts print, and a folder that all the files must be inside, if that is not empty.
func Load(recipe adventure.Recipe, prints io.Writer, within string) (*Generator, error) {
	recipe, err := recipe.Checked()
	if err != nil {
		return nil, err
	}
	g := &Generator{recipe: recipe, sources: sources.NewShelf(recipe.Encoding), prints: prints}
	g.sources.Fence = textfile.Fence(within)
	if err := g.load(); err != nil {
		return nil, err
	}
	if err := g.loadStages(recipe.Encoding); err != nil {
		return nil, err
	}
	return g, nil
}

// Recipe returns the recipe as a module stores it: with a built-in rule set and a language, and pointing at Sources.
func (g *Generator) Recipe() adventure.Recipe { return g.recipe }

// Sources returns copies of what a module can use of the referee's files, under the names that a module's recipe has for them in its folder.
func (g *Generator) Sources() map[string][]byte {
	copies := map[string][]byte{}
	for _, stage := range g.allStages() {
		maps.Copy(copies, stage.sources.Copies())
	}
	return copies
}

// roller starts a run: the scripts that it and its offshoots call share one limit on their work.
func (g *Generator) roller(seed string) table.Roller { return g.startRun(g.tables, seed) }

func (g *Generator) startRun(set *table.Set, seed string) table.Roller {
	root := set.Roller(seed)
	root.Order = g.order
	root.Caller = sandbox.NewRun()
	return root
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
	if recipe.Seed == "" {
		return nil, errors.New("the seed is empty; any text will do")
	}
	defer g.readAhead()()
	d := g.newDraft(recipe)
	d.CoverPicture = g.cover
	if err := d.run(append(d.firstPasses(), d.planHome, d.finish, d.addOwnHooks, d.explain, d.replay, d.validate)); err != nil {
		return nil, err
	}
	return d.Module, nil
}

// Outcome is what a change did to one room or hex: its ID, and why it was Left alone, if it was.
type Outcome = change.Outcome

// Apply returns a copy of a module with a change made to it and added to its recipe, which then gives that copy. What
// pointed at the changed places is mended, and all else is kept, edits included. The generator must have been made from
// the module's own recipe. A change that brings tables or scripts must have been added to that, and be as Recipe has it.
func (g *Generator) Apply(module *adventure.Module, asked adventure.Change) (*adventure.Module, []Outcome, error) {
	defer g.readAheadOfChange()()
	changed, err := module.Copy()
	if err != nil {
		return nil, nil, err
	}
	stage, err := g.stageFor(len(changed.Recipe.Changes), asked)
	if err != nil {
		return nil, nil, err
	}
	outcomes, err := change.Apply(stage.changeRoller(changed), stage.scripts, stage.addDungeon, changed, asked)
	if err != nil {
		return nil, nil, err
	}
	return changed, outcomes, adventure.Validate(changed)
}
