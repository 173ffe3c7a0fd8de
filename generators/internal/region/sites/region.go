// Package sites shapes a hex map and stocks it: settlements, strongholds, lairs, ruins and landmarks.
package sites

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/generators/internal/world"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// realm is an entry of "realms". docs/table-records.md describes these records.
type realm struct {
	Reads                 map[terrain.Ground]string
	Solid, Fringe, Hazard terrain.Ground
	Heights               terrain.Ground
	Flow, Crossing        string
	Villages              bool
	Keyed                 int
	Meets                 map[string]string // the encounter table of each terrain, where it is not the usual one
	Wind                  string
	RuinMonsters          string   `yaml:"ruin-monsters"`
	AlsoMet               []string `yaml:"also-met"`
}

// country is an entry of "terrains".
type country struct {
	Features, Encounters string
	Hours, Road, Home    int
	RoadHours            int `yaml:"road-hours"`
	Solid                bool
}

// climate is an entry of "climates": dice for each of terrain.Shares.
type climate struct{ Sea, Mountains, Hills, Swamp, Desert, Woods, Jungle, Arctic dice.Expr }

type countryOf struct {
	ground terrain.Ground
	country
}

type builder struct {
	*terrain.Land
	out       *adventure.Region
	seed      string // the module's, for what must be the same in every change
	root      table.Roller
	r         table.Roller
	dealer    *table.Dealer
	realm     realm
	byBook    bool
	keyed     int // the percentage of the land that is to have a site
	home      hex.Hex
	kinds     map[hex.Hex]adventure.SiteKind
	roads     *terrain.Roads
	countries []countryOf // looked up so far: searches ask for them thousands of times
	named     map[string]bool
	pieces    map[hex.Hex]adventure.SetPiece
	listed    map[int]hex.Hex // the hexes that the recipe's list gives its dungeons
	drawn     *Drawn          // the referee's map, or nil
}

// Build makes a region, and gives each of the dungeons a hex in it. It hands each hex whose site is the dice's to stocked,
// before anything is made to point at it.
func Build(root table.Roller, whole adventure.Recipe, drawn *Drawn, dungeons []adventure.Dungeon, stocked func(*adventure.Hex)) *adventure.Region {
	recipe := whole.Region
	grid, _ := hex.ParseGrid(recipe.Size)
	r := root.At("region")
	b := &builder{
		out:  &adventure.Region{Realm: recipe.Realm, Width: grid.Width, Height: grid.Height, HexMiles: table.Lookup[int](r, "hex-size", "miles"), Rivers: [][]string{}, Roads: [][]string{}},
		root: root, r: r, dealer: r.Dealer(), realm: table.Lookup[realm](r, "realms", recipe.Realm), byBook: recipe.Terrain == "book", drawn: drawn,
		kinds: map[hex.Hex]adventure.SiteKind{}, named: map[string]bool{}, pieces: map[hex.Hex]adventure.SetPiece{}, listed: map[int]hex.Hex{},
	}
	b.seed, b.out.World = whole.Seed, world.Describe(r.At("world"))
	b.keyed = b.keyedShare(recipe)
	b.shape(grid, recipe)
	whole.Place = b.withMouths(whole)
	b.takePieces(whole.Place)
	b.fixGround()
	b.takeDrawn(len(dungeons) - len(b.listed))
	found := b.rollFeatures()
	b.threadRivers(found)
	b.chooseHome()
	if !b.settleDrawn() {
		b.fixHome()
	}
	b.placeSites(found)
	b.thinWilds()
	mouths := b.fixSites(len(dungeons))
	b.layRoads(found)
	b.export(found)
	b.placeDungeons(dungeons, mouths)
	b.fillWilds()
	b.keyPieces()
	b.stockSites()
	b.dressPieces()
	b.labelHexes(whole.Place)
	b.nameCountry()
	b.foundHome(r.At("town"))
	for _, h := range b.All() {
		if piece := whole.Place[h.String()]; piece == (adventure.SetPiece{Terrain: piece.Terrain}) && !b.isUnmapped(h) {
			stocked(b.hexAt(h))
		}
	}
	b.prepareTravel()
	return b.out
}

