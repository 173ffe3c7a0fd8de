package main

import (
	"errors"
	"fmt"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/workshop"
)

// mapFlags are applied last, and may fail, since a file's content says what it is a map of.
type mapFlags interface{ applyMaps(*adventure.Recipe) error }

func (f moduleFlags) applyMaps(r *adventure.Recipe) error {
	given := map[*string]string{}
	for _, path := range f.Map {
		if path == "" {
			return errors.New("--map is empty; give it a file")
		}
		ofHexes, err := r.Kind == "hexmap", error(nil)
		if r.Kind != "hexmap" && r.Kind != "dungeon" {
			if ofHexes, err = (workshop.Workshop{}).IsHexMap(path, r.Encoding); err != nil {
				return err
			}
		}
		key := &r.Dungeon.Map
		switch {
		case ofHexes:
			key = &r.Region.Map
		case f.Dungeon.Levels == nil && len(r.Listed) > 0:
			r.Listed[0].Levels = 1
		case f.Dungeon.Levels == nil:
			r.Dungeon.Levels = 1
		}
		if given[key] != "" {
			return fmt.Errorf("--map takes one map of a level and, for a whole module, one of hexes; choose between %s and %s", given[key], path)
		}
		*key, given[key] = path, path
	}
	switch {
	case r.Region.Map != "" && (f.Region.Size != nil || f.Region.Terrain != nil):
		return errors.New("a map has its own size and terrain; leave out --size and --terrain")
	case r.Dungeon.Map != "" && f.Dungeon.Rooms != nil && (r.Kind == "dungeon" || r.Dungeons == 1):
		return errors.New("a map has its own rooms; leave out --rooms")
	}
	return nil
}
