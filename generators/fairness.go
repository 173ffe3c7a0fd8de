package generators

import (
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// checkThemes refuses a theme that cannot be had, before anything is built on it.
func (d *draft) checkThemes() error {
	for i := range d.Dungeons {
		err := creature.CheckTheme(d.root, &d.Dungeons[i])
		switch {
		case d.root.Err() != nil: // a table is at fault, and not the recipe
			return d.root.Err()
		case err != nil:
			return inDungeon(d.Recipe, i, yamlfile.Wrong(err, "theme"))
		}
	}
	return nil
}

// unseat leaves each villain the only ruler of their kind.
func (d *draft) unseat() error {
	for i := range d.Dungeons {
		stock.Unseat(d.root, d.dealer, routes.Of(&d.Dungeons[i]), d.Recipe)
	}
	return nil
}

// arm sees that the party can hurt all that it may meet, so it comes after every pass that puts a monster in a room.
func (d *draft) arm() error {
	weave.Arm(d.root.At("means"), d.Module)
	return nil
}
