package cartography

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// clusterSpacing is the distance, in squares, between clusters of hatching.
const clusterSpacing = 0.58

// clusterAt returns the middle of a cluster. Clusters stand on a lattice, each nudged off its place.
func clusterAt(node adventure.Cell) ink.Point {
	nudge := ink.Point{X: noise(node, 1) - 0.5, Y: noise(node, 2) - 0.5}.Times(0.62)
	return ink.Point{X: float64(node.X) + 0.5*float64(node.Y&1), Y: float64(node.Y) * 0.88}.Plus(nudge).Times(clusterSpacing)
}

// hatch returns the strokes of every cluster near a wall. Those that stray onto the floor are painted over.
func (p *plan) hatch(walls [][]ink.Point) [][]ink.Point {
	var strokes [][]ink.Point
	done := grid.Set{}
	visit := func(at ink.Point) {
		near := adventure.Cell{X: int(math.Round(at.X / clusterSpacing)), Y: int(math.Round(at.Y / clusterSpacing / 0.88))}
		for node := range grid.Around(near).Grown(2).Cells {
			centre := clusterAt(node)
			reach := 0.52 + 0.24*noise(node, 3)
			if centre.Minus(at).Length() > reach || done[node] {
				continue
			}
			if p.floor[adventure.Cell{X: int(math.Floor(centre.X)), Y: int(math.Floor(centre.Y))}] && centre.Minus(at).Length() > 0.25 {
				continue
			}
			done[node], strokes = true, append(strokes, cluster(node)...)
		}
	}
	for _, wall := range walls {
		for i, from := range wall {
			along := wall[(i+1)%len(wall)].Minus(from)
			steps := math.Ceil(along.Length() / 0.3)
			for n := range int(steps) {
				visit(from.Plus(along.Times(float64(n) / steps)))
			}
		}
	}
	return strokes
}

// cluster returns parallel strokes, each cut where it comes nearer to another cluster's middle than to its own.
func cluster(node adventure.Cell) [][]ink.Point {
	centre := clusterAt(node)
	// Neighbours differ by about a third of a half turn, so that no two run together.
	angle := math.Pi * (float64((node.X+2*(node.Y&1)+300)%3) + 0.7*noise(node, 4)) / 3
	along, across := ink.Polar(angle, 1), ink.Polar(angle+math.Pi/2, 1)
	var strokes [][]ink.Point
	for _, offset := range []float64{-0.225, -0.075, 0.075, 0.225} {
		from, to := -0.42, 0.42
		for other := range grid.Around(node).Grown(1).Cells {
			apart := clusterAt(other).Minus(centre)
			room, slope := apart.Dot(apart)/2-offset*apart.Dot(across), apart.Dot(along)
			if slope > 1e-9 {
				to = min(to, room/slope)
			} else if slope < -1e-9 {
				from = max(from, room/slope)
			}
		}
		if middle := centre.Plus(across.Times(offset)); to-from > 0.12 {
			strokes = append(strokes, []ink.Point{middle.Plus(along.Times(from)), middle.Plus(along.Times(to))})
		}
	}
	return strokes
}
