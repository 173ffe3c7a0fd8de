package vtt

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
)

func polylines(lines [][]ink.Point, frame ink.Rect) [][]point {
	kept := [][]point{}
	for _, line := range lines {
		points := make([]point, len(line))
		for i, at := range line {
			points[i] = onGrid(at, frame)
		}
		if points = simplified(points); len(points) > 1 {
			kept = append(kept, points)
		}
	}
	return kept
}

func apart(a, b point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// simplified drops points that make a segment too short, or no bend. It keeps the ends and the corners of the map's
// grid, since other walls and doors meet it there.
func simplified(line []point) []point {
	isCorner := func(p point) bool { return math.Mod(p.X, gridsPerSquare) == 0 && math.Mod(p.Y, gridsPerSquare) == 0 }
	kept := []point{line[0]}
	for i, p := range line[1:] {
		last := i == len(line)-2
		for (last || isCorner(p)) && len(kept) > 1 && apart(kept[len(kept)-1], p) < shortest {
			kept = kept[:len(kept)-1]
		}
		n := len(kept)
		switch {
		case apart(kept[n-1], p) < shortest:
		case n > 1 && apart(kept[n-2], kept[n-1])+apart(kept[n-1], p)-apart(kept[n-2], p) < 1e-9:
			kept[n-1] = p
		default:
			kept = append(kept, p)
		}
	}
	return kept
}
