package sandbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// fakeRules knows orcs, one hoard and the scripts' own function tables.
type fakeRules struct {
	caller  context.Context
	scripts *Scripts
	stream  *dice.Stream
	depth   int
}

func rulesFor(s *Scripts) *fakeRules { return &fakeRules{scripts: s, stream: dice.NewStream("1")} }

func (r *fakeRules) Dice() *dice.Stream { return r.stream }

func (r *fakeRules) Caller() context.Context { return r.caller }

func (r *fakeRules) Pick(caller context.Context, table string) (string, error) {
	if r.depth == 32 {
		return "", errors.New("tables nest too deeply")
	}
	text, err := r.scripts.Text(table, Place{}, &fakeRules{caller, r.scripts, r.stream.Fork(), r.depth + 1})
	if err != nil {
		return "", fmt.Errorf("rolling: %w", err)
	}
	return text, nil
}

func (r *fakeRules) Monster(name string, count int) (adventure.Group, error) {
	if name != "orc" {
		return adventure.Group{}, fmt.Errorf("unknown monster %q", name)
	}
	if count == 0 {
		count = 7
	}
	return orcs(count), nil
}

func (r *fakeRules) Hoard(treasureType string) (*adventure.Hoard, error) {
	return &adventure.Hoard{Type: treasureType, Coins: adventure.Coins{GP: 100}}, nil
}

func orcs(count int) adventure.Group {
	return adventure.Group{
		ID: "orc", Noun: adventure.Noun{Name: "orc"}, Count: count, HP: slices.Repeat([]int{4}, count),
		Stats: adventure.Stats{AC: -1, Saves: []int{12, 13, 14, 15, 16}},
	}
}

func sampleRoom() *adventure.Room {
	return &adventure.Room{
		ID: "A1-1", Name: "Hall", Description: "Bare.", Looks: []adventure.Look{}, Stock: adventure.MonsterTreasure,
		Cells: []adventure.Cell{{X: 1, Y: 1}, {X: 2, Y: 1}}, Label: adventure.Cell{X: 2, Y: 1}, Apse: adventure.East,
		Furniture: []adventure.Furnishing{{Kind: "altar"}},
		Encounter: adventure.Encounter{Monsters: []adventure.Group{orcs(2)}},
		Hoard: &adventure.Hoard{
			Coins: adventure.Coins{GP: 15}, Value: 1529, Gems: []adventure.Valuable{{Noun: adventure.Noun{Name: "opal"}, Value: 29}},
			Items: []adventure.Item{{Name: "sword", Sword: &adventure.Sword{Powers: []string{}}}},
			Maps:  []adventure.TreasureMap{{Cache: &adventure.Hoard{}}},
		},
	}
}

func load(t *testing.T, texts ...string) *Scripts {
	t.Helper()
	var sources []Source
	for _, text := range texts {
		sources = append(sources, Source{"test.lua", []byte(text)})
	}
	s, err := Load(sources, t.Output())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// hookOn puts the hook on line 2 and its body on line 3.
func hookOn(event, body string) string {
	return fmt.Sprintf("\ngen.on(%q, function(it, ctx)\n%s\nend)", event, body)
}

func wantError(t *testing.T, err error, line int, words string) {
	t.Helper()
	at := yamlfile.Place{File: "test.lua", Line: line}.String()
	if err == nil || !strings.HasPrefix(err.Error(), at+":") || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %s and %q", err, at, words)
	}
}

func TestNothingToDo(t *testing.T) {
	for _, s := range []*Scripts{nil, load(t, "local x = 1")} {
		err := errors.Join(s.Room(sampleRoom(), Place{}, nil), s.Hex(&adventure.Hex{}, Place{}, nil), s.Finish(&adventure.Module{}, nil),
			s.Hoard(&adventure.Hoard{}, Place{}, nil), s.Encounter(&adventure.Encounter{}, Place{}, nil))
		if err != nil || s.Tables() != nil {
			t.Error(err, s.Tables())
		}
	}
}

