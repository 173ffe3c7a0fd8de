package layout_test

import (
	"fmt"
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/town/layout"
)

// This geometry shares nothing with that under test.

type spot = adventure.Spot

func eachStep(lines adventure.Outlines, visit func(a, b spot)) {
	for _, line := range lines {
		for i := min(1, len(line)-1); i < len(line); i++ {
			visit(line[max(i-1, 0)], line[i])
		}
	}
}

func ring(outline []spot) adventure.Outlines {
	return adventure.Outlines{slices.Concat(outline, outline[:1])}
}

func distance(p, a, b spot) float64 {
	dx, dy, px, py := float64(b.X-a.X), float64(b.Y-a.Y), float64(p.X-a.X), float64(p.Y-a.Y)
	along := min(max((px*dx+py*dy)/max(dx*dx+dy*dy, 1), 0), 1)
	px, py = px-along*dx, py-along*dy
	return math.Sqrt(px*px + py*py)
}

func turn(a, b, c spot) int { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

func cross(a, b, c, d spot) bool {
	return turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0
}

func cuts(outlines adventure.Outlines, y int) (xs []int) {
	for _, outline := range outlines {
		for i, a := range outline {
			if b := outline[(i+1)%len(outline)]; (a.Y > y) != (b.Y > y) {
				xs = append(xs, a.X+(y-a.Y)*(b.X-a.X)/(b.Y-a.Y))
			}
		}
	}
	slices.Sort(xs)
	return xs
}

func encloses(outlines adventure.Outlines, p spot) bool {
	n, _ := slices.BinarySearch(cuts(outlines, p.Y), p.X)
	return n%2 == 1
}

func isLand(plan *adventure.TownPlan, p spot) bool { return plan.Land == nil || encloses(plan.Land, p) }

// roof is part of a building, with the box round it.
type roof struct {
	building  int
	outline   []spot
	low, high spot
}

func roofOf(building int, outline []spot) roof {
	r := roof{building, outline, outline[0], outline[0]}
	for _, p := range outline {
		r.low, r.high = spot{X: min(r.low.X, p.X), Y: min(r.low.Y, p.Y)}, spot{X: max(r.high.X, p.X), Y: max(r.high.Y, p.Y)}
	}
	return r
}

func (r roof) middle() (middle spot) {
	for _, p := range r.outline {
		middle.X, middle.Y = middle.X+p.X, middle.Y+p.Y
	}
	return spot{X: middle.X / len(r.outline), Y: middle.Y / len(r.outline)}
}

// meets reports whether the roof is within some reach of a segment, or is cut by it.
func (r roof) meets(a, b spot, reach int) (meets bool) {
	if max(a.X, b.X)+reach < r.low.X || min(a.X, b.X)-reach > r.high.X || max(a.Y, b.Y)+reach < r.low.Y || min(a.Y, b.Y)-reach > r.high.Y {
		return false
	}
	for i, c := range r.outline {
		d := r.outline[(i+1)%len(r.outline)]
		meets = meets || cross(a, b, c, d) || min(distance(c, a, b), distance(a, c, d), distance(b, c, d)) < float64(reach)
	}
	return meets
}

func roofsOf(plan *adventure.TownPlan) (roofs []roof) {
	for i, b := range plan.Keyed {
		for _, outline := range b.Roofs {
			roofs = append(roofs, roofOf(i, outline))
		}
	}
	for i, outline := range plan.AreasOf(adventure.HouseArea, adventure.TurretArea) {
		roofs = append(roofs, roofOf(-1-i, outline))
	}
	return roofs
}

// overlaps finds any building that is on another, a way of any kind, or the water.
func overlaps(plan *adventure.TownPlan) (faults []string) {
	roofs := roofsOf(plan)
	slices.SortStableFunc(roofs, func(a, b roof) int { return a.low.X - b.low.X })
	for i, r := range roofs {
		on := ""
		against := func(what string, lines adventure.Outlines, reach int) {
			eachStep(lines, func(a, b spot) {
				if r.meets(a, b, reach) {
					on = what
				}
			})
		}
		for _, other := range roofs[i+1:] {
			if other.low.X > r.high.X {
				break
			}
			if other.building == r.building || other.low.Y > r.high.Y || other.high.Y < r.low.Y {
				continue
			}
			against(fmt.Sprint("building ", other.building), ring(other.outline), 0)
			if encloses(ring(other.outline), r.middle()) || encloses(ring(r.outline), other.middle()) {
				on = "the whole of another"
			}
		}
		for _, way := range plan.Ways {
			against("a "+string(way.Kind), way.Lines, way.Width/2-1) // less what is lost in rounding
		}
		if slices.ContainsFunc(r.outline, func(p spot) bool { return !isLand(plan, p) || min(p.X, p.Y, plan.Width-p.X, plan.Height-p.Y) < 0 }) {
			on = "the water, or the edge"
		}
		if on != "" {
			faults = append(faults, fmt.Sprintf("building %d at %v is on %s", r.building, r.outline[0], on))
		}
	}
	return faults
}

// pace is the side of a square of a floor.
const pace = 2 * foot

// floor is where one may stand.
type floor struct {
	columns, rows int
	blocked       []bool
}

func (f floor) set(x, y int, blocked bool) {
	if x >= 0 && y >= 0 && x < f.columns && y < f.rows {
		f.blocked[y*f.columns+x] = blocked
	}
}

func (f floor) fill(outlines adventure.Outlines, blocked bool) {
	box := roofOf(0, slices.Concat(outlines...))
	for y := box.low.Y / pace; y <= box.high.Y/pace; y++ {
		for pair := range slices.Chunk(cuts(outlines, y*pace+pace/2), 2) {
			for x := pair[0] / pace; x <= pair[1]/pace; x++ {
				f.set(x, y, blocked)
			}
		}
	}
}

func (f floor) follow(plan *adventure.TownPlan, blocked bool, kinds ...adventure.WayKind) {
	for _, way := range plan.WaysOf(kinds...) {
		reach := way.Width/2 + pace/2
		eachStep(way.Lines, func(a, b spot) {
			for y := (min(a.Y, b.Y) - reach) / pace; y <= (max(a.Y, b.Y)+reach)/pace; y++ {
				for x := (min(a.X, b.X) - reach) / pace; x <= (max(a.X, b.X)+reach)/pace; x++ {
					if distance(spot{X: x*pace + pace/2, Y: y*pace + pace/2}, a, b) <= float64(reach) {
						f.set(x, y, blocked)
					}
				}
			}
		})
	}
}

func floorOf(plan *adventure.TownPlan) floor {
	f := floor{columns: plan.Width/pace + 1, rows: plan.Height/pace + 1}
	f.blocked = slices.Repeat([]bool{plan.Land != nil}, f.columns*f.rows)
	if plan.Land != nil {
		f.fill(plan.Land, false)
	}
	f.follow(plan, true, adventure.RiverWay, adventure.DitchWay)
	f.follow(plan, false, adventure.BridgeWay, adventure.FordWay, adventure.PierWay)
	f.follow(plan, true, adventure.WallWay, adventure.OldWallWay, adventure.PalisadeWay, adventure.TowerWay)
	for _, r := range roofsOf(plan) {
		f.fill(adventure.Outlines{r.outline}, true)
	}
	return f
}

// flood returns a test of whether one can walk from beside a building to within some feet of a point.
func (f floor) flood(from roof) func(to spot, feet int) bool {
	reached := make([]bool, len(f.blocked))
	queue := []int{from.middle().Y/pace*f.columns + from.high.X/pace + 1}
	for ; len(queue) > 0; queue = queue[1:] {
		at, x := queue[0], queue[0]%f.columns
		for i, next := range [...]int{at - 1, at + 1, at - f.columns, at + f.columns} {
			wraps := i == 0 && x == 0 || i == 1 && x == f.columns-1
			if next >= 0 && next < len(reached) && !wraps && !reached[next] && !f.blocked[next] {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	return func(to spot, feet int) bool {
		for y := max(to.Y-feet*foot, 0) / pace; y <= min((to.Y+feet*foot)/pace, f.rows-1); y++ {
			for x := max(to.X-feet*foot, 0) / pace; x <= min((to.X+feet*foot)/pace, f.columns-1); x++ {
				if reached[y*f.columns+x] {
					return true
				}
			}
		}
		return false
	}
}

// unreachable walks from the market to each gate, road and keyed building, and then sees that the gates can shut the town.
func unreachable(o order, plan *adventure.TownPlan) (faults []string) {
	for i, b := range plan.Keyed {
		if b.Roofs == nil {
			return []string{fmt.Sprintf("building %d, a %s, is missing", i, b.Kind)}
		}
	}
	f, market := floorOf(plan), roofOf(0, plan.Keyed[0].Roofs[0])
	reaches, entrances := f.flood(market), 0
	for i, b := range plan.Keyed {
		hasDoor := false
		for _, outline := range b.Roofs {
			eachStep(ring(outline), func(a, b spot) { hasDoor = hasDoor || reaches(spot{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}, 4) })
		}
		if !hasDoor {
			faults = append(faults, fmt.Sprintf("building %d, a %s, cannot be reached", i, b.Kind))
		}
	}
	for _, way := range plan.WaysOf(adventure.GateWay, adventure.PierWay) {
		for _, span := range way.Lines {
			if entrances++; way.Kind == adventure.GateWay && !reaches(spot{X: (span[0].X + span[1].X) / 2, Y: (span[0].Y + span[1].Y) / 2}, 2) {
				faults = append(faults, fmt.Sprintf("the gate at %v cannot be reached", span[0]))
			}
		}
	}
	isWalled := o.has(layout.Walled) || o.has(layout.Palisade)
	if entrances == 0 && (isWalled || o.has(layout.Afloat)) {
		faults = append(faults, "there is no gate or pier")
	}
	leaves := func(reaches func(spot, int) bool, side int) bool {
		return plan.Sides[side].Road && !o.around[side].Water && reaches(plan.Sides[side].Exit[0][0], 8)
	}
	for i, side := range plan.Sides {
		if side.Exit != nil && !o.around[i].Water && !leaves(reaches, i) {
			faults = append(faults, fmt.Sprintf("the road on side %d cannot be reached", i))
		}
	}
	if isWalled {
		f.follow(plan, true, adventure.GateWay)
		reaches = f.flood(market)
	}
	for i, side := range plan.Sides {
		if isWalled && side.Exit != nil && leaves(reaches, i) {
			return append(faults, "the wall has a gap that is no gate")
		}
	}
	return faults
}
