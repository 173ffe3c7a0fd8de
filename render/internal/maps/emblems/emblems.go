// Package emblems is the symbols of lairs, ruins and landmarks on a hex map: which one a site has, and how each is drawn.
package emblems

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Emblems are inked in black, where scenery is not, so that a lone tree stands out from a wood even in grey.
const (
	stone  = ink.Colour | 0xe4ddcf
	shade  = ink.Colour | 0x7d7364
	timber = ink.Colour | 0xb98a55
	green  = ink.Colour | 0x6f9d58
	water  = ink.Colour | 0x8dbddb
	flame  = ink.Colour | 0xf3c53f
)

// pen draws in a square a unit wide, with the ground at about y = 0.42. Points are given as x, y, x, y.
type pen struct{ draw.Stamp }

func (p pen) body(fill ink.Tone, xy ...float64) { p.Patch(fill, ink.Black, p.Through(xy...)) }

func (p pen) blot(fill ink.Tone, xy ...float64) { p.Patch(fill, ink.None, p.Through(xy...)) }

func (p pen) line(xy ...float64) { p.Stroke(ink.Black, 0.045, p.Through(xy...)) }

func (p pen) box(fill ink.Tone, west, top, east, foot float64) {
	p.body(fill, west, foot, west, top, east, top, east, foot)
}

func (p pen) oval(fill ink.Tone, x, y, wide, high float64) {
	var xy []float64
	for n := range 16 {
		d := ink.Polar(math.Pi*float64(n)/8, 1)
		xy = append(xy, x+d.X*wide, y+d.Y*high)
	}
	p.body(fill, xy...)
}

// door is a dark opening with a pointed head.
func (p pen) door(x, top, half, foot float64) {
	p.blot(ink.Black, x-half, foot, x-half, top+half, x, top, x+half, top+half, x+half, foot)
}

func (p pen) waves(y float64) {
	p.Stroke(ink.Colour|0x2f5873, 0.06, p.Through(-0.5, y, -0.37, y-0.07, -0.25, y, -0.12, y-0.07, 0, y, 0.12, y-0.07, 0.25, y, 0.37, y-0.07, 0.5, y))
}

// Draw stamps a symbol. It draws nothing for one that there is not.
func Draw(s draw.Stamp, symbol adventure.Symbol) {
	for _, group := range []func(pen, adventure.Symbol){natural, raised, built, adrift} {
		group(pen{s}, symbol)
	}
}

// Wash sets waves at the foot of a symbol that stands in water, if it has none of its own.
func Wash(s draw.Stamp, symbol adventure.Symbol, terrain string) {
	if isAfloat(terrain) && !slices.Contains([]adventure.Symbol{"wreck", "buoy", "whirl", "marvel", "spring"}, symbol) {
		pen{s}.waves(0.48)
	}
}

// Ring stamps the mark of a lair, and returns the stamp for the symbol inside it.
func Ring(s draw.Stamp) draw.Stamp {
	s.Patch(draw.RoadRed, ink.None, s.Ring(0, 0.04, 0.62, 20))
	s.Patch(draw.Cream, ink.None, s.Ring(0, 0.04, 0.54, 20))
	s.Size *= 0.78
	return s
}
