package section

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
)

// leastColumns is how many chambers wide a section is, unless its ways need more.
const leastColumns = 12

// descent is a way between levels, set out in a section's columns.
type descent struct {
	*adventure.Link
	level      int // of its foot
	head, foot int // columns
	wanted     float64
	great      bool // a stretch of a shaft that goes through every level
}

// lean is 1 if it goes down to the right, -1 to the left, and 0 if it is upright.
func (w descent) lean() int { return cmp.Compare(w.foot, w.head) }

func (w descent) symbol() string {
	if routes.IsSpiral(w.Link) {
		return "spiral"
	}
	return string(w.Kind)
}

// run is how many columns it crosses.
func (w descent) run() int {
	return slices.Index([]string{"chute", "stairs", "slope"}, w.symbol()) + 1
}

// slot is a place in the cutaway: a column of a level, at an even storey, or of the rock above it, at an odd one.
type slot struct{ storey, column int }

// slots returns the places that a way needs to itself.
func (w descent) slots() []slot {
	slots := []slot{{2*w.level - 2, w.head}, {2 * w.level, w.foot}}
	if w.run() > 1 { // it comes through the roof beside its foot
		slots = append(slots, slot{2 * w.level, w.foot - w.lean()})
	}
	for column := min(w.head, w.foot); column <= max(w.head, w.foot); column++ {
		slots = append(slots, slot{2*w.level - 1, column})
	}
	return slots
}

// arrangeDescents gives every way columns of its own, as near as may be to where it lies from west to east, and
// returns how many columns that took.
func arrangeDescents(d *adventure.Dungeon) (ways []descent, columns int) {
	m := routes.Of(d)
	west, east := 0, 0
	for i, link := range d.Links {
		if !link.Kind.Descends() {
			continue
		}
		if x := link.Cells[0].X; ways == nil {
			west, east = x, x
		} else {
			west, east = min(west, x), max(east, x)
		}
		ways = append(ways, descent{Link: &d.Links[i], level: m.LevelIndex(link.To), great: isGreatShaft(m, &d.Links[i])})
	}
	for i, w := range ways {
		ways[i].wanted = (float64(w.Cells[0].X-west) + 3) / float64(east-west+6)
	}
	slices.SortStableFunc(ways, func(a, b descent) int { return cmp.Or(a.level-b.level, cmp.Compare(a.wanted, b.wanted)) })
	for columns = leastColumns; ; columns += 1 + columns/8 {
		for _, spacing := range []int{2, 1, 0} {
			if fitDescents(ways, columns, spacing, false) || fitDescents(ways, columns, spacing, true) {
				return ways, columns
			}
		}
	}
}

// fitDescents places the ways in turn, with so many columns of rock beside each. Packed, they all crowd to the west.
func fitDescents(ways []descent, columns, spacing int, packed bool) bool {
	taken := map[slot]bool{}
	take := func(w descent) {
		for _, s := range w.slots() {
			for apart := range 1 + spacing*(s.storey&1) {
				taken[slot{s.storey, s.column - apart}], taken[slot{s.storey, s.column + apart}] = true, true
			}
		}
	}
	plumb := -1 // the column of a great shaft, which is the same all the way down
	for i, w := range ways {
		if w.great {
			if plumb < 0 && !packed {
				plumb = int(w.wanted * float64(columns-1))
			}
			plumb = max(plumb, 0)
			ways[i].head, ways[i].foot = plumb, plumb
			take(ways[i])
		}
	}
	for i, w := range ways {
		if w.great {
			continue
		}
		wanted, least := int(w.wanted*float64(2*columns-1)), -1
		if packed {
			wanted = 0
		}
		outward := cmp.Or(cmp.Compare(w.Cells[len(w.Cells)-1].X, w.Cells[0].X), 1-2*(w.level%2))
		for w.head = range columns {
			for turned, lean := range []int{outward, -outward} {
				w.foot = w.head + lean*w.run()
				cost := grid.Abs(w.head+w.foot-wanted) + 2*turned
				if w.foot >= 0 && w.foot < columns && (least < 0 || cost < least) && !slices.ContainsFunc(w.slots(), func(s slot) bool { return taken[s] }) {
					ways[i], least = w, cost
				}
			}
		}
		if least < 0 {
			return false
		}
		take(ways[i])
	}
	return true
}
