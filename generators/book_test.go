package generators_test

// Every expected figure in this file is copied from the rule book, not from tables/.

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

func take[T any](t *testing.T, count int, rolls iter.Seq2[T, error]) []T {
	t.Helper()
	var taken []T
	for result, err := range rolls {
		if err != nil {
			t.Fatal(err)
		}
		if taken = append(taken, result); len(taken) == count {
			break
		}
	}
	return taken
}

// column is a cell of a treasure table: a percentage, and the range as the book prints it.
type column struct{ percent, low, high int }

// check compares how often a column is present, and its range and mean when it is.
func (c column) check(t *testing.T, what string, amounts []int) {
	t.Helper()
	present := slices.DeleteFunc(slices.Clone(amounts), func(n int) bool { return n == 0 })
	sample.Frequency(t, what, len(present), len(amounts), float64(c.percent)/100)
	if len(present) > 0 {
		sample.Dice(t, what, present, c.low, c.high)
	}
}

func measure(hoards []*adventure.Hoard, of func(*adventure.Hoard) int) []int {
	amounts := make([]int, len(hoards))
	for i, h := range hoards {
		amounts[i] = of(h)
	}
	return amounts
}

func TestTreasureTypes(t *testing.T) { // Table 3.13; coins are in thousands
	g := dungeonGenerator(nil)
	for name, want := range map[string]struct {
		cp, sp, gp, gems, jewellery column
		magic, any, items, maps     int // "any" is an item 80% of the time and a map 30%
	}{
		"A1": {column{33, 1, 4}, column{33, 1, 6}, column{33, 1, 12}, column{50, 3, 36}, column{50, 1, 8}, 33, 3, 0, 0},
		"A2": {column{33, 1, 4}, column{33, 1, 4}, column{33, 1, 6}, column{50, 2, 40}, column{50, 1, 10}, 67, 0, 3, 0},
		"A3": {column{}, column{}, column{67, 2, 24}, column{67, 4, 48}, column{67, 1, 12}, 50, 0, 0, 1},
		"B":  {column{50, 1, 8}, column{33, 1, 4}, column{33, 1, 2}, column{33, 1, 4}, column{33, 1, 1}, 17, 0, 1, 0},
		"C":  {column{17, 1, 12}, column{33, 1, 4}, column{}, column{33, 1, 4}, column{33, 1, 1}, 17, 2, 0, 0},
		"D":  {column{17, 1, 4}, column{17, 1, 10}, column{67, 1, 6}, column{33, 1, 8}, column{33, 1, 2}, 17, 2, 1, 0},
		"E":  {column{}, column{33, 1, 10}, column{33, 1, 6}, column{17, 1, 6}, column{17, 1, 1}, 33, 3, 1, 0},
		"F":  {column{}, column{17, 1, 12}, column{50, 1, 10}, column{17, 3, 30}, column{17, 1, 6}, 33, 3, 2, 0},
		"G":  {column{}, column{}, column{83, 3, 36}, column{33, 2, 12}, column{33, 1, 8}, 33, 4, 1, 0},
		"H":  {column{33, 1, 20}, column{50, 1, 100}, column{83, 4, 48}, column{50, 1, 100}, column{50, 2, 40}, 17, 4, 2, 0},
		"I":  {column{}, column{}, column{}, column{50, 2, 16}, column{50, 1, 4}, 17, 1, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			hoards := take(t, sample.Size(20_000), g.Hoards("types", name))
			want.cp.check(t, "copper", measure(hoards, func(h *adventure.Hoard) int { return h.Coins.CP / 1000 }))
			want.sp.check(t, "silver", measure(hoards, func(h *adventure.Hoard) int { return h.Coins.SP / 1000 }))
			want.gp.check(t, "gold", measure(hoards, func(h *adventure.Hoard) int { return h.Coins.GP / 1000 }))
			want.gems.check(t, "gems", measure(hoards, func(h *adventure.Hoard) int { return len(h.Gems) }))
			want.jewellery.check(t, "jewellery", measure(hoards, func(h *adventure.Hoard) int { return len(h.Jewellery) }))
			magical := slices.DeleteFunc(slices.Clone(hoards), func(h *adventure.Hoard) bool { return len(h.Items)+len(h.Maps) == 0 })
			sample.Frequency(t, "magic", len(magical), len(hoards), float64(want.magic)/100)
			sample.Mean(t, "items", measure(magical, func(h *adventure.Hoard) int { return len(h.Items) }), 0.8*float64(want.any)+float64(want.items))
			sample.Mean(t, "maps", measure(magical, func(h *adventure.Hoard) int { return len(h.Maps) }), 0.3*float64(want.any)+float64(want.maps))
			for _, h := range hoards {
				checkHoard(t, h)
			}
		})
	}
}

