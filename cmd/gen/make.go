package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/shell"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/workshop"
)

// folderFlags are those of the commands that make one folder.
type folderFlags struct {
	Seed  seedFlag  `embed:""`
	Book  bookFlags `embed:""`
	Out   string    `help:"The folder to put the adventure in." placeholder:"out/SEED"`
	Fresh freshFlag `embed:""`
	JSON  bool      `help:"For programs: print the module as JSON instead of a summary."`
}

type freshFlag struct {
	Fresh bool `help:"Replace the adventure in the folder, even if you have changed it or another release made it. \"gen undo\" brings it back."`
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
	err = suggest.Unknown("command or recipe", word, commandWords())
	if _, isSlip := suggest.Nearest(word, commandWords()); !isSlip {
		return fmt.Errorf(`%w; a seed or name of several words needs quotes, like --seed "black tower"`, err)
	}
	return err
}

func (cmd folderFlags) make(c console, recipe adventure.Recipe, own overrides) error {
	recipe, err := withFlags(recipe, cmd.Seed, cmd.Book, own)
	if err != nil {
		return err
	}
	if _, err := cmd.Seed.choose(&recipe); err != nil {
		return err
	}
	result, err := c.workshop().Make(c.stop.heed(), workshop.Order{Recipe: recipe, Out: cmd.Out, Fresh: cmd.Fresh.Fresh})
	c.remark(result.Remarks)
	if err != nil {
		return withWaysOut(err)
	}
	if cmd.JSON {
		return printJSON(c, result.Module)
	}
	c.say("%s", summary(result))
	return nil
}

// withWaysOut adds, to a refusal to replace a module, what the referee can do.
func withWaysOut(err error) error {
	loss, refused := errors.AsType[*workshop.Loss](err)
	if !refused {
		return err
	}
	if loss.Placeable {
		err = fmt.Errorf("%w. To add the set pieces of its own recipe.yaml and keep the rest, run: gen edit %s", loss, shell.Word(loss.Dir))
	}
	return fmt.Errorf("%w. To print it as it is, run: gen render %s. To make the new one beside it, choose another --out. "+
		"To replace it, add --fresh", err, shell.Word(loss.Dir))
}

func summary(result workshop.Result) string {
	return fmt.Sprintf("%s (seed %s): %s", result.Module.Title, result.Module.Seed, result.Dir)
}
