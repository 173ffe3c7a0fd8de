package generators_test

// Every expected figure in this file is copied from the bx rule book, not from tables/.

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

func playing(rules, kind string) *generators.Generator {
	return generatorFor(func(r *adventure.Recipe) { r.Rules, r.Kind, r.Lang, r.Appendices = rules, kind, "en", nil })
}

// found rolls so many times on a table of finds.
func found(r table.Roller, name string, level, count int) *hoard.Pile {
	var pile hoard.Pile
	lines := make([]hoard.Line, 1)
	lines[0].Finds = slices.Grow(lines[0].Finds, 1)[:1]
	lines[0].Finds[0].Table = name
	for range count {
		pile.Roll(r, lines, level)
	}
	return &pile
}

func TestBXHoardsHaveTheBooksMeans(t *testing.T) {
	g := playing("bx", "dungeon")
	for name, gp := range map[string]float64{
		"A": 17756, "B": 2011.438, "C": 990.812, "D": 3882.075, "E": 2319.725, "F": 7673.2, "G": 23204.312, "H": 59969.875,
		"I": 11105.75, "J": 26.25, "K": 180, "L": 243.125, "M": 50394.688, "N": 0, "O": 0, "P": 0.135, "Q": 1.05, "R": 3.5,
		"S": 5, "T": 17.5, "U": 158.643, "V": 330.567,
	} {
		hoards := take(t, sample.Size(20_000), g.Hoards("means", name))
		sample.Mean(t, "type "+name, measure(hoards, func(h *adventure.Hoard) int { return int(h.Value) }), gp*float64(adventure.GP))
	}
}

func TestBXTreasureTables(t *testing.T) {
	r := tabletest.Roller(t, "bx", "en")
	for name, test := range map[string]func(*testing.T, table.Roller){
		"rooms": bxRoomTreasure, "tiers": bxMagicByTier, "items": bxItemsAndFinds, "swords": bxSwords, "types": aLineRollsAType,
	} {
		t.Run(name, func(t *testing.T) { test(t, r.At(name)) })
	}
}

func bxRoomTreasure(t *testing.T, r table.Roller) {
	for depth, want := range map[int]struct{ sp, gp, gems column }{
		1:  {column{100, 100, 600}, column{50, 10, 60}, column{5, 1, 6}},
		3:  {column{100, 100, 1200}, column{50, 100, 600}, column{10, 1, 6}},
		4:  {column{100, 1000, 6000}, column{100, 200, 1200}, column{20, 1, 6}},
		7:  {column{100, 2000, 12000}, column{100, 500, 3000}, column{30, 1, 6}},
		12: {column{100, 5000, 30000}, column{100, 1000, 6000}, column{40, 1, 12}},
	} {
		hoards := make([]*adventure.Hoard, sample.Size(10_000))
		for i := range hoards {
			hoards[i] = hoard.ByDepth(r, depth)
		}
		want.sp.check(t, "silver", measure(hoards, func(h *adventure.Hoard) int { return h.Coins.SP }))
		want.gp.check(t, "gold", measure(hoards, func(h *adventure.Hoard) int { return h.Coins.GP }))
		want.gems.check(t, "gems", measure(hoards, func(h *adventure.Hoard) int { return len(h.Gems) }))
	}
}

func TestBXRoomContents(t *testing.T) {
	rooms, counts := roomsOf(generateAll(t, playing("bx", "dungeon"), sample.Size(200))...), map[adventure.Stock]int{}
	for _, room := range rooms {
		counts[room.Stock]++
		if room.Stock == adventure.Special && (room.Trap == nil || room.Hoard != nil) {
			t.Errorf("special %s has the oddity %v and the treasure %v", room.ID, room.Trap, room.Hoard)
		}
	}
	for stock, chance := range map[adventure.Stock]float64{
		adventure.Empty: 2. / 6 * 5 / 6, adventure.Treasure: 2. / 6 * 1 / 6, adventure.Monsters: 2. / 6 * 3 / 6,
		adventure.MonsterTreasure: 2. / 6 * 3 / 6, adventure.Special: 1. / 6, adventure.Trapped: 1. / 6 * 4 / 6,
		adventure.TrapTreasure: 1. / 6 * 2 / 6,
	} {
		sample.Frequency(t, string(stock), counts[stock], len(rooms)-counts[adventure.Junction], chance)
	}
}

