package main

import "github.com/delvepress/delvepress/adventure"

type dungeonCommand struct {
	Folder folderFlags  `embed:""`
	Own    dungeonFlags `embed:"" group:"The dungeon:"`
	Map    []string     `help:"Your own map to stock: a typed grid, a Watabou One Page Dungeon export, or donjon's JSON or TSV." placeholder:"FILE" sep:"none"`
}

func (dungeonCommand) Help() string {
	return `Examples:

	gen dungeon --seed 1974
	gen dungeon --seed "Black Fen" --levels 1 --rooms 12 --style crypt --paper letter
	gen dungeon --map my-level.txt`
}

func (cmd dungeonCommand) Run(c console) error {
	recipe := adventure.DefaultRecipe()
	recipe.Kind = "dungeon"
	return cmd.Folder.make(c, recipe, moduleFlags{Dungeon: cmd.Own, Map: cmd.Map})
}
