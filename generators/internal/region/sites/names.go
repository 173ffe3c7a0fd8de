package sites

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// newName rolls until it has a name that the region does not. If the table runs dry it varies one: "Little Harrow".
func (b *builder) newName(r table.Roller, names string) string {
	r = r.Fork()
	name := b.dealer.Text(r, names, nil)
	for tries := 1; (b.named[name] || tries < 10 && b.echoes(name)) && r.Err() == nil; tries++ {
		if tries%40 != 0 && tries < 400 {
			name = b.dealer.Text(r, names, nil)
		} else {
			name = r.Text("name-variant", table.Values{"name": name})
		}
	}
	b.named[name] = true
	return name
}

// echoes reports whether a name of one word starts as another does: players would mix up Sabara and Sabazar.
func (b *builder) echoes(name string) bool {
	if strings.Contains(name, " ") {
		return false
	}
	start := fmt.Sprintf("%.3s", name)
	for other := range b.named {
		if strings.HasPrefix(other, start) {
			return true
		}
	}
	return false
}

// nameCountry names the region, each stretch of one terrain that is worth it, and each river down to where it joins
// an earlier one.
func (b *builder) nameCountry() {
	r := b.r.At("names")
	for _, stretch := range b.Stretches() {
		if kind := b.featureKind(stretch); kind != "" {
			b.nameFeature(r, kind, stretch)
		}
	}
	taken := map[hex.Hex]bool{}
	for _, river := range b.nameDrawn(taken) {
		own := slices.DeleteFunc(slices.Clone(river), func(h hex.Hex) bool { return taken[h] || !b.HasRiver(h) })
		for _, h := range own {
			taken[h] = true
		}
		if len(own) > 0 && (b.drawn == nil || len(own) >= leastNamedRiver) {
			b.nameFeature(r, b.realm.Flow, own)
		}
	}
	r = r.In(b.factsAt(b.home))
	b.out.Name = r.Text(b.inRealm("region-name"), nil)
	if home := b.hexAt(b.home).Site; home != nil {
		b.out.Description = r.Text(b.inRealm("region-mood"), table.Values{"region": b.out.Name, "home": home.Name})
	}
}

// featureKind is empty for a stretch of one terrain that is not worth a name.
func (b *builder) featureKind(stretch []hex.Hex) string {
	switch kind := b.terrainAt(stretch[0]); {
	case b.out.World != nil && len(stretch) < leastStrangeStretch:
	case b.Ground[stretch[0]] == terrain.Water && slices.ContainsFunc(stretch, b.OnEdge):
		if len(stretch) >= 4 {
			return "sea"
		}
	case b.Ground[stretch[0]] == terrain.Water:
		return "lake"
	case len(stretch) >= 3 && b.r.Has("feature-name-"+kind):
		return kind
	}
	return ""
}

func (b *builder) nameFeature(r table.Roller, kind string, hexes []hex.Hex) {
	b.out.Features = append(b.out.Features, adventure.Feature{Kind: kind, Name: b.newName(r.In(b.factsOf(hexes)), "feature-name-"+kind), Hexes: ids(hexes)})
}
