package generators

import (
	"errors"
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/sources"
)

// loadStages loads what each change brings, over what was in use before it, and points the change at the copies.
func (g *Generator) loadStages(encoding string) error {
	g.recipe.Changes = slices.Clone(g.recipe.Changes)
	stage := g
	for n, asked := range g.recipe.Changes {
		if asked.HasSources() {
			stage = stage.next(asked, encoding)
			if err := stage.loadOwn(); err != nil {
				return err
			}
			g.recipe.Changes[n] = asked.WithSourcesOf(adventure.Change{Tables: stage.recipe.Tables, Use: stage.recipe.Use, Scripts: stage.recipe.Scripts})
		}
		g.stages = append(g.stages, stage)
	}
	return nil
}

// next returns a generator that has this one's tables and scripts, and has yet to load a change's.
func (g *Generator) next(asked adventure.Change, encoding string) *Generator {
	recipe := g.recipe
	recipe.Tables, recipe.Use, recipe.Scripts, recipe.Place = asked.Tables, asked.Use, asked.Scripts, nil
	if asked.Edit != nil { // whose words may roll on them
		recipe.Place = map[string]adventure.SetPiece{asked.Edit.At: asked.Edit.Set}
	}
	shelf := sources.NewShelf(encoding)
	shelf.Fence = g.sources.Fence
	return &Generator{recipe: recipe, sources: shelf, prints: g.prints, order: g.order, laid: g.laid, lua: g.lua, scripts: g.scripts}
}

// stageFor returns what a change is made with, in a module that has had so many already.
func (g *Generator) stageFor(earlier int, asked adventure.Change) (*Generator, error) {
	switch known := min(earlier, len(g.stages)); {
	case earlier < len(g.stages) && reflect.DeepEqual(asked, g.recipe.Changes[earlier]):
		return g.stages[earlier], nil
	case asked.HasSources():
		return nil, errors.New("a change that brings tables or scripts must first be added to the generator's recipe")
	case known > 0:
		return g.stages[known-1], nil
	}
	return g, nil
}

func (g *Generator) allStages() []*Generator {
	return slices.Compact(append([]*Generator{g}, g.stages...))
}

// gather returns what each stage has to say, but for what an earlier one has said.
func gather[T comparable](g *Generator, of func(*Generator) []T) (all []T) {
	for _, stage := range g.allStages() {
		said := all
		all = append(all, slices.DeleteFunc(slices.Clone(of(stage)), func(remark T) bool { return slices.Contains(said, remark) })...)
	}
	return all
}