func bxMagicByTier(t *testing.T, r table.Roller) {
	rolls := sample.Size(100_000)
	for level, want := range map[int]map[string]float64{
		3: {"misc": .05, "potion": .25, "ring": .05, "sword": .2, "weapon": .1, "scroll": .2 * 6 / 8, "map": .2 * 2 / 8,
			"potion-of-curing": .25 / 8, "sword-1": .2 / 8, "sword-3": 0, "plate-armour-1": .1 * 2 / 4 * 2 / 8},
		4: {"misc": .05, "potion": .2, "ring": .05, "sword": .2, "weapon": .05, "scroll": .3 * .75, "map": .3 * .25,
			"potion-of-curing": .2 * .04, "sword-1": .2 * .4, "sword-3": .2 * .02, "plate-armour-1": .1 * .28 * 2 / 8},
	} {
		pile := found(r, "magic-any", level, rolls)
		counts := map[string]int{"map": len(pile.Maps)}
		for _, item := range pile.Items {
			counts[item.Kind]++
			counts[item.ID]++
		}
		for what, chance := range want {
			sample.Frequency(t, what, counts[what], rolls, chance)
		}
		for _, m := range pile.Maps {
			sword := slices.ContainsFunc(m.Cache.Items, func(item adventure.Item) bool { return item.Kind == "sword" })
			if m.Cache.IsEmpty() || len(m.Cache.Maps) > 0 || m.Kind == "iv" && (sword || len(m.Cache.Items) < 3) {
				t.Fatalf("map %s leads to %+v", m.Kind, m.Cache)
			}
		}
	}
}

func bxItemsAndFinds(t *testing.T, r table.Roller) {
	for _, id := range r.Table("magic-items").Keys() {
		if item := hoard.Item(r, id); item.Name == "" || item.Text == "" {
			t.Errorf("%s: %+v", id, item)
		}
	}
	for _, name := range strings.Fields("magic-armour magic-misc magic-potions magic-rings magic-wands magic-scrolls magic-weapons " +
		"wands cleric-weapons dwarf-weapons magic-plate magic-shields crystal-balls elemental-objects any-treasure treasure-maps") {
		if found(r, name, 1, 100).IsEmpty() || found(r, name, 9, 600).IsEmpty() {
			t.Errorf("%s gives nothing", name)
		}
	}
}

func bxSwords(t *testing.T, r table.Roller) {
	swords := found(r, "magic-swords", 5, sample.Size(100_000)).Items
	var egos, scores []int
	purposes, lawful := 0, 0
	for _, item := range swords {
		s := item.Sword
		if s == nil {
			continue
		}
		if s.Alignment == "lawful" {
			lawful++
		}
		if s.Purpose == "" {
			egos, scores = append(egos, s.Ego), append(scores, s.Intelligence)
		} else if purposes++; s.Ego != 12 || s.Intelligence != 12 {
			t.Fatalf("a sword with a purpose has ego and intelligence 12: %+v", s)
		}
		if least := map[int]int{7: 1, 8: 2, 9: 3, 10: 3, 11: 3, 12: 4}[s.Intelligence]; len(s.Powers) < least || s.Intelligence >= 10 != (len(s.Languages) > 0) {
			t.Fatalf("wrong powers or languages for its intelligence: %+v", s)
		}
	}
	sample.Frequency(t, "a purpose", purposes, len(swords), 1./20)
	sample.Frequency(t, "a mind", len(egos), len(swords)-purposes, .3)
	sample.Frequency(t, "lawful", lawful, len(egos)+purposes, 13./20)
	column{100, 1, 12}.check(t, "ego", egos)
	column{100, 7, 12}.check(t, "intelligence", scores)
}

func aLineRollsAType(t *testing.T, r table.Roller) {
	line := hoard.Line{Type: "S"} // 2d4 gp
	if err := line.Number.UnmarshalText([]byte("3")); err != nil {
		t.Fatal(err)
	}
	gold := make([]int, 500)
	for i := range gold {
		var pile hoard.Pile
		pile.Roll(r, []hoard.Line{line}, 1)
		gold[i] = pile.Coins.GP
	}
	column{100, 6, 24}.check(t, "gold", gold)
}

func TestEveryRuleSetHasTheSameWalls(t *testing.T) {
	plans := func(rules string) (all []adventure.Dungeon) {
		for _, m := range generateAll(t, playing(rules, "dungeon"), sample.Size(20)) {
			plan := adventure.Dungeon{}
			for _, link := range m.Dungeons[0].Links {
				link.Key, link.Text = "", ""
				plan.Links = append(plan.Links, link)
			}
			for _, level := range m.Dungeons[0].Levels {
				bare := adventure.Level{Style: level.Style, Stream: level.Stream, Chasm: level.Chasm}
				for _, room := range level.Rooms {
					bare.Rooms = append(bare.Rooms, adventure.Room{ID: room.ID, Cells: room.Cells, Shape: room.Shape, Furniture: room.Furniture})
				}
				plan.Levels = append(plan.Levels, bare)
			}
			all = append(all, plan)
		}
		return all
	}
	want := plans("dd")
	for _, rules := range []string{"bx", "pmt"} {
		if !reflect.DeepEqual(plans(rules), want) {
			t.Errorf("%s has other walls than dd", rules)
		}
	}
}
