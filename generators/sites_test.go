package generators_test

import (
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/sample/changes"
)

func mapping(hex string) adventure.Change {
	return adventure.Change{Extend: &adventure.Extend{Site: hex}}
}

func siteOf(m *adventure.Module, hex string) *adventure.Site {
	return m.Region.Hexes[slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool { return h.ID == hex })].Site
}

// reckoning counts all that can be met or carried off in some places.
type reckoning struct {
	heads, hp, items, maps int
	value                  adventure.Money
}

func (c *reckoning) add(e adventure.Encounter, hoard *adventure.Hoard) {
	for _, g := range e.Monsters {
		c.heads, c.items = c.heads+g.Count, c.items+len(g.Items)
		for _, hp := range g.HP {
			c.hp += hp
		}
	}
	for _, other := range e.Others {
		c.heads += other.Count
	}
	for _, h := range []*adventure.Hoard{hoard, e.Carried} {
		if h != nil {
			c.value, c.items, c.maps = c.value+h.Value, c.items+len(h.Items), c.maps+len(h.Maps)
		}
	}
}

// smallCountry has a lair, a ruin and a stronghold.
func smallCountry(seed int) adventure.Recipe {
	r := adventure.DefaultRecipe()
	r.Kind, r.Region.Size, r.Appendices = "hexmap", "4x4", []string{"domains"}
	r.Rules, r.Region.Realm = []string{"dd", "bx", "pmt"}[seed%3], []string{"land", "sea", "land", "sky"}[seed%4]
	ground := map[string]string{"land": "hills", "sea": "island", "sky": "cloud"}[r.Region.Realm]
	r.Place = map[string]adventure.SetPiece{
		"0101": {Site: "lair", Terrain: ground}, "0104": {Site: "ruin", Terrain: ground}, "0401": {Site: "stronghold", Terrain: ground},
		"0303": {Site: "home", Terrain: ground},
	}
	return r
}

func TestAMappedSiteHoldsAllThatItsEntryDidAndCanBeWalked(t *testing.T) {
	for seed := range sample.Size(200) {
		r := smallCountry(seed)
		before := generate(r, seed)
		r.Changes = []adventure.Change{mapping("0101"), mapping("0104"), mapping("0401")}
		m := generate(r, seed)
		for i, hex := range []string{"0101", "0104", "0401"} {
			d, entry, left := &m.Dungeons[i], siteOf(before, hex), siteOf(m, hex)
			var had, has reckoning
			had.add(entry.Encounter, entry.Hoard)
			rooms := routes.Keyed(d.Levels...)
			walked := routes.Of(d).Steps(adventure.Outside, func(*adventure.Link) bool { return true })
			for _, room := range rooms {
				if has.add(room.Encounter, room.Hoard); walked[room.ID] == 0 || room.Name == "" || room.Description == "" || len(room.Looks) == 0 {
					t.Errorf("seed %d: %s cannot be reached, or has no words", seed, room.ID)
				}
			}
			if has != had || left.Monsters != nil || left.Others != nil || left.Hoard != nil || left.Carried != nil {
				t.Errorf("seed %d: %s had %+v; its map has %+v, and the hex is left %+v", seed, hex, had, has, left)
			}
			if d.ID != "ABC"[i:i+1] || string(d.Kind) != string(entry.Kind) || d.Hex != hex || len(rooms) < 3 || len(rooms) > 15 || len(d.Defence) == 0 {
				t.Errorf("seed %d: %s is %s %s, with %d areas and the defence %v", seed, hex, d.Kind, d.ID, len(rooms), d.Defence)
			}
		}
		for _, fault := range slices.Concat(staleIn(m), unlikeValuation(m, &m.Dungeons[2])) {
			if m.Lang == "en" || !strings.Contains(fault, "misnames") { // French contracts a name's article
				t.Errorf("seed %d: %s", seed, fault)
			}
		}
		if !reflect.DeepEqual(m.Appendices, before.Appendices) || !slices.Equal(m.Rumours, before.Rumours) {
			t.Errorf("seed %d: mapping has changed the appendices or the rumours", seed)
		}
	}
}

