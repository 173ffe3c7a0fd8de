package sites

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// The sites of a set piece that are no kind of site.
const (
	homeSite = "home"
	noSite   = "none"
)

// takePieces keeps the set pieces that are for hexes of the map, each with the site that it implies.
func (b *builder) takePieces(all map[string]adventure.SetPiece) {
	for id, piece := range all {
		if h, isHex := hex.Parse(id); isHex && b.Has(h) && !b.isUnmapped(h) {
			if piece.Empty {
				piece.Site = noSite
			} else if piece.Monster != "" && piece.Monster != "none" {
				piece.Site = cmp.Or(piece.Site, string(adventure.LairSite))
			}
			b.pieces[h], b.named[piece.Name] = piece, true
		}
	}
}

// placed returns the hexes that have set pieces, in order.
func (b *builder) placed() []hex.Hex {
	return slices.SortedFunc(maps.Keys(b.pieces), func(p, q hex.Hex) int { return b.Index(p) - b.Index(q) })
}

// isFixed reports whether the dice have no say in what kind of site a hex has.
func (b *builder) isFixed(h hex.Hex) bool { return b.pieces[h].Site != "" || b.IsKept(h) }

func wantsSite(p adventure.SetPiece) bool {
	return p.Site != noSite && p.Site+p.Name+p.Description+p.Players != "" || p.Treasure != "" && p.Treasure != "none"
}

func (b *builder) refuse(h hex.Hex, err error) {
	if err != nil {
		b.r.Fail(yamlfile.Wrong(fmt.Errorf("place %s: %w", h, err), "place", h.String()))
	}
}

// grounds returns the realm's terrains, and the ground that each is a reading of.
func (b *builder) grounds() map[string]terrain.Ground {
	grounds := map[string]terrain.Ground{}
	for ground, name := range b.realm.Reads {
		grounds[name] = ground
	}
	if len(grounds) == 0 {
		for _, ground := range terrain.All() {
			if _, isThere := b.out.Ground(string(ground)); isThere || b.out.World == nil {
				grounds[string(ground)] = ground
			}
		}
	}
	return grounds
}

// fixGround also makes dry land for a site that has been placed where the dice put water.
func (b *builder) fixGround() {
	grounds := b.grounds()
	for _, h := range b.placed() {
		piece := b.pieces[h]
		ground, known := grounds[spelling.Of(piece.Terrain)]
		switch {
		case known:
			b.Ground[h] = ground
		case piece.Terrain != "":
			b.refuse(h, suggest.Unknown("terrain", piece.Terrain, slices.Sorted(maps.Keys(grounds))))
		case wantsSite(piece) && b.Ground[h] == terrain.Water:
			b.Ground[h] = terrain.Open
		}
	}
}

// fixHome moves the home town to the hex that is placed as such, or off one that is placed as something else.
func (b *builder) fixHome() {
	homes := slices.DeleteFunc(b.placed(), func(h hex.Hex) bool { return b.pieces[h].Site != homeSite })
	if len(homes) > 1 {
		b.refuse(homes[1], fmt.Errorf("%s is the home town already", homes[0]))
	}
	unfit := func(h hex.Hex) bool {
		return b.isFixed(h) && b.pieces[h].Site != string(adventure.TownSite) || h != b.home && b.countryAt(h).Home == 0
	}
	if homes == nil && unfit(b.home) {
		homes = slices.DeleteFunc(b.outwards(), unfit)
		if len(homes) == 0 {
			b.refuse(b.home, errors.New("no hex is left for the home town; give one \"site: home\""))
		}
	}
	if len(homes) > 0 {
		delete(b.kinds, b.home)
		b.home, b.kinds[homes[0]] = homes[0], adventure.TownSite
	}
}

// fixSites returns the hexes that are placed as dungeons, which the module's dungeons take in turn.
func (b *builder) fixSites(dungeons int) (mouths []hex.Hex) {
	for _, h := range b.placed() {
		switch site := b.pieces[h].Site; {
		case site == "" || h == b.home:
		case site == noSite:
			delete(b.kinds, h)
		case site == string(adventure.DungeonSite) && len(mouths) == dungeons:
			b.refuse(h, fmt.Errorf("it would be dungeon %d, and there are to be %d; raise \"dungeons\"", dungeons+1, dungeons))
		case site == string(adventure.DungeonSite):
			b.kinds[h], mouths = adventure.DungeonSite, append(mouths, h)
		default:
			b.kinds[h] = adventure.SiteKind(site)
		}
	}
	return mouths
}

// keyPieces gives a site to each set piece that needs one and that the dice have left bare.
func (b *builder) keyPieces() {
	for _, h := range b.placed() {
		if b.kinds[h] == "" && wantsSite(b.pieces[h]) {
			b.kinds[h] = adventure.LandmarkSite
		}
	}
}

// dressPieces lays each set piece over the site that was rolled for it.
func (b *builder) dressPieces() {
	for _, h := range b.placed() {
		if site := b.hexAt(h).Site; site != nil {
			b.refuse(h, b.dress(b.at(h, "place").In(b.factsAt(h)), site, b.pieces[h]))
		}
	}
}

func (b *builder) dress(r table.Roller, site *adventure.Site, piece adventure.SetPiece) (err error) {
	if piece.Monster == "none" && site.Kind == adventure.StrongholdSite {
		return errors.New("a stronghold needs someone to hold it; an empty one is a ruin")
	}
	if piece.Monster != "" {
		if site.Encounter, err = creature.Placed(r.Fork(), b.dealer, piece); err != nil {
			return err
		}
		if site.Kind == adventure.LairSite {
			b.rehouse(r, site, piece)
		}
	}
	if piece.Treasure == "none" {
		site.Hoard, site.Carried = nil, nil
	} else if piece.Treasure != "" {
		if site.Hoard, err = hoard.Written(r.Fork(), piece.Treasure, b.rule("level")); err != nil {
			return err
		}
	}
	if piece.Players != "" {
		site.Players = r.At("players").Fill(piece.Players, nil)
	}
	if site.Name = cmp.Or(r.Fill(piece.Name, nil), site.Name); piece.Description != "" {
		site.Symbol = "" // the map goes by the new words
		if site.Description = r.Fill(piece.Description, nil); site.Kind == adventure.RuinSite || site.Kind == adventure.LandmarkSite {
			site.Looks = nil // they were at what the other words described
		}
	}
	return nil
}

// rehouse makes a lair that of the placed monsters: at the book's full strength, unless the piece gives their count.
func (b *builder) rehouse(r table.Roller, site *adventure.Site, piece adventure.SetPiece) {
	if len(site.Monsters) == 0 {
		site.Kind, site.Looks = adventure.LandmarkSite, nil
		return
	}
	placed, lair := site.Encounter, adventure.Site{Kind: adventure.LairSite}
	if kind, err := creature.Named(r, piece.Monster); err == nil {
		if full, err := creature.Lair(r.Fork(), kind.Chosen(r), b.rule("level")); err == nil { // some keep none
			lair = full
		}
	}
	if piece.Count > 0 || len(lair.Monsters) == 0 {
		lair.Encounter = placed
	} else {
		creature.Call(&lair.Encounter, piece.Called)
	}
	if b.den(r, site, lair, placed.Monsters[0].ID); piece.Description != "" {
		site.Activity = ""
	}
}
