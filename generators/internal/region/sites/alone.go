package sites

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
)

// setting is a row of "lair-terrains".
type setting struct{ Realm, Terrain string }

// Situate names and describes a lair that stands in no region, and returns the realm and the terrain that it is in. Those
// that can live only at sea are there, whatever realm is asked for.
func Situate(r table.Roller, dealer *table.Dealer, lair *adventure.Site, asked string) (realm, terrain string) {
	monster := lair.Monsters[0].ID
	habits := table.Knowing(creature.Habits(r, monster).Adds...).With(monster, creature.Nature(r, monster), "asked-"+asked)
	var where setting
	for _, row := range r.Table("lair-terrains").Rows {
		if habits.Allow(row.Tags()) {
			where = table.Read[setting](r, row)
			break
		}
	}
	if where.Terrain == "" {
		where.Terrain = r.ID("lair-ground")
	}
	b := &builder{out: &adventure.Region{Realm: where.Realm, Climate: "temperate"}, root: r, r: r, dealer: dealer, named: map[string]bool{}}
	b.den(r.In(table.Knowing(where.Realm, where.Terrain, "climate-temperate", "mild", "built")), lair, *lair, monster)
	return where.Realm, where.Terrain
}
