package sites

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/mapfile"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// meaning is an entry of "map-words". Hint is the terrain of a hex that has no word for one.
type meaning struct {
	Terrain, Hint terrain.Ground
	Site          adventure.SiteKind
	Path          string // river or road
}

// Drawn is the referee's map in our own terms. It is not changed once it is made.
type Drawn struct {
	ground        map[hex.Hex]terrain.Ground
	sites         map[hex.Hex]adventure.SiteKind
	labels        map[hex.Hex]string
	kinds         map[adventure.SiteKind]bool // of which it has any
	rivers, roads [][]hex.Hex
	named         []adventure.Feature
	climate       string
}

// glossary looks words up, and remembers those that it does not have.
type glossary struct {
	r       table.Roller
	words   *table.Table
	unknown map[string]bool
	first   []string // those, in the order met
}

func (g *glossary) miss(word string) {
	if !g.unknown[word] {
		g.unknown[word], g.first = true, append(g.first, fmt.Sprintf("%.30s", word))
	}
}

// meaning tries a word, then that without a number or a plural, and then its parts: "dark-forests2" is a forest,
// and so is "heavy_forest".
func (g *glossary) meaning(word string) (m meaning, known bool) {
	bare := strings.ReplaceAll(strings.TrimRight(word, "0123456789"), "_", "-")
	for _, form := range []string{word, bare, strings.TrimSuffix(bare, "s"), strings.TrimSuffix(bare, "es")} {
		if row := g.words.Entry(form); row != nil {
			m = table.Read[meaning](g.r, row)
			g.check(word, m)
			return m, true
		}
	}
	if parts := strings.Split(bare, "-"); len(parts) > 1 {
		for _, part := range parts {
			more, found := g.meaning(part)
			m, known = m.with(more), known || found
		}
	}
	return m, known
}

func (g *glossary) check(word string, m meaning) {
	sites := adventure.SiteKinds()
	for _, ground := range []terrain.Ground{m.Terrain, m.Hint} {
		if ground != "" && !slices.Contains(terrain.All(), ground) {
			g.r.Refuse("map-words", word, suggest.Unknown("terrain", ground, terrain.All()))
		}
	}
	if m.Site != "" && !slices.Contains(sites, m.Site) {
		g.r.Refuse("map-words", word, suggest.Unknown("site", m.Site, sites))
	}
}

// with lets a later word have the say, except that a settlement hides any other site.
func (m meaning) with(later meaning) meaning {
	if m.Site.IsSettled() && !later.Site.IsSettled() {
		later.Site = m.Site
	}
	return meaning{cmp.Or(later.Terrain, m.Terrain), cmp.Or(later.Hint, m.Hint), cmp.Or(later.Site, m.Site), cmp.Or(later.Path, m.Path)}
}

// Interpret puts a map's words into our terrains and sites, with one warning for all that it does not know.
func Interpret(r table.Roller, m *mapfile.Hexes) *Drawn {
	g := &glossary{r: r, words: r.Table("map-words"), unknown: map[string]bool{}}
	d := &Drawn{ground: map[hex.Hex]terrain.Ground{}, sites: map[hex.Hex]adventure.SiteKind{}, labels: map[hex.Hex]string{}, kinds: map[adventure.SiteKind]bool{}}
	var bare []hex.Hex
	for _, h := range m.Grid.All() {
		written, isDrawn := m.Hexes[h]
		if !isDrawn {
			continue
		}
		var whole meaning
		for _, word := range written.Words {
			more, known := g.meaning(word)
			if whole = whole.with(more); !known {
				g.miss(word)
			}
		}
		d.sites[h], d.labels[h], d.kinds[whole.Site] = whole.Site, written.Label, true
		if d.ground[h] = cmp.Or(whole.Terrain, whole.Hint); d.ground[h] == "" {
			bare = append(bare, h)
		}
	}
	d.fill(bare)
	for _, path := range m.Paths {
		if kind, _ := g.meaning(path.Word); kind.Path == "river" || kind.Path == "road" {
			d.trace(kind.Path, path)
		} else {
			g.miss(path.Word)
		}
	}
	if g.first != nil {
		r.Warn(fmt.Errorf("%s: these words are left out, since the table map-words has no hex or path for them: %s", m.File, mapfile.Some(g.first)))
	}
	d.chooseClimate(r)
	return d
}

// fill gives each hex that has no terrain the commonest dry ground round it.
func (d *Drawn) fill(bare []hex.Hex) {
	grounds := make([]terrain.Ground, len(bare))
	for i, h := range bare {
		around := map[terrain.Ground]int{}
		for _, near := range h.Around() {
			around[d.ground[near]]++
		}
		around[terrain.Water] = 0
		grounds[i] = slices.MaxFunc(terrain.All(), func(a, b terrain.Ground) int { return around[a] - around[b] })
	}
	for i, h := range bare {
		d.ground[h] = grounds[i]
	}
}

// trace keeps each part of a path that is on the map.
func (d *Drawn) trace(kind string, path mapfile.Path) {
	var whole []hex.Hex
	for rest := path.Course; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(h hex.Hex) bool { return d.ground[h] == "" })
		if n < 0 {
			n = len(rest)
		}
		if kind == "road" && n > 1 {
			d.roads, whole = append(d.roads, rest[:n]), append(whole, rest[:n]...)
		} else if kind == "river" && n > 0 && len(path.Course) > 1 {
			d.rivers, whole = append(d.rivers, rest[:n]), append(whole, rest[:n]...)
		}
		rest = rest[min(n+1, len(rest)):]
	}
	if path.Label != "" && whole != nil {
		d.named = append(d.named, adventure.Feature{Kind: kind, Name: path.Label, Hexes: ids(whole)})
	}
}

// chooseClimate goes by the commonest telling terrain, if that covers a fifth of the map.
func (d *Drawn) chooseClimate(r table.Roller) {
	counts := map[string]int{}
	for _, ground := range d.ground {
		counts[string(ground)]++
	}
	most := len(d.ground) / 5
	for _, ground := range r.Table("map-climates").Keys() {
		if counts[ground] > most {
			d.climate, most = table.Lookup[string](r, "map-climates", ground), counts[ground]
		}
	}
}