func checkHoard(t *testing.T, h *adventure.Hoard) {
	t.Helper()
	value := adventure.Money(h.Coins.CP + 10*h.Coins.SP + 100*h.Coins.GP)
	for _, piece := range slices.Concat(h.Gems, h.Jewellery) {
		if value += piece.Value; piece.Name == "" || piece.Value == 0 {
			t.Fatalf("unnamed or worthless: %+v", piece)
		}
	}
	if h.Value != value || h.Weight*20 < h.Coins.CP+h.Coins.SP+h.Coins.GP {
		t.Fatalf("value %d and weight %d of %+v", h.Value, h.Weight, h)
	}
	for _, item := range h.Items {
		weapon := item.Kind == "weapon" || item.Kind == "sword"
		if item.Text == "" || h.Type == "F" && weapon || h.Type == "B" && !weapon && item.Kind != "armour" {
			t.Fatalf("type %s gave %+v", h.Type, item)
		}
	}
}

func TestValuablesAndMagicItems(t *testing.T) { // Tables 3.16 to 3.18, 3.27 and 3.29 to 3.34
	var gems, jewellery []int
	var items []adventure.Item
	for _, h := range take(t, sample.Size(40_000), dungeonGenerator(nil).Hoards("magic", "A2")) {
		for _, gem := range h.Gems {
			gems = append(gems, int(gem.Value/adventure.GP))
		}
		for _, piece := range h.Jewellery {
			jewellery = append(jewellery, int(piece.Value/adventure.GP))
		}
		items = append(items, h.Items...)
	}
	sample.Mean(t, "gem", gems, .08*10+.14*30+.45*100+.20*300+.11*1000+.01*3000+.01*10000)
	sample.Mean(t, "jewellery", jewellery, .2*700+.2*1050+.2*2200+.2*3500+.1*5000+.1*7000)

	kinds, minds := map[string]int{}, 0
	var wandCharges []int
	for _, item := range items {
		kinds[strings.NewReplacer("book", "scroll", "wand", "staff").Replace(item.Kind)]++
		if item.Kind == "wand" {
			wandCharges = append(wandCharges, item.Charges)
		}
		if item.Kind == "book" && len(item.Spells) != 6 && len(item.Spells) != 12 {
			t.Fatalf("a spell book of %d spells", len(item.Spells))
		}
		if s := item.Sword; s != nil {
			minds++
			purposed := s.Intelligence >= 9 && s.Ego >= 9
			if s.Intelligence < 7 || len(s.Powers) < min(s.Intelligence-6, 3) || (s.Languages != nil) != (s.Intelligence >= 9) ||
				(s.Purpose != "") != purposed || purposed && s.Intelligence+s.Ego != 24 ||
				strings.HasSuffix(item.Name, "Holy") && s.Alignment != "lawful" || strings.HasSuffix(item.Name, "Vorpal") && s.Alignment != "neutral" {
				t.Fatalf("%s: %+v", item.Name, s)
			}
		}
	}
	for kind, percent := range map[string]float64{"armour": 15, "misc": 10, "weapon": 10, "potion": 15, "ring": 5, "scroll": 15, "staff": 10, "sword": 20} {
		sample.Frequency(t, kind, kinds[kind], len(items), percent/100)
	}
	sample.Frequency(t, "intelligent swords", minds, kinds["sword"], 21.0/36)
	column{100, 10, 100}.check(t, "wand charges", wandCharges)
}

func TestTreasureByLevel(t *testing.T) {
	hoards := take(t, sample.Size(20_000), dungeonGenerator(func(r *adventure.DungeonRecipe) { r.Depth = 4 }).Hoards("level", ""))
	column{100, 1600, 9600}.check(t, "silver", measure(hoards, func(h *adventure.Hoard) int { return h.Coins.SP }))
	column{50, 800, 4800}.check(t, "gold", measure(hoards, func(h *adventure.Hoard) int { return h.Coins.GP }))
	column{20, 5, 10}.check(t, "gems", measure(hoards, func(h *adventure.Hoard) int { return len(h.Gems) }))
	column{20, 1, 6}.check(t, "jewellery", measure(hoards, func(h *adventure.Hoard) int { return len(h.Jewellery) }))
	column{10, 1, 1}.check(t, "magic", measure(hoards, func(h *adventure.Hoard) int { return len(h.Items) }))
}

