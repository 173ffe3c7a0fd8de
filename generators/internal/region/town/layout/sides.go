package layout

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
)

// checkSides expects the plan's edge to agree with the hex map.
func (t *town) checkSides() {
	middle := t.frame.Min.Towards(t.frame.Max, 1, 2)
	isOn := func(side int, at point) bool {
		return at.Minus(middle).Sized(1000).Dot(plane.Polar(60*side, 1000)) > 895_000
	}
	for side, s := range t.plan.Sides {
		if t.around[side].Water {
			t.expect(!t.isLand(t.exit(60*side).Towards(middle, 1, 20)))
			continue
		}
		leaves := func(kind adventure.WayKind) (count int) {
			for _, course := range t.linesOf(kind) {
				for _, within := range course.Where(20*ft, t.frame.Has) {
					for _, end := range []point{within[0], within[len(within)-1]} {
						count += unless(t.frame.Grown(-21*ft).Has(end) || !isOn(side, end), 1)
					}
				}
			}
			return count
		}
		t.expect(t.has(Afloat) || leaves(adventure.RoadWay) == unless(!s.Road || s.Late, 1) && leaves(adventure.RiverWay) == unless(s.River == "", 1))
	}
}
