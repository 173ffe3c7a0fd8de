package sites

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// leastNamedRiver is the hexes of the shortest river of the referee's that is given a name. Some maps have scores.
const leastNamedRiver = 4

// settles reports whether the referee has drawn such places, so that the dice should add none.
func (d *Drawn) settles(kind adventure.SiteKind) bool {
	if d == nil || !kind.IsSettled() {
		return false
	}
	if kind == adventure.StrongholdSite {
		return d.kinds[kind]
	}
	return d.kinds[adventure.TownSite] || d.kinds[adventure.VillageSite]
}

// takeDrawn makes a set piece of each site and label on the referee's map, beneath any that the recipe places there.
// A label alone makes a lair if it names a monster, and otherwise a landmark. Those dungeons that the module has no use
// for are ruins.
func (b *builder) takeDrawn(dungeons int) {
	if b.drawn == nil {
		return
	}
	for _, piece := range b.pieces {
		if piece.Site == string(adventure.DungeonSite) {
			dungeons--
		}
	}
	for _, h := range b.All() {
		piece, site, label := b.pieces[h], b.drawn.sites[h], b.drawn.labels[h]
		if site == "" && label == "" || piece.Site == noSite {
			continue
		}
		if site == adventure.DungeonSite && piece.Site == "" {
			if dungeons--; dungeons < 0 {
				site = adventure.RuinSite
			}
		}
		if piece.Site+piece.Monster == "" && label != "" && (site == "" || site == adventure.LairSite) {
			if _, err := creature.Named(b.r, label); err == nil {
				site, piece.Monster = adventure.LairSite, label
			}
		}
		piece.Site = cmp.Or(piece.Site, string(site), string(adventure.LandmarkSite))
		b.pieces[h], b.named[label] = piece, true
	}
}

// settleDrawn makes home of the referee's town, or else village, that is nearest to where the dice would have it. If
// every dry hex is taken by something else, that is where it stays.
func (b *builder) settleDrawn() (settled bool) {
	if b.drawn == nil || slices.ContainsFunc(b.placed(), func(h hex.Hex) bool { return b.pieces[h].Site == homeSite }) {
		return false
	}
	outwards := b.outwards()
	for _, kind := range []adventure.SiteKind{adventure.TownSite, adventure.VillageSite} {
		if i := slices.IndexFunc(outwards, func(h hex.Hex) bool { return b.pieces[h].Site == string(kind) }); i >= 0 {
			delete(b.kinds, b.home)
			b.home, b.kinds[outwards[i]] = outwards[i], kind
			return true
		}
	}
	return !slices.ContainsFunc(outwards, func(h hex.Hex) bool { return !b.isFixed(h) && b.countryAt(h).Home > 0 })
}

// labelHexes gives the referee's labels to their sites, unless the recipe names them.
func (b *builder) labelHexes(placed map[string]adventure.SetPiece) {
	for _, h := range b.placed() {
		piece, out := placed[h.String()], b.hexAt(h)
		if b.drawn == nil || b.drawn.labels[h] == "" || out.Site == nil {
			continue
		}
		switch out.Label = b.drawn.labels[h]; {
		case piece.Name != "":
			out.Label = out.Site.Name
		case piece.Description != "":
			out.Site.Name = out.Label
		default:
			label(b.at(h, "label"), out)
		}
	}
}

// label names a site as its hex is labelled. A landmark that was rolled there is then something else to be seen.
func label(r table.Roller, h *adventure.Hex) {
	if h.Label == "" || h.Site == nil {
		return
	}
	if h.Site.Kind == adventure.LandmarkSite {
		h.Site.Description = r.Line("map-lines", "also-here", table.Values{"site": h.Site.Name}) + " " + h.Site.Description
	}
	h.Site.Name = h.Label
}

// nameDrawn keeps the names of the referee's rivers and roads, and marks those rivers as taken. It returns the rivers
// in the order in which to name the rest.
func (b *builder) nameDrawn(taken map[hex.Hex]bool) [][]hex.Hex {
	if b.drawn == nil {
		return b.Rivers
	}
	for _, feature := range b.drawn.named {
		feature.Hexes = slices.Clone(feature.Hexes)
		b.out.Features = append(b.out.Features, feature)
		for _, id := range feature.Hexes {
			h, _ := hex.Parse(id)
			taken[h] = taken[h] || feature.Kind == "river"
		}
	}
	return slices.SortedStableFunc(slices.Values(b.Rivers), func(p, q []hex.Hex) int { return len(q) - len(p) })
}

// isUnmapped reports whether the referee's map leaves a hex out.
func (b *builder) isUnmapped(h hex.Hex) bool { return b.Ground[h] == terrain.Unmapped }
