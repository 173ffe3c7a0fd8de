package mapfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/mapfile"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

// outline gives each room's number and squares, and then each way, with j for any junction.
func outline(d adventure.Dungeon) string {
	m := routes.Of(&d)
	name := func(id string) string {
		if room := m.Room(id); room != nil && room.Stock == adventure.Junction {
			return "j"
		}
		return strings.TrimPrefix(id, "A1-")
	}
	var rooms, ways []string
	for _, room := range routes.Keyed(d.Levels...) {
		rooms = append(rooms, fmt.Sprintf("%s:%d%s", name(room.ID), len(room.Cells), room.Shape))
	}
	for _, link := range slices.Concat(d.Links, d.Levels[0].LooseEnds) {
		ends := []string{name(link.From), name(link.To)}
		slices.Sort(ends)
		ways = append(ways, strings.TrimSpace(fmt.Sprintf("%s-%s %s %s", ends[0], ends[1], link.Kind, link.Form)))
	}
	slices.Sort(ways)
	return strings.Join(rooms, " ") + " | " + strings.Join(ways, ", ")
}

func validate(d adventure.Dungeon) error {
	return adventure.Validate(&adventure.Module{Format: adventure.Format, Recipe: adventure.DefaultRecipe(), Dungeons: []adventure.Dungeon{d}})
}

func read(t *testing.T, text string) (*mapfile.Level, adventure.Dungeon) {
	t.Helper()
	level, err := mapfile.ReadLevel("map", []byte(text))
	if err == nil {
		err = validate(level.Dungeon())
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return level, level.Dungeon()
}

func TestGridsBecomeRoomsAndWays(t *testing.T) {
	for text, want := range map[string]string{
		"..\n..":                                     "1:4 | ",
		"E1.+2.>\n#..#..":                            "1:4 2:4 | -2 stairs steps, 1-2 door, 1-outside stairs steps",
		"1....L2.\n..####..":                         "1:4 2:4 | 1-2 locked",
		"1.X...P2.\n..#####..":                       "1:4 2:4 | 1-j stuck, 2-j portcullis",
		"1.S...2.\n..####..":                         "1:4 2:4 | 1-j secret, 2-j open",
		"1.w2.i3.=4.\n..#..#..#..":                   "1:4 2:4 3:4 4:4 | 1-2 door double, 2-3 door steel, 3-4 open steps",
		"1.....\n..####":                             "1:4 | 1-j open",
		"1....\n..##.\n.###.\n.....":                 "1:4 | 1-j open, 1-j open",
		"1......2.\n..##.##..\n####3####":            "1:4 2:4 3:5 | 1-3 open, 2-3 open",
		"1.:::2.\n..:::..":                           "1:4 2:4 | 1-j open, 1-j open, 2-j open, 2-j open",
		"#####\n#.R.#\n#...+#\n#...#\n#####":         "1:9round | -1 door",
		"####\n#..+\n#..#\n####":                     "1:4 | 1-j door, j-outside stairs",
		"+--+--+\n|..|..|\n|7.D..|\n+--+--+":         "1:4 7:4 | 1-7 door",
		"#######\n#  +  #\n#  #  #\n#######":         "1:4 2:4 | 1-2 door",
		"# # # # #\n. . + . .\n. . # . .":            "1:4 2:4 | 1-2 door",
		"12,.,+,.,.\n.,.,,.,.\n,,,,":                 "1:4 12:4 | 1-12 door",
		"Title\r\n=====\r\n```\r\n#…#\r\n#…#\r\n```": "1:6 | ",
	} {
		if _, d := read(t, text); outline(d) != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, outline(d), want)
		}
	}
}

func TestTheKeyBelowAGridIsKept(t *testing.T) {
	level, d := read(t, "# The Cellars\nDug in haste.\n\nE1~+2.#3.\n#O.#..#..\n\nKey\n1. Store: ${1d6} sacks,\n  2 of them [[A1-9]].\n2) Old Well\n3: It is dark.\n")
	var got [][2]string
	for _, room := range d.Levels[0].Rooms {
		got = append(got, [2]string{room.Name, room.Note})
	}
	if diff := cmp.Diff([][2]string{{"Store", "${1d6} sacks, 2 of them [[A1-9]]."}, {"Old Well", ""}, {"", "It is dark."}}, got); diff != "" {
		t.Error(diff)
	}
	if first := d.Levels[0].Rooms[0]; d.Name != "The Cellars" || d.Story != "Dug in haste." || len(first.Water) != 1 || len(first.Furniture) != 1 {
		t.Errorf("got %q, %q and %+v", d.Name, d.Story, first)
	}
	if diff := cmp.Diff([]string{"map: these rooms cannot be reached from outside: A1-3"}, level.Warnings); diff != "" {
		t.Error(diff)
	}
}

