package town

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// grain is the side of a raster's squares.
const grain = 0.125

// cover is what stands on a spot. A spot may have several.
type cover uint8

const (
	wet cover = 1 << iota
	built
	paved
	tilled
	urban // in or near a block or a square
	lettering
	notable  // which a number should not hide
	anything = wet | built | paved | tilled | urban | lettering
)

// raster records what is drawn where, so that trees and names can keep off it.
type raster struct {
	columns, rows int
	covers        []cover
}

func (s *sheet) survey() {
	r := &raster{columns: int(s.view.Max.X/grain) + 1, rows: int(s.view.Max.Y/grain) + 1}
	r.covers, s.taken = make([]cover, r.columns*r.rows), r
	if len(s.Land) > 0 {
		r.fill(wet, append(s.scaled(s.Land), s.view.Grown(3*across).Corners()))
	}
	fillEach := func(c cover, outlines lines) {
		for _, outline := range outlines {
			r.fill(c, lines{outline})
		}
	}
	follow := func(c cover, margin float64, kinds ...adventure.WayKind) {
		for _, w := range s.ways(kinds...) {
			r.follow(c, w.width/2+margin, w.lines)
		}
	}
	fillEach(built, slices.Concat(s.roofs, s.areas(adventure.TurretArea, adventure.StallArea)))
	for _, b := range s.shown {
		fillEach(built, s.scaled(b.Roofs))
		if b.Kind == adventure.WindmillBuilding {
			r.follow(paved, 24*s.foot, lines{{middleOf(s.scaled(b.Roofs)[0])}})
		}
	}
	fillEach(tilled, s.areas(adventure.FieldArea, adventure.OrchardArea, adventure.GardenArea))
	blocks := s.areas(adventure.YardArea, adventure.SquareArea, adventure.GreenArea, adventure.GraveyardArea)
	fillEach(urban, blocks)
	r.follow(urban, 16*s.foot, closed(blocks))
	follow(wet, 0, adventure.RiverWay, adventure.DitchWay)
	follow(paved, 0, adventure.RoadWay, adventure.TrackWay, adventure.StreetWay)
	follow(built, 3*s.foot, adventure.WallWay, adventure.OldWallWay, adventure.PalisadeWay, adventure.TowerWay, adventure.AqueductWay,
		adventure.PierWay, adventure.BoatWay, adventure.BridgeWay)
	follow(notable, 0.5, adventure.GateWay)
	follow(notable, 0, adventure.BridgeWay, adventure.FordWay, adventure.TowerWay, adventure.WallWay)
	follow(urban, 26*s.foot, adventure.WallWay)
}

// fill marks what is inside an odd number of outlines.
func (r *raster) fill(c cover, outlines lines) {
	box := draw.BoundsOf(slices.Concat(outlines...))
	var cuts []float64
	for row := max(int(box.Min.Y/grain), 0); row <= min(int(box.Max.Y/grain), r.rows-1); row++ {
		cuts = cutsAt((float64(row)+0.5)*grain, outlines, cuts[:0])
		for pair := range slices.Chunk(cuts, 2) {
			r.run(c, row, pair[0], pair[len(pair)-1])
		}
	}
}

// cutsAt appends where some outlines cross a height, from west to east.
func cutsAt(y float64, outlines lines, cuts []float64) []float64 {
	for _, outline := range outlines {
		for i, a := range outline {
			if b := outline[(i+1)%len(outline)]; (a.Y > y) != (b.Y > y) {
				cuts = append(cuts, a.X+(y-a.Y)/(b.Y-a.Y)*(b.X-a.X))
			}
		}
	}
	slices.Sort(cuts)
	return cuts
}

func (r *raster) run(c cover, row int, from, to float64) {
	for column := max(int(from/grain), 0); column <= min(int(to/grain), r.columns-1) && to >= 0; column++ {
		r.covers[row*r.columns+column] |= c
	}
}

// follow marks what is within some reach of some lines.
func (r *raster) follow(c cover, reach float64, some lines) {
	for _, line := range some {
		pace(append(slices.Clip(line), line[len(line)-1].Plus(ink.Point{X: grain})), max(reach*0.7, grain), func(at, _ ink.Point) {
			for row := max(int((at.Y-reach)/grain), 0); row <= min(int((at.Y+reach)/grain), r.rows-1); row++ {
				dy := (float64(row)+0.5)*grain - at.Y
				dx := math.Sqrt(max(reach*reach-dy*dy, 0))
				r.run(c, row, at.X-dx, at.X+dx)
			}
		})
	}
}

// at returns what covers a point. Off the sheet, it is what covers the nearest that is on it.
func (r *raster) at(p ink.Point) cover {
	return r.covers[min(max(int(p.Y/grain), 0), r.rows-1)*r.columns+min(max(int(p.X/grain), 0), r.columns-1)]
}

// round returns all that covers a point, and eight others at some distance from it.
func (r *raster) round(p ink.Point, radius float64) cover {
	c, d := r.at(p), radius*0.7
	for _, step := range [...]ink.Point{{X: radius}, {X: -radius}, {Y: radius}, {Y: -radius}, {X: d, Y: d}, {X: -d, Y: d}, {X: d, Y: -d}, {X: -d, Y: -d}} {
		c |= r.at(p.Plus(step))
	}
	return c
}

// share returns how much of an area has any of some covers, from 0 to 1.
func (r *raster) share(area ink.Rect, c cover) float64 {
	hits, all := 0.0, 1e-9
	for y := area.Min.Y; y <= area.Max.Y; y += 2 * grain {
		for x := area.Min.X; x <= area.Max.X; x += 2 * grain {
			if all++; r.at(ink.Point{X: x, Y: y})&c != 0 {
				hits++
			}
		}
	}
	return hits / all
}