func TestTables(t *testing.T) {
	s := load(t, `gen.table("omens", function() end)`, `gen.table("omens", { "A crow.", { weight = 3, text = "Rain." }, 7 })
gen.table("candles", function(ctx) return ctx.id .. " " .. gen.roll("5 x level") end)`)
	want := []Table{
		{"omens", yamlfile.Place{File: "test.lua", Line: 1}, []Row{{1, "A crow."}, {3, "Rain."}, {1, "7"}}},
		{"candles", yamlfile.Place{File: "test.lua", Line: 2}, nil},
	}
	if diff := cmp.Diff(want, s.Tables()); diff != "" {
		t.Error(diff)
	}
	if got, err := s.Text("candles", Place{"A3-1", 3}, rulesFor(s)); got != "A3-1 15" {
		t.Error(got, err)
	}
	for body, words := range map[string]string{"": "must return text", `return "${x}"`: "gen.pick", `return "\255"`: "UTF-8"} {
		s := load(t, `gen.table("t", function() `+body+` end)`)
		_, err := s.Text("t", Place{}, rulesFor(s))
		wantError(t, err, 1, words)
	}
}

func TestLoadErrors(t *testing.T) {
	for text, words := range map[string]string{
		`x = = 1`:                                 `near "="`,
		`if x then`:                               "is an end",
		`break`:                                   "no loop",
		`gen.roll("1d6")`:                         "roll inside a function",
		`math.random(6)`:                          "roll inside a function",
		`gen.on("rom", print)`:                    `did you mean "room"`,
		`gen.tabel("t", {"a"})`:                   `did you mean "table"`,
		`gen.table("t", {})`:                      "empty",
		`gen.table("t", "a")`:                     "a list or a function",
		`gen.table("t", {{ txt = "a" }})`:         `did you mean "text"`,
		`gen.table("t", {{text="a", weight=0}})`:  "a weight",
		`gen.table("t",{"a"}) gen.table("t",{1})`: "already defined",
		`while true do end`:                       "too long",
		`while true do gen.on("room", print) end`: "at most",
		`error("my own words")`:                   "my own words",
		"x = " + strings.Repeat("{", 50_000) + strings.Repeat("}", 50_000): "nested too deeply",
		"x = y" + strings.Repeat("..x", 50_000):                            "nested too deeply",
		strings.Repeat("do ", 30_000) + strings.Repeat("end ", 30_000):     "nested too deeply",
		"x = {" + strings.Repeat("1+1,", 50_000) + "}":                     "at most",
	} {
		_, err := Load([]Source{{"test.lua", []byte("\n" + text)}}, nil)
		wantError(t, err, 2, words)
	}
}

