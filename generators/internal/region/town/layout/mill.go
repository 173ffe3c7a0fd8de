package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/grid"
)

// buildMill puts a water mill where a road is nearest to the river, and a windmill well out along one.
func (t *town) buildMill() {
	if key := t.wanted(adventure.WindmillBuilding); key >= 0 {
		for _, f := range t.ranked(func(p point) int { return grid.Abs(p.Length() - t.radius - 60*ft) }) {
			if plot := f.plot(0, 60*ft, 60*ft); t.isFree(plot) {
				t.keyed[key] = []polygon{plane.Disc(plot.Middle(), 11*ft, 10)}
				t.ground.Plot(plot)
				break
			}
		}
	}
	key := t.wanted(adventure.MillBuilding)
	if key < 0 {
		return
	}
	var banks []frontage
	for _, w := range t.ways {
		for i := 0; w.kind == adventure.RiverWay && i < len(w.lines); i++ {
			w.lines[i].Pace(10*ft, func(at, heading point) {
				for _, along := range []point{heading, heading.Scaled(-1, 1)} {
					banks = append(banks, frontage{at: at.Plus(along.Right().Sized(w.width / 2)), along: along})
				}
			})
		}
	}
	slices.SortStableFunc(banks, func(a, b frontage) int { return a.at.Length() - b.at.Length() })
	for _, reach := range []int{40 * ft, 80 * ft, 200 * ft} {
		for _, f := range banks {
			roof, plot := f.plot(3*ft, 34*ft, 26*ft), f.plot(bank+3*ft, 46*ft, 24*ft)
			if t.paving.Near(plot.Middle(), reach) && t.isFree(plot) && t.rivers.Fits(roof) && t.paving.Fits(roof) && t.isLand(f.at) && !t.nearsWall(roof) {
				t.keyed[key] = []polygon{roof}
				t.ground.Plot(f.plot(0, 46*ft, 36*ft))
				return
			}
		}
	}
}

func (t *town) nearsWall(roof polygon) bool {
	wall := polygon(t.at(t.wall))
	for i := range wall {
		if a, b := wall.Side(i); t.isFenced() && roof.Nears(a, b, 40*ft) {
			return true
		}
	}
	return false
}
