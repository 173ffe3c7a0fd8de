// Package section draws a dungeon from the side.
package section

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// The measures of a section. It is not to scale.
const (
	namesWidth   = 11.5 // of the margin that names the levels
	columnWidth  = 3.05
	skyHeight    = 4.2
	storeyHeight = 6.6 // from floor to floor
	roomHeight   = 2.7
	doorHeight   = 1.35
)

// cutaway is a dungeon's section while it is drawn. The rock begins at x = 0, and the ground is near y = 0.
type cutaway struct {
	*adventure.Dungeon
	ways    []descent
	columns int
	hollows [][]ink.Point // each clockwise; they overlap
	inside  []ink.Shape
	labels  *labels.Labels
	land    land
}

// Draw draws a dungeon from the side: the surface, its levels, and every way in and between them. The region may be nil.
func Draw(d *adventure.Dungeon, region *adventure.Region, l *labels.Labels) *draw.Figure {
	c := &cutaway{Dungeon: d, labels: l, land: landOver(d, region)}
	c.ways, c.columns = arrangeDescents(d)
	for level := range d.Levels {
		c.digLevel(level)
	}
	for _, w := range c.ways {
		c.digWay(w)
	}
	rock := c.rock()
	frame := ink.Rect{Min: ink.Point{X: -namesWidth, Y: -skyHeight}, Max: rock.Max}.Grown(0.1)
	hollows := []ink.Shape{draw.WallLine(c.hollows, 2*draw.Heavy)}
	for _, outline := range c.hollows {
		hollows = append(hollows, ink.Path{Lines: [][]ink.Point{outline}, Closed: true, Fill: ink.White})
	}
	above := slices.Concat(hollows, c.inside, c.surface())
	return &draw.Figure{
		Frame: frame, LeastScale: 7, Marks: c.marks,
		Plan:      slices.Concat([]ink.Shape{draw.FillRect(rock, ink.Faint)}, c.strata(), draw.RockAround(c.hollows), above),
		Unhatched: slices.Concat([]ink.Shape{draw.FillRect(frame, ink.White), draw.FillRect(rock, ink.Black)}, c.strata()[:1], above),
		Sketch:    []ink.Shape{draw.FillRect(rock, ink.Faint), draw.WallLine(c.hollows, draw.Heavy)},
	}
}

func (c *cutaway) rock() ink.Rect {
	return ink.Rect{Min: ink.Point{Y: -0.6}, Max: ink.Point{X: columnAt(c.columns-1) + columnWidth/2 + 1, Y: floorOf(len(c.Levels)-1) + 1.6}}
}

func columnAt(column int) float64 { return 1 + (float64(column)+0.5)*columnWidth }

// floorOf is the height of a level's floor, or of the ground for the level above the first.
func floorOf(level int) float64 { return float64(level+1) * storeyHeight }

// digLevel hollows a chamber at each end of a way, a few more for the level's other rooms, and a gallery through all.
func (c *cutaway) digLevel(level int) {
	const free, besideFoot = 0, -1
	widths := make([]int, c.columns) // of the chamber that starts in each column
	rooms := map[string]bool{}
	for _, w := range c.ways {
		if w.level == level+1 && w.From != adventure.Outside {
			widths[w.head], rooms[w.From] = 1, true
		}
		if w.level != level {
			continue
		}
		if widths[w.foot], rooms[w.To] = 1, true; w.run() > 1 {
			first := min(w.foot, w.foot-w.lean())
			widths[first], widths[first+1] = 2, besideFoot
		}
	}
	spare := len(routes.Keyed(c.Levels[level])) - len(rooms)
	first, last, structure := c.columns, 0, c.structureOf(level)
	for column, width := range widths {
		var shown *adventure.Room
		if structure != nil && width == free && column+1 < c.columns && widths[column+1] == free {
			shown, structure = structure, nil
			spare, width, widths[column+1] = spare-1, 2, besideFoot
		}
		if width == free {
			place := adventure.Cell{X: column, Y: level}
			if spare <= 0 || draw.Noise(place, 80) < 0.25 && len(rooms) > 0 {
				continue
			}
			if spare, width = spare-1, 1; column+1 < c.columns && widths[column+1] == free && draw.Noise(place, 81) < 0.6 {
				width, widths[column+1] = 2, besideFoot
			}
		}
		if width > 0 {
			c.digChamber(level, column, width, widths[column] == free, shown)
			first, last = min(first, column), column+width-1
		}
	}
	if first < last {
		gallery := ink.Rect{Min: ink.Point{X: columnAt(first), Y: floorOf(level) - doorHeight}, Max: ink.Point{X: columnAt(last), Y: floorOf(level)}}
		c.hollow(gallery.Corners(), level)
	}
}

