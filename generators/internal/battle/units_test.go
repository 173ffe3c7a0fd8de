package battle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/battle"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/table"
)

func body(count int, id, hd, move string, spells ...string) adventure.Group {
	return adventure.Group{ID: id, Noun: adventure.Noun{Name: id}, Count: count, Stats: adventure.Stats{HD: hd, Move: move}, Spells: spells}
}

func regionWith(kind adventure.SiteKind, terrain string, groups ...adventure.Group) *adventure.Module {
	site := &adventure.Site{Kind: kind, Name: "Here", Encounter: adventure.Encounter{Monsters: groups}}
	return &adventure.Module{Region: &adventure.Region{Hexes: []adventure.Hex{{ID: "0101", Terrain: terrain, Site: site}}}}
}

func bonuses(all []adventure.Modifier) (figures []int) {
	for _, m := range all {
		figures = append(figures, m.Bonus)
	}
	return figures
}

func TestUnitsFollowTheBook(t *testing.T) {
	r := tabletest.Roller(t, "dd", "en")
	dead := func(count int) adventure.Group { return body(count, "zombie", "1", "6") } // who never drill
	type band = []adventure.Group
	for _, c := range []struct {
		groups band
		want   string // value, quality, merits and edges
	}{
		{band{body(50, "skeleton", "1/2", "6")}, "Untrained 15 [] [20]"},
		{band{body(81, "ogre", "4+1", "9"), dead(19)}, "Solid 85 [] [20]"},
		{band{body(80, "ogre", "4+1", "9"), dead(20)}, "Fair 65 [] [20]"},
		{band{body(1, "ogre", "4+1", "9"), dead(99)}, "Poor 40 [] [20]"},
		{band{dead(81), body(19, "nomad", "1", "6")}, "Poor 40 [] []"},
		{band{dead(80), body(20, "nomad", "1", "6")}, "Poor 52 [riders missiles long range] []"},
		{band{dead(50), body(50, "nomad", "1", "6")}, "Poor 60 [riders (twice) missiles long range speed] []"},
		{band{dead(100), body(1, "bat", "1", "3/12")}, "Poor 40 [] []"},
		{band{dead(99), body(1, "bat", "1", "3/12")}, "Poor 44 [fliers] []"},
		{band{dead(80), body(20, "bat", "1", "3/12")}, "Poor 48 [fliers (twice)] []"},
		{band{dead(80), body(20, "halfling", "1", "9")}, "Poor 44 [missiles] []"},
		{band{dead(99), body(1, "ghoul", "1", "9")}, "Poor 44 [powers] [20]"},
		{band{dead(96), body(4, "orc", "1", "9", "sleep")}, "Poor 40 [] [20]"},
		{band{dead(95), body(5, "orc", "1", "9", "sleep")}, "Poor 44 [casters] [20]"},
		{band{dead(70), body(30, "orc", "1", "9", "sleep")}, "Poor 48 [casters (twice)] [20]"},
		{band{body(95, "zombie", "1", "12"), dead(5)}, "Poor 44 [speed] [20]"},
		{band{body(94, "zombie", "1", "12"), dead(6)}, "Poor 40 [] [20]"},
		{band{dead(99), body(1, "wight", "3", "9")}, "Poor 44 [powers] [20 50]"},
		{band{body(12, "wight", "3", "9")}, "Solid 93 [powers] [20 50 50]"},
		{band{body(20, "centaur", "4", "18")}, "Solid 125 [riders (twice) missiles long range speed] [-20]"},
		{band{body(40, "dwarf", "3", "9")}, "Solid 85 [] [20 10]"},
		{band{body(40, "halfling", "3", "9")}, "Solid 93 [missiles] [20]"},
		{band{body(40, "elf", "3", "9")}, "Solid 101 [missiles long range] [10]"},
		{band{dead(9)}, ""},
		{band{body(40, "wolf", "1", "18")}, ""},
	} {
		got := ""
		for _, u := range battle.Units(r, regionWith(adventure.LairSite, "open", c.groups...), nil) {
			got += fmt.Sprint(u.Value, " ", u.Quality, " ", u.Merits, " ", bonuses(u.Edges))
		}
		if got != c.want {
			t.Errorf("%d %s and %d more kinds: got %q, want %q", c.groups[0].Count, c.groups[0].ID, len(c.groups)-1, got, c.want)
		}
	}

	for place, want := range map[string]string{
		"lair open": "0 [10]", "lair hills": "0 [20]", "lair swamp": "0 [10 -20]", "ruin arctic": "0 [10 -10]",
		"stronghold open": "200 [50 10]", "stronghold mountains": "200 [50 20 10]", "town hills": "0 [20 10]", "village open": "0 [10 10]",
	} {
		kind, terrain, _ := strings.Cut(place, " ")
		u := battle.Units(r, regionWith(adventure.SiteKind(kind), terrain, dead(50)), nil)[0]
		if got := fmt.Sprint(u.Walled, " ", bonuses(u.Defence)); got != want {
			t.Errorf("%s: got %s, want %s", place, got, want)
		}
	}
}

