package hexmap

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// forbidden is the weight of what nothing may cover.
const forbidden = 1e9

// plotSquare is the side of the squares that a plot files its claims under.
const plotSquare = 1.5

// plot records what stands where on a map, so that asking about a spot costs the same on a map of any size.
type plot struct {
	within       ink.Rect
	across, down int
	squares      [][]claim
}

// claim is an area, and how bad it is to cover it.
type claim struct {
	area   ink.Rect
	weight float64
	// The first of the squares that it is filed under.
	west, north int32
}

func newPlot(within ink.Rect) *plot {
	across, down := int(within.Size().X/plotSquare)+1, int(within.Size().Y/plotSquare)+1
	return &plot{within: within, across: across, down: down, squares: make([][]claim, across*down)}
}

func (p *plot) square(at ink.Point) (x, y int) {
	at = at.Minus(p.within.Min).Times(1 / plotSquare)
	return min(max(int(at.X), 0), p.across-1), min(max(int(at.Y), 0), p.down-1)
}

func (p *plot) take(area ink.Rect, weight float64) {
	west, north := p.square(area.Min)
	east, south := p.square(area.Max)
	for y := north; y <= south; y++ {
		for x := west; x <= east; x++ {
			p.squares[y*p.across+x] = append(p.squares[y*p.across+x], claim{area, weight, int32(west), int32(north)})
		}
	}
}

// takeLine claims a band along a line, with a weight for each unit of its length.
func (p *plot) takeLine(line []ink.Point, half, weight float64) {
	for i, to := range line[1:] {
		way := to.Minus(line[i])
		steps := math.Ceil(way.Length() / 0.35)
		for step := 0.5; step < steps; step++ {
			if spot := draw.SquareAt(line[i].Plus(way.Times(step/steps)), half); spot.Overlaps(p.within) {
				p.take(spot, weight*way.Length()/steps)
			}
		}
	}
}

// under calls visit once with the weight of each claim that an area overlaps, until it returns false.
func (p *plot) under(area ink.Rect, visit func(weight float64) bool) {
	west, north := p.square(area.Min)
	east, south := p.square(area.Max)
	for y := north; y <= south; y++ {
		for x := west; x <= east; x++ {
			for i := range p.squares[y*p.across+x] {
				c := &p.squares[y*p.across+x][i]
				if c.area.Overlaps(area) && max(int(c.west), west) == x && max(int(c.north), north) == y && !visit(c.weight) {
					return
				}
			}
		}
	}
}

// cost returns the weight of all that an area would cover.
func (p *plot) cost(area ink.Rect) float64 { return p.costUpTo(area, forbidden) }

// costUpTo is cost, but may stop counting at a limit.
func (p *plot) costUpTo(area ink.Rect, limit float64) (total float64) {
	if !p.within.Holds(area) {
		return forbidden
	}
	p.under(area, func(weight float64) bool {
		total += weight
		return total < limit
	})
	return total
}

// isStruck reports whether more than a scrap of some river, road or shore runs through an area.
func (p *plot) isStruck(area ink.Rect) bool {
	total := 0.0
	p.under(area.Grown(-0.08), func(weight float64) bool {
		total += math.Mod(weight, forbidden)
		return true
	})
	return total > 0.5
}

// isTaken reports whether an area overlaps any claim.
func (p *plot) isTaken(area ink.Rect) (found bool) {
	p.under(area, func(float64) bool {
		found = true
		return false
	})
	return found
}
