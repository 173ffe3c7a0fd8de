// Package changes rolls changes for tests to make to a module. Only tests import it.
package changes

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
)

// Any returns the nth change to a module that has a dungeon and a region. It names things that the module has, and may
// still be refused.
func Any(roll *dice.Stream, m *adventure.Module, n int) adventure.Change {
	plan := routes.Of(&m.Dungeons[roll.Below(len(m.Dungeons))])
	room, h := dice.Pick(roll, routes.Keyed(plan.Levels...)), dice.Pick(roll, m.Region.Hexes)
	if plan.Plot != nil && roll.Chance(1, 6) {
		room = plan.Room(plan.Plot.Villain.At)
	}
	if roll.Chance(1, 10) {
		return adventure.Change{Extend: &adventure.Extend{East: roll.Below(2), West: roll.Between(1, 3), North: roll.Below(3)}}
	}
	if sites := WildSites(m); len(sites) > 0 && roll.Chance(1, 5) {
		return adventure.Change{Extend: &adventure.Extend{Site: dice.Pick(roll, sites).ID}}
	}
	if plan.IsSite() && roll.Chance(1, 3) {
		h.ID = plan.Hex
	}
	person, fresh := dice.Pick(roll, m.People), "Zed"+strings.Repeat("a", n)+" the New"
	if m.Lang == "fr" {
		fresh = strings.Replace(fresh, "the New", "le Neuf", 1)
	}
	switch roll.Below(14) {
	case 10:
		return adventure.Change{Without: []string{dice.Pick(roll, []string{"goblin", "skeleton", "wolf", "kobold"})}}
	case 11:
		return adventure.Change{Restock: []string{room.ID, h.ID}, Event: adventure.AnyEvent}
	case 12:
		return adventure.Change{Extend: &adventure.Extend{Level: plan.ID}}
	case 13:
		return adventure.Change{Extend: &adventure.Extend{Dungeon: &adventure.AddedDungeon{Hex: h.ID, Levels: new(1), Rooms: new(9)}}}
	case 0:
		return adventure.Change{Edit: &adventure.Edit{At: room.ID, Note: new("A note."), Set: dice.Pick(roll, []adventure.SetPiece{
			{}, {Monster: "orc"}, {Monster: "none"}, {Count: 2}, {Treasure: "yes"}, {Treasure: "none"}, {Trap: "yes"}, {Empty: true}, {Name: fresh, Description: "Bare."},
		})}}
	case 1:
		return adventure.Change{Edit: &adventure.Edit{At: dice.Pick(roll, []string{h.ID, person.At}), Set: dice.Pick(roll, []adventure.SetPiece{
			{Monster: "orc"}, {Treasure: "yes"}, {Site: "village"}, {Site: "ruin"}, {Empty: true}, {Terrain: "swamp"}, {Name: fresh},
		})}}
	case 2:
		kind := dice.Pick(roll, []adventure.LinkKind{adventure.Secret, adventure.Locked, adventure.Open})
		return adventure.Change{Edit: &adventure.Edit{At: room.ID, Doors: map[string]string{append(plan.NextDoor(room.ID), room)[0].ID: string(kind)}}}
	case 3, 4:
		old := dice.Pick(roll, []string{room.ID, person.Name, person.At, m.Region.Name, m.Title, cmp.Or(dice.Pick(roll, m.Factions).Name, room.ID)})
		return adventure.Change{Rename: &adventure.Rename{From: old, To: fresh}}
	case 5:
		return adventure.Change{Mark: &adventure.Mark{Cleared: []string{room.ID, h.ID, cmp.Or(dice.Pick(roll, m.Rumours).About, h.ID)}}}
	case 6:
		return adventure.Change{Mark: &adventure.Mark{Seen: []string{room.ID, h.ID}}}
	case 7, 8:
		if plan.Plot != nil && !plan.Plot.Ended && roll.Chance(1, 4) {
			person.Name = plan.Plot.Villain.Name
		}
		return adventure.Change{Mark: &adventure.Mark{Dead: person.Name}}
	}
	return Rolled(roll, m)
}

// IsRefusal reports whether an error is one that a change may meet, when it names what the module has.
func IsRefusal(err error) bool { return refusal.MatchString(err.Error()) }

var refusal = regexp.MustCompile(`would strand|cannot have a dungeon|no door leads|mechanism|home town stays|way into a dungeon|open water|needs a monster|for a hex|no site|someone to hold|is mapped as site|is a mapped|no place for a way down|unknown terrain "swamp"`)

// Rolled returns a reroll or a restock of a few places.
func Rolled(roll *dice.Stream, m *adventure.Module) adventure.Change {
	var ids []string
	for range roll.Between(1, 3) {
		if d := dice.Pick(roll, m.Dungeons); d.Levels != nil && (m.Region == nil || roll.Chance(2, 3)) {
			rooms := routes.Keyed(dice.Pick(roll, d.Levels))
			first := roll.Below(len(rooms))
			ids = append(ids, rooms[first].ID+".."+rooms[min(first+roll.Below(9), len(rooms)-1)].ID)
		} else {
			h := dice.Pick(roll, m.Region.Hexes)
			ids = append(ids, h.ID, cmp.Or(dice.Pick(roll, m.Rumours).About, h.ID), cmp.Or(dice.Pick(roll, m.People).At, h.ID))
		}
	}
	if roll.Chance(1, 2) {
		return adventure.Change{Reroll: ids}
	}
	return adventure.Change{Restock: ids}
}

// WildSites returns the hexes that have a lair, a ruin or a stronghold.
func WildSites(m *adventure.Module) []adventure.Hex {
	kinds := []adventure.SiteKind{adventure.LairSite, adventure.RuinSite, adventure.StrongholdSite}
	return slices.DeleteFunc(slices.Clone(m.Region.Hexes), func(h adventure.Hex) bool { return h.Site == nil || !slices.Contains(kinds, h.Site.Kind) })
}
