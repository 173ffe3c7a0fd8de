package cartography

import (
	"cmp"
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// lettering places names on a region's map so that none touches another, a number or a site.
type lettering struct {
	shapes []ink.Shape
	within ink.Rect
	taken  map[adventure.Cell][]ink.Rect // by each square that they touch
}

func (l *lettering) take(area ink.Rect) {
	for square := range cellsUnder(area).Cells {
		l.taken[square] = append(l.taken[square], area)
	}
}

func (l *lettering) isFree(area ink.Rect) bool {
	for square := range cellsUnder(area).Cells {
		if slices.ContainsFunc(l.taken[square], area.Overlaps) {
			return false
		}
	}
	return l.within.Holds(area)
}

// place sets a name, over a pale band, at the first of some points where it fits. If it fits nowhere it is left off:
// the key still has it.
func (l *lettering) place(name ink.Text, points []ink.Point) (placed bool) {
	box := name.Centred(ink.Point{}).Bounds()
	for _, at := range points {
		if box := box.Moved(at); l.isFree(ink.Rect{Min: box.Min.Minus(ink.Point{X: 0.1}), Max: box.Max.Plus(ink.Point{X: 0.1})}) {
			name = name.Centred(at)
			band := []ink.Point{{X: box.Min.X + name.Size*0.25, Y: box.Centre().Y}, {X: box.Max.X - name.Size*0.25, Y: box.Centre().Y}}
			l.shapes = append(l.shapes, ink.Label{Text: name, Backing: ink.Path{Lines: [][]ink.Point{band}, Stroke: paper, Width: name.Size, Round: true}})
			l.take(box)
			return true
		}
	}
	return false
}

// around returns points within a distance of some centres, the nearest to the ideal first.
func around(ideal ink.Point, distance int, centres ...ink.Point) []ink.Point {
	var points []ink.Point
	for _, centre := range centres {
		for step := range grid.Around(adventure.Cell{}).Grown(distance).Cells {
			points = append(points, centre.Plus(ink.Point{X: float64(step.X) * 0.3, Y: float64(step.Y) * 0.14}))
		}
	}
	slices.SortStableFunc(points, func(a, b ink.Point) int {
		return cmp.Compare(a.Minus(ideal).Dot(a.Minus(ideal)), b.Minus(ideal).Dot(b.Minus(ideal)))
	})
	return points
}

// marks names the settlements, the greatest first, then numbers the hexes, and then names the country. Only a
// settlement's name that has nowhere else to go takes the place of a number.
func (c *country) marks(float64) ([]ink.Shape, []ink.Link) {
	l := lettering{taken: map[adventure.Cell][]ink.Rect{}}
	l.within = ink.Rect{Min: hexCentre(hex.Hex{Col: 1, Row: 1}), Max: hexCentre(hex.Hex{Col: c.Width, Row: c.Height})}.Grown(hexRadius)
	numbers := lettering{taken: map[adventure.Cell][]ink.Rect{}, within: l.within}
	var links []ink.Link
	for _, h := range c.grid.All() {
		if numbers.take(hexNumber(h).Bounds()); c.sites[h] != nil {
			icon := ink.Rect{Min: hexCentre(h), Max: hexCentre(h)}.Grown(0.52)
			l.take(icon)
			links = append(links, ink.Link{Area: icon.Grown(0.4), To: h.String()})
		}
	}
	below, anywhere := around(ink.Point{}, 4, ink.Point{}), around(ink.Point{Y: 0.9}, 9, ink.Point{})
	for _, kind := range []adventure.SiteKind{adventure.TownSite, adventure.StrongholdSite, adventure.VillageSite} {
		for _, h := range c.grid.All() {
			if site := c.sites[h]; site != nil && site.Kind == kind {
				name, drop := ink.Text{Text: labels.Capital(site.Name), Face: ink.Bold, Size: 0.66}, 0.9
				if kind == adventure.TownSite {
					name.Face, name.Size, drop = ink.Display, 0.72, 1.2
				}
				points := slices.Concat(shifted(below, hexCentre(h).Plus(ink.Point{Y: drop})), shifted(anywhere, hexCentre(h)))
				box := name.Centred(ink.Point{}).Bounds()
				offNumbers := slices.DeleteFunc(slices.Clone(points), func(at ink.Point) bool { return !numbers.isFree(box.Moved(at)) })
				for !l.place(name, append(offNumbers, points...)) && name.Size > 0.5 { // hemmed in by other sites
					name.Face, name.Size = ink.Bold, name.Size-0.08
				}
			}
		}
	}
	for _, h := range c.grid.All() {
		if number := hexNumber(h); l.isFree(number.Bounds().Grown(-0.03)) {
			l.shapes = append(l.shapes, number)
			l.take(number.Bounds())
		}
	}
	for _, feature := range slices.SortedStableFunc(slices.Values(c.Features), func(a, b adventure.Feature) int { return len(b.Hexes) - len(a.Hexes) }) {
		c.nameFeature(&l, feature)
	}
	return l.shapes, links
}

func hexNumber(h hex.Hex) ink.Text {
	return ink.Text{Text: h.String(), Size: 0.52, Tone: sepia}.Centred(hexCentre(h).Minus(ink.Point{Y: 1.14}))
}

func shifted(points []ink.Point, by ink.Point) []ink.Point {
	moved := make([]ink.Point, len(points))
	for i, at := range points {
		moved[i] = at.Plus(by)
	}
	return moved
}

func (c *country) nameFeature(l *lettering, feature adventure.Feature) {
	name := ink.Text{Text: labels.Capital(feature.Name), Face: ink.Italic, Size: min(0.62+0.05*math.Sqrt(float64(len(feature.Hexes))), 0.86), Tone: sepia}
	switch feature.Kind {
	case "river", "current":
		if name.Size, name.Tone = 0.64, shoreline; len(feature.Hexes) < 3 {
			return
		}
	case "sea", "lake":
		name.Tone = shoreline
	}
	var middle ink.Point
	centres := make([]ink.Point, len(feature.Hexes))
	for i, h := range parseCourse(feature.Hexes) {
		centres[i] = hexCentre(h)
		middle = middle.Plus(centres[i].Times(1 / float64(len(centres))))
	}
	nearest := around(middle, 0, centres...)
	l.place(name, around(middle, 4, nearest[:min(len(nearest), 8)]...))
}
