package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// The region's colours are muted, and differ in lightness too, so that a grey print keeps them apart.
const (
	paper     = ink.Colour | 0xfbf7ea
	hexLine   = ink.Colour | 0x8d8a78
	shoreline = ink.Colour | 0x3d637c
	riverBlue = ink.Colour | 0x3f7fb0
	roadRed   = ink.Colour | 0x8a2f1c
	sepia     = ink.Colour | 0x4a4032
	leaf      = ink.Colour | 0x6f9a5c
	deepLeaf  = ink.Colour | 0x3f7449
	stone     = ink.Colour | 0x8f8577
	sand      = ink.Colour | 0xa9854a
)

func wash(terrain string) ink.Tone {
	switch terrain {
	case "woods":
		return ink.Colour | 0xbcd3a0
	case "jungle":
		return ink.Colour | 0x9cc394
	case "hills":
		return ink.Colour | 0xe0d3a6
	case "mountains", "peak":
		return ink.Colour | 0xc9bda9
	case "desert":
		return ink.Colour | 0xf6e3ae
	case "swamp":
		return ink.Colour | 0xb5c7b4
	case "arctic", "cloud":
		return ink.Colour | 0xfafcfe
	case "water", "ocean":
		return ink.Colour | 0xb3d3e4
	case "coast", "mist":
		return ink.Colour | 0xd6ebf0
	case "reef":
		return ink.Colour | 0xbfe0d6
	case "storm", "tempest":
		return ink.Colour | 0x9aaabd
	case "air":
		return ink.Colour | 0xc3dcf0
	}
	return ink.Colour | 0xeaedc8
}

// spots returns where a terrain's symbols stand in a hex, back to front, and how large they are.
func spots(terrain string) (at []ink.Point, size float64) {
	switch terrain {
	case "mountains", "peak":
		return []ink.Point{{X: 0.55, Y: -0.1}, {X: -0.45, Y: 0.2}, {X: 0.3, Y: 0.7}}, 1.5
	case "woods", "jungle":
		return []ink.Point{{X: -0.75, Y: -0.3}, {X: 0.8, Y: -0.3}, {Y: -0.1}, {X: -0.95, Y: 0.3}, {X: 0.9, Y: 0.35}, {X: -0.4, Y: 0.7}, {X: 0.35, Y: 0.8}}, 0.85
	case "hills", "swamp", "desert", "reef", "cloud", "mist":
		return []ink.Point{{X: 0.6, Y: -0.2}, {X: -0.65, Y: 0.1}, {X: 0.2, Y: 0.8}}, 1.1
	case "storm", "tempest":
		return []ink.Point{{Y: 0.25}}, 1.6
	}
	return []ink.Point{{X: -0.55, Y: -0.05}, {X: 0.45, Y: 0.65}}, 0.9
}

// scenery scatters each hex's symbols, a little differently in each, clear of its site, rivers and roads.
func (c *country) scenery() (shapes []ink.Shape) {
	for i, h := range c.grid.All() {
		terrain := c.Hexes[i].Terrain
		places, size := spots(terrain)
		mirror := 1 - 2*math.Round(hexNoise(h, 30))
		for n, place := range places {
			place = ink.Point{X: place.X * mirror, Y: place.Y}.Plus(ink.Polar(2*math.Pi*hexNoise(h, 31+n), 0.16))
			at, scale := hexCentre(h).Plus(place), size*(0.82+0.3*hexNoise(h, 41+n))
			crowded := slices.ContainsFunc(c.busy[h], func(p ink.Point) bool { return p.Minus(at).Length() < 0.16+0.26*scale })
			sparse := len(places) == 2 && terrain != "arctic" && terrain != "island" && hexNoise(h, 51+n) < 0.45
			if crowded || sparse || c.sites[h] != nil && place.Length() < 0.85 && len(places) != 3 {
				continue
			}
			p := upright(&shapes, at, scale)
			p.cell = adventure.Cell{X: h.Col*8 + n, Y: h.Row}
			if terrain == "woods" && (c.Climate == "arctic" || c.Hexes[i].Elevation > 2000*int(1+2*hexNoise(h, 61+n))/2) {
				p.scenery("pines")
			} else {
				p.scenery(terrain)
			}
		}
	}
	return shapes
}

func (p pen) stroke(tone ink.Tone, width float64, lines ...[]float64) {
	path := ink.Path{Stroke: tone, Width: width, Round: true}
	for _, xy := range lines {
		path.Lines = append(path.Lines, p.points(xy))
	}
	p.add(path)
}

func (p pen) patch(fill, edge ink.Tone, outline []ink.Point) {
	p.add(ink.Path{Lines: [][]ink.Point{outline}, Closed: true, Fill: fill, Stroke: edge, Width: 0.045})
}

func (p pen) curve(tone ink.Tone, width float64, xy ...float64) {
	line := p.points(xy)
	line = slices.Concat(line[:1], smooth(smooth(line, false), false), line[len(line)-1:])
	p.add(ink.Path{Lines: [][]ink.Point{line}, Stroke: tone, Width: width, Round: true})
}

