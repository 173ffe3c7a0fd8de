package generators

import (
	"cmp"
	"fmt"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/sitemap"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// firstPasses make all that a module starts with: its dungeons and region or, if the recipe asks for one, a lair alone.
func (d *draft) firstPasses() []func() error {
	if d.Recipe.Lair != "" {
		return []func() error{d.mapLair}
	}
	return d.passes(d.shape, d.settle)
}

// mapLair maps the lair that Lairs gives first for the same seed.
func (d *draft) mapLair() error {
	var lair adventure.Site
	for first, err := range d.g.Lairs(d.Seed, d.Recipe.Lair) {
		if lair = first; err != nil {
			return yamlfile.Wrong(fmt.Errorf("lair: %w", err), "lair")
		}
		break
	}
	r := d.root.At("site/"+lair.Monsters[0].ID).For("", d.Recipe.Dungeon.Depth)
	realm, terrain := sites.Situate(r.At("setting"), d.dealer, &lair, d.Recipe.Region.Realm)
	d.Title = cmp.Or(d.Recipe.Title, table.Capitalised(lair.Name))
	lair.Name = d.Title
	site, err := sitemap.Map(r, d.dealer, sitemap.Order{Site: lair, Letter: roomid.Letter(0), Realm: realm, Terrain: terrain})
	if err != nil {
		return err
	}
	d.Dungeons = []adventure.Dungeon{site}
	sitemap.Install(r, d.dealer, d.Module, &d.Dungeons[0])
	if err := placeRooms(d.root, d.scripts, routes.Of(&d.Dungeons[0]), d.Recipe.Place); err != nil {
		return err
	}
	return checkPlaces(d.Module)
}
