package town

import (
	"math"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

const textSize = 0.76

// name is lettering, and the middle of its place.
type name struct {
	text string
	at   ink.Point
	tone ink.Tone // of what is behind it
}

func sizeOf(text string, size float64) ink.Point {
	return ink.Point{X: ink.Italic.Width(text, size) + 0.4*size, Y: 1.15 * size}
}

// placeNames says where each road leads, and names the waters.
func (s *sheet) placeNames() (names []name) {
	put := func(text string, near []ink.Point, cost func(ink.Rect) float64) {
		best, lowest := ink.Rect{}, math.Inf(1)
		for _, at := range near {
			area := draw.WindowOn(at, sizeOf(text, textSize), s.view.Grown(-0.3))
			if c := cost(area) + 20*s.taken.share(area.Grown(0.3), lettering) + 6*s.taken.share(area, built); c < lowest {
				best, lowest = area, c
			}
		}
		if text == "" || len(near) == 0 {
			return
		}
		n := name{text, best.Centre(), ink.White}
		if s.taken.share(best, wet) > 0.7 {
			n.tone = s.deep()
		}
		names = append(names, n)
		s.taken.fill(lettering, lines{best.Grown(0.1).Corners()})
	}
	for side, leaving := range s.Sides {
		if len(leaving.Exit) == 0 {
			continue
		}
		exit, text := s.scaled(leaving.Exit)[0][0], s.destination(side)
		put(text, around(exit, sizeOf(text, textSize)), func(area ink.Rect) float64 {
			return 8*s.taken.share(area.Grown(0.1), paved) + 0.3*draw.NearestIn(area, exit).Minus(exit).Length() + s.straddling(area)
		})
	}
	var banks []ink.Point
	river := s.featureName(s.hex.ID, "river")
	for _, w := range s.ways(adventure.RiverWay) {
		for _, course := range w.lines {
			pace(course, 2, func(at, _ ink.Point) {
				banks = append(banks, around(at, sizeOf(river, textSize).Plus(ink.Point{X: w.width, Y: w.width}))...)
			})
		}
	}
	put(river, banks, func(area ink.Rect) float64 {
		return 20*s.taken.share(area.Grown(0.2), wet|paved|urban) + s.taken.share(area, tilled) + 0.03*math.Abs(area.Centre().Minus(s.view.Centre()).Length()-19)
	})
	var offing []ink.Point
	lattice(s.view.Grown(-2), 2, func(at ink.Point) {
		if len(s.Land) > 0 && s.isOpenWater(at, 1.2) {
			offing = append(offing, at)
		}
	})
	put(s.seaName(), offing, func(area ink.Rect) float64 {
		return 0.01*area.Centre().Minus(s.view.Centre()).Length() - 4*s.taken.share(area.Grown(1.8), wet) + 4*s.taken.share(area.Grown(1.5), built)
	})
	return names
}

// straddling is a cost for lettering that is partly on land and partly on water.
func (s *sheet) straddling(area ink.Rect) float64 {
	share := s.taken.share(area, wet)
	return 8 * min(share, 1-share)
}

// around returns the middles of boxes of some size that stand just clear of a point.
func around(at, size ink.Point) (middles []ink.Point) {
	for _, gap := range []float64{0.35, 0.9, 1.6} {
		for _, way := range []ink.Point{{X: 1}, {X: -1}, {Y: -1}, {Y: 1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
			middles = append(middles, at.Plus(ink.Point{X: way.X * (size.X/2 + gap), Y: way.Y * (size.Y/2 + gap)}))
		}
	}
	return middles
}

// destination names the nearest settled place along the roads from one side. All such places are on the players' map too.
func (s *sheet) destination(side int) string {
	grid := s.region.Grid()
	first := grid.At(s.hex.ID).Around()[side]
	if !grid.Has(first) {
		return ""
	}
	joined := map[string][]string{}
	for _, road := range s.region.Roads {
		for i := 1; i < len(road); i++ {
			joined[road[i]], joined[road[i-1]] = append(joined[road[i]], road[i-1]), append(joined[road[i-1]], road[i])
		}
	}
	seen := map[string]bool{s.hex.ID: true}
	for queue := []string{first.String()}; len(queue) > 0; queue = queue[1:] {
		if seen[queue[0]] {
			continue
		}
		if site := s.region.Hexes[grid.Index(grid.At(queue[0]))].Site; site != nil && site.Kind.IsSettled() {
			return shortened(s.labels.Say("plan-road-to", "site", book.Public(site.Name)))
		}
		seen[queue[0]], queue = true, append(queue, joined[queue[0]]...)
	}
	return ""
}

// shortened keeps a referee's long name from crossing the plan.
func shortened(text string) string {
	if letters := []rune(text); len(letters) > 44 {
		return string(letters[:42]) + "…"
	}
	return text
}

func (s *sheet) featureName(id string, kinds ...string) string {
	for _, f := range s.region.Features {
		if slices.Contains(kinds, f.Kind) && slices.Contains(f.Hexes, id) {
			return shortened(labels.Capital(book.Public(f.Name)))
		}
	}
	return ""
}

func (s *sheet) seaName() string {
	for _, near := range s.region.Grid().At(s.hex.ID).Around() {
		if name := s.featureName(near.String(), "sea", "lake"); name != "" {
			return name
		}
	}
	return ""
}

func (s *sheet) lettered(names []name, size float64) (shapes []ink.Shape) {
	for _, n := range names {
		plate := draw.WindowOn(n.at, sizeOf(n.text, size), s.view.Grown(-0.15))
		shapes = append(shapes, ink.Label{
			Backing: ink.Path{Lines: lines{draw.RoundedBox(plate, 0.3)}, Closed: true, Fill: n.tone},
			Text:    ink.Text{Text: n.text, Face: ink.Italic, Size: size}.Centred(plate.Centre().Minus(ink.Point{Y: 0.06 * size})),
		})
	}
	return shapes
}

// numbers sets each beside its building, clear of the other keyed buildings and their numbers.
func (s *sheet) numbers(size float64) (shapes []ink.Shape, links []ink.Link) {
	radius := 0.68 * size
	edges := make([][]ink.Point, len(s.shown))
	for i, b := range s.shown {
		for _, ring := range closed(s.scaled(b.Roofs)) {
			edges[i] = append(edges[i], ring[0])
			pace(ring, 0.2, func(at, _ ink.Point) { edges[i] = append(edges[i], at) })
		}
	}
	var placed []ink.Point
	for i, b := range s.shown {
		cost := func(at ink.Point) (cost float64) {
			for j, edge := range edges {
				gap := nearest(edge, at).Minus(at).Length() - radius
				if cost += 20 * max(0.04-gap, 0); j == i {
					cost += 2 * max(gap, 0)
				} else {
					cost += 2 * max(0.6-gap, 0)
				}
			}
			for _, other := range placed {
				cost += 30 * max(2*radius+0.1-other.Minus(at).Length(), 0)
			}
			area := draw.SquareAt(at, radius*0.7)
			if !s.view.Holds(draw.SquareAt(at, radius)) || draw.Encloses(s.scaled(b.Roofs), at) {
				cost += 20
			}
			return cost + 0.4*s.taken.share(area, built) + 0.3*s.taken.share(area, paved) + 3*s.taken.share(area, notable) + 20*s.taken.share(area, lettering)
		}
		box := draw.BoundsOf(edges[i])
		best, lowest := box.Centre(), math.Inf(1)
		for n := range 48 {
			way := ink.Polar(float64(n)*math.Pi/8, 1)
			_, reach := spanOf(edges[i], way)
			at := box.Centre().Plus(way.Times(reach - box.Centre().Dot(way) + radius + 0.06 + 0.5*size*float64(n/16)))
			if c := cost(at); c < lowest {
				best, lowest = at, c
			}
		}
		placed = append(placed, best)
		shapes = slices.Insert(shapes, 0, ink.Shape(ink.Path{Lines: lines{{best, nearest(edges[i], best)}}, Stroke: ink.Black, Width: 1.5 * thin}))
		shapes = append(shapes, badge(b.Number(), best, size))
		links = append(links, ink.Link{Area: draw.SquareAt(best, radius), To: book.BuildingAnchor(b)})
	}
	return shapes, links
}

func nearest(points []ink.Point, to ink.Point) (best ink.Point) {
	lowest := math.Inf(1)
	for _, at := range points {
		if step := at.Minus(to); step.Dot(step) < lowest {
			best, lowest = at, step.Dot(step)
		}
	}
	return best
}

func badge(number int, at ink.Point, size float64) ink.Shape {
	return ink.Label{
		Backing: ink.Path{Lines: lines{circle(at, 0.68*size)}, Closed: true, Fill: ink.White, Stroke: ink.Black, Width: 1.5 * thin},
		Text:    ink.Text{Text: strconv.Itoa(number), Face: ink.Bold, Size: size}.Centred(at.Minus(ink.Point{Y: 0.03 * size})),
	}
}