// scenery draws one symbol of a terrain, about a unit wide.
func (p pen) scenery(terrain string) {
	lean := 0.2*noise(p.cell, 1) - 0.1
	switch terrain {
	case "open":
		p.stroke(leaf, 0.045, []float64{-0.14, -0.06, -0.08, 0.08}, []float64{0, -0.13, 0, 0.08}, []float64{0.14, -0.06, 0.08, 0.08})
	case "woods":
		p.stroke(sepia, 0.06, []float64{0, 0, 0, 0.36})
		p.patch(leaf, sepia, smooth(p.points([]float64{-0.36, 0.2, -0.36, -0.14, -0.15 + lean, -0.42, 0.17 + lean, -0.42, 0.36, -0.12, 0.36, 0.2}), true))
	case "pines":
		p.stroke(sepia, 0.06, []float64{0, 0, 0, 0.38})
		p.patch(deepLeaf, sepia, p.points([]float64{0, -0.48, 0.19, -0.08, 0.1, -0.08, 0.28, 0.24, -0.28, 0.24, -0.1, -0.08, -0.19, -0.08}))
	case "jungle", "island":
		p.curve(sepia, 0.06, -lean, 0.38, -lean, 0.05, lean, -0.2)
		for _, frond := range [][2]float64{{-0.4, 0.02}, {-0.3, -0.36}, {0.3, -0.38}, {0.42, 0}} {
			p.curve(deepLeaf, 0.09, lean, -0.2, lean+frond[0]*0.5, frond[1]*0.5-0.26, lean+frond[0], frond[1])
		}
	case "hills":
		p.curve(sepia, 0.055, -0.5, 0.16, -0.25+lean, -0.24, 0.15+lean, -0.3, 0.5, 0.16)
		p.stroke(sand, 0.04, []float64{0.1, -0.06, 0.17, 0.12}, []float64{0.22, 0, 0.29, 0.14})
	case "mountains", "peak":
		if terrain == "peak" {
			p.patch(stone, sepia, p.points([]float64{-0.48, 0.26, 0.48, 0.26, 0.2, 0.4, 0, 0.58, -0.2, 0.4}))
		}
		p.patch(paper, ink.None, p.points([]float64{-0.5, 0.28, lean, -0.46, 0.5, 0.28}))
		p.patch(stone, ink.None, p.points([]float64{lean, -0.46, 0.5, 0.28, 0.06, 0.28, 0.12, 0.04, lean - 0.04, -0.14}))
		p.stroke(sepia, 0.06, []float64{-0.5, 0.28, -0.27, -0.02, lean, -0.46, 0.26, -0.06, 0.5, 0.28})
	case "desert":
		p.curve(sand, 0.055, -0.45, 0.1, -0.15, 0, 0.04+lean, -0.2)
		p.curve(sand, 0.055, 0.04+lean, -0.2, 0.14, 0.04, 0.42, 0.12)
		p.dot(sand, -0.1, 0.22, 0.03)
		p.dot(sand, 0.12, 0.27, 0.03)
	case "swamp":
		p.stroke(deepLeaf, 0.05, []float64{-0.2, -0.14, -0.09, 0.1}, []float64{lean, -0.28, 0, 0.1}, []float64{0.2, -0.16, 0.09, 0.1})
		p.stroke(shoreline, 0.045, []float64{-0.4, 0.12, 0.4, 0.12}, []float64{-0.2, 0.26, 0.24, 0.26})
	case "arctic":
		p.stroke(riverBlue, 0.04, []float64{0, -0.22, 0, 0.22}, []float64{-0.19, -0.11, 0.19, 0.11}, []float64{-0.19, 0.11, 0.19, -0.11})
	default:
		p.weather(terrain)
	}
}

// weather draws the symbols of the sea and the sky.
func (p pen) weather(terrain string) {
	switch terrain {
	case "water", "ocean":
		p.curve(riverBlue, 0.04, -0.36, -0.06, -0.18, 0.16, 0, -0.06)
		p.curve(riverBlue, 0.04, 0, -0.06, 0.18, 0.16, 0.36, -0.06)
	case "coast":
		p.dot(riverBlue, -0.2, 0.06, 0.04)
		p.dot(riverBlue, 0, -0.1, 0.04)
		p.dot(riverBlue, 0.2, 0.06, 0.04)
	case "reef":
		p.patch(stone, sepia, p.points([]float64{-0.34, 0.12, -0.2, -0.14, -0.08, 0.02, 0.08, -0.26, 0.32, 0.12}))
		p.stroke(shoreline, 0.045, []float64{-0.46, 0.14, 0.46, 0.14})
	case "storm":
		spiral := make([]ink.Point, 28)
		for i := range spiral {
			spiral[i] = p.point(0, 0).Plus(ink.Polar(float64(i)*0.48+6*noise(p.cell, 2), p.size*float64(i+2)/70))
		}
		p.add(ink.Path{Lines: [][]ink.Point{spiral}, Stroke: shoreline, Width: 0.06, Round: true})
	case "air":
		p.curve(shoreline, 0.04, -0.26, 0, -0.1, -0.14, 0, 0.05)
		p.curve(shoreline, 0.04, 0, 0.05, 0.1, -0.14, 0.26, 0)
	case "cloud":
		p.curve(shoreline, 0.045, -0.42, 0.14, -0.44, -0.14, -0.16, -0.08)
		p.curve(shoreline, 0.045, -0.2, -0.08, -0.1, -0.36, 0.22, -0.3, 0.2, -0.04)
		p.curve(shoreline, 0.045, 0.2, -0.06, 0.46, -0.08, 0.42, 0.14)
	case "mist":
		p.stroke(ink.Mid, 0.045, []float64{-0.36, -0.08, 0.14, -0.08}, []float64{-0.14, 0.08, 0.36, 0.08})
	case "tempest":
		p.patch(paper, sepia, p.points([]float64{0.08, -0.42, -0.2, 0.06, -0.02, 0.06, -0.1, 0.42, 0.22, -0.08, 0.03, -0.08}))
	}
}
