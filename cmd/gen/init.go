package main

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/delvepress/delvepress/internal/shell"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/schemas"
	"github.com/delvepress/delvepress/scripts"
)

//go:embed starter
var starter embed.FS

// recipeSchema is named on the first line of the starter recipe, for editors.
const recipeSchema = "recipe.schema.json"

type initCommand struct {
	Dir string `arg:"" optional:"" default:"." help:"The folder to write in. It is this one if not given."`
}

func (cmd initCommand) Run(c console) error {
	own, err := fs.Sub(starter, "starter")
	if err != nil {
		return err
	}
	for _, name := range []string{"recipe.yaml", recipeSchema, "hooks.lua", "my-tables", "scripts"} {
		if _, err := os.Lstat(filepath.Join(cmd.Dir, name)); err == nil {
			return fmt.Errorf("%s is already there, so nothing was written; name a new folder, like: gen init my-campaign", filepath.Join(cmd.Dir, name))
		}
	}
	schema, err := fs.ReadFile(schemas.FS(), recipeSchema)
	if err != nil {
		return err
	}
	if err = os.CopyFS(cmd.Dir, own); err == nil {
		err = os.WriteFile(filepath.Join(cmd.Dir, recipeSchema), schema, 0o666)
	}
	if err == nil {
		err = os.CopyFS(filepath.Join(cmd.Dir, "scripts"), scripts.FS())
	}
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", cmd.Dir, textfile.Cause(err))
	}
	c.say("Wrote recipe.yaml with its schema, my-tables/, hooks.lua and, in scripts/, more examples. Edit them, then run:\n\n\tgen %s", shell.Word(filepath.Join(cmd.Dir, "recipe.yaml")))
	return nil
}
