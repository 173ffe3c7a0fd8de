package hexmap

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// setting is one way to set a name, about the origin.
type setting struct {
	lines []ink.Text
	boxes []ink.Rect
	area  ink.Rect
	cost  float64
}

// settings returns a name on one line and on two, at its own size and then smaller.
func settings(style ink.Text, name string, smallest float64) (all []setting) {
	name = shortened(name)
	breaks, even := [][]string{{name}}, len(name)
	for i, letter := range name {
		if head, tail := strings.TrimSpace(name[:i+1]), name[i+1:]; (letter == ' ' || letter == '-') && tail != "" && max(i, len(tail)) < even {
			breaks, even = append(breaks[:1], []string{head, tail}), max(i, len(tail))
		}
	}
	largest := style.Size
	for _, size := range slices.Compact([]float64{style.Size, (style.Size + smallest) / 2, smallest}) {
		for broken, lines := range breaks {
			s := setting{cost: 5*(1-size/largest) + 0.6*float64(broken)}
			var corners []ink.Point
			for i, line := range lines {
				style.Text, style.Size = line, size
				text := style.Centred(ink.Point{Y: (float64(i) - float64(broken)/2) * size * 0.95})
				box := text.Bounds()
				box.Min.X, box.Max.X = box.Min.X-0.1, box.Max.X+0.1
				s.lines, s.boxes, corners = append(s.lines, text), append(s.boxes, box), append(corners, box.Min, box.Max)
			}
			s.area = draw.BoundsOf(corners)
			all = append(all, s)
		}
	}
	return all
}

// shortened returns a name as a map has it.
func shortened(name string) string {
	const longest = 48
	if letters := []rune(name); len(letters) > longest {
		name = string(letters[:longest-1]) + "…"
	}
	return labels.Capital(name)
}

// hyphenated lets a name of one word take two lines, on a map too crowded for it.
func hyphenated(name string) string {
	if strings.ContainsAny(name, " -") {
		return name
	}
	letters := []rune(name)
	return string(letters[:len(letters)/2]) + "-" + string(letters[len(letters)/2:])
}

// spotsNear returns a lattice of points, so many steps each way from a centre. It is finer down than across.
func spotsNear(centre ink.Point, rings int, step float64) []ink.Point {
	outwards := func(n int) float64 { return float64((n+1)/2*(n%2*2-1)) * step } // 0, 1, -1, 2, -2
	spots := make([]ink.Point, 0, (2*rings+1)*(2*rings+1))
	for y := range 2*rings + 1 {
		for x := range 2*rings + 1 {
			spots = append(spots, centre.Plus(ink.Point{X: 1.8 * outwards(x), Y: outwards(y)}))
		}
	}
	return spots
}

// misfit says how ill an area suits a name. Once that reaches a limit it may stop counting.
type misfit func(area ink.Rect, limit float64) float64

// placeName sets a name in the way and at the spot that cost least, counting what it covers and how ill it suits, and
// returns its area.
func (c *country) placeName(ways []setting, spots []ink.Point, unsuited misfit) (area ink.Rect, placed bool) {
	var best setting
	var at ink.Point
	least := forbidden
	for _, way := range ways {
		for _, spot := range spots {
			if way.cost >= least {
				break
			}
			cost := way.cost + unsuited(way.area.Moved(spot), 0) // only what is quickly counted
			if cost >= least {
				continue
			}
			covers := 0.0
			for _, box := range way.boxes {
				if cost+covers < least {
					covers += c.page.costUpTo(box.Moved(spot), least-cost-covers)
				}
				if cost+covers < least {
					covers += c.tops.costUpTo(box.Moved(spot), least-cost-covers)
				}
			}
			if cost+covers >= least {
				continue
			}
			if cost = way.cost + covers + unsuited(way.area.Moved(spot), least-way.cost-covers); cost < least {
				best, at, least = way, spot, cost
			}
		}
	}
	for i, line := range best.lines {
		line.At = line.At.Plus(at)
		c.names = append(c.names, c.backed(line, c.page.isStruck(line.Bounds())))
		c.page.take(best.boxes[i].Moved(at), forbidden)
		c.clear(best.boxes[i].Moved(at))
	}
	return best.area.Moved(at), least < forbidden
}

// clearance is the ground that scenery leaves bare round a name.
const clearance = 0.1

// clear keeps scenery back from a line of a name, and lightens the ground under it if that is dark.
func (c *country) clear(line ink.Rect) {
	c.clearings.take(line.Grown(clearance*c.zoom), 0)
	terrain := c.terrainAt(hexUnder(line.Centre()))
	if hasShore(terrain) || lightness(c.wash(terrain)) >= darkGround {
		return
	}
	for coat := range c.glades {
		glade := line.Grown(0.14 * float64(1-coat))
		tone := draw.Blend(c.wash(terrain), draw.Cream, 0.2*float64(coat+1))
		c.glades[coat] = append(c.glades[coat], c.filled([][]ink.Point{draw.RoundedBox(glade, min(glade.Size().X, glade.Size().Y)/2)}, tone))
	}
}

// darkGround is the lightness under which a name needs a glade.
const darkGround = 175

// lightness is the grey that a tone prints as, up to 255.
func lightness(t ink.Tone) int {
	return (299*int(t>>16&0xff) + 587*int(t>>8&0xff) + 114*int(t&0xff)) / 1000
}

// footnote puts a name that has no room on the map in the legend, with its hex.
func (c *country) footnote(name string, h hex.Hex) {
	star := ink.Text{Text: "*", Face: ink.Bold, Size: 0.9}.Centred(ink.Point{X: 0.5, Y: 0.6})
	c.crowdedOut = append(c.crowdedOut, draw.Key{Sample: []ink.Shape{star}, Name: h.String() + " " + shortened(name)})
}

// isBarred reports whether a line from a name to what it names would cross other lettering or another site.
func (c *country) isBarred(name ink.Rect, to ink.Point) bool {
	way := draw.NearestIn(name, to).Minus(to)
	for far := 0.85 * c.zoom; far < way.Length(); far += 0.25 {
		if c.page.cost(draw.SquareAt(to.Plus(way.Times(far/way.Length())), 0.02)) >= forbidden {
			return true
		}
	}
	return false
}

// lead draws a fine line from a name to what it names, if they are more than a gap apart. It stops short by a margin.
func (c *country) lead(name ink.Rect, to ink.Point, gap, margin float64) {
	from := draw.NearestIn(name, to)
	if far := from.Minus(to).Length(); far > gap {
		line := []ink.Point{from, to.Plus(from.Minus(to).Times(margin / far))}
		c.names = append(c.names, ink.Path{Lines: [][]ink.Point{line}, Stroke: draw.Sepia, Width: 0.045})
		c.page.takeLine(line, 0.05, 2)
	}
}
