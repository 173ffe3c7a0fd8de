package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/folder"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/render"
)

// folderFlags are those of the commands that make one folder.
type folderFlags struct {
	Seed seedFlag  `embed:""`
	Book bookFlags `embed:""`
	Out  string    `help:"The folder to write." placeholder:"out/SEED"`
	JSON bool      `help:"Print the module as JSON instead of a summary."`
}

type makeCommand struct {
	Source recipeFlags `embed:""`
	Folder folderFlags `embed:""`
	Module moduleFlags `embed:""`
}

func (cmd makeCommand) Run(c console, app *kong.Application) error {
	// A bare word that is no file is far likelier a mistyped command than a missing recipe.
	if word := cmd.Source.Recipe; word != "" && !textfile.LooksLikePath(word) {
		if _, err := os.Stat(word); err != nil {
			var names []string
			for _, child := range app.Children {
				names = append(names, child.Name)
			}
			return suggest.Unknown("command or recipe", word, names)
		}
	}
	recipe, err := cmd.Source.read(c, cmd.Folder.Book.Rules)
	if err != nil {
		return err
	}
	return cmd.Source.locate(cmd.Folder.make(c, recipe, cmd.Module), cmd.Folder.Book.Rules)
}

func (cmd folderFlags) make(c console, recipe adventure.Recipe, own overrides) error {
	recipe, err := withFlags(recipe, cmd.Seed, cmd.Book, own)
	if err != nil {
		return err
	}
	if _, err := cmd.Seed.choose(&recipe); err != nil {
		return err
	}
	g, err := generators.New(recipe)
	if err != nil {
		return err
	}
	dir := cmp.Or(cmd.Out, filepath.Join("out", folder.Name(recipe.Seed)))
	module, err := publish(c, g, recipe.Seed, dir)
	if err != nil {
		return err
	}
	if cmd.JSON {
		return printJSON(c, module)
	}
	c.say("%s", summary(module, dir))
	return nil
}

// publish makes one seed's folder.
func publish(c console, g *generators.Generator, seed, dir string) (*adventure.Module, error) {
	module, err := g.Generate(seed)
	if c.warn(g); err != nil {
		return nil, err
	}
	files, err := render.Files(module)
	if err != nil {
		return nil, err
	}
	for name, data := range g.Sources() {
		files = append(files, render.File{Name: name, Data: append([]byte{}, data...)})
	}
	return module, write(c, dir, moduleSet, files...)
}

func write(c console, dir, set string, files ...render.File) error {
	warnings, err := folder.Write(dir, set, contentsOf(files))
	if err == nil {
		c.warnOf(files, warnings)
	}
	return err
}

func contentsOf(files []render.File) folder.Files {
	contents := folder.Files{}
	for _, file := range files {
		if file.Data != nil || file.Warning == "" { // one that could not be made is not kept from an earlier run
			contents[file.Name] = file.Data
		}
	}
	return contents
}

func summary(module *adventure.Module, dir string) string {
	return fmt.Sprintf("%s (seed %s): %s", module.Title, module.Seed, dir)
}
