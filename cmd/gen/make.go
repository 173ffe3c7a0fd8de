package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/folder"
	"github.com/delvepress/delvepress/internal/shell"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render"
)

// folderFlags are those of the commands that make one folder.
type folderFlags struct {
	Seed  seedFlag  `embed:""`
	Book  bookFlags `embed:""`
	Out   string    `help:"The folder to write." placeholder:"out/SEED"`
	Fresh freshFlag `embed:""`
	JSON  bool      `help:"Print the module as JSON instead of a summary."`
}

type freshFlag struct {
	Fresh bool `help:"Replace the folder's module, even if it has edits or changes, or is from another release. history/ keeps it."`
}

type makeCommand struct {
	Source recipeFlags `embed:""`
	Folder folderFlags `embed:""`
	Module moduleFlags `embed:""`
}

func (cmd makeCommand) Run(c console) error {
	if err := misread(cmd.Source.Recipe); err != nil {
		return err
	}
	recipe, err := cmd.Source.read(c, cmd.Folder.Book.Rules)
	if err != nil {
		return err
	}
	return cmd.Source.locate(cmd.Folder.make(c, recipe, cmd.Module), cmd.Folder.Book.Rules)
}

// misread says what was probably meant by a word that is no recipe.
func misread(word string) error {
	info, err := os.Stat(word)
	switch {
	case err == nil && info.IsDir():
		return fmt.Errorf("%s is a folder; name the recipe in it, like: gen %s", word, shell.Word(filepath.Join(word, "recipe.yaml")))
	case err == nil || word == "" || textfile.LooksLikePath(word):
		return nil
	case word == "help":
		return errors.New("for help, run: gen --help")
	case strings.Trim(word, "0123456789") == "":
		return fmt.Errorf("there is no command or recipe %s; for that seed, run: gen --seed %[1]s", word)
	}
	words, _ := commandWords()
	return suggest.Unknown("command or recipe", word, words)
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
	module, err := publish(c, g, recipe.Seed, dir, cmd.Fresh.Fresh)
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
func publish(c console, g *generators.Generator, seed, dir string, fresh bool) (*adventure.Module, error) {
	module, err := g.Generate(seed)
	if c.warn(g); err != nil {
		return nil, err
	}
	output, err := render.Print(module)
	if err != nil {
		return nil, err
	}
	for name, data := range g.Sources() {
		output.Files = append(output.Files, render.File{Name: name, Data: append([]byte{}, data...)})
	}
	warnings, err := folder.WriteUnless(dir, moduleSet, contentsOf(output.Files), func() error {
		if fresh {
			return nil
		}
		return workshop.CheckReplaceable(dir, module)
	})
	if loss, refused := errors.AsType[*workshop.Loss](err); refused {
		return nil, fmt.Errorf("%w. To print it as it is, run: gen render %s. To make the new one beside it, choose another --out. "+
			"To replace it, add --fresh", loss, shell.Word(dir))
	} else if err != nil {
		return nil, err
	}
	c.warnOf(output.Warnings, warnings)
	return module, nil
}

func write(c console, dir, set string, output render.Output) error {
	warnings, err := folder.Write(dir, set, contentsOf(output.Files))
	if err == nil {
		c.warnOf(output.Warnings, warnings)
	}
	return err
}

func contentsOf(files []render.File) folder.Files {
	contents := folder.Files{}
	for _, file := range files {
		contents[file.Name] = file.Data
	}
	return contents
}

func summary(module *adventure.Module, dir string) string {
	return fmt.Sprintf("%s (seed %s): %s", module.Title, module.Seed, dir)
}
