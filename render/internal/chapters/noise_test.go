package chapters

import (
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// inARow returns rooms six squares apart, joined by open passages, with a monster in each that is given one.
func inARow(monsters ...string) *adventure.Module {
	d := adventure.Dungeon{ID: "A", Levels: make([]adventure.Level, 1)}
	for i, id := range monsters {
		room := adventure.Room{ID: "A1-" + strconv.Itoa(i+1), Label: adventure.Cell{X: 6 * i}}
		if id != "" {
			room.Monsters = []adventure.Group{{ID: id, Count: 1}}
		}
		if i > 0 {
			d.Links = append(d.Links, adventure.Link{From: "A1-" + strconv.Itoa(i), To: room.ID, Kind: adventure.Open, Cells: []adventure.Cell{{X: 6*i - 3}}})
		}
		d.Levels[0].Rooms = append(d.Levels[0].Rooms, room)
	}
	return &adventure.Module{Dungeons: []adventure.Dungeon{d}}
}

func TestWhoComesAtAFight(t *testing.T) {
	const nobody, second = "No help comes.", "A fight brings help from [[A1-2]] in 2 rounds."
	words, err := labels.Load("en", "feet")
	if err != nil {
		t.Fatal(err)
	}
	type module = *adventure.Module
	room := func(m module, n int) *adventure.Room { return &m.Dungeons[0].Levels[0].Rooms[n-1] }
	for name, c := range map[string]struct {
		monsters []string
		change   func(module)
		want     string
	}{
		"kin":                {[]string{"orc", "orc", "", "orc"}, nil, "A fight brings help from [[A1-2]] in 2 rounds, [[A1-4]] in 4 rounds."},
		"out of earshot":     {[]string{"orc", "", "", "", "", "orc"}, nil, nobody},
		"a stranger between": {[]string{"orc", "ghoul", "orc"}, nil, nobody},
		"a door":             {[]string{"orc", "orc"}, func(m module) { m.Dungeons[0].Links[0].Kind = adventure.Door }, "A fight brings help from [[A1-2]] in 3 rounds."},
		"a lock":             {[]string{"orc", "orc"}, func(m module) { m.Dungeons[0].Links[0].Kind = adventure.Locked }, nobody},
		"a bar":              {[]string{"orc", "orc"}, func(m module) { m.Dungeons[0].Links[0].Bar = &adventure.Bar{} }, nobody},
		"what cannot move":   {[]string{"mould", "mould"}, func(m module) { room(m, 2).Monsters[0].Stats.Move = "-" }, nobody},
		"rival factions": {[]string{"orc", "orc"}, func(m module) {
			m.Factions = []adventure.Faction{{Name: "Red", Rooms: []string{"A1-1"}}, {Name: "Blue", Rooms: []string{"A1-2"}}}
		}, nobody},
		"a villain's servants": {[]string{"wight", "orc"}, func(m module) {
			room(m, 1).Stock = adventure.Plotted
			m.Factions = []adventure.Faction{{Name: "Red", Rooms: []string{"A1-2"}, Side: adventure.Serves}}
		}, second},
		"the kin of a villain's guards": {[]string{"wight", "zombie"}, func(m module) {
			room(m, 1).Stock, room(m, 1).Monsters = adventure.Plotted, append(room(m, 1).Monsters, room(m, 2).Monsters...)
		}, second},
		"a villain stays put": {[]string{"wight", "wight"}, func(m module) { room(m, 2).Stock = adventure.Plotted }, nobody},
	} {
		m := inARow(c.monsters...)
		if c.change != nil {
			c.change(m)
		}
		e := newEditor(m, words)
		e.Map = routes.Of(&m.Dungeons[0])
		if got := e.noise(room(m, 1)); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}
