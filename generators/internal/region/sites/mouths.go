package sites

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// withMouths returns the recipe's set pieces, and one more for each listed dungeon that has a hex.
func (b *builder) withMouths(recipe adventure.Recipe) map[string]adventure.SetPiece {
	pieces := map[string]adventure.SetPiece{}
	maps.Copy(pieces, recipe.Place)
	for i, listed := range recipe.Listed {
		h, given := hex.Parse(listed.Hex)
		if !given || recipe.Kind != "module" {
			continue
		}
		if !b.Has(h) || b.isUnmapped(h) {
			err := fmt.Errorf("dungeon %c: there is no hex %s on this map of %dx%d", 'A'+i, h, b.Width, b.Height)
			b.r.Fail(yamlfile.Wrong(err, "dungeons", strconv.Itoa(i), "hex"))
			continue
		}
		piece := pieces[listed.Hex]
		piece.Site = string(adventure.DungeonSite)
		pieces[listed.Hex], b.listed[i] = piece, h
	}
	return pieces
}

// chooseMouths returns each dungeon's hex: its own in the list, or the next that is placed as a dungeon, or else one
// that is chosen. Of those that are chosen, each is a longer journey from home than the one before.
func (b *builder) chooseMouths(dungeons []adventure.Dungeon, placed []hex.Hex, hours map[hex.Hex]int) []hex.Hex {
	mouths := make([]hex.Hex, len(dungeons))
	spare := slices.DeleteFunc(slices.Clone(placed), func(h hex.Hex) bool { return slices.Contains(slices.Collect(maps.Values(b.listed)), h) })
	var free []int
	for i := range mouths {
		if h, isListed := b.listed[i]; isListed {
			mouths[i] = h
		} else if len(spare) > 0 {
			mouths[i], spare = spare[0], spare[1:]
		} else {
			free = append(free, i)
		}
	}
	var chosen []hex.Hex
	for _, i := range free {
		taken := slices.Concat(placed, chosen)
		cost := func(h hex.Hex) int { return b.unfitness(h, i, taken, chosen, hours) }
		r := b.root.At("dungeon/" + dungeons[i].ID + "/hex")
		chosen = append(chosen, slices.MinFunc(dice.Shuffled(r.Stream, b.All()), func(p, q hex.Hex) int { return cost(p) - cost(q) }))
	}
	slices.SortStableFunc(chosen, func(p, q hex.Hex) int { return b.journey(p, hours) - b.journey(q, hours) })
	for n, i := range free {
		mouths[i] = chosen[n]
	}
	return mouths
}

// journey is the hours from home to a hex, or a guess at them if no way leads there.
func (b *builder) journey(h hex.Hex, hours map[hex.Hex]int) int {
	return cmp.Or(hours[h], hoursADay*hex.Distance(h, b.home))
}

// unfitness is least a short journey from home for the first dungeon and farther out for each other, on firm, empty
// ground that can be reached, and apart from the rest.
func (b *builder) unfitness(h hex.Hex, nth int, taken, before []hex.Hex, hours map[hex.Hex]int) int {
	off := hex.Distance(h, b.home) - 3 - nth*min(b.Width, b.Height)/8
	cost := max(off, -off)
	if b.Ground[h] != b.realm.Solid { // wild country, or an island or a cloud
		cost += 3 + b.countryAt(h).Home
	}
	if harsh := []string{"swamp", "desert", "jungle", "arctic"}; slices.Contains(harsh, b.terrainAt(h)) { // which few approaches suit
		cost += 4
	}
	_, reached := hours[h]
	crowded := slices.ContainsFunc(taken, func(other hex.Hex) bool { return hex.Distance(h, other) < 3 })
	nearer := slices.ContainsFunc(before, func(other hex.Hex) bool {
		return hex.Distance(h, b.home) <= hex.Distance(other, b.home) || b.journey(h, hours) <= b.journey(other, hours)
	})
	for weight, fault := range []bool{ // from the least to the worst
		b.roads.Has(h), crowded || nearer, !b.countryAt(h).Solid, !reached, b.kinds[h] != "", b.Ground[h] == terrain.Water,
		b.isFixed(h), h == b.home || slices.Contains(taken, h) || b.isUnmapped(h),
	} {
		if fault {
			cost += 4 << (2 * weight)
		}
	}
	if crowded && nearer {
		cost += 16
	}
	return cost
}

// approach returns what is seen of a dungeon from outside. The origins' own were written for green, dry land, so they
// give way to any setting that fits the hex. The referee's are kept.
func (b *builder) approach(r table.Roller, d *adventure.Dungeon) string {
	settings, approaches := "dungeon-setting-"+b.out.Realm, d.Origin+"-approach"
	if !r.Has(settings) {
		return d.Approach
	}
	setting := b.dealer.Text(r, settings, nil)
	if r.Has(approaches) && slices.ContainsFunc(r.Table(approaches).Rows, func(row *table.Row) bool { return row.Own }) {
		return strings.TrimSpace(setting + " " + d.Approach)
	}
	return cmp.Or(setting, d.Approach)
}

// siteName is what a map calls a dungeon, whose own name is the title of a book.
func (b *builder) siteName(r table.Roller, d *adventure.Dungeon) string {
	if names := d.Origin + "-site"; r.Has(names) {
		return b.newName(r, names)
	}
	name := r.Line("dungeon-bynames", d.Origin, nil)
	for byname, tries := name, 0; b.named[name] && tries < 100; tries++ {
		name = r.Text("byname-variant", table.Values{"name": byname})
	}
	b.named[name] = true
	return name
}
