package sites

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table"
)

// sight is a landmark or a ruin, and the terrains that it suits.
type sight struct {
	Name, Text string
	Looks      []adventure.Look
	Terrain    []string
}

func (s sight) Tags() table.Tags { return table.Tags{}.Needing(s.Terrain...) }

// trade is what a settlement lives by.
type trade sight

func (t trade) Tags() table.Tags { return sight(t).Tags() }

func (t *trade) FromText(text string) { t.Text = text }

// stockSites goes outwards from home, so that the nearest places have the first pick of names and sights.
func (b *builder) stockSites() {
	for _, h := range b.outwards() {
		b.stockSite(b.at(h, "site"), h, b.kinds[h])
	}
}

func (b *builder) stockSite(r table.Roller, h hex.Hex, kind adventure.SiteKind) {
	site := &adventure.Site{Kind: kind}
	r = r.In(b.factsAt(h))
	switch kind {
	case adventure.TownSite, adventure.VillageSite:
		b.settle(r, site)
	case adventure.StrongholdSite:
		b.fortify(r, site)
	case adventure.LairSite:
		b.infest(r, h, site)
	case adventure.RuinSite:
		b.describe(r.Fork(), h, site, "ruins-")
		b.haunt(r, h, site)
	case adventure.LandmarkSite:
		b.describe(r.Fork(), h, site, "landmarks-")
	default:
		return
	}
	b.hexAt(h).Site = site
}

func (b *builder) look(r table.Roller, heading, text string) adventure.Look {
	return adventure.Look{At: r.Line("headings", heading, nil), Text: text}
}

// inRealm names the realm's own table, or the one table that serves them all.
func (b *builder) inRealm(name string) string {
	if b.r.Has(name + "-" + b.out.Realm) {
		return name + "-" + b.out.Realm
	}
	return name
}

func (b *builder) describe(r table.Roller, h hex.Hex, site *adventure.Site, prefix string) {
	var s sight
	realm := b.out.Realm
	if b.Ground[h] == terrain.Water && b.out.World == nil && r.Has(prefix+"sea") { // where only the referee puts a site
		realm = "sea"
	}
	for tries := 0; tries == 0 || tries < 10 && b.named[site.Name]; tries++ { // a change deals from fresh decks
		card := table.NextCard[sight](b.dealer, r, prefix+realm)
		s, site.Symbol = card.Row, symbolOf(r, card)
		site.Name = r.Fill(s.Name, nil)
	}
	site.Description = r.Fill(s.Text, nil)
	for _, look := range s.Looks {
		site.Looks = append(site.Looks, adventure.Look{At: look.At, Text: r.Fill(look.Text, nil)})
	}
}

// symbolOf returns a row's symbol. A misspelt one is left for the map to guess at, like none.
func symbolOf[T any](r table.Roller, card table.Card[T]) adventure.Symbol {
	symbol := adventure.Symbol(spelling.Of(card.Symbol))
	if err := symbol.Check(); err != nil {
		r.Warn(card.At.Wrap(err))
		return ""
	}
	return symbol
}

func (b *builder) settle(r table.Roller, site *adventure.Site) {
	kind := string(site.Kind)
	site.Population = table.Lookup[dice.Expr](r, "populations", kind).Roll(r.Stream)
	r.Facts.Note("small", site.Population <= smallVillage)
	r.Facts.Note("large", site.Population > smallVillage)
	site.Name = b.newName(r, b.inRealm(kind+"-name"))
	site.Description = b.dealer.Text(r, b.inRealm(kind+"-look"), nil)
	site.Looks = []adventure.Look{b.look(r, "trade", r.Fill(table.Next[trade](b.dealer, r, b.inRealm("trades")).Text, nil)+".")}
}

func (b *builder) fortify(r table.Roller, site *adventure.Site) {
	depth := b.rule("level")
	house := creature.Stronghold(r.Fork(), depth)
	site.Encounter = house.Encounter
	var treasury hoard.Pile
	if treasury.RollType(r.Fork(), house.Treasure, 2, depth); !treasury.IsEmpty() {
		site.Hoard = treasury.Appraised(r)
	}
	names, looks := "stronghold-name", b.inRealm("stronghold-look")
	if house.Hold != "" {
		names, looks = "hold-name-"+house.Hold, "hold-look-"+house.Hold
	}
	site.Name = b.newName(r, names)
	site.Description = b.dealer.Text(r, looks, nil)
	tell := func(name, id string) {
		look := table.Lookup[adventure.Look](r, name, id)
		site.Looks = append(site.Looks, adventure.Look{At: look.At, Text: r.Fill(look.Text, nil)})
	}
	if house.Reaction != "" {
		tell("stronghold-reactions", house.Reaction)
	} else {
		site.Looks = []adventure.Look{b.look(r, "demand", r.Line("stronghold-demands", house.Demand, nil))}
	}
	if house.Hold != "" {
		tell("hold-customs", house.Hold)
	}
}

func (b *builder) infest(r table.Roller, h hex.Hex, site *adventure.Site) {
	kind := creature.LairKind(r.Fork(), "encounters-"+b.countryAt(h).Encounters)
	lair, err := creature.Lair(r.Fork(), kind, b.rule("level"))
	if r.Fail(err); r.Err() != nil {
		return
	}
	b.den(r, site, lair, kind.ID)
}

// den names and describes a lair.
func (b *builder) den(r table.Roller, site *adventure.Site, lair adventure.Site, monster string) {
	*site = lair
	names, looks := b.inRealm("lair-name"), b.inRealm("lair-look")
	ashore := r.Facts.Has("island") // whose beasts are those of the land
	if ashore {
		names = "lair-name-land"
	}
	if ashore || !r.Has(looks) {
		looks = "lair-look-" + creature.Nature(r, monster)
	}
	site.Name = b.newName(r, names)
	r.Facts.Note("vast", slices.Contains(creature.Habits(r, monster).Adds, "vast"))
	look := b.dealer.TextCard(r, looks, nil)
	if site.Description == "" || b.named[site.Description] { // the book's own words for a lair are told once
		site.Description, site.Symbol = look.Row, symbolOf(r, look)
	}
	b.named[site.Description] = true
	if signs := creature.Signs(r, menace.Worst(lair.Encounter).ID); b.realm.Solid == "" && len(signs) > 0 {
		site.Looks = []adventure.Look{b.look(r, "sign", r.Fill(dice.Pick(r.Stream, signs), nil))}
	} else if b.realm.Solid != "" && slices.Contains(table.Lookup[[]string](r, "natures", "sailors"), creature.Nature(r, monster)) {
		site.Looks = []adventure.Look{b.ship(r, false)}
	}
	creature.Occupy(r, b.dealer, &site.Encounter)
}

// haunt stocks a ruin much as if it were a room.
func (b *builder) haunt(r table.Roller, h hex.Hex, site *adventure.Site) {
	stock, depth := adventure.Stock(r.ID("ruin-contents")), b.rule("level")
	if stock == adventure.Monsters || stock == adventure.MonsterTreasure {
		site.Encounter = b.band(r, h)
	}
	if stock == adventure.Treasure || stock == adventure.MonsterTreasure {
		site.Hoard = hoard.ByDepth(r.Fork(), depth)
		hoard.Hide(r, b.dealer, site.Hoard, "treasure-hiding-ruin")
	}
}
