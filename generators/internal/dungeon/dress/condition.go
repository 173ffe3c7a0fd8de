package dress

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/internal/table"
)

// condition is what the fall, or time, has done to a room.
type condition struct {
	Name      string
	Text      string
	Furniture []layout.Furniture
	Looks     []adventure.Look
	Flooded   bool
	Built     bool
	Own       table.Tags `yaml:",inline"` // of a fall's trace, which is no row
}

func (c condition) Tags() table.Tags {
	tags := c.Own.NeedingIf(c.Built, "built").NeedingIf(c.Flooded, "floodable")
	if c.Flooded {
		tags.Adds = append(slices.Clip(tags.Adds), "wet")
	}
	return tags
}

// chooseCondition gives every eighth room a trace of the fall, and wear to as many others. A room whose purpose the
// dungeon has had before always gets one, to tell the two apart.
func (d *dresser) chooseCondition(s site, n int, repeated bool) (table.Card[condition], bool) {
	known := s.prose.Facts
	isCrossed := known.Has("stream") || known.Has("chasm")
	isOnFloor := len(s.Furniture) == 0 || known.Has("dry") || known.Has("dry-floor") // whatever its words tell of
	known.Note("floodable", !s.level.Imported && s.Works == nil && !isCrossed && !isOnFloor && !s.has(dryPieces()...))
	known.Note("stony", s.isStony())
	known.Note("water", s.has("pool", "fountain", "well"))
	stands := func(card table.Card[condition]) bool {
		c := card.Row
		if d.used[c.Text+s.Description] || d.used[c.Text] && isUnique(card.Tags) || !s.suits(c.Furniture) {
			return false
		}
		_, placed := s.Place(s.roll, c.Furniture)
		if placed {
			d.used[c.Text], d.used[c.Text+s.Description] = true, true
		}
		return placed
	}
	if n%150 == 0 { // only a great dungeon shows a trace twice
		d.unshown = slices.Clone(d.traces)
	}
	for i, trace := range d.unshown {
		card := table.Card[condition]{Row: trace, Tags: trace.Tags()}
		if n%8 == 0 && s.prose.Fits(card.Tags) && stands(card) {
			known.Take(card.Tags)
			d.unshown = slices.Delete(d.unshown, i, i+1)
			return card, true
		}
	}
	if repeated || n%8 == 4 {
		return table.Deal(d.dealer, known, byStyle(s.level, "room-condition", "cave-condition"), stands)
	}
	return table.Card[condition]{}, false
}

// isStony reports whether a room is furnished only with what would stand clear of deep water.
func (s site) isStony() bool {
	return len(s.Furniture) > 0 && !slices.ContainsFunc(s.Furniture, func(piece adventure.Furnishing) bool {
		return !slices.Contains([]string{"pillar", "column", "statue", "stalagmite", "crystal"}, piece.Kind)
	})
}

// wear puts a condition on a room. A name of several words has its epithet already, and takes no more unless the referee
// has written it one.
func (s site) wear(card table.Card[condition], values table.Values) {
	c := card.Row
	owner, rest := s.prose.Owner(s.Name)
	values["room"] = rest
	if card.Own || !strings.Contains(s.Name, " ") {
		s.Name = owner + s.prose.At("epithet").Fill(c.Name, values)
	}
	s.add(c.Text, c.Looks, values)
	if c.Flooded {
		s.Water = s.Cells
	}
	s.prose.Facts.Note("flooded", c.Flooded)
}

// numberNamesakes tells apart rooms of one name, as a surveyor would: Guard Post, Guard Post II.
func numberNamesakes(rooms []*adventure.Room) {
	seen := map[string]int{}
	for _, room := range rooms {
		seen[room.Name]++
		if n := seen[room.Name]; n > 1 {
			room.Name += " " + strings.Repeat("X", n/10) + []string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}[n%10]
		}
	}
}
