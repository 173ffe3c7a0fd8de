package world

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// OpenGate may give a deep level a gate, unless its dungeon has one. It alters no room, so no reroll takes the gate away.
func OpenGate(root table.Roller, m *adventure.Module, d *adventure.Dungeon, level int) {
	r := root.At("dungeon/" + d.ID + "/gate/" + strconv.Itoa(level+1))
	depth := d.Levels[level].Depth
	if d.Levels[level].Imported || adventure.OrderOf(m.Recipe, d).IsPlain() || depth < table.Lookup[int](r, "world-rules", "gate-depth") {
		return
	}
	if !table.Lookup[dice.Odds](r, "world-rules", "gate").ComesUp(r.Stream, depth) || hasGate(m, d) {
		return
	}
	here := r.Order.World
	// A referee's own world would need their tables, which the command could not find.
	ids := slices.DeleteFunc(r.Table("worlds").Keys(), func(id string) bool { return id == here || r.Entry("worlds", id).Own })
	room := gateRoom(r, d.Levels[level])
	if len(ids) == 0 || room == nil {
		return
	}
	r = r.For(room.ID, depth)
	there := r
	there.Order.World = dice.Pick(r.Stream, ids)
	seed := there.Order.World + "-" + strconv.Itoa(r.Between(1000, 9999))
	frame := table.Roll[adventure.Look](r, "world-gates")
	m.Gates = append(m.Gates, adventure.Gate{
		At: room.ID, Name: frame.At, Text: r.Fill(frame.Text, nil), Beyond: there.Line("world", "beyond", nil),
		World: there.Order.World, Command: command(m, there.Order.World, seed),
	})
}

func hasGate(m *adventure.Module, d *adventure.Dungeon) bool {
	rooms := routes.Keyed(d.Levels...)
	return slices.ContainsFunc(m.Gates, func(g adventure.Gate) bool {
		return slices.ContainsFunc(rooms, func(room *adventure.Room) bool { return room.ID == g.At })
	})
}

// gateRoom is the largest that is dry, and has nobody and nothing in it if there is any such.
func gateRoom(r table.Roller, level adventure.Level) *adventure.Room {
	rooms := slices.DeleteFunc(dice.Shuffled(r.Stream, routes.Keyed(level)), func(room *adventure.Room) bool {
		return room.Stock == adventure.Placed || room.Stock == adventure.Plotted || len(room.Water) == len(room.Cells)
	})
	merit := func(room *adventure.Room) int {
		if room.Stock == adventure.Empty {
			return 1000 + len(room.Cells)
		}
		return len(room.Cells)
	}
	if len(rooms) == 0 {
		return nil
	}
	return slices.MaxFunc(rooms, func(a, b *adventure.Room) int { return merit(a) - merit(b) })
}

// command makes a world under the module's rules, in its language and units.
func command(m *adventure.Module, world, seed string) string {
	words := []string{"gen hexmap --realm", adventure.OtherRealm, "--world", world, "--seed", seed}
	for _, option := range [][3]string{
		{"--rules", m.Rules, adventure.DefaultRecipe().Rules}, {"--lang", m.Lang, catalogue.Lang(m.Rules, "")},
		{"--units", m.Units, catalogue.Units(m.Rules, m.Lang, "")},
	} {
		if option[1] != option[2] {
			words = append(words, option[0], option[1])
		}
	}
	return strings.Join(words, " ")
}