func checkContents(t *testing.T, made []*adventure.Module) { // Table 2.3
	t.Helper()
	rooms, counts := routes.Where(roomsOf(made...), func(room *adventure.Room) bool { return room.Stock != adventure.Plotted }), map[adventure.Stock]int{}
	for _, room := range rooms {
		counts[room.Stock]++
		has := func(part string) bool { return strings.Contains(string(room.Stock), part) }
		if has("monster") != (room.Monsters != nil) || has("trap") != (room.Trap != nil) || has("treasure") == room.Hoard.IsEmpty() ||
			room.Stock == adventure.Treasure && room.Hoard.Found == "" {
			t.Fatalf("%s does not hold %s", room.ID, room.Stock)
		}
	}
	for stock, in36 := range map[adventure.Stock]float64{
		"trap-treasure": 1, "trap": 2, "monster-treasure": 3 + 3, "monster": 4 + 4, "empty": 5 + 6 + 5, "treasure": 2 + 1,
	} {
		sample.Frequency(t, string(stock), counts[stock], len(rooms), in36/36)
	}
}

func TestRoomContentsAtAnyCohesion(t *testing.T) {
	for _, cohesion := range []int{0, 67, 100} {
		checkContents(t, modules(t, sample.Size(500), func(r *adventure.DungeonRecipe) { r.Levels, r.Style, r.Cohesion = 1, adventure.Halls, cohesion }))
	}
}

func TestFirstLevelMonstersOfThePlainBook(t *testing.T) { // Tables 2.4 and 2.6
	made := modules(t, sample.Size(1000), func(r *adventure.DungeonRecipe) {
		r.Levels, r.Style, r.Cohesion, r.Plot = 1, adventure.Halls, 0, adventure.None
	})
	checkContents(t, made)
	held, counts := routes.Where(roomsOf(made...), func(room *adventure.Room) bool { return room.Monsters != nil }), map[string]int{}
	for _, room := range held {
		counts[room.Monsters[0].ID]++
		counts[fmt.Sprint("dangerous ", room.Dangerous)]++
	}
	for id, chance := range map[string]float64{
		"orc": 4.0 / 120, "zombie": 4.0 / 120, "ghoul": 1.0 / 120, "wraith": 1.0 / 120, "adventurer": 6.0 / 120, "troll": 0, "dangerous true": 1.0 / 6,
	} {
		sample.Frequency(t, id, counts[id], len(held), chance)
	}
}

func TestDragonHoardsGrowWithAge(t *testing.T) { // half of type H for each age past hatchling
	g := dungeonGenerator(nil)
	for halves, age := range []string{"red dragon hatchling", "young red dragon", "adult red dragon", "mature red dragon"} {
		var gold []int
		for _, lair := range take(t, sample.Size(3000), g.Lairs("age", age)) {
			if gold = append(gold, 0); lair.Hoard != nil {
				gold[len(gold)-1] = lair.Hoard.Coins.GP
			}
		}
		sample.Mean(t, age, gold, float64(halves)/2*0.83*26_000)
	}
}

func TestAdventuringParties(t *testing.T) {
	made := modules(t, sample.Size(400), func(r *adventure.DungeonRecipe) {
		r.Levels, r.Rooms, r.Depth, r.Cohesion, r.Plot = 1, 120, 4, 0, "none"
	})
	var characters, levels, followers, mercenaries []int
	for _, room := range routes.Where(roomsOf(made...), func(room *adventure.Room) bool { return room.Monsters != nil && room.Monsters[0].ID == "adventurer" }) {
		counts := map[string]int{}
		for _, g := range room.Monsters {
			var level int
			if _, err := fmt.Sscanf(g.Class, "level %d", &level); err == nil {
				counts["character"], levels = counts["character"]+1, append(levels, level)
				if want := map[int]int{5: 7, 6: 9, 7: 10}[level]; g.Name == "magic-user" && len(g.Spells) != want { // Table 1.12
					t.Errorf("a level %d magic-user has %d spells, want %d", level, len(g.Spells), want)
				}
			} else {
				counts[g.ID] += g.Count
			}
		}
		characters, followers = append(characters, counts["character"]), append(followers, counts["adventurer"])
		mercenaries = append(mercenaries, counts["mercenary"])
	}
	column{100, 1, 6}.check(t, "characters", characters)
	column{100, 5, 7}.check(t, "levels", levels)
	column{100, 1, 6}.check(t, "followers", followers)
	column{100, 2, 12}.check(t, "mercenaries", mercenaries)
}

func TestARoomIsALairOnlyIfTheyFit(t *testing.T) {
	lairs := routes.Where(roomsOf(modules(t, 20, nil)...), func(room *adventure.Room) bool { return room.Lair })
	for _, room := range lairs {
		heads := 0
		for _, g := range room.Monsters {
			heads += g.Count + g.Nearby
		}
		if heads > 10*len(room.Cells) || room.Monsters[0].ID == "orc" && heads > 2*len(room.Cells) {
			t.Errorf("%d %s lair in %d squares", heads, room.Monsters[0].Plural, len(room.Cells))
		}
	}
	if len(lairs) == 0 {
		t.Error("no lair in 20 dungeons")
	}
}
