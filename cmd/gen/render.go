package main

import (
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/render"
)

// moduleLimit is far above the largest module that gen writes.
const moduleLimit = 1 << 30

type renderCommand struct {
	Dir      string      `arg:"" help:"A folder that gen made."`
	Output   outputFlags `embed:""`
	Encoding string      `help:"The encoding of module.json, if an editor has saved it as other than Unicode." placeholder:"windows-1252"`
}

func (renderCommand) Help() string {
	return `Text that you have edited in module.json is kept.

Examples:

	gen render out/1974
	gen render out/1974 --paper letter`
}

func (cmd renderCommand) Run(c console) error {
	dir := cmd.Dir
	if filepath.Base(dir) == "module.json" {
		dir = filepath.Dir(dir)
	}
	path := filepath.Join(dir, "module.json")
	text, err := textfile.Read(path, cmd.Encoding, moduleLimit)
	if err != nil {
		return err
	}
	module, err := adventure.ParseModule(path, text)
	if err != nil {
		return err
	}
	stored := module.Recipe
	if module.Recipe, err = withFlags(stored, cmd.Output); err != nil {
		return err
	}
	files, err := render.Files(module)
	if err != nil {
		return err
	}
	for i, file := range files {
		if file.Name == "module.json" && reflect.DeepEqual(stored, module.Recipe) {
			files[i].Data = text // as the referee left it, with any fields of their own
		}
	}
	for _, source := range slices.Concat(stored.Tables, stored.Scripts, slices.Collect(maps.Values(stored.Use))) {
		for end := len(source); end > 0; end = strings.LastIndexByte(source[:end], '#') {
			files = append(files, render.File{Name: source[:end]}) // with no data, it is left as it is
		}
	}
	if err := write(c, dir, "module", files...); err != nil {
		return err
	}
	c.say("%s", summary(module, dir))
	return nil
}
