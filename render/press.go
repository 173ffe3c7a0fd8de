package render

import (
	"context"
	"slices"
	"sync"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/artwork"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/atlas"
)

// press holds what the files of one module share.
type press struct {
	adventure.OutputRecipe
	Order
	recipe    adventure.Recipe // with its defaults
	module    *adventure.Module
	exporters []exporter // that the recipe asks for
	labels    *labels.Labels
	atlas     atlas.Atlas
	cover     func() (*artwork.Print, error) // which is slow, and so is done once
	stopped   func() error                   // says why, once the work is no longer wanted
	mostHeld  int
	books     books
}

// idlePress checks a module, and has no exporters.
func idlePress(module *adventure.Module) (*press, error) {
	if err := adventure.Validate(module); err != nil {
		return nil, err
	}
	recipe, err := module.Recipe.Checked()
	return &press{OutputRecipe: recipe.Output, recipe: recipe, module: module, mostHeld: mostHeld, stopped: context.Background().Err}, err
}

func newPress(module *adventure.Module) (*press, error) {
	p, err := idlePress(module)
	if err != nil {
		return nil, err
	}
	p.cover = sync.OnceValues(func() (*artwork.Print, error) { return coverOf(module) })
	p.exporters = slices.DeleteFunc(exporters(), func(e exporter) bool { return !e.isWanted(p.OutputRecipe) })
	if len(p.exporters) == 0 {
		return p, nil // which needs no words or maps
	}
	p.labels, err = labels.For(p.recipe)
	if err != nil {
		return nil, err
	}
	p.atlas = atlas.Of(module, p.MapStyle, p.labels)
	return p, nil
}

func made(files ...File) Output {
	output := Output{Files: files}
	for _, file := range files {
		if file.Warning != "" {
			output.Warnings = append(output.Warnings, Warning{file.Name, file.Warning})
		}
	}
	return output
}

func notMade(name, why string) Output {
	return Output{Warnings: []Warning{{name, "not written: " + why}}}
}
