package weave

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/rank"
	"github.com/delvepress/delvepress/internal/table"
)

// place is a hex with a site.
type place struct {
	hex.Hex
	*adventure.Site
}

type regionWeaver struct {
	module *adventure.Module
	dealer *table.Dealer
	places []place
	home   place
	rulers map[hex.Hex]string
	barred func(hex.Hex) bool // to caches, or nil
}

type townsperson struct {
	Who, Wants string
	Thing      *thing
}

func (p townsperson) names() *thing { return p.Thing }

// travels reports whether the errand leads out of town.
func (p townsperson) travels() bool { return strings.Contains(p.Wants, "site}") }

func (p townsperson) Tags() table.Tags {
	return table.Tags{}.NeedingIf(p.travels(), "neighbours")
}

// Region ties a module's region together, and its dungeons to it. It comes after they are woven, so that no rumour
// denies a cache that one of their maps leads to.
func Region(root table.Roller, dealer *table.Dealer, module *adventure.Module) {
	r := root.At("region/weave")
	w := newRegionWeaver(dealer, module)
	w.seatRulers(r.At("rulers"))
	troubles := r.At("troubles")
	for _, p := range w.places {
		w.stirTrouble(troubles, p)
	}
	w.peopleHome(r.At("townsfolk"))
	for _, p := range w.places {
		w.buryMaps(r.At("caches/"+p.String()), p)
	}
	w.spreadRumours(r.At("rumours"))
	w.setHooks(r.At("hooks"))
}

func newRegionWeaver(dealer *table.Dealer, module *adventure.Module) regionWeaver {
	w := regionWeaver{module: module, dealer: dealer, places: placesOf(module.Region), rulers: map[hex.Hex]string{}}
	w.home, _ = w.placeAt(module.Region.Home)
	return w
}

func (w regionWeaver) buryMaps(r table.Roller, p place) {
	for _, h := range []*adventure.Hoard{p.Hoard, p.Carried} {
		for i := 0; h != nil && i < len(h.Maps); i++ {
			buryOutdoors(r.Fork(), w.dealer, w.module, p.String(), p.Hex, &h.Maps[i], w.barred)
		}
	}
}

func placesOf(region *adventure.Region) []place {
	var places []place
	grid := region.Grid()
	for _, h := range region.Hexes {
		if h.Site != nil {
			places = append(places, place{grid.At(h.ID), h.Site})
		}
	}
	return places
}

func (w regionWeaver) seatRulers(r table.Roller) {
	for _, p := range w.places {
		if p.Kind.IsSettled() {
			w.module.People = append(w.module.People, w.ruler(r, p))
		}
	}
}

func (w regionWeaver) ruler(r table.Roller, p place) adventure.Person {
	kind := ""
	if p.Kind == adventure.StrongholdSite && len(p.Monsters) > 0 {
		kind = p.Monsters[0].ID
	}
	name := people.New(r, w.dealer, w.module, "person-name", kind)
	w.rulers[p.Hex] = name.Text
	line, values := "resident", table.Values{}
	name.Supply(values, "person")
	values["manner"] = w.dealer.Text(r, "leader-manner", values)
	if p.Kind != adventure.StrongholdSite {
		line, values["who"] = "ruler", w.dealer.Text(r, string(p.Kind)+"-ruler", values)
	} else if len(p.Monsters) > 0 {
		values["class"] = name.Noun(r, p.Monsters[0].Noun).Name
	}
	return adventure.Person{At: p.String(), Name: name.Text, Gender: name.Gender, Text: r.Line("lines", line, values)}
}

// nearest returns the other places, nearest first. A settlement counts as farther than it is, being less of a story.
func (w regionWeaver) nearest(r table.Roller, to place, most int) []place {
	var others []place
	for _, p := range w.places {
		if p.Hex != to.Hex && hex.Distance(p.Hex, to.Hex) <= 10 {
			others = append(others, p)
		}
	}
	if len(others) < most {
		others = slices.DeleteFunc(slices.Clone(w.places), func(p place) bool { return p.Hex == to.Hex })
	}
	others = dice.Shuffled(r.Stream, others)
	remoteness := func(p place) int {
		switch distance := hex.Distance(p.Hex, to.Hex); p.topic() {
		case "settlement":
			return distance + 2
		case "lair", "dungeon":
			return distance - 2
		default:
			return distance
		}
	}
	return rank.Lowest(others, remoteness)[:min(len(others), most)]
}

// topic is the kind of site, as the prose tables name it.
func (p place) topic() string {
	if p.Kind == adventure.TownSite || p.Kind == adventure.VillageSite {
		return "settlement"
	}
	return string(p.Kind)
}

