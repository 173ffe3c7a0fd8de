package layout

import (
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

// bite is rock that is left at the edge of a level: from a corner, or with a y of 0 from the middle of a side. Its
// width and height are percentages of the level's.
type bite struct{ x, y, width, height int }

// chooseOutline keeps rooms out of some of the page, to make the level a cross, a T, an L, an S or an hourglass.
func (f *floor) chooseOutline() {
	x, y := dice.Pick(f.roll, []int{-1, 1}), dice.Pick(f.roll, []int{-1, 1})
	bites := dice.Pick(f.roll, [][]bite{
		nil,
		{{1, 1, 27, 21}, {1, -1, 27, 21}, {-1, 1, 27, 21}, {-1, -1, 27, 21}},
		{{1, y, 27, 36}, {-1, y, 27, 36}},
		{{x, y, 42, 38}},
		{{x, y, 36, 27}, {-x, -y, 36, 27}},
		{{1, 0, 22, 24}, {-1, 0, 22, 24}},
	})
	for _, b := range bites {
		width, height := f.bounds.Width()*b.width/100, f.bounds.Height()*b.height/100
		inner := cell{X: b.x * (f.bounds.Max.X - width + 1), Y: b.y * (f.bounds.Max.Y - height + 1)}
		outer := cell{X: b.x * f.extent.Max.X, Y: b.y * f.extent.Max.Y}
		if b.y == 0 {
			inner.Y, outer.Y = -height/2, height/2
		}
		f.undug = append(f.undug, grid.Around(inner, outer))
	}
}

// fitsPage reports whether what is dug is upright, but not thin. A few rooms may lie as they like.
func (f *floor) fitsPage() bool {
	box := f.dug()
	return f.rooms < roomsPerLoop || 10*box.Height() >= 11*box.Width() && 10*box.Height() <= 16*box.Width()
}

// inBounds reports whether a room may be dug in a box.
func (f *floor) inBounds(box grid.Box) bool {
	return f.bounds.Has(box.Min) && f.bounds.Has(box.Max) && !slices.ContainsFunc(f.undug, func(rock grid.Box) bool {
		return box.Min.X <= rock.Max.X && rock.Min.X <= box.Max.X && box.Min.Y <= rock.Max.Y && rock.Min.Y <= box.Max.Y
	})
}
