package draw

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// clusterSpacing is the distance, in squares, between clusters of hatching.
const clusterSpacing = 0.52

// RockAround returns a grey band and hatching for some outlines, to be painted before their floor.
func RockAround(walls [][]ink.Point) []ink.Shape {
	return []ink.Shape{
		ink.Path{Lines: Coarsened(walls, 0.12), Closed: true, Stroke: ink.Pale, Width: 0.86, Round: true, Freehand: true},
		ink.Path{Lines: hatch(walls), Stroke: ink.Black, Width: Fine * 0.9, Freehand: true},
	}
}

// clusterAt returns the middle of a cluster. Clusters stand on a lattice, each nudged off its place.
func clusterAt(node adventure.Cell) ink.Point {
	nudge := ink.Point{X: Noise(node, 1) - 0.5, Y: Noise(node, 2) - 0.5}.Times(0.5)
	return ink.Point{X: float64(node.X) + 0.5*float64(node.Y&1), Y: float64(node.Y) * 0.88}.Plus(nudge).Times(clusterSpacing)
}

// lattice has a place for each cluster that could stand near some walls.
type lattice struct {
	box   grid.Box
	index []int32 // of each place among the sites, plus one
	sites []site
}

// site is such a place, once it has been looked at.
type site struct {
	centre ink.Point
	reach  float64 // the square of the farthest that it may be from a wall
	drawn  bool
}

func nodeNear(at ink.Point) adventure.Cell {
	return CellAt(ink.Point{X: at.X/clusterSpacing + 0.5, Y: at.Y/clusterSpacing/0.88 + 0.5})
}

func latticeAround(walls [][]ink.Point) *lattice {
	var corners []adventure.Cell
	for _, wall := range walls {
		bounds := BoundsOf(wall)
		corners = append(corners, nodeNear(bounds.Min), nodeNear(bounds.Max))
	}
	box := grid.Around(corners...).Grown(4)
	return &lattice{box: box, index: make([]int32, box.Width()*box.Height())}
}

// at returns a site, which is good until the next call.
func (l *lattice) at(node adventure.Cell) *site {
	n := &l.index[(node.Y-l.box.Min.Y)*l.box.Width()+node.X-l.box.Min.X]
	if *n == 0 {
		depth := 0.55 + 0.17*Noise(node, 3)
		l.sites = append(l.sites, site{centre: clusterAt(node), reach: depth * depth})
		*n = int32(len(l.sites))
	}
	return &l.sites[*n-1]
}

// hatch returns the strokes of every cluster near a wall that runs clockwise round its floor. Those that stray onto
// the floor are painted over.
func hatch(walls [][]ink.Point) [][]ink.Point {
	if len(walls) == 0 {
		return nil
	}
	var nodes []adventure.Cell
	sites := latticeAround(walls)
	Pace(walls, 0.3, func(at, heading ink.Point) {
		near := nodeNear(at)
		for y := near.Y - 2; y <= near.Y+2; y++ {
			for x := near.X - 2; x <= near.X+2; x++ {
				node := adventure.Cell{X: x, Y: y}
				s := sites.at(node)
				if offset := s.centre.Minus(at); !s.drawn && offset.Dot(offset) < s.reach && Wedge(heading, offset) < 0.14 {
					nodes, s.drawn = append(nodes, node), true
				}
			}
		}
	})
	ends := make([]ink.Point, 0, 8*len(nodes))
	for _, node := range nodes {
		ends = cluster(ends, node, sites)
	}
	return slices.AppendSeq(make([][]ink.Point, 0, len(ends)/2), slices.Chunk(ends, 2))
}

// cluster appends the ends of parallel strokes, each cut where it comes nearer to another cluster's middle than to its
// own. Where there is no other they trail off, which makes the edge ragged.
func cluster(ends []ink.Point, node adventure.Cell, sites *lattice) []ink.Point {
	centre := sites.at(node).centre
	// Neighbours differ by about a third of a half turn, so that no two run together.
	angle := math.Pi * (float64((node.X+2*(node.Y&1)+300)%3) + 0.7*Noise(node, 4)) / 3
	along := ink.Polar(angle, 1)
	across := ink.Point{X: -along.Y, Y: along.X}
	neighbours := make([]ink.Point, 0, 8)
	for other := range grid.Around(node).Grown(1).Cells {
		if s := sites.at(other); other != node && s.drawn {
			neighbours = append(neighbours, s.centre.Minus(centre))
		}
	}
	for i, offset := range []float64{-0.195, -0.065, 0.065, 0.195} {
		from, to := -0.24-0.16*Noise(node, 20+i), 0.24+0.16*Noise(node, 30+i)
		for _, apart := range neighbours {
			space, slope := apart.Dot(apart)/2+0.008-offset*apart.Dot(across), apart.Dot(along)
			if slope > 1e-9 {
				to = min(to, space/slope)
			} else if slope < -1e-9 {
				from = max(from, space/slope)
			}
		}
		if middle := centre.Plus(across.Times(offset)); to-from > 0.15 {
			ends = append(ends, middle.Plus(along.Times(from)), middle.Plus(along.Times(to)))
		}
	}
	return ends
}
