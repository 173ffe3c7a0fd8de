package generators_test

import (
	"bytes"
	"cmp"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

// anyKindOfChange returns one that names things that the module has. It may still be refused.
func anyKindOfChange(roll *dice.Stream, m *adventure.Module, n int) adventure.Change {
	plan := routes.Of(&m.Dungeons[roll.Below(len(m.Dungeons))])
	room, h := dice.Pick(roll, routes.Keyed(plan.Levels...)), dice.Pick(roll, m.Region.Hexes)
	if plan.Plot != nil && roll.Chance(1, 6) {
		room = plan.Room(plan.Plot.Villain.At)
	}
	if roll.Chance(1, 10) {
		return adventure.Change{Extend: &adventure.Extend{East: roll.Below(2), West: roll.Between(1, 3), North: roll.Below(3)}}
	}
	if sites := wildSites(m); len(sites) > 0 && roll.Chance(1, 5) {
		return mapping(dice.Pick(roll, sites).ID)
	}
	if plan.IsSite() && roll.Chance(1, 3) {
		h.ID = plan.Hex
	}
	person, fresh := dice.Pick(roll, m.People), "Zed"+strings.Repeat("a", n)+" the New"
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
		return adventure.Change{Mark: &adventure.Mark{Cleared: []string{room.ID, h.ID, dice.Pick(roll, m.Rumours).About}}}
	case 6:
		return adventure.Change{Mark: &adventure.Mark{Seen: []string{room.ID, h.ID}}}
	case 7, 8:
		if plan.Plot != nil && !plan.Plot.Ended && roll.Chance(1, 4) {
			person.Name = plan.Plot.Villain.Name
		}
		return adventure.Change{Mark: &adventure.Mark{Dead: person.Name}}
	}
	return anyChange(roll, m)
}

// refusal is what a change may be refused for, when it names what the module has.
var refusal = regexp.MustCompile(`would strand|cannot have a dungeon|no door leads|mechanism|home town stays|way into a dungeon|open water|needs a monster|for a hex|no site|someone to hold|is mapped as site|is a mapped`)

func TestAnySeriesOfEveryKindOfChangeHoldsTogether(t *testing.T) {
	stored := sample.Must(adventure.ParseModule("module.json", sample.Must(os.ReadFile("../cmd/gen/testdata/stored/format-1/module.json"))))
	stored.Recipe.Tables, stored.Recipe.Use, stored.Recipe.Scripts = nil, nil, nil
	for seed := range sample.Few(120) {
		r := adventure.DefaultRecipe()
		r.Rules, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = []string{"dd", "bx", "pmt"}[seed%3], 2, 12, "8x7"
		r.Appendices = append(r.Appendices, "battles")
		m, isOld := stored, seed%4 == 3
		if !isOld {
			m = generate(r, seed)
		}
		g, roll := sample.Must(generators.New(m.Recipe)), dice.NewStream(strconv.Itoa(seed))
		for n := range 8 {
			change := anyKindOfChange(roll, m, n)
			after, outcomes, err := g.Apply(m, change)
			if err != nil {
				if !refusal.MatchString(err.Error()) {
					t.Errorf("seed %d, %s: %v", seed, change, err)
				}
				continue
			}
			for _, fault := range slices.Concat(newFaults(staleIn(m), staleIn(after)), strayed(m, after, change, outcomes)) {
				if m.Lang == "en" || !strings.Contains(fault, "misnames") { // French contracts a name's article
					t.Errorf("seed %d, %s: %s", seed, change, fault)
				}
			}
			if m = after; !isOld {
				checkForces(t, m)
			}
		}
		if isOld {
			continue
		}
		recipe := sample.Must(adventure.ParseRecipe("recipe.yaml", sample.Must(m.Recipe.YAML())))
		if again := generate(recipe, seed); !bytes.Equal(sample.Must(again.JSON()), sample.Must(m.JSON())) {
			t.Errorf("seed %d: %v does not replay", seed, m.Recipe.Changes)
		}
	}
}

func newFaults(before, after []string) []string {
	return slices.DeleteFunc(after, func(fault string) bool { return slices.Contains(before, fault) })
}

// strayed returns what a change has done that it was not asked to, or has left undone.
func strayed(before, after *adventure.Module, change adventure.Change, outcomes []generators.Outcome) (faults []string) {
	if renamed := change.Rename; renamed != nil {
		words := *after
		words.Recipe = adventure.Recipe{}
		text := string(sample.Must(words.JSON()))
		if !strings.Contains(text, renamed.To) || len(renamed.From) > 6 && regexp.MustCompile(regexp.QuoteMeta(renamed.From)+`\PL`).MatchString(text) {
			return []string{"the old name is left, or the new one missing"}
		}
		return nil
	}
	if change.Mark != nil && slices.ContainsFunc(after.People, func(p adventure.Person) bool { return p.Name == change.Mark.Dead }) {
		faults = append(faults, "the dead walk")
	}
	now := holdingsOf(after)
	for id, place := range holdingsOf(before) {
		named := slices.ContainsFunc(outcomes, func(o generators.Outcome) bool { return o.ID == id && o.Left == "" })
		place.Means = now[id].Means                 // these point at other rooms, and so must follow them
		if site := before.SiteIn(id); site != nil { // which is a summary of its areas
			continue
		}
		if !named && !bytes.Equal(asJSON(place), asJSON(now[id])) {
			faults = append(faults, id+" has changed")
		}
		if named && change.Mark != nil && change.Mark.Cleared != nil && (now[id].Monsters != nil || now[id].Hoard != nil) {
			faults = append(faults, id+" is cleared, and still holds something")
		}
	}
	return faults
}