func TestLeftAlone(t *testing.T) {
	s, room := load(t, hookOn("room", "assert(#it.others == 0 and #it.hoard.jewellery == 0 and it.hoard.value == 15.29) return it")), sampleRoom()
	if err := s.Room(room, Place{}, rulesFor(s)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(sampleRoom(), room); diff != "" {
		t.Error(diff)
	}
}

func TestChanges(t *testing.T) {
	s := load(t, hookOn("room", `mine = 1
it.name = ctx.id
it.hoard.coins.gp = it.hoard.coins.gp / 2
it.hoard.gems[1] = nil
it.monsters = { gen.monster("orc"), gen.monster("orc", 3), gen.monster("orc", "level") }
it.monsters[4] = { id = "unknown", count = 2 }
it.carried = gen.hoard("A")
it.trap = { name = "Pit" }`), hookOn("room", `it.name = it.name .. tostring(mine)`))
	room, want := sampleRoom(), sampleRoom()
	shared := room.Hoard
	want.Name, want.Hoard.Coins.GP, want.Hoard.Gems = "A1-1nil", 7, nil
	want.Monsters = []adventure.Group{orcs(7), orcs(3), orcs(2), {ID: "unknown", Count: 2}}
	want.Carried = &adventure.Hoard{Type: "A", Coins: adventure.Coins{GP: 100}}
	want.Trap = &adventure.Trap{Name: "Pit", At: room.Label}
	if err := s.Room(room, Place{"A1-1", 2}, rulesFor(s)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, room) + cmp.Diff(sampleRoom().Hoard, shared); diff != "" {
		t.Error(diff)
	}
}

func TestReplacements(t *testing.T) {
	s := load(t, hookOn("hoard", `return { coins = { sp = 3 } }`)+hookOn("encounter", `return { monsters = { gen.monster("orc", 1) } }`))
	room := sampleRoom()
	if err := errors.Join(s.Hoard(room.Hoard, Place{}, rulesFor(s)), s.Encounter(&room.Encounter, Place{}, rulesFor(s))); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(&adventure.Hoard{Coins: adventure.Coins{SP: 3}}, room.Hoard) + cmp.Diff([]adventure.Group{orcs(1)}, room.Monsters); diff != "" {
		t.Error(diff)
	}
}

func TestBadRooms(t *testing.T) {
	for body, words := range map[string]string{
		`it.descripton = ""`:                    `did you mean "description"`,
		`it.name = 3`:                           "room.name must be text",
		`it.lair = "yes"`:                       "true or false",
		`it.monsters = gen.monster("orc")`:      "must be a list",
		`it.hoard = { gen.hoard() }`:            "is not a list",
		`it.hoard.maps[1].cache = it.hoard`:     "contains itself",
		`it.hoard.coins.gp = 0/0`:               "NaN",
		`it.hoard.coins.gp = -1`:                "room.hoard.coins.gp must be a number from 0",
		`it.hoard.gems[1].value = -0.5`:         "gems[1].value",
		`it.name = "\255"`:                      "UTF-8",
		`it.name = "${omens}"`:                  "gen.pick",
		`it.monsters[1].count = 1e9`:            "to 10000",
		`it.monsters[1].count = 5`:              `gen.monster("orc", 5)`,
		`it.monsters[1].hp[1] = 0`:              "hit points",
		`it.monsters[2] = {}`:                   "has no id",
		`it.stock = "tresure"`:                  `did you mean "treasure"`,
		`it.stock = "junction"`:                 "the map",
		`it.id = "A1-2"`:                        "room.id belongs to the map",
		`it.cells[1][1] = 9`:                    "room.cells belongs",
		`it.shape = "round"`:                    "room.shape belongs",
		`it.apse = "west"`:                      "room.apse belongs",
		`it.niches = true`:                      "room.niches belongs",
		`it.label = { 1, 1 }`:                   "room.label belongs",
		`it.furniture = {}`:                     "room.furniture belongs",
		`it.water = it.cells`:                   "room.water belongs",
		`it.trap = { name = "x", at = {9, 9} }`: "one of room.cells",
		`for i = 1, 9999 do it.monsters[i] = { id = "orc", count = 9999 } end`: "too many monsters",
		`return "hello"`: "must return the room",
		`for i = 1, 99 do it.looks[i] = { text = ("x"):rep(60000) } end`: "at most",
	} {
		s, room := load(t, hookOn("room", `it.hoard.coins.cp = 1 `+body)), sampleRoom()
		wantError(t, s.Room(room, Place{ID: "A1-1"}, rulesFor(s)), 2, words)
		if diff := cmp.Diff(sampleRoom(), room); diff != "" {
			t.Errorf("%s failed, yet changed the room: %s", body, diff)
		}
	}
}

func TestHexes(t *testing.T) {
	for _, c := range []struct {
		kind        adventure.SiteKind
		body, words string
	}{
		{"", `it.site = { kind = "ruin", name = "x" }`, ""},
		{"lair", `it.site = nil`, ""},
		{"town", `it.site.name = "Bree"`, ""},
		{"", `it.site = { kind = "ruin" }`, "needs a name"},
		{"", `it.site = { kind = "ruins", name = "x" }`, `did you mean "ruin"`},
		{"", `it.site = { kind = "lair", name = "x" }`, "needs monsters"},
		{"", `it.site = { kind = "village", name = "x" }`, "the map"},
		{"dungeon", `it.site = nil`, "the map"},
		{"town", `it.site.kind = "ruin"`, "the map"},
		{"stronghold", `it.site.monsters = {}`, "needs monsters"},
		{"", `it.id = "0102"`, "hex.id"},
		{"", `it.terrain = "sea"`, "hex.terrain"},
		{"", `it.elevation = -1`, "hex.elevation"},
		{"", `it.rolled_from = "0102"`, "hex.rolled_from"},
		{"", `it.crossing = "ford"`, "hex.crossing"},
	} {
		s, hex := load(t, hookOn("hex", c.body)), &adventure.Hex{ID: "0101"}
		if c.kind != "" {
			hex.Site = &adventure.Site{Kind: c.kind, Name: "Old", Encounter: sampleRoom().Encounter}
		}
		if err := s.Hex(hex, Place{}, rulesFor(s)); c.words != "" {
			wantError(t, err, 2, c.words)
		} else if err != nil {
			t.Errorf("%s: %v", c.body, err)
		}
	}
}

func sampleModule(hexes int) *adventure.Module {
	m := &adventure.Module{
		Title: "Mine", Region: &adventure.Region{}, Rumours: []adventure.Rumour{{Text: "Old.", About: "A1-1"}},
		Dungeons: []adventure.Dungeon{{Levels: []adventure.Level{{Rooms: []adventure.Room{*sampleRoom()}}}}},
	}
	for i := range hexes {
		m.Region.Hexes = append(m.Region.Hexes, adventure.Hex{ID: fmt.Sprintf("%02d%02d", i/99+1, i%99+1)})
	}
	return m
}

func TestFinishReplacesItsAdditions(t *testing.T) {
	s := load(t, hookOn("finish", `it.title, it.rumours[1].text = "Ignored", "Ignored"
local n = 0
for _, hex in ipairs(it.region.hexes) do for _ in pairs(hex) do n = n + 1 end end
table.insert(it.rumours, 1, { text = "A.", about = "9999", truth = false })
table.insert(it.rumours, { text = "B.", about = "A1-1", ["true"] = true })`),
		hookOn("finish", `table.insert(it.sections, { title = "T", text = #it.rumours .. " [[0101]]" })`))
	m, want := sampleModule(99*99), sampleModule(0)
	want.Region = m.Region
	want.Rumours = append(want.Rumours,
		adventure.Rumour{Text: "A.", About: "9999", Scripted: true}, adventure.Rumour{Text: "B.", About: "A1-1", True: true, Scripted: true})
	want.Sections = []adventure.Section{{Title: "T", Text: "3 [[0101]]"}}
	for range 2 {
		if err := s.Finish(m, rulesFor(s)); err != nil {
			t.Fatal(err)
		}
	}
	m.Region, want.Region = nil, nil
	if diff := cmp.Diff(want, m); diff != "" {
		t.Error(diff)
	}
}

func TestBadFinishes(t *testing.T) {
	for body, words := range map[string]string{
		`it.rumours[2] = { text = "x", about = "A9-9" }`:      "rooms or hexes",
		`it.rumours[2] = { about = "A1-1" }`:                  "text is missing",
		`it.rumours[2] = "x"`:                                 "must be a table",
		`it.rumors = {}`:                                      `did you mean "rumours"`,
		`it.sections[1] = { titel = "x" }`:                    `did you mean "title"`,
		`it.sections[1] = { title = "x", text = "[[A9-9]]" }`: "no such room",
	} {
		s := load(t, hookOn("finish", body))
		wantError(t, s.Finish(sampleModule(1), rulesFor(s)), 2, words)
	}
}

func TestCallsAreIndependentAndRepeatable(t *testing.T) {
	s := load(t, `n = 0
gen.table("t", function()
  n = n + 1
  local words = { n, math.random(), math.random(1000), math.random(5, 900), gen.roll("1d1000"), tostring({}), tostring(print) }
  for _, t in ipairs({ _G, string, math, table, gen, gen.monster("orc") }) do
    for key in pairs(t) do table.insert(words, key) end
  end
  return table.concat(words, " ")
end)`)
	want, err := s.Text("t", Place{}, rulesFor(s))
	if err != nil || strings.Contains(want, "0x") {
		t.Fatal(want, err)
	}
	var workers sync.WaitGroup
	for range 8 {
		workers.Go(func() {
			if got, err := s.Text("t", Place{}, rulesFor(s)); got != want {
				t.Errorf("got %q, %v, want %q", got, err, want)
			}
		})
	}
	workers.Wait()
}

func TestPrint(t *testing.T) {
	var log strings.Builder
	s, err := Load([]Source{{"test.lua", []byte(`print("top")` + hookOn("room", `print(it.id, 1, {}, "\27[2J")`))}}, &log)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Room(sampleRoom(), Place{}, rulesFor(s)); err != nil || log.String() != "top\nA1-1\t1\ttable\t[2J\n" {
		t.Errorf("%q, %v", log.String(), err)
	}
}
