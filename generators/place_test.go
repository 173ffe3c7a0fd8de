package generators_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
)

func asJSON(room adventure.Room) []byte { return sample.Must(json.Marshal(room)) }

const setPieces = `
region: {size: 12x14}
dungeon: {plot: none} # which would move out of a set piece's way
place:
  A1-7: {monster: troll, count: 2, treasure: D, name: The Toll Bridge, description: Two trolls and a ledger.}
  a1-8: {monster: none, trap: pit, treasure: "1,000 gp, 50 sp, Sword +1"}
  A1-9: {trap: The ceiling drips acid for 1d4 a round.}
  A1-10: {empty: yes}
  A1-11: {name: Ada’s Study}
  A1-12: {monster: Hobgoblins}
  0412: {site: town, name: Harrowgate}
  0101: {monster: orcs, count: 31}
  0808: {terrain: swamp, site: dungeon}
  0303: {site: home}
  0607: {empty: true}
`

// hasMechanism reports whether a room has a part of one, or a way that one bars.
func hasMechanism(m *adventure.Module, id string) bool {
	return slices.ContainsFunc(m.Mechanisms, func(works adventure.Mechanism) bool { return slices.Contains(works.Rooms, id) }) ||
		slices.ContainsFunc(m.Dungeons[0].Links, func(way adventure.Link) bool { return way.Bar != nil && (way.From == id || way.To == id) })
}

func TestSetPiecesAreKeptAndDiceFillTheRest(t *testing.T) {
	g := sample.Must(generators.New(sample.Must(adventure.ParseRecipe("recipe.yaml", []byte(setPieces)))))
	plain := generatorFor(func(r *adventure.Recipe) { r.Kind, r.Dungeon.Plot = "dungeon", "none" })
	for seed := range sample.Few(100) {
		m := sample.Must(g.Generate(strconv.Itoa(seed)))
		unplaced := sample.Must(plain.Generate(strconv.Itoa(seed)))
		all, rolled := holdingsOf(m), holdingsOf(unplaced)
		if hasMechanism(unplaced, "A1-7") {
			rolled = all // the mechanism moves out of the described room, and others make way for it
		}
		bridge, pit := all["A1-7"], all["A1-8"]
		for want, holds := range map[string]bool{
			"two trolls with type D": bridge.Stock == "placed" && len(bridge.Monsters) == 1 && bridge.Monsters[0].ID == "troll" && len(bridge.Monsters[0].HP) == 2 &&
				bridge.Hoard.Type == "D" && bridge.Name == "The Toll Bridge" && bridge.Description == "Two trolls and a ledger.",
			"a rumour of the trolls":  slices.ContainsFunc(m.Rumours, func(r adventure.Rumour) bool { return r.True && all.occupant(r.About) == "troll" }),
			"a pit and its bait":      pit.Monsters == nil && pit.Trap.Kind == "pit" && pit.Hoard.Value == 1005*adventure.GP && pit.Hoard.Items[0].Name == "Sword +1",
			"the referee's own trap":  strings.Contains(all["A1-9"].Trap.Effect, "acid") && all.occupant("A1-9") == rolled.occupant("A1-9"),
			"an empty room":           all["A1-10"].Monsters == nil && all["A1-10"].Trap == nil && all["A1-10"].Hoard == nil,
			"only a new name":         all["A1-11"].Name == "Ada’s Study" && all["A1-11"].Description == rolled["A1-11"].Description && all.occupant("A1-11") == rolled.occupant("A1-11"),
			"a faction of hobgoblins": slices.ContainsFunc(m.Factions, func(f adventure.Faction) bool { return slices.Contains(f.Rooms, "A1-12") }),
			"a town":                  all["0412"].Stock == "town" && all["0412"].Name == "Harrowgate",
			"a lair of 31 orcs":       all["0101"].Stock == "lair" && all.occupant("0101") == "orc" && all["0101"].Monsters[0].Count == 31,
			"a dungeon in a swamp":    m.Dungeons[0].Hex == "0808" && m.Region.Hexes[7*14+7].Terrain == "swamp",
			"its home, and no site":   m.Region.Home == "0303" && all["0607"].Stock == "",
			"no doubled article":      !regexp.MustCompile(`(?i)\bthe the `).Match(sample.Must(m.JSON())),
			"nothing stale":           staleIn(m) == nil,
		} {
			if !holds {
				t.Errorf("seed %d: want %s %q", seed, want, staleIn(m))
			}
		}
		for id, room := range rolled {
			if other := all[id]; other.Stock != "placed" && (room.Stock != other.Stock || room.Name != other.Name || rolled.occupant(id) != all.occupant(id)) {
				t.Errorf("seed %d: the set pieces have changed %s", seed, id)
			}
		}
		after, changed := applied(t, g, m, adventure.Change{Reroll: []string{"A1-7", "0412"}})
		if changed != nil || !bytes.Equal(sample.Must(after.JSON()), sample.Must(m.JSON())) {
			t.Errorf("seed %d: a reroll has changed the set pieces %v", seed, changed)
		}
	}
}

func TestSetPiecesRollTheirText(t *testing.T) {
	const piece = `{name: "${3d1} Stones", description: "They stand ${30 ft} apart."}`
	recipe := sample.Must(adventure.ParseRecipe("recipe.yaml", []byte("units: metres\ndungeon: {levels: 1}\nplace: {A1-7: "+piece+", 0101: "+piece+"}")))
	m := sample.Must(sample.Must(generators.New(recipe)).Generate("1"))
	for _, id := range []string{"A1-7", "0101"} {
		place := holdingsOf(m)[id]
		if got := strings.Fields(place.Name + ". " + place.Description); strings.Join(got, " ") != "3 Stones. They stand 9 m apart." {
			t.Errorf("%s is %q", id, got)
		}
	}
}

func TestMistakesInSetPiecesAreNamed(t *testing.T) {
	for piece, want := range map[string]string{
		"7: {name: x}": "like A1-7", "A1-7: {site: town}": "for a hex", "0101: {trap: pit}": "for a room", "A1-7: {count: 2}": "needs a monster",
		"A1-7: {monster: orc, count: -1}": "from 1 to 10000", "A1-7: {empty: true, monster: orc}": "it is empty", "A1-7: {empty: maybe}": "true or false",
		"A1-7: {monstre: orc}": `did you mean "monster"`, "0101: {site: castel}": "stronghold", "A1-77: {name: x}": "A1-1 to A1-25",
		"9999: {name: x}": "0101 to 2015", "A1-7: {monster: trol}": `"troll"`, "A1-7: {treasure: Z}": "treasure type", "A1-7: {treasure: 5 zp}": "coin",
		"A1-7: {treasure: 0 gp}": "comes to nothing", "A1-7: {trap: pitt}": `"pit"`, "0101: {terrain: wood}": `"woods"`,
		"0101: {site: dungeon}, 0202: {site: dungeon}": `raise "dungeons"`, "0101: {site: stronghold, monster: none}": "someone to hold it",
		"0101: {site: home}, 0202: {site: home}": "already", "A1-7: {name: x}, a1-7: {name: y}": "twice",
	} {
		recipe, err := adventure.ParseRecipe("recipe.yaml", []byte("dungeon: {levels: 1}\nplace: {"+piece+"}"))
		if err == nil {
			_, err = sample.Must(generators.New(recipe)).Generate("1")
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", piece, err, want)
		}
	}
}
