package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// newsworthy returns the dungeons, and then places near home, one of each kind before a second of any.
func (w regionWeaver) newsworthy(r table.Roller) []place {
	dungeons := slices.DeleteFunc(slices.Clone(w.places), func(p place) bool { return p.Kind != adventure.DungeonSite })
	others := slices.DeleteFunc(w.nearest(r, w.home, 40), func(p place) bool { return p.Kind == adventure.DungeonSite })
	turn, told := map[hex.Hex]int{}, map[string]int{}
	for _, p := range others {
		turn[p.Hex] = told[p.topic()]
		if told[p.topic()]++; p.Kind != adventure.LairSite {
			told[p.topic()]++
		}
	}
	slices.SortStableFunc(others, func(a, b place) int { return turn[a.Hex] - turn[b.Hex] })
	return append(dungeons, others...)
}

// spreadRumours gives twelve if there are places enough, or more if there are many dungeons. About a third are false.
func (w regionWeaver) spreadRumours(r table.Roller) {
	places := w.newsworthy(r)
	var rumours []adventure.Rumour
	lies := 0
	others := 2 * len(w.module.Artifacts) // which have a true one and a false
	wanted, oneIn := max(12-others, len(w.module.Dungeons)), 3
	if w.hasPlots() { // which add a third, all true, and speak of their own dungeons
		wanted, oneIn = max(8-others, 2*len(w.module.Dungeons)), 2
	}
	for n := 0; n < wanted && n < 2*len(places); n++ {
		rumour := w.rumour(r, places[n%len(places)], oneIn*(lies+1) > n+1)
		if rumours = append(rumours, rumour); !rumour.True {
			lies++
		}
	}
	w.module.Rumours = append(w.module.Rumours, dice.Shuffled(r.Stream, rumours)...)
}

// rumour tells no lie about a dungeon or a settlement.
func (w regionWeaver) rumour(r table.Roller, p place, honest bool) adventure.Rumour {
	topic, values := p.topic(), w.about(r, p, false)
	if honest = honest || p.Kind == adventure.DungeonSite || p.Kind.IsSettled(); !honest {
		topic = w.lieAbout(r, p, values)
	}
	text, name := sayRumour(r.In(w.factsOf(r, p)), w.dealer, w.module, "region-rumour-"+topic, values, inHex(w.module, p), honest)
	if topic == "ruin" || topic == "landmark" { // of which a row can say only that it is there
		text += " " + w.dealer.Text(r, "region-tip-"+w.tip(p), values)
	}
	return adventure.Rumour{Text: text, About: p.String(), True: honest, Topic: topic, Thing: name}
}

// tip is what a traveller would most want to know of a place.
func (w regionWeaver) tip(p place) string {
	switch {
	case len(p.Monsters) > 0:
		return "monsters"
	case p.Hoard != nil || isCached(w.module, p.String()):
		return "treasure"
	}
	return "empty"
}

func (w regionWeaver) lieAbout(r table.Roller, p place, values table.Values) string {
	switch {
	case len(p.Monsters) > 0:
		return "false-safe"
	case p.Hoard == nil && !isCached(w.module, p.String()) && r.Chance(1, 2):
		return "false-treasure"
	}
	rows := slices.Clone(dice.Pick(r.Stream, w.module.Region.Encounters).Rows)
	values["monsters"] = dice.Pick(r.Stream, slices.DeleteFunc(rows, func(row adventure.Sighting) bool { return row.Stats == nil })).Plural
	return "false-lair"
}

func (w regionWeaver) setHooks(r table.Roller) {
	places, wanted := w.newsworthy(r), 3
	if w.hasPlots() { // a patron and an ally give the others
		places, wanted = slices.DeleteFunc(places, func(p place) bool { return p.Kind == adventure.DungeonSite }), 1
	}
	for _, p := range places[:min(len(places), wanted)] {
		w.module.Hooks = append(w.module.Hooks, w.hook(r, p))
	}
}

func (w regionWeaver) hook(r table.Roller, p place) adventure.Hook {
	text, name := say(r.In(w.factsOf(r, p)), w.dealer, w.module, "region-hook-"+p.topic(), w.about(r, p, false), inHex(w.module, p))
	return adventure.Hook{Text: text, About: p.String(), Topic: p.topic(), Thing: name}
}

func (w regionWeaver) hasPlots() bool {
	return slices.ContainsFunc(w.module.Dungeons, func(d adventure.Dungeon) bool { return d.Plot != nil })
}

// Bearing names the direction of a hex from the home town.
func Bearing(r table.Roller, region *adventure.Region, id string) string {
	grid := region.Grid()
	return r.Line("directions", bearing(grid.At(region.Home), grid.At(id)), nil)
}
