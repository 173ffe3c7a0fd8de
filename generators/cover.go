package generators

import "github.com/delvepress/delvepress/generators/internal/sources"

// ReadCover checks a picture for a cover, and returns it with the name that its copy has in a folder.
func ReadCover(path string) (data []byte, name string, err error) {
	return sources.NewShelf("").Cover(path)
}

// loadCover points the recipe at the copy of its picture.
func (g *Generator) loadCover() (err error) {
	if g.recipe.Cover != "" {
		g.cover, g.recipe.Cover, err = g.sources.Cover(g.recipe.Cover)
	}
	return err
}
