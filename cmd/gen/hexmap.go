package main

import "github.com/delvepress/delvepress/adventure"

type hexmapCommand struct {
	Folder folderFlags `embed:""`
	Own    regionFlags `embed:"" group:"The region:"`
	Map    []string    `help:"Your own map to stock, in Text Mapper's format, or an Obsidian note that holds one." placeholder:"FILE" sep:"none"`
}

func (hexmapCommand) Help() string {
	return `Examples:

	gen hexmap --seed 1974
	gen hexmap --size 12x10 --realm sea
	gen hexmap --terrain book
	gen hexmap --map my-hexes.txt`
}

func (cmd hexmapCommand) Run(c console) error {
	recipe := adventure.DefaultRecipe()
	recipe.Kind = "hexmap"
	return cmd.Folder.make(c, recipe, moduleFlags{Region: cmd.Own, Map: cmd.Map})
}
