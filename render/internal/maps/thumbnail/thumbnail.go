// Package thumbnail sketches maps as SVG path data. A sketch takes a couple of kilobytes and no drawing, so that one
// page can show a thousand.
package thumbnail

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/roomid"
)

// Level is in map squares, with each square's centre at whole numbers. Its paths are to be stroked a square wide, but
// for Rounds, which is filled.
type Level struct{ ViewBox, Floor, Caves, Rounds, Water, Doors, Stairs string }

// OfTopLevel sketches a dungeon's first level.
func OfTopLevel(d *adventure.Dungeon) *Level {
	var all, floor, caves, water, doors, stairs []adventure.Cell
	var rounds string
	level := d.Levels[0]
	for _, room := range level.Rooms {
		all, water = append(all, room.Cells...), append(water, room.Water...)
		switch {
		case room.Shape == adventure.Round:
			box := grid.Around(room.Cells...)
			across, down := box.Width(), box.Height()
			radii := fmt.Sprintf("a%g %g 0 0 0 ", float64(across)/2, float64(down)/2)
			rounds += fmt.Sprintf("M%g %g%s%d 0%[3]s-%[4]d 0", float64(box.Min.X)-0.5, float64(box.Min.Y+box.Max.Y)/2, radii, across)
		case room.Shape == adventure.Cave || level.Style == adventure.Caves:
			caves = append(caves, room.Cells...)
		default:
			floor = append(floor, room.Cells...)
		}
	}
	for _, link := range d.Links {
		if id, _ := roomid.Parse(link.From); id.Level > 1 || link.From == adventure.Outside && !onTop(link.To) || len(link.Cells) == 0 {
			continue
		}
		if all = append(all, link.Cells...); level.Style == adventure.Caves {
			caves = append(caves, link.Cells...)
		} else {
			floor = append(floor, link.Cells...)
		}
		if link.Kind.Descends() {
			stairs = append(stairs, link.Cells...)
		} else if link.Kind != adventure.Open {
			doors = append(doors, link.Cells[len(link.Cells)-1])
		}
	}
	box := grid.Around(all...).Grown(2)
	view := fmt.Sprint(box.Min.X, box.Min.Y, box.Width()-1, box.Height()-1)
	return &Level{view, rows(floor), rows(caves) + columns(caves), rounds, rows(water), dots(doors), dots(stairs)}
}

func onTop(room string) bool {
	id, _ := roomid.Parse(room)
	return id.Level == 1
}

func rows(cells []adventure.Cell) string { return runs(cells, "M%d %dh%d") }

func columns(cells []adventure.Cell) string {
	turned := make([]adventure.Cell, len(cells))
	for i, c := range cells {
		turned[i] = adventure.Cell{X: c.Y, Y: c.X}
	}
	return runs(turned, "M%[2]d %[1]dv%[3]d")
}

// runs writes the start and length of each run of cells from west to east.
func runs(cells []adventure.Cell, format string) string {
	slices.SortFunc(cells, func(a, b adventure.Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	var path strings.Builder
	for i := 0; i < len(cells); {
		start, end := cells[i], cells[i]
		for ; i < len(cells) && cells[i].Y == end.Y && cells[i].X <= end.X+1; i++ {
			end = cells[i]
		}
		_, _ = fmt.Fprintf(&path, format, start.X, start.Y, end.X-start.X)
	}
	return path.String()
}

func dots(cells []adventure.Cell) (path string) {
	for _, c := range cells {
		path += fmt.Sprintf("M%d %dh0", c.X, c.Y)
	}
	return path
}

// Region is in the units of hex.Position.
type Region struct {
	ViewBox                              string
	Grounds                              []Ground
	Rivers, Roads, Settlements, Dungeons string
}

// Ground has a vertex at the centre of each hex of one terrain, for a marker to be drawn on.
type Ground struct{ Terrain, Path string }

// OfRegion sketches a hex map.
func OfRegion(r *adventure.Region) *Region {
	grid := r.Grid()
	left, _ := hex.Hex{Col: -grid.West}.Position()
	_, top := hex.Hex{Row: -grid.North}.Position()
	right, _ := hex.Hex{Col: r.Width}.Position()
	_, bottom := hex.Hex{Row: r.Height}.Position()
	sketch := &Region{ViewBox: fmt.Sprint(left+4, top, right+4, bottom+7), Rivers: lines(grid, r.Rivers), Roads: lines(grid, r.Roads)}
	byTerrain := map[string][]string{}
	for _, h := range r.Hexes {
		switch byTerrain[h.Terrain] = append(byTerrain[h.Terrain], h.ID); {
		case h.Site == nil:
		case h.Site.Kind == adventure.DungeonSite:
			sketch.Dungeons += line(grid, h.ID) + "h0"
		case h.Site.Kind.IsSettled():
			sketch.Settlements += line(grid, h.ID) + "h0"
		}
	}
	for _, terrain := range slices.Sorted(maps.Keys(byTerrain)) {
		sketch.Grounds = append(sketch.Grounds, Ground{terrain, line(grid, byTerrain[terrain]...) + "h0"})
	}
	return sketch
}

func lines(grid hex.Grid, ways [][]string) (path string) {
	for _, way := range ways {
		path += line(grid, way...)
	}
	return path
}

func line(grid hex.Grid, ids ...string) string {
	var path []byte
	var lastX, lastY int
	for i, id := range ids {
		x, y := grid.At(id).Position()
		switch {
		case i == 0:
			path = fmt.Appendf(path, "M%d %d", x, y)
		case x == lastX:
			path = fmt.Appendf(path, "v%d", y-lastY)
		default:
			path = fmt.Appendf(path, "l%d %d", x-lastX, y-lastY)
		}
		lastX, lastY = x, y
	}
	return string(path)
}
