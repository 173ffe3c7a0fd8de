package generators

import (
	"errors"
	"fmt"

	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/internal/mapfile"
)

// loadMaps reads those that the recipe's kind has a use for, and points it at their copies.
func (g *Generator) loadMaps() (err error) {
	var warnings []string
	var text []byte
	r := g.tables.Roller("")
	if path := g.recipe.Dungeon.Map; path == "" || g.recipe.Kind == "hexmap" {
		g.recipe.Dungeon.Map = ""
	} else {
		if text, g.recipe.Dungeon.Map, err = g.sources.Text(path); err != nil {
			return err
		}
		if g.level, err = mapfile.ReadLevel(path, text); err != nil {
			return err
		}
		warnings = g.level.Warnings
	}
	if path := g.recipe.Region.Map; path == "" || g.recipe.Kind == "dungeon" {
		g.recipe.Region.Map = ""
	} else {
		if text, g.recipe.Region.Map, err = g.sources.Text(path); err != nil {
			return err
		}
		hexes, err := mapfile.ReadHexes(path, text)
		if err != nil {
			return err
		}
		if n := dungeonCount(g.recipe); n > len(hexes.Hexes)/4 {
			return fmt.Errorf("dungeons may fill at most a quarter of the hexes, so %d would need %d, and %s has %d", n, 4*n, path, len(hexes.Hexes))
		}
		g.hexes, g.recipe.Region.Size, g.recipe.Region.Terrain = sites.Interpret(r, hexes), hexes.Grid.String(), "natural"
		warnings = append(warnings, hexes.Warnings...)
	}
	for _, warning := range warnings {
		r.Warn(errors.New(warning))
	}
	return r.Err()
}
