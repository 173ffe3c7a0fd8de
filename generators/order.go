package generators

import (
	"fmt"

	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// loadOrder works out what the recipe asks of every roll.
func (g *Generator) loadOrder() error {
	without, err := creature.Banned(g.tables.Roller(""), g.recipe.Without)
	if err != nil {
		return yamlfile.Wrong(fmt.Errorf("without: %w", err), "without")
	}
	g.order = table.Order{Treasure: new(g.recipe.Treasure), Without: without}
	if g.recipe.Party != "" {
		g.order.Party = g.recipe.PartySize()
	}
	return nil
}