// unlikeValuation counts what stands on a stronghold's ground against what the domains appendix charges for.
func unlikeValuation(m *adventure.Module, d *adventure.Dungeon) (faults []string) {
	valued, drawn := map[string]int{}, map[adventure.GroundKind]int{}
	for _, domain := range m.Appendices.Domains {
		for _, b := range domain.Buildings {
			if domain.Hex == d.Hex {
				valued[b.ID] = b.Count
			}
		}
	}
	for _, w := range d.Grounds.Works {
		if w.Line[0].Y < d.Grounds.Height*adventure.Tenths {
			drawn[w.Kind]++
		}
	}
	buildings := 0
	for _, id := range strings.Fields("keep barbican gatehouse large-tower round-tower square-tower small-tower stone-building wooden-building") {
		buildings += valued[id]
	}
	if drawn[adventure.GroundCrag] > 0 { // a dwarf's has a street, and at least four rooms
		buildings = 2 + max(valued["stone-building"], 4)
	}
	for what, counts := range map[string][2]int{
		"buildings": {buildings, drawn[adventure.GroundMasonry] + drawn[adventure.GroundTimber] + drawn[adventure.GroundRoof]},
		"catapults": {valued["catapult"], drawn[adventure.GroundCatapult]},
		"ditches":   {min(valued["ditch"]+valued["moat"], 1), drawn[adventure.GroundDitch] + drawn[adventure.GroundMoat]},
		"curtains":  {min(valued["wall"], 1), drawn[adventure.GroundCurtain]},
	} {
		if counts[0] != counts[1] {
			faults = append(faults, what+": valued "+strconv.Itoa(counts[0])+", drawn "+strconv.Itoa(counts[1]))
		}
	}
	return faults
}

func TestSitesTakeLettersPastZAndADungeonAfterThemKeepsItsOrder(t *testing.T) {
	r := adventure.DefaultRecipe()
	r.Kind, r.Region.Size, r.Appendices, r.Place = "hexmap", "7x5", []string{}, map[string]adventure.SetPiece{"0705": {Site: "home"}, "0704": {Empty: true, Terrain: "open"}}
	for n := range 27 {
		hex := "0" + strconv.Itoa(n/5+1) + "0" + strconv.Itoa(n%5+1)
		r.Place[hex], r.Changes = adventure.SetPiece{Site: "ruin", Terrain: "open"}, append(r.Changes, mapping(hex))
	}
	r.Changes = append(r.Changes, adventure.Change{Extend: &adventure.Extend{Dungeon: &adventure.AddedDungeon{Hex: "0704", Levels: new(1), Rooms: new(6), Origin: "mine"}}},
		adventure.Change{Reroll: []string{"aa1-1..2", "AB1-1..3"}})
	m := generate(r, 1)
	site, mine := m.Dungeons[26], m.Dungeons[27]
	if m.Dungeons[25].ID != "Z" || site.ID != "AA" || site.Levels[0].Rooms[0].ID != "AA1-1" || mine.ID != "AB" || mine.Origin != "mine" || len(routes.Keyed(mine.Levels...)) != 6 {
		t.Errorf("after Z come %s and %s, a %s", site.ID, mine.ID, mine.Origin)
	}
}

