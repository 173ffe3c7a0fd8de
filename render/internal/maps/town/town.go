// Package town draws the plan of a town or village, in black and grey.
package town

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// across is the width of every plan, in the figure's units, whatever the size of the town.
const across = 44

// Line weights and greys.
const (
	hair    = 0.022
	thin    = 0.04
	bold    = 0.075
	waters  = ink.Colour | 0xdedede
	sunlit  = ink.Colour | 0xe6e6e6
	shaded  = ink.Colour | 0xb9b9b9
	ground  = ink.Colour | 0xf3f3f3
	nightly = ink.Colour | 0x262626
)

type lines = [][]ink.Point

// sheet is a plan while it is drawn.
type sheet struct {
	*adventure.TownPlan
	region   *adventure.Region
	hex      *adventure.Hex
	labels   *labels.Labels
	view     ink.Rect
	unit     float64 // of the plan, in the figure's
	foot     float64
	shown    []adventure.KeyedBuilding
	roofs    lines // of all the other buildings
	taken    *raster
	seaways  lines
	shapes   []ink.Shape
	variants draw.Variants
	used     []string // symbols, for the legend
	// strangeKeys are the legend's for the scenery of another world.
	strangeKeys []draw.Key
}

// Draw draws the referee's plan of the settlement in a hex or, forPlayers, one on which people's homes look like any other house.
func Draw(region *adventure.Region, h *adventure.Hex, forPlayers bool, l *labels.Labels) *draw.Figure {
	plan := h.Site.Plan
	s := &sheet{TownPlan: plan, region: region, hex: h, labels: l, variants: draw.Variants{}, unit: across / float64(plan.Width)}
	s.foot, s.view = s.unit*adventure.PlanFoot, ink.Rect{Max: ink.Point{X: across, Y: s.unit * float64(plan.Height)}}
	s.roofs = s.areas(adventure.HouseArea)
	for _, b := range plan.Keyed {
		if b.IsPublic() || !forPlayers {
			s.shown = append(s.shown, b)
		} else {
			s.roofs = append(s.roofs, s.scaled(b.Roofs)...)
		}
	}
	// Not even their order tells which are homes.
	slices.SortFunc(s.roofs, func(a, b []ink.Point) int { return cmp.Or(cmp.Compare(a[0].Y, b[0].Y), cmp.Compare(a[0].X, b[0].X)) })
	s.survey()
	s.surveySeaways()
	names := s.placeNames()
	instruments := s.instruments()
	for _, layer := range []func(){s.drawLand, s.drawSeaways, s.drawFields, s.drawWilds, s.drawStrange, s.drawYards, s.drawWays, s.drawRoofs, s.drawWalls, s.drawTrees, s.drawKeyed} {
		layer()
	}
	border := []ink.Shape{
		ink.Path{Lines: lines{s.view.Corners()}, Closed: true, Stroke: ink.Black, Width: thin},
		ink.Path{Lines: lines{s.view.Grown(0.22).Corners()}, Closed: true, Stroke: ink.Black, Width: 0.12},
	}
	return &draw.Figure{
		Frame:      s.view.Grown(0.3),
		Plan:       slices.Concat([]ink.Shape{ink.Group{Clip: lines{s.view.Corners()}, Shapes: s.shapes}}, border),
		Sketch:     border,
		LeastScale: 5,
		Keys:       s.keys(),
		Marks: func(scale float64) ([]ink.Shape, []ink.Link) {
			size := max(textSize, draw.LeastPoints/scale)
			numbers, links := s.numbers(size)
			if forPlayers { // whose book has no entry for some
				links = nil
			}
			return slices.Concat(s.lettered(names, size), instruments(size), numbers), links
		},
	}
}

// Roofs returns where a keyed building stands on the drawing of a plan.
func Roofs(plan *adventure.TownPlan, b adventure.KeyedBuilding) [][]ink.Point {
	return (&sheet{unit: across / float64(plan.Width)}).scaled(b.Roofs)
}

func (s *sheet) scaled(outlines adventure.Outlines) lines {
	all := make(lines, len(outlines))
	for i, line := range outlines {
		all[i] = make([]ink.Point, len(line))
		for j, at := range line {
			all[i][j] = ink.Point{X: float64(at.X), Y: float64(at.Y)}.Times(s.unit)
		}
	}
	return all
}

func (s *sheet) areas(kinds ...adventure.AreaKind) lines { return s.scaled(s.AreasOf(kinds...)) }

// way is a Way in the figure's units.
type way struct {
	lines lines
	width float64
}

func (s *sheet) ways(kinds ...adventure.WayKind) (all []way) {
	for _, w := range s.WaysOf(kinds...) {
		all = append(all, way{s.scaled(w.Lines), float64(w.Width) * s.unit})
	}
	return all
}

func (s *sheet) isSky() bool { return s.region.Realm == "sky" }

// deep returns the tone of whatever is not land.
func (s *sheet) deep() ink.Tone {
	if s.isSky() {
		return ground
	}
	return waters
}

func (s *sheet) patch(fill, edge ink.Tone, width float64, outlines lines) {
	if len(outlines) > 0 {
		s.shapes = append(s.shapes, ink.Path{Lines: outlines, Closed: true, Fill: fill, Stroke: edge, Width: width})
	}
}

func (s *sheet) stroke(tone ink.Tone, width float64, some lines, dash ...float64) {
	if len(some) > 0 {
		s.shapes = append(s.shapes, ink.Path{Lines: some, Stroke: tone, Width: width, Dash: dash})
	}
}

// band is a stroke with round ends.
func (s *sheet) band(tone ink.Tone, width float64, some lines) {
	s.shapes = append(s.shapes, ink.Path{Lines: some, Stroke: tone, Width: width, Round: true})
}

// within draws a layer that shows only inside some outlines, if there are any.
func (s *sheet) within(outlines lines, layer func()) {
	under := s.shapes
	s.shapes = nil
	layer()
	under = append(under, ink.Group{Clip: outlines, Shapes: s.shapes})
	s.shapes = under
}

func (s *sheet) uses(symbol string, holds bool) {
	if holds && !slices.Contains(s.used, symbol) {
		s.used = append(s.used, symbol)
	}
}
