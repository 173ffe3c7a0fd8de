package workshop

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/mapfile"
	"github.com/delvepress/delvepress/internal/textfile"
)

// RelativeTo turns a recipe's paths, which start from its own folder, into those from the working directory.
func RelativeTo(dir string, recipe adventure.Recipe) adventure.Recipe {
	eachPath(&recipe, func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		if path = strings.ReplaceAll(path, `\`, "/"); dir == "." { // as typed on Windows
			return path
		}
		return dir + string(os.PathSeparator) + path
	})
	return recipe
}

// ForRolling is RelativeTo for a folder's recipe whose tables are to be loaded. It leaves out the cover, which only
// printing needs, and which may have been lost.
func ForRolling(dir string, recipe adventure.Recipe) adventure.Recipe {
	recipe.Cover = ""
	return RelativeTo(dir, recipe)
}

// eachPath replaces the paths in a recipe, and in no copy of it.
func eachPath(recipe *adventure.Recipe, replace func(path string) string) {
	eachSource(&recipe.Tables, &recipe.Scripts, &recipe.Use, replace)
	recipe.Changes = slices.Clone(recipe.Changes)
	for i := range recipe.Changes {
		change := &recipe.Changes[i]
		eachSource(&change.Tables, &change.Scripts, &change.Use, replace)
	}
	for _, path := range []*string{&recipe.Dungeon.Map, &recipe.Region.Map, &recipe.Cover} {
		if *path != "" {
			*path = replace(*path)
		}
	}
	if textfile.LooksLikePath(recipe.Rules) {
		recipe.Rules = replace(recipe.Rules)
	}
}

func eachSource(tables, scripts *[]string, use *map[string]string, replace func(path string) string) {
	*tables, *scripts, *use = slices.Clone(*tables), slices.Clone(*scripts), maps.Clone(*use)
	for _, paths := range [][]string{*tables, *scripts} {
		for i := range paths {
			paths[i] = replace(paths[i])
		}
	}
	for name, source := range *use {
		(*use)[name] = replace(source)
	}
}

// IsHexMap reports whether a file is for a recipe's Region.Map or its Dungeon.Map, and refuses one that is for neither.
// encoding is as a recipe's.
func (w Workshop) IsHexMap(path, encoding string) (bool, error) {
	path = w.path(path)
	if err := w.fence().Check(path); err != nil {
		return false, err
	}
	text, err := textfile.Read(path, encoding, textfile.InputLimit)
	if err != nil {
		return false, err
	}
	return mapfile.IsHexMap(path, text)
}