func TestAMappedLairAnswersToEveryChange(t *testing.T) {
	r := smallCountry(0)
	r.Place["0101"] = adventure.SetPiece{Site: "lair", Terrain: "hills", Monster: "orc"}
	r.Changes = []adventure.Change{mapping("0101"), mapping("0401")}
	g, m := sample.Must(generators.New(r)), generate(r, 0)
	if _, outcomes, _ := g.Apply(m, mapping("0101")); outcomes[0].Left == "" {
		t.Error("a site is mapped twice")
	}
	for _, refused := range []adventure.Change{
		{Extend: &adventure.Extend{Level: "A"}}, {Extend: &adventure.Extend{Dungeon: &adventure.AddedDungeon{Hex: "0101"}}},
		{Edit: &adventure.Edit{At: "0101", Set: adventure.SetPiece{Monster: "troll"}}},
	} {
		if _, _, err := g.Apply(m, refused); err == nil || !strings.Contains(err.Error(), "mapped") {
			t.Errorf("%s: %v", refused, err)
		}
	}
	if renamed, _ := applied(t, g, m, adventure.Change{Rename: &adventure.Rename{From: "0101", To: "Snaggle"}}); renamed.Dungeons[0].Name != "Snaggle" {
		t.Errorf("the hex is renamed, and its map is still %s", renamed.Dungeons[0].Name)
	}
	rerolled, _ := applied(t, g, m, adventure.Change{Reroll: []string{"A1-1..3"}})
	for _, room := range rerolled.Dungeons[0].Levels[0].Rooms[:3] {
		if room.Monsters != nil && room.Monsters[0].ID != "orc" {
			t.Errorf("a reroll puts %s among the orcs", room.Monsters[0].Plural)
		}
	}
	cleared, _ := applied(t, g, m, adventure.Change{Mark: &adventure.Mark{Cleared: []string{"0101", "0401"}}})
	for i, hex := range []string{"0101", "0401"} {
		d := &cleared.Dungeons[i]
		ruled := slices.ContainsFunc(cleared.People, func(p adventure.Person) bool { return p.At == hex })
		if d.Household().Monsters != nil || siteOf(cleared, hex).Kind != adventure.RuinSite || len(d.Defence) != 1 || ruled {
			t.Errorf("%s is cleared, and is a %s with the defence %v", hex, siteOf(cleared, hex).Kind, d.Defence)
		}
	}
	if faults := staleIn(cleared); faults != nil {
		t.Error(faults)
	}
}

func TestEverySiteOfAFolderFromTheFirstReleaseCanBeMapped(t *testing.T) {
	m := sample.Must(adventure.ParseModule("module.json", sample.Must(os.ReadFile("../cmd/gen/testdata/stored/format-1/module.json"))))
	m.Recipe.Tables, m.Recipe.Use, m.Recipe.Scripts = nil, nil, nil
	g, hexes := sample.Must(generators.New(m.Recipe)), changes.WildSites(m)
	for _, h := range hexes[:min(len(hexes), sample.Size(20))] {
		if m, _ = applied(t, g, m, mapping(h.ID)); m.SiteIn(h.ID) == nil {
			t.Errorf("%s has no map", h.ID)
		}
	}
	if len(hexes) == 0 {
		t.Fatal("the folder has no site to map")
	}
}

func TestEveryMonsterThatKeepsALairCanHaveItMapped(t *testing.T) {
	for _, rules := range []string{"dd", "bx"} {
		r := adventure.DefaultRecipe()
		r.Rules, r.Appendices = rules, []string{}
		monsters := tabletest.Roller(t, rules, "en").Table("monsters").Keys()
		for n := 0; n < len(monsters); n += 100 / sample.Size(100) {
			r.Lair, r.Region.Realm = monsters[n], []string{"land", "land", "sea", "sky"}[n%4]
			if _, err := sample.Must(generators.New(r)).Generate(rules); err != nil && !strings.Contains(err.Error(), "keep no lair") {
				t.Errorf("%s under %s: %v", r.Lair, rules, err)
			}
		}
	}
}

func TestALairAloneIsTheOneThatItsSeedRolls(t *testing.T) {
	for _, monster := range []string{"goblins", "red dragon", "mermen", "giant ants"} {
		r := adventure.DefaultRecipe()
		r.Lair = monster
		m := generate(r, 3)
		var rolled, mapped reckoning
		for lair := range sample.Must(generators.New(adventure.DefaultRecipe())).Lairs("3", monster) {
			rolled.add(lair.Encounter, lair.Hoard)
			break
		}
		for _, room := range routes.Keyed(m.Dungeons[0].Levels...) {
			mapped.add(room.Encounter, room.Hoard)
		}
		if mapped != rolled || m.Region != nil || m.Dungeons[0].Kind != adventure.MappedLair {
			t.Errorf("%s: rolled %+v, and mapped %+v", monster, rolled, mapped)
		}
	}
}
