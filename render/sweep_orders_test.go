package render

import (
	"fmt"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

// orderer rolls a recipe from what the tables offer, so that a new origin, plot or world is swept with the rest.
type orderer struct {
	*dice.Stream
	offers table.Roller
}

// sweptRecipe returns the nth recipe of a sweep. Most are of small places, where there is the least room for things to fit.
func sweptRecipe(sweep string, n int) adventure.Recipe {
	r, rules, languages := adventure.DefaultRecipe(), catalogue.Rules(), catalogue.Languages()
	r.Rules, r.Lang = rules[n%len(rules)], languages[n/len(rules)%len(languages)]
	set := sample.Must(table.Load(tables.FS(), catalogue.Tables(r.Rules, r.Lang, "feet")...))
	o := orderer{dice.NewStream(sweep + " " + strconv.Itoa(n)), set.Roller("")}
	r.Kind, r.Units = o.oneOf("module", "module", "module", "module", "dungeon", "dungeon", "hexmap"), o.oneOf("", "", "feet", "metres")
	r.Tone, r.Treasure = o.oneOf("", "grim", "plain", "wry"), dice.Pick(o.Stream, []int{100, 100, 100, 100, 1, 50, 300, 1000})
	r.Dungeon, r.Region, r.Output.Paper = o.dungeon(), o.region(), o.oneOf("a4", "letter", "a5")
	if o.Chance(1, 3) {
		r.Party = fmt.Sprintf("%dx%d", dice.Pick(o.Stream, []int{1, 2, 4, 6, 9, 20}), dice.Pick(o.Stream, []int{1, 1, 2, 3, 5, 9, 14, 36}))
	}
	if o.Chance(1, 6) {
		r.Without = []string{o.key("monster-families"), o.key("monsters")}
	}
	if o.Chance(1, 2) {
		r.Appendices = dice.Shuffled(o.Stream, []string{"reference", "pregens", "domains", "magic", "battles"})[:o.Between(0, 5)]
	}
	o.oddShape(&r)
	return r
}

func (o orderer) oneOf(words ...string) string { return dice.Pick(o.Stream, words) }

func (o orderer) key(name string) string { return o.oneOf(o.offers.Table(name).Keys()...) }

func (o orderer) field(name, field string) string {
	return dice.Pick(o.Stream, o.offers.Table(name).Rows).Field(field)
}

func (o orderer) dungeon() adventure.DungeonRecipe {
	return adventure.DungeonRecipe{
		Levels:   dice.Pick(o.Stream, []int{1, 1, 1, 2, 2, 3}),
		Rooms:    dice.Pick(o.Stream, []int{1, 2, 3, o.Between(4, 8), o.Between(4, 8), o.Between(6, 14), o.Between(6, 14), o.Between(12, 25)}),
		Depth:    dice.Pick(o.Stream, []int{1, 1, 1, 1, 2, 3, 4, 7, 12, 100}),
		Cohesion: dice.Pick(o.Stream, []int{67, 67, 0, 100, o.Between(0, 100)}),
		Style:    dice.Pick(o.Stream, []adventure.Style{adventure.Mixed, adventure.Mixed, adventure.Halls, adventure.Crypt, adventure.Caves}),
		Origin:   o.oneOf("", o.field("origins", "origin")),
		Theme:    o.oneOf("", "", o.key("themes")),
		Plot:     o.oneOf("", "", "", "none", o.field("plots", "plot"), o.field("plots", "plot")),
	}
}

func (o orderer) region() adventure.RegionRecipe {
	r := adventure.RegionRecipe{
		Size:    o.oneOf("3x3", o.size(3, 7), o.size(3, 7), o.size(3, 7), o.size(6, 12)),
		Realm:   o.oneOf("land", "land", "land", "sea", "sky", "other"),
		Terrain: o.oneOf("natural", "natural", "book"),
		Climate: o.oneOf("any", "any", "temperate", "arid", "tropical", "arctic"),
		Keyed:   dice.Pick(o.Stream, []int{20, 20, 33, 0, 100}),
	}
	if r.Realm == "other" {
		r.Climate, r.World = "any", o.oneOf("", o.key("worlds"))
	}
	return r
}

func (o orderer) size(least, most int) string {
	return fmt.Sprintf("%dx%d", o.Between(least, most), o.Between(least, most))
}

// oddShape stretches one recipe in four in some way.
func (o orderer) oddShape(r *adventure.Recipe) {
	switch o.Below(48) {
	case 0:
		r.Region.Size, r.Region.Keyed = fmt.Sprintf("%dx3", o.Between(15, 99)), 20
	case 1:
		r.Region.Size, r.Region.Keyed = fmt.Sprintf("3x%d", o.Between(15, 99)), 20
	case 2:
		r.Dungeons, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = o.Between(4, 26), 1, o.Between(1, 5), o.size(11, 12)
	case 3, 4, 5:
		r.Dungeons = 2
	case 6:
		r.Dungeon.Levels, r.Dungeon.Rooms = o.Between(6, 30), o.Between(1, 5)
	case 7:
		r.Dungeon.Levels, r.Dungeon.Rooms = 1, o.Between(40, 120)
	case 8:
		usual := adventure.DefaultRecipe()
		r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size, r.Region.Keyed = usual.Dungeon.Levels, usual.Dungeon.Rooms, usual.Region.Size, usual.Region.Keyed
	case 9:
		r.Dungeon.Villain = adventure.VillainRecipe{Name: o.oneOf("", "Isaut"), Monster: o.key("monsters")}
		r.Dungeon.Plot = ""
	case 10, 11:
		r.Kind, r.Lair, r.Without = "dungeon", o.key("monsters"), nil
		r.Region.Realm, r.Region.World = o.oneOf("land", "land", "sea", "sky"), ""
	}
}
