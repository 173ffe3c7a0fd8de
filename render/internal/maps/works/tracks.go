package works

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Track draws rails, or the like, over all the cells of a level that have them. Those that touch are joined.
func Track(kind adventure.WorkKind, cells []adventure.Cell, natural bool) []ink.Shape {
	lines := linesThrough(cells, kind == "rails")
	if kind == "rails" || natural {
		for i, line := range lines {
			if natural {
				line = slackened(line)
			}
			lines[i] = draw.Rounded(line)
		}
	}
	layer := func(tone ink.Tone, width float64, dash ...float64) ink.Shape {
		return ink.Path{Lines: lines, Stroke: tone, Width: width, Dash: dash}
	}
	switch kind {
	case "rails":
		var rails [][]ink.Point
		for _, line := range lines {
			rails = append(rails, alongside(line, -0.16), alongside(line, 0.16))
		}
		return []ink.Shape{layer(ink.White, 0.6), layer(ink.Dark, 0.6, 0.09, 0.24), ink.Path{Lines: rails, Stroke: ink.Black, Width: draw.Medium}}
	case "channel":
		return []ink.Shape{layer(ink.Black, 0.5), layer(draw.Blend(ink.Pale, ink.Mid, 0.5), 0.41), layer(ink.White, 0.05, 0.3, 0.3)}
	case "pipe":
		return []ink.Shape{layer(ink.Black, 0.42, 0.1, 0.9), layer(ink.Black, 0.27), layer(ink.White, 0.16)}
	}
	return []ink.Shape{layer(ink.Black, 0.66), layer(ink.White, 0.58), layer(ink.Dark, 0.46), layer(ink.Pale, 0.12, 0.12, 0.22)}
}

// linesThrough joins cells into lines that run straight on where they can. A loose end reaches the edge of its cell.
// With points, a branch curves into the line that it meets.
func linesThrough(cells []adventure.Cell, points bool) (lines [][]ink.Point) {
	track, drawn, joined := grid.NewSet(cells...), grid.Set{}, map[draw.Edge]bool{}
	onward := func(c adventure.Cell, heading adventure.Direction) adventure.Direction {
		for _, turn := range []int{0, 1, -1, 2} {
			if side := heading.Turn(turn); track[c.Step(side, 1)] && !joined[draw.Edge{Cell: c, Side: side}] {
				return side
			}
		}
		return 0
	}
	isEnd := func(c adventure.Cell) bool { return len(track.Walls(c)) == 3 }
	starts := slices.DeleteFunc(slices.Clone(cells), func(c adventure.Cell) bool { return !isEnd(c) })
	for _, c := range append(starts, cells...) {
		heading := onward(c, adventure.North)
		if heading == 0 {
			continue
		}
		line := []ink.Point{draw.CentreOf(c)}
		if isEnd(c) {
			line[0] = draw.Edge{Cell: c, Side: heading.Turn(2)}.At(0, 0)
		}
		for next := heading; next != 0; next = onward(c, heading) {
			e := draw.Edge{Cell: c, Side: next}
			drawn[c], joined[e], joined[e.Facing()] = true, true, true
			c, heading = e.Facing().Cell, next
			if line = append(line, draw.CentreOf(c)); drawn[c] {
				break
			}
		}
		switch beside := c.Step(heading.Turn(1), 1); {
		case isEnd(c):
			line = append(line, draw.Edge{Cell: c, Side: heading}.At(0, 0))
		case points && drawn[c] && track[beside]:
			line = append(line, draw.CentreOf(beside))
		}
		lines, drawn[c] = append(lines, line), true
	}
	return lines
}

// slackened eases a line that goes by steps, as a tunnel does, into a slant.
func slackened(line []ink.Point) []ink.Point {
	eased := slices.Clone(line)
	for i := 1; i < len(line)-1; i++ {
		eased[i] = line[i].Times(0.7).Plus(line[i-1].Plus(line[i+1]).Times(0.15))
	}
	return eased
}

// alongside returns a line that keeps a distance to the left of another.
func alongside(line []ink.Point, distance float64) []ink.Point {
	beside := make([]ink.Point, len(line))
	for i, at := range line {
		beside[i] = at.Plus(draw.LeftOf(line[max(i-1, 0)], line[min(i+1, len(line)-1)]).Times(distance))
	}
	return beside
}