const onePage = `{"title": "Two Halls", "story": "Once.",
"rects": [{"x":-6,"y":-2,"w":5,"h":5,"rotunda":true}, {"x":3,"y":-2,"w":4,"h":4}, {"x":0,"y":0,"w":2,"h":1},
  {"x":-1,"y":0,"w":1,"h":1}, {"x":2,"y":0,"w":1,"h":1}, {"x":7,"y":-2,"w":2,"h":2}],
"doors": [{"x":-1,"y":0,"dir":{"x":1,"y":0},"type":0}, {"x":2,"y":0,"dir":{"x":1,"y":0},"type":5},
  {"x":-4,"y":-3,"dir":{"x":0,"y":1},"type":3}, {"x":4,"y":2,"dir":{"x":0,"y":1},"type":8}, {"x":5,"y":2,"dir":{"x":0,"y":1},"type":4}],
"notes": [{"text":"A bell.","ref":"1","pos":{"x":5,"y":0}}],
"columns": [{"x":4,"y":-1}, {"x":6,"y":-1}], "water": [{"x":0,"y":0}, {"x":-4,"y":0}, {"x":30,"y":0}]}`

func TestAWatabouExportKeepsItsGeometry(t *testing.T) {
	level, d := read(t, "```json\n// pasted\n"+onePage+"\n```\n")
	if got, want := outline(d), "1:16 2:21round 3:4 | -1 portcullis, -1 stairs steps, 1-2 locked double, 2-outside stairs steps"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	hall, rotunda := d.Levels[0].Rooms[0], d.Levels[0].Rooms[1]
	pillars := []adventure.Furnishing{{Kind: "pillar", At: hall.Cells[0]}, {Kind: "pillar", At: hall.Cells[3]}}
	if hall.Note != "A bell." || !slices.Equal(hall.Furniture, pillars) || len(rotunda.Water) != 1 || len(d.Links[1].Water) != 1 {
		t.Errorf("got %+v", d)
	}
	if len(level.Warnings) != 1 || !strings.HasSuffix(level.Warnings[0], ": A1-3") {
		t.Errorf("a room that only abuts another should be warned of, not %q", level.Warnings)
	}
}

func TestBadLevelsAreRefusedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "map is no dungeon map: expected",
		"Dear Sir,\nNo.\n":          "map is no dungeon map: expected",
		`{"name": "Loot"}`:          "map is no dungeon map: expected",
		"0101 forest\n":             "map is a map of hexes",
		"#####\n#.?.#\n#...#":       `map:2: "?", in column 3, is no symbol`,
		"1.#1.\n..#..":              "map:1: two rooms have the number 1",
		"1..\n...\n\n2. Old Well":   "map:4: there is no 2 on the grid",
		"#....#\n######":            "map has no room",
		"..\n..\nLevel two\n#####":  "map:4: more of a grid",
		"{\"rects\": [\n{\"x\": 1,": "map:2: this is not sound JSON",
		"{\"rects\":\n\"none\"}":    "map:2: rects cannot be a JSON string",
		"{\"title\":\"\",\"rects\": [{\"w\":2,\"h\":2},\n{\"w\":-1,\"h\":2}]}":                                                           "map:2: a rect needs",
		`{"rects": [{"w":2,"h":2}], "notes": [{"pos": {"x": null, "y": 1}}]}`:                                                            "map:1: a note needs a pos",
		`{"rects": [{"w":9000,"h":9000}]}`:                                                                                               "limit of 100000 squares",
		strings.Repeat(strings.Repeat("..#", 167)+"\n", 2) + strings.Repeat("#\n"+strings.Repeat(strings.Repeat("..#", 167)+"\n", 2), 2): "501 rooms, which is past the limit of 500",
	} {
		if _, err := mapfile.ReadLevel("map", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestAnyScribbleKeepsAllItsFloor(t *testing.T) {
	roll := dice.NewStream("scribbles")
	for range sample.Size(5000) {
		signs, text := []rune("......::~O+LS=>E"[:6+roll.Below(11)]+"##########"[:roll.Below(10)]), "#########\n#..######\n#..######\n"
		for range 7 {
			row := []rune("#########\n")
			for x := 1; x < 8; x++ {
				row[x] = dice.Pick(roll, signs)
			}
			text += string(row)
		}
		_, d := read(t, text+"#########")
		floor := map[adventure.Cell]bool{}
		for _, room := range d.Levels[0].Rooms {
			for _, c := range room.Cells {
				floor[c] = true
			}
		}
		for _, link := range slices.Concat(d.Links, d.Levels[0].LooseEnds) {
			for _, c := range link.Cells {
				floor[c] = true
			}
		}
		count := func(signs string) int {
			return len(text) - len(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(signs, r) }), ""))
		}
		if least := count(".:~O>E"); len(floor) < least || len(floor) > least+count("+LS=") {
			t.Fatalf("%d squares of floor from\n%s", len(floor), text)
		}
	}
}

func fuzzLevel(f *testing.F, seeds ...string) {
	f.Helper()
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if level, err := mapfile.ReadLevel("map", text); err == nil {
			if err := validate(level.Dungeon()); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func FuzzGrid(f *testing.F) {
	fuzzLevel(f, "Title\nE1~+2.#3.\n#O.#..S..\n#.::=.#>#\n1. Store: sacks", "1,.,+,.,.\n.,.,,.,.", "####\n#  +\n#  #\n####",
		"**1. Den** low\n2 jars\n"+twoRooms+"2 The wall says: no - go")
}

func FuzzWatabou(f *testing.F) { fuzzLevel(f, onePage) }
