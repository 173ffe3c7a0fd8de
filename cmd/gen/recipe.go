package main

import (
	"path/filepath"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// recipeFlags name a recipe file.
type recipeFlags struct {
	Recipe string `arg:"" optional:"" help:"A file of your choices. Flags overrule it."`
}

func (f recipeFlags) read(c console, flags rulesFlags) (adventure.Recipe, error) {
	if f.Recipe == "" {
		return adventure.DefaultRecipe(), nil
	}
	text, err := f.text(flags)
	if err != nil {
		return adventure.Recipe{}, err
	}
	recipe, err := adventure.ParseRecipe(f.Recipe, text)
	if err == nil && recipe.Release != "" && recipe.Release != adventure.Release {
		c.note("warning: %s was made by release %s, and this is %s: the same seed may give a different adventure",
			f.Recipe, recipe.Release, adventure.Release)
	}
	return workshop.RelativeTo(filepath.Dir(f.Recipe), recipe), err
}

func (f recipeFlags) text(flags rulesFlags) ([]byte, error) {
	encoding := ""
	override(&encoding, flags.Encoding)
	return textfile.Read(f.Recipe, encoding, textfile.InputLimit)
}

// locate gives the recipe's line to a mistake that shows only when generating, unless it is a flag's.
func (f recipeFlags) locate(err error, flags rulesFlags) error {
	if err == nil || f.Recipe == "" {
		return err
	}
	text, _ := f.text(flags) // it has been read once
	top, unreadable := yamlfile.Parse(f.Recipe, text)
	if unreadable == nil && (yamlfile.IsUnder(err, "place", "changes", "dungeons", "hooks") || yamlfile.Quotes(top, err)) {
		return yamlfile.Locate(f.Recipe, top, err)
	}
	return err
}