func TestAGarrisonIsArmedAsItIsPaid(t *testing.T) {
	r := tabletest.Roller(t, "dd", "en")
	m := regionWith(adventure.StrongholdSite, "open", body(100, "mercenary", "1+1", "9"))
	for archers, want := range map[int]string{15: "riders", 20: "riders, missiles, long range"} {
		paid := []adventure.Hireling{creature.Hire(r, "archer", archers), creature.Hire(r, "horseman", 20)}
		u := battle.Units(r, m, []adventure.Domain{{Hex: "0101", Garrison: paid, Buildings: []adventure.Building{{ID: "catapult"}}}})[0]
		if got := strings.Join(u.Merits, ", "); got != want || !slices.Equal(bonuses(u.Edges), []int{30}) {
			t.Errorf("with %d archers and a catapult: %s, and %v", archers, got, u.Edges)
		}
	}
}

func TestEachYearUnderArmsIsALevelOfValue(t *testing.T) {
	r := tabletest.Roller(t, "dd", "en")
	m := regionWith(adventure.StrongholdSite, "open", body(1, "adventurer", "9", "6"), body(8, "mercenary", "1", "9"), body(100, "orc", "1", "9"))
	values := map[int]string{}
	for n := range 30 {
		u := battle.Units(r.At(fmt.Sprint(n)), m, nil)[0]
		values[u.Years] = u.Value
	}
	if got := fmt.Sprint(values); got != "map[0:Poor 1:Fair 2:Solid]" {
		t.Errorf("by years of service: %s", got)
	}
}

func TestAnEditedCardIsKeptUntilItsTroopsChange(t *testing.T) {
	r := tabletest.Roller(t, "dd", "en")
	m := regionWith(adventure.LairSite, "open", body(100, "orc", "1", "9"))
	m.Appendices.Battles.Units = battle.Units(r, m, nil)
	m.Appendices.Battles.Units[0].Size = 60
	site := m.Region.Hexes[0].Site
	site.Name = "There"
	if u := battle.Units(r, m, nil)[0]; u.Size != 60 || u.Name != "There" {
		t.Errorf("after a new name: %+v", u)
	}
	site.Monsters[0].Count = 99
	if u := battle.Units(r, m, nil)[0]; u.Size != 99 {
		t.Errorf("after a death: %+v", u)
	}
}

func TestTheTablesOfTroopsNameOnlyWhatExists(t *testing.T) {
	type row struct {
		Traits, Natures, Monsters, Except, Roles, Hirelings []string
		ExceptRoles                                         []string `yaml:"except-roles"`
		Percent                                             int
		Characters                                          bool
	}
	dd, bx := tabletest.Roller(t, "dd", "en"), tabletest.Roller(t, "bx", "en")
	for _, a := range slices.Concat(table.Rows[row](dd, "battle-troops"), table.Rows[row](dd, "battle-arms"), table.Rows[row](bx, "battle-arms")) {
		for name, ids := range map[string][]string{
			"monsters": slices.Concat(a.Monsters, a.Except), "role-names": slices.Concat(a.Roles, a.ExceptRoles), "hireling-names": a.Hirelings,
		} {
			for _, id := range ids {
				if dd.Table(name).Entry(id) == nil && bx.Table(name).Entry(id) == nil {
					t.Errorf("%s has no %s", name, id)
				}
			}
		}
	}
}