// hollow adds an outline, worn uneven if it is in caves.
func (c *cutaway) hollow(outline []ink.Point, level int) {
	if c.Levels[level].Style == adventure.Caves {
		var worn []ink.Point
		draw.Pace([][]ink.Point{outline}, 0.7, func(at, _ ink.Point) {
			wear := ink.Polar(2*math.Pi*draw.Noise(draw.CellAt(at.Times(4)), 82), 0.22)
			if at.Y > floorOf(level)-0.01 {
				wear.Y /= 4
			}
			worn = append(worn, at.Plus(wear))
		})
		outline = draw.Smooth(worn, true)
	}
	c.hollows = append(c.hollows, outline)
}

// digChamber roofs a room in its level's style. One that no way uses is furnished, as a structure if it is one.
func (c *cutaway) digChamber(level, column, width int, furnished bool, structure *adventure.Room) {
	place, style := adventure.Cell{X: column, Y: level}, c.Levels[level].Style
	half, height := float64(width)*columnWidth/2-0.4, roomHeight
	if structure != nil {
		height += 0.5
	} else if furnished {
		height += 0.35*float64(width) - 0.9*draw.Noise(place, 83)
	}
	p := draw.Upright(&c.inside, ink.Point{X: columnAt(column) + float64(width-1)*columnWidth/2, Y: floorOf(level)}, 1)
	p.Cell = place
	outline := p.Through(half, 0, -half, 0)
	switch {
	case style == adventure.Halls && draw.Noise(place, 84) < 0.6:
		outline = append(outline, p.Through(-half, 0.3-height, 0.3-half, -height, half-0.3, -height, half, 0.3-height)...)
	default:
		rise := 0.9
		if style == adventure.Caves {
			rise, half, height = height-0.6, half+0.25, height+0.3
		}
		for _, at := range draw.Arc(ink.Point{}, 1, math.Pi, 2*math.Pi, 6+4*width) {
			outline = append(outline, p.Point(at.X*half, rise*(at.Y+1)-height))
		}
	}
	c.hollow(outline, level)
	if furnished && (structure == nil || !structureSide(p, structure)) {
		elevation(p, style, width, height)
	}
}

// ends returns where a way's floor leaves the level above and meets the one below.
func (w descent) ends() (top, bottom ink.Point) {
	lean := float64(w.lean())
	top, bottom = ink.Point{X: columnAt(w.head), Y: floorOf(w.level - 1)}, ink.Point{X: columnAt(w.foot), Y: floorOf(w.level)}
	if w.From == adventure.Outside && w.level == 0 {
		top.Y = groundAt(top.X)
	}
	if w.run() > 1 {
		top.X, bottom.X = top.X-0.9*lean, bottom.X-1.1*lean
	} else {
		bottom.Y -= roomHeight - 0.6
	}
	return top, bottom
}

func (c *cutaway) digWay(w descent) {
	top, bottom := w.ends()
	p, fall := draw.Upright(&c.inside, top, 1), bottom.Minus(top)
	var outline []ink.Point
	switch symbol := w.symbol(); {
	case w.great:
		outline = greatShaftSide(p, fall.Y)
	case symbol == "stairs", symbol == "slope":
		outline = rampSide(p, fall, w.Kind == adventure.Stairs)
	case symbol == "chute":
		outline = chuteSide(p, fall)
	default:
		outline = shaftSide(p, fall.Y, w.Kind == adventure.Stairs)
	}
	if w.lean() < 0 {
		slices.Reverse(outline)
	}
	c.hollows = append(c.hollows, outline)
}
