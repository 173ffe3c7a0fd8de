package generators_test

import (
	"fmt"
	"log"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/render"
)

// A program makes a small dungeon, rolls one room again and prints the result.
func Example() {
	recipe, err := adventure.ParseRecipe("recipe.yaml", []byte("{kind: dungeon, title: The Salt Cellar, dungeon: {levels: 1, rooms: 8}, output: {formats: pdf}}"))
	if err != nil {
		log.Fatal(err)
	}
	g, err := generators.New(recipe)
	if err != nil {
		log.Fatal(err)
	}
	module, err := g.Generate("1974")
	if err != nil {
		log.Fatal(err)
	}
	module, _, err = g.Apply(module, adventure.Change{Reroll: []string{"A1-3"}})
	if err != nil {
		log.Fatal(err)
	}
	files, err := render.Files(module)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(module.Title, module.Recipe.Changes)
	for _, file := range files {
		fmt.Println(file.Name)
	}
	// Output:
	// The Salt Cellar [reroll A1-3]
	// module.json
	// recipe.yaml
	// module.pdf
	// players.pdf
}
