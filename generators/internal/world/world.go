// Package world chooses and describes other planets, times and dimensions, and opens gates to them. Each has tables that
// start with its id, which a roller takes in place of the usual ones once its order names the world.
package world

import (
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Figures are an entry of "worlds". docs/worlds.md describes them.
type Figures struct {
	Kind, Climate, Dwellings string
	Relief                   terrain.Relief
	Shares                   struct{ Water, Mountains, Hills, Swamp, Desert, Woods dice.Expr }
	Grounds                  map[string]look
}

type look struct {
	Scenery string
	Colour  adventure.Colour
}

// Of returns the figures of the roller's world.
func Of(r table.Roller) Figures { return table.Lookup[Figures](r, "worlds", r.Order.World) }

// Grounds returns those that every world has.
func Grounds() []terrain.Ground {
	return []terrain.Ground{terrain.Open, terrain.Woods, terrain.Hills, terrain.Mountains, terrain.Desert, terrain.Swamp, terrain.Water}
}

// Choose returns the id of a recipe's world: the one that it names, or one of the kind that it names, or any. It is empty
// if the recipe is for our own.
func Choose(root table.Roller, recipe adventure.Recipe) (string, error) {
	if recipe.Kind == "dungeon" || recipe.Region.Realm != adventure.OtherRealm {
		return "", nil
	}
	asked, all := spelling.Of(recipe.Region.World), root.Table("worlds").Keys()
	var suited, kinds []string
	for _, id := range all {
		kind := table.Lookup[Figures](root, "worlds", id).Kind
		if asked == "" || asked == id || asked == kind {
			suited = append(suited, id)
		}
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	if suited == nil && root.Err() == nil {
		return "", yamlfile.Wrong(suggest.Unknown("world", recipe.Region.World, slices.Concat(kinds, all)), "region", "world")
	}
	return dice.Pick(root.At("world").Stream, suited), root.Err()
}

// Describe returns the roller's world, or nil for our own.
func Describe(r table.Roller) *adventure.World {
	if r.Order.World == "" {
		return nil
	}
	figures := Of(r)
	w := &adventure.World{
		ID: r.Order.World, Kind: figures.Kind, Dwellings: figures.Dwellings, Laws: laws(r.At("laws")),
		Name: r.Line("world", "name", nil), Arrival: r.Line("world", "arrival", nil), WayHome: r.Line("world", "way-home", nil),
	}
	for _, ground := range append(Grounds(), "river") {
		id := string(ground)
		drawn := figures.Grounds[id]
		w.Grounds = append(w.Grounds, adventure.Ground{Terrain: id, Name: r.Line("terrain-names", id, nil), Scenery: drawn.Scenery, Colour: drawn.Colour})
	}
	if err := w.CheckLook(); err != nil && r.Err() == nil {
		r.Fail(r.Entry("worlds", w.ID).At.Wrap(fmt.Errorf("%s: %w", w.ID, err)))
	}
	return w
}

// laws returns a world's first, which it always has, and one or two of the others.
func laws(r table.Roller) []adventure.Law {
	all := table.Rows[adventure.Law](r, "laws")
	if len(all) == 0 {
		return nil
	}
	others := dice.Shuffled(r.Stream, all[1:])
	more := table.Lookup[dice.Expr](r, "world-rules", "more-laws").Roll(r.Stream)
	chosen := slices.Concat(all[:1], others[:min(max(more, 0), len(others))])
	for i := range chosen {
		chosen[i].Text = r.Fill(chosen[i].Text, nil)
	}
	return chosen
}
