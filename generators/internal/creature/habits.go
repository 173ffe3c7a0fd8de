package creature

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// habit is a row of "habits", whose tags are those of every monster that it takes in.
type habit struct{ Natures, Monsters, Except []string }

func (h habit) covers(id, nature string) bool {
	return slices.Contains(h.Monsters, id) || slices.Contains(h.Natures, nature) && !slices.Contains(h.Except, id)
}

// Habits returns where a monster will live, and what it makes true there.
func Habits(r table.Roller, id string) (tags table.Tags) {
	r = r.At("habits")
	nature := Nature(r, id)
	for _, row := range r.Table("habits").Rows {
		if table.Read[habit](r, row).covers(id, nature) {
			tags.Needs = append(tags.Needs, row.Tags().Needs...)
			tags.RulesOut = append(tags.RulesOut, row.Tags().RulesOut...)
			tags.Adds = append(tags.Adds, row.Tags().Adds...)
		}
	}
	if ShunsWater(r, id) {
		tags.RulesOut = append(tags.RulesOut, "flooded")
	}
	return tags
}

// WouldLive reports whether a monster of these habits suits a place.
func WouldLive(habits table.Tags, place *table.Facts) bool {
	return place.Allow(table.Tags{Needs: habits.Needs, RulesOut: habits.RulesOut})
}

// among returns a roller whose rows must fit an encounter's main body as well as its place.
func among(r table.Roller, e *adventure.Encounter) table.Roller {
	main := e.Monsters[0]
	f := r.Facts.With(Habits(r, main.ID).Adds...)
	f.Note(Nature(r, main.ID), true)
	f.Note("lair", e.Lair)
	f.Note("pair", main.Count == 2)
	f.Note("accompanied", len(e.Monsters) > 1 || len(e.Others) > 0 || main.Nearby > 0)
	return r.In(f)
}

// LeaveMarks deals what a room's occupants have done to it: two things in a lair, and now and then one elsewhere.
func LeaveMarks(r table.Roller, dealer *table.Dealer, e *adventure.Encounter) {
	e.Marks = nil
	if len(e.Monsters) == 0 {
		return
	}
	r = among(r.At("marks"), e)
	var names []string
	switch {
	case e.Lair:
		names = []string{"marks-lair", "marks"}
	case table.Lookup[dice.Odds](r, "marks-rules", "outside-lair").ComesUp(r.Stream, r.Where.Depth):
		names = []string{"marks"}
	}
	for _, name := range names {
		if card, found := table.Deal[string](dealer, r.Facts, name, nil); found {
			e.Marks = append(e.Marks, r.Fill(card.Row, nil))
		}
	}
}

// DragonOf returns the colour of dragon that a dungeon's theme keeps to, if it has any at these depths.
func DragonOf(root table.Roller, d *adventure.Dungeon) string {
	for _, level := range slices.Backward(d.Levels) {
		for _, draw := range ThemeOf(root, d, level.Depth).draws {
			if IsDragon(root, draw.Monster[0]) {
				return draw.Monster[0]
			}
		}
	}
	return ""
}

// IsDragon reports whether a monster is a true dragon.
func IsDragon(r table.Roller, id string) bool { return Nature(r.At("dragon"), id) == "dragon" }
