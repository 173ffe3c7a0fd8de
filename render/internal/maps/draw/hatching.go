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
		ink.Path{Lines: Coarsened(walls, 0.12), Closed: true, Stroke: ink.Pale, Width: 0.86, Round: true},
		ink.Path{Lines: hatch(walls), Stroke: ink.Black, Width: Fine * 0.9},
	}
}

// clusterAt returns the middle of a cluster. Clusters stand on a lattice, each nudged off its place.
func clusterAt(node adventure.Cell) ink.Point {
	nudge := ink.Point{X: Noise(node, 1) - 0.5, Y: Noise(node, 2) - 0.5}.Times(0.5)
	return ink.Point{X: float64(node.X) + 0.5*float64(node.Y&1), Y: float64(node.Y) * 0.88}.Plus(nudge).Times(clusterSpacing)
}

// hatch returns the strokes of every cluster near a wall that runs clockwise round its floor. Those that stray onto
// the floor are painted over.
func hatch(walls [][]ink.Point) [][]ink.Point {
	type nearby struct {
		node   adventure.Cell
		centre ink.Point
		depth  float64
	}
	var nodes []adventure.Cell
	var around []nearby
	drawn, last := grid.Set{}, adventure.Cell{X: math.MinInt}
	Pace(walls, 0.3, func(at, heading ink.Point) {
		if near := (adventure.Cell{X: int(math.Round(at.X / clusterSpacing)), Y: int(math.Round(at.Y / clusterSpacing / 0.88))}); near != last {
			last, around = near, around[:0]
			for node := range grid.Around(near).Grown(2).Cells {
				around = append(around, nearby{node, clusterAt(node), 0.55 + 0.17*Noise(node, 3)})
			}
		}
		for _, c := range around {
			if offset := c.centre.Minus(at); offset.Dot(offset) < c.depth*c.depth && Wedge(heading, offset) < 0.14 && !drawn[c.node] {
				nodes, drawn[c.node] = append(nodes, c.node), true
			}
		}
	})
	ends := make([]ink.Point, 0, 8*len(nodes))
	for _, node := range nodes {
		ends = cluster(ends, node, drawn)
	}
	return slices.AppendSeq(make([][]ink.Point, 0, len(ends)/2), slices.Chunk(ends, 2))
}

// cluster appends the ends of parallel strokes, each cut where it comes nearer to another cluster's middle than to its
// own. Where there is no other they trail off, which makes the edge ragged.
func cluster(ends []ink.Point, node adventure.Cell, drawn grid.Set) []ink.Point {
	centre := clusterAt(node)
	// Neighbours differ by about a third of a half turn, so that no two run together.
	angle := math.Pi * (float64((node.X+2*(node.Y&1)+300)%3) + 0.7*Noise(node, 4)) / 3
	along := ink.Polar(angle, 1)
	across := ink.Point{X: -along.Y, Y: along.X}
	neighbours := make([]ink.Point, 0, 8)
	for other := range grid.Around(node).Grown(1).Cells {
		if other != node && drawn[other] {
			neighbours = append(neighbours, clusterAt(other).Minus(centre))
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

// FillRect paints a rectangle, with no outline.
func FillRect(r ink.Rect, tone ink.Tone) ink.Path {
	return ink.Path{Lines: [][]ink.Point{r.Corners()}, Closed: true, Fill: tone}
}

// WallLine draws closed outlines in black.
func WallLine(walls [][]ink.Point, width float64) ink.Path {
	return ink.Path{Lines: walls, Closed: true, Stroke: ink.Black, Width: width, Round: true}
}
