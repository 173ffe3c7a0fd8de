package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/textfile"
)

// recipeFlags name a recipe file.
type recipeFlags struct {
	Recipe string `arg:"" optional:"" help:"A recipe file. Flags override it."`
}

func (f recipeFlags) read(c console, flags rulesFlags) (adventure.Recipe, error) {
	if f.Recipe == "" {
		return adventure.DefaultRecipe(), nil
	}
	encoding := ""
	override(&encoding, flags.Encoding)
	text, err := textfile.Read(f.Recipe, encoding, textfile.InputLimit)
	if err != nil {
		return adventure.Recipe{}, err
	}
	recipe, err := adventure.ParseRecipe(f.Recipe, text)
	if err == nil && recipe.Release != "" && recipe.Release != adventure.Release {
		c.note("warning: %s was made by release %s, and this is %s: the same seed may give a different adventure",
			f.Recipe, recipe.Release, adventure.Release)
	}
	return relativeTo(filepath.Dir(f.Recipe), recipe), err
}

// relativeTo turns a recipe's paths, which start from its own folder, into those from the working directory.
func relativeTo(dir string, recipe adventure.Recipe) adventure.Recipe {
	resolve := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		if path = strings.ReplaceAll(path, `\`, "/"); dir == "." { // as typed on Windows
			return path
		}
		return dir + string(os.PathSeparator) + path
	}
	for _, paths := range [][]string{recipe.Tables, recipe.Scripts} {
		for i := range paths {
			paths[i] = resolve(paths[i])
		}
	}
	for name, source := range recipe.Use {
		recipe.Use[name] = resolve(source)
	}
	if textfile.LooksLikePath(recipe.Rules) {
		recipe.Rules = resolve(recipe.Rules)
	}
	return recipe
}
