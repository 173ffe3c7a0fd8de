package plot

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// legacy is a row of "deep-stakes": something that the founder left below all the rest.
type legacy struct {
	Stake, Rumour, Hook string
	Look                adventure.Look
}

// legacyTopic is that of the talk that leads to one.
const legacyTopic = "legacy"

// ClaimLegacy marks the room for the stake of a level that has been dug later. plan is that level's alone.
func ClaimLegacy(plan *routes.Map) {
	rooms := dice.Preferring(layout.Finales(plan), func(room *adventure.Room) bool { return !plan.IsHidden(room.ID) })
	rooms = dice.Preferring(rooms, func(room *adventure.Room) bool { return len(room.Water) < len(room.Cells) })
	rooms[0].Stock, plan.Levels[0].Stake = adventure.Plotted, &adventure.Stake{At: rooms[0].ID, Apart: true}
}

// TellLegacy fills that room once the level is stocked. It owes nothing to the dungeon's plot, so it holds whatever
// becomes of that. Its guards are a match for the party.
func (t Teller) TellLegacy(plan *routes.Map, founder string) {
	level := &plan.Levels[0]
	room, known := plan.Room(level.Stake.At), table.Knowing(plan.Origin)
	known.Theme = plan.Theme
	s := telling{Teller: t, Map: plan, plot: &adventure.Plot{}, r: t.root.At("legacy").For(room.ID, level.Depth).In(known)}
	r, might := s.r.At("guards"), s.partyMight(level.Depth)
	master, _ := s.rollVillain(r)
	s.plot.Villain.Monster = master.id()
	room.Monsters = []adventure.Group{retinue(r.Fork(), s.guardsFor(r.Fork(), master.Guards, might*2/3), might)}
	s.payLegacy(room)

	r = s.r.At("words")
	row, values := table.Next[legacy](t.dealer, r, "deep-stakes"), s.spoken(r, room.ID)
	values["founder"] = founder
	room.Activity = t.dealer.Text(r, "deep-guards", nil)
	room.Looks = append(room.Looks, adventure.Look{At: row.Look.At, Text: r.Fill(row.Look.Text, values)})
	level.Stake.Text = r.Fill(row.Stake, values)
	t.module.Hooks = append(t.module.Hooks, adventure.Hook{Text: r.Fill(row.Hook, values), About: room.ID, Topic: legacyTopic})
	t.module.Rumours = append(t.module.Rumours, adventure.Rumour{Text: r.Fill(row.Rumour, values), About: room.ID, True: true, Topic: legacyTopic})
}

// payLegacy is pay for the one level: with the rest of it, the treasure is worth a level to the party.
func (s telling) payLegacy(room *adventure.Room) {
	r, recipe := s.r.At("pay").In(facts.OfRoom(s.Map, room)), s.recipe()
	cost := s.nextLevel(r) * recipe.Treasure / 100
	lacking, unguarded := cost, 0
	for _, other := range routes.Keyed(s.Levels...) {
		lacking -= worth(other)
		if len(other.Monsters) == 0 && other.Hoard != nil {
			unguarded = max(unguarded, int(other.Hoard.Value/adventure.GP))
		}
	}
	gp := max(lacking, cost/table.Lookup[int](r, "plot-rules", "finales-a-level"), unguarded*11/10)
	room.Hoard = hoard.Chief(r, r.Where.Depth, gp, true)
	hoard.Stow(r, s.dealer, room.Hoard, "deep-treasure")
}

// forgetLegacies drops each such stake that a change has emptied, and the talk that led to it.
func (t Teller) forgetLegacies(v weave.Revision) {
	m := t.module
	for i := range m.Dungeons {
		plan := routes.Of(&m.Dungeons[i])
		for n, level := range plan.Levels {
			stake := level.Stake
			if stake == nil || !stake.Apart || !v.Changed(stake.At) || !v.Looted && plan.Room(stake.At).Hoard != nil {
				continue
			}
			plan.Levels[n].Stake = nil
			m.Hooks = slices.DeleteFunc(m.Hooks, func(h adventure.Hook) bool { return h.Topic == legacyTopic && h.About == stake.At })
			m.Rumours = slices.DeleteFunc(m.Rumours, func(told adventure.Rumour) bool { return told.Topic == legacyTopic && told.About == stake.At })
		}
	}
}

// recipe is the module's, for the party that this dungeon was made for.
func (s telling) recipe() adventure.Recipe { return s.module.Recipe.For(s.ID) }

// isOutpost reports whether a room is held for the villain.
func (s telling) isOutpost(id string) bool {
	stake := s.Level(id).Stake
	return s.Room(id).Stock == adventure.Plotted && (stake == nil || !stake.Apart)
}