func (b *builder) shape(grid hex.Grid, recipe adventure.RegionRecipe) {
	r := b.r.At("terrain")
	if b.out.Climate = recipe.Climate; recipe.Climate == "any" {
		b.out.Climate = "temperate"
		switch {
		case b.out.World != nil:
			b.out.Climate = cmp.Or(world.Of(r).Climate, b.out.Climate)
		case b.drawn != nil:
			b.out.Climate = cmp.Or(b.drawn.climate, b.out.Climate)
		case !b.byBook && b.realm.Solid == "":
			b.out.Climate = b.r.At("climate").ID("climate")
		}
	}
	switch {
	case b.drawn != nil:
		b.Land = terrain.Drawn(r.Stream, grid, b.drawn.ground, b.drawn.rivers)
	case b.byBook:
		b.Land = terrain.ByBook(r.Stream, grid, b.nextByBook)
	case b.realm.Solid != "":
		b.Land = terrain.Archipelago(r.Stream, grid, b.realm.Solid, b.realm.Fringe, b.realm.Hazard)
	default:
		b.Land = terrain.Natural(r.Stream, grid, b.shares(r))
	}
}

func (b *builder) nextByBook(h hex.Hex, from terrain.Ground) terrain.Ground {
	return terrain.Ground(b.at(h, "terrain").ID("adjacent-terrain#" + cmp.Or(string(from), "first")))
}

// shares rolls how much of each ground the climate gives.
func (b *builder) shares(r table.Roller) terrain.Shares {
	if b.out.World != nil {
		return b.worldShares(r)
	}
	c := table.Lookup[climate](r, "climates", b.out.Climate)
	shares := terrain.Shares{
		Sea: c.Sea.Roll(r.Stream), Mountains: c.Mountains.Roll(r.Stream), Hills: c.Hills.Roll(r.Stream), Swamp: c.Swamp.Roll(r.Stream),
		Desert: c.Desert.Roll(r.Stream), Woods: c.Woods.Roll(r.Stream), Jungle: c.Jungle.Roll(r.Stream), Arctic: c.Arctic.Roll(r.Stream),
	}
	if !table.Lookup[dice.Odds](r, "region-rules", "coast").ComesUp(r.Stream, 1) {
		shares.Sea = 0
	}
	return shares
}

// at returns the roller for one decision about a hex.
func (b *builder) at(h hex.Hex, decision string) table.Roller {
	return b.root.At("hex/"+h.String()+"/"+decision).For(h.String(), b.rule("level"))
}

// terrainAt returns what the realm calls a hex's ground.
func (b *builder) terrainAt(h hex.Hex) string {
	return cmp.Or(b.realm.Reads[b.Ground[h]], string(b.Ground[h]))
}

func (b *builder) countryAt(h hex.Hex) country {
	ground := b.Ground[h]
	if ground == terrain.Unmapped {
		return country{}
	}
	if i := slices.IndexFunc(b.countries, func(known countryOf) bool { return known.ground == ground }); i >= 0 {
		return b.countries[i].country
	}
	b.countries = append(b.countries, countryOf{ground, b.country(b.terrainAt(h))})
	return b.countries[len(b.countries)-1].country
}

func (b *builder) hexAt(h hex.Hex) *adventure.Hex { return &b.out.Hexes[b.Index(h)] }

// outwards returns every hex, nearest to home first.
func (b *builder) outwards() []hex.Hex { return b.Spread(b.home, func(hex.Hex) bool { return true }) }

// inHeartland reports whether a hex is in the settled country round the home town.
func (b *builder) inHeartland(h hex.Hex) bool { return hex.Distance(h, b.home) <= b.rule("heartland") }

func (b *builder) rule(name string) int { return table.Lookup[int](b.r, "region-rules", name) }

func ids(hexes []hex.Hex) []string {
	list := make([]string, len(hexes))
	for i, h := range hexes {
		list[i] = h.String()
	}
	return list
}

// export writes out the ground, rivers and roads, with a crossing wherever they meet.
func (b *builder) export(found map[hex.Hex]feature) {
	b.out.Home = b.home.String()
	for _, h := range b.All() {
		b.out.Hexes = append(b.out.Hexes, b.exported(h, found[h]))
	}
	for _, river := range b.Rivers {
		b.out.Rivers = append(b.out.Rivers, ids(river))
	}
	for _, road := range b.roads.Courses {
		b.out.Roads = append(b.out.Roads, ids(road))
	}
}

func (b *builder) exported(h hex.Hex, found feature) adventure.Hex {
	out := adventure.Hex{ID: h.String(), Terrain: b.terrainAt(h), Elevation: b.Elevation[h]}
	if from, rolled := b.RolledFrom[h]; rolled {
		out.RolledFrom = from.String()
	}
	switch {
	case b.realm.Crossing != "" && found.Ford && b.HasRiver(h):
		out.Crossing = b.realm.Crossing
	case b.realm.Crossing != "" || !b.HasRiver(h):
	case found.Ford:
		out.Crossing = "ford"
	case b.roads.Has(h) && (b.kinds[h].IsSettled() || b.inHeartland(h)):
		out.Crossing = "bridge"
	case b.roads.Has(h):
		out.Crossing = "ford"
	}
	return out
}
