package dress

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

const (
	mostMotifs     = 3
	roomsPerDetail = 3  // at the least
	roomsPerStray  = 15 // of the details that belong to no motif
)

// motif is a row of <origin>-motifs, plot-<kind>-motif or resident-motifs.
type motif struct {
	Name, Answer string
	Details      []struct {
		Text, Look string
		At         string     // what is looked at, if the look speaks of it as "it" or "they"
		Tags       table.Tags `yaml:",inline"`
	}
}

// adorner spreads details over a dungeon.
type adorner struct {
	*routes.Map
	r      table.Roller
	dealer *table.Dealer
	values table.Values
	free   []*adventure.Room // those that may yet be given one
	share  int               // the most that one motif may have
}

// Adorn gives a stocked dungeon its motifs and a few stray details. The residents' come last, so that the others fall
// in the same rooms under every rule set.
func Adorn(root table.Roller, dealer *table.Dealer, m *adventure.Module, plan *routes.Map, founder string) {
	r, keyed := root.At("dungeon/"+plan.ID+"/motifs"), routes.Keyed(plan.Levels...)
	strays := min(len(keyed)/roomsPerStray, 6)
	allowed := len(keyed)/roomsPerDetail - strays
	a := adorner{Map: plan, r: r, dealer: dealer, values: table.Values{"founder": founder}, share: min(allowed, max(allowed/mostMotifs, 2))}
	a.free = routes.Where(dice.Shuffled(r.Stream, keyed), func(room *adventure.Room) bool { return hasSpace(m, plan, room) })
	aside := min(strays, len(a.free))
	a.stray(a.free[:aside])
	a.free = a.free[aside:]

	spend := func(name string, known *table.Facts, monster string, suits func(*adventure.Room) bool) {
		if a.share = min(a.share, allowed); a.share > 0 && len(plan.Motifs) < mostMotifs && r.Has(name) {
			allowed -= a.spread(name, known, monster, suits)
		}
	}
	anywhere := func(*adventure.Room) bool { return true }
	spend(plan.Origin+"-motifs", nil, "", anywhere)
	if plan.Plot != nil {
		spend("plot-"+plan.Plot.Kind+"-motif", nil, "", anywhere)
	}
	for _, monster := range commonest(keyed) {
		known := table.Knowing(creature.Nature(r, monster))
		known.Theme = plan.Theme
		spend("resident-motifs", known, monster, func(room *adventure.Room) bool { return a.isHaunt(room, monster) })
	}
}

// hasSpace leaves alone the referee's rooms, and those that have enough to tell already: the finale, and any with a
// mechanism, a chasm or water.
func hasSpace(m *adventure.Module, plan *routes.Map, room *adventure.Room) bool {
	isFinale := plan.Plot != nil && plan.Plot.Villain.At == room.ID
	works := slices.ContainsFunc(m.Mechanisms, func(mechanism adventure.Mechanism) bool { return slices.Contains(mechanism.Rooms, room.ID) })
	level := plan.Level(room.ID)
	isCrossed := site{Room: room}.crossedBy(slices.Concat(level.Stream, level.Chasm))
	return !isFinale && !works && !slices.Contains(room.Facts, facts.Named) && len(room.Water) == 0 && !isCrossed
}

// commonest lists the kinds of monster that hold two rooms or more, those with the most first.
func commonest(rooms []*adventure.Room) (kinds []string) {
	held := map[string]int{}
	for _, room := range rooms {
		if len(room.Monsters) == 0 {
			continue
		}
		id := room.Monsters[0].ID
		held[id]++
		if held[id] == 2 {
			kinds = append(kinds, id)
		}
	}
	slices.SortStableFunc(kinds, func(a, b string) int { return held[b] - held[a] })
	return kinds
}

// isHaunt reports whether a room is one that a monster passes through: on its level, in the open, and nobody's home.
func (a *adorner) isHaunt(room *adventure.Room, monster string) bool {
	return len(room.Monsters) == 0 && !a.IsHidden(room.ID) && slices.ContainsFunc(a.Level(room.ID).Rooms, func(other adventure.Room) bool {
		return len(other.Monsters) > 0 && other.Monsters[0].ID == monster
	})
}

// spread deals a motif, and returns how many rooms have been given one of its details.
func (a *adorner) spread(name string, known *table.Facts, monster string, suits func(*adventure.Room) bool) int {
	r := a.r.At(name + "/" + monster)
	card, found := table.Deal(a.dealer, known, name, func(card table.Card[motif]) bool {
		return !slices.ContainsFunc(a.Motifs, func(m adventure.Motif) bool { return m.Name == card.Row.Name })
	})
	if !found {
		return 0
	}
	made := adventure.Motif{Name: r.Fill(card.Row.Name, a.values), Answer: r.Fill(card.Row.Answer, a.values), Monster: monster}
	for _, detail := range dice.Shuffled(r.Stream, card.Row.Details) {
		i := slices.IndexFunc(a.free, func(room *adventure.Room) bool {
			return suits(room) && r.In(facts.OfRoom(a.Map, room)).Fits(detail.Tags)
		})
		if i < 0 || len(made.Details) == a.share {
			continue
		}
		look := adventure.Look{At: cmp.Or(r.Fill(detail.At, a.values), made.Name), Text: r.Fill(detail.Look, a.values)}
		made.Details = append(made.Details, adventure.Detail{Room: a.free[i].ID, Text: r.Fill(detail.Text, a.values), Look: look})
		a.free = slices.Delete(a.free, i, i+1)
	}
	if made.Details != nil {
		a.Motifs = append(a.Motifs, made)
	}
	return len(made.Details)
}

// stray deals rooms the built-in rows of room-detail, each of which has its answer.
func (a *adorner) stray(rooms []*adventure.Room) {
	if !slices.ContainsFunc(a.r.Table("room-detail").Rows, func(row *table.Row) bool { return !row.Own }) {
		return
	}
	for _, room := range rooms {
		r := a.r.At(room.ID).In(facts.OfRoom(a.Map, room))
		card, found := table.Deal(a.dealer, r.Facts, "room-detail", func(card table.Card[string]) bool { return !card.Own })
		if found {
			a.Details = append(a.Details, adventure.Detail{Room: room.ID, Text: r.Fill(card.Row, nil), Look: closer(r, card)})
		}
	}
}