// about returns the values that speak of a place. With its hex, the name is a link.
func (w regionWeaver) about(r table.Roller, p place, withHex bool) table.Values {
	values := table.Values{"site": p.Name, "leader": w.rulers[p.Hex], "way": r.Line("directions", bearing(w.home.Hex, p.Hex), nil)}
	// A dungeon's title is a book's, and is not what anyone calls the place.
	if i := slices.IndexFunc(w.module.Dungeons, func(d adventure.Dungeon) bool { return d.Hex == p.String() && !d.IsSite() }); i >= 0 {
		values["site"] = r.Line("dungeon-bynames", w.module.Dungeons[i].Origin, nil)
	}
	if withHex {
		values["site"] = Linked(r, values["site"], p.String())
	}
	if len(p.Monsters) > 0 {
		values["monsters"] = creature.Feared(r, p.Encounter)
	}
	return values
}

// factsOf keeps a row whose thing needs ground from open sea or air, and an errand from those whom it does not suit.
func (w regionWeaver) factsOf(r table.Roller, p place) *table.Facts {
	region := w.module.Region
	grid := region.Grid()
	return noteCompany(r, facts.OfHex(region, region.Hexes[grid.Index(p.Hex)].Terrain), p.Encounter)
}

// bearing returns the nearest of the eight points of the compass.
func bearing(from, to hex.Hex) string {
	x0, y0 := from.Position()
	x1, y1 := to.Position()
	across, down := max(x1-x0, x0-x1), max(y1-y0, y0-y1)
	upDown, leftRight := "north", "west"
	if y1 > y0 {
		upDown = "south"
	}
	if x1 > x0 {
		leftRight = "east"
	}
	switch {
	case 12*across <= 5*down:
		return upDown
	case 12*down <= 5*across:
		return leftRight
	}
	return upDown + "-" + leftRight
}

func (w regionWeaver) stirTrouble(r table.Roller, p place) {
	if p.topic() != "settlement" {
		return
	}
	if cause := dice.Pick(r.Stream, w.nearest(r, p, 4)); cause.Site != nil {
		text, name := say(r.In(w.factsOf(r, cause)), w.dealer, w.module, "trouble-"+cause.topic(), w.about(r, cause, true), inHex(w.module, cause))
		w.module.Troubles = append(w.module.Troubles, adventure.Trouble{At: p.String(), About: cause.String(), Text: text, Thing: name})
	}
}

// errandRange is how many of the nearest places the townsfolk have business in.
const errandRange = 14

// peopleHome names the townsfolk, whose errands lead to places near by, and the retainers.
func (w regionWeaver) peopleHome(r table.Roller) {
	errands := dice.Shuffled(r.Stream, w.nearest(r, w.home, errandRange))
	for n := range table.Lookup[dice.Expr](r, "town-rules", "townsfolk").Roll(r.Stream) {
		w.module.People = append(w.module.People, w.townsperson(r, errands, n))
	}
	w.nameRetainers(r)
}

func (w regionWeaver) townsperson(r table.Roller, errands []place, n int) adventure.Person {
	values, goal := table.Values{}, w.home
	if len(errands) > 0 {
		goal = errands[n%len(errands)]
		values = w.about(r, goal, true)
	}
	known, at := w.factsOf(r, goal), inHex(w.module, goal)
	known.Note("neighbours", len(errands) > 0)
	person, _ := dealNaming[townsperson](w.dealer, known, w.module, "townsfolk", at)
	if !person.travels() {
		at = inHex(w.module, w.home)
	}
	name := people.New(r, w.dealer, w.module, "person-name", "")
	name.Supply(values, "person")
	text := r.Line("lines", "townsperson", table.Values{"who": r.Fill(person.Who, values), "wants": r.Fill(person.Wants, values)})
	return adventure.Person{At: w.home.String(), Name: name.Text, Gender: name.Gender, Text: text, Thing: put(r, w.module, "townsfolk", person.Thing, values, at)}
}

func (w regionWeaver) nameRetainers(r table.Roller) {
	for i := range w.module.Region.Town.Retainers {
		hired := &w.module.Region.Town.Retainers[i]
		class, _ := creature.ClassNamed(r, hired.Character.Name) // which may be a people, such as dwarf
		name := people.New(r, w.dealer, w.module, "person-name", class)
		hired.Name, hired.Gender, hired.Character.Noun = name.Text, name.Gender, name.Noun(r, hired.Character.Noun)
	}
}
