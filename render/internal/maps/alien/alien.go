// Package alien draws the scenery and settlements of other worlds, in tones that are mixed from the colour of their ground.
package alien

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Scenery is a symbol that a ground is strewn with.
type Scenery struct {
	Draw   func(draw.Stamp)
	Size   float64 // its greatest width
	Height float64 // as a share of its width
	Most   int     // in each hex
	Apart  float64 // the share of its size that others keep out of
}

// brush is a stamp with the tones that stand out on one ground.
type brush struct {
	draw.Stamp
	light, deep, dark ink.Tone
}

const glow = ink.Colour | 0xffd95a

// SceneryOf returns one of adventure.Sceneries.
func SceneryOf(name string, ground ink.Tone) (Scenery, bool) {
	kind, found := map[string]struct {
		paint        func(brush)
		size, height float64
		most         int
		apart        float64
	}{
		"grit": {grit, 0.8, 0.4, 3, 1.3}, "cracks": {cracks, 1.2, 0.55, 2, 1.2}, "dunes": {dunes, 1.4, 0.4, 3, 1},
		"craters": {craters, 1.3, 0.55, 2, 1}, "boulders": {boulders, 1.3, 0.7, 4, 0.8}, "mesas": {mesas, 1.6, 0.55, 3, 0.8},
		"peaks": {peaks, 2, 0.9, 4, 0.55}, "volcanoes": {volcanoes, 2.1, 0.85, 3, 0.6}, "crystals": {crystals, 1.1, 1, 6, 0.65},
		"blocks": {blocks, 1.35, 1, 5, 0.62}, "gears": {gears, 1.3, 1, 4, 0.8}, "tiles": {tiles, 1, 0.5, 2, 1.3},
		"chimneys": {chimneys, 0.95, 1, 7, 0.62}, "fungus": {fungus, 1.1, 0.95, 7, 0.62}, "ferns": {ferns, 1.1, 1, 7, 0.62},
		"fronds": {fronds, 0.7, 0.55, 3, 1.3}, "tendrils": {tendrils, 0.95, 1, 7, 0.66}, "blades": {blades, 1.2, 1, 8, 0.55},
		"flowers": {flowers, 1.2, 1, 4, 0.8}, "snags": {snags, 1, 1, 7, 0.66}, "reeds": {reeds, 0.95, 0.7, 4, 1},
		"flames": {flames, 0.9, 1, 6, 0.75}, "bubbles": {bubbles, 0.9, 0.5, 3, 1.2}, "waves": {waves, 1, 0.3, 2, 1.6},
		"stars": {stars, 0.5, 1, 3, 1.8},
	}[name]
	tones := brush{light: draw.Blend(ground, ink.White, 0.6), deep: deepened(ground, 1.9), dark: draw.Blend(deepened(ground, 2.6), ink.Black, 0.45)}
	paint := func(s draw.Stamp) { kind.paint(brush{s, tones.light, tones.deep, tones.dark}) }
	return Scenery{paint, kind.size, kind.height, kind.most, kind.apart}, found
}

// deepened is a tone as so many coats of it would look, and a little darker, so that even white has a shade.
func deepened(t ink.Tone, coats float64) ink.Tone {
	mixed := ink.Colour
	for shift := 0; shift < 24; shift += 8 {
		mixed |= ink.Tone(225*math.Pow(float64(t>>shift&0xff)/255, coats)) << shift
	}
	return mixed
}

// body fills and outlines points that are given as x, y, x, y.
func (b brush) body(fill ink.Tone, xy ...float64) { b.Patch(fill, b.dark, b.Through(xy...)) }

func (b brush) shade(xy ...float64) { b.Patch(b.deep, ink.None, b.Through(xy...)) }

func (b brush) oval(x, y, wide, high float64) []ink.Point {
	var xy []float64
	for n := range 14 {
		d := ink.Polar(math.Pi*float64(n)/7, 1)
		xy = append(xy, x+d.X*wide, y+d.Y*high)
	}
	return b.Through(xy...)
}

// spiked is a star, or a wheel with teeth: its corners lie at each of the radii in turn.
func (b brush) spiked(y float64, points int, radii ...float64) []ink.Point {
	var xy []float64
	for n := range points * len(radii) {
		d := ink.Polar(2*math.Pi*float64(n)/float64(points*len(radii)), radii[n%len(radii)])
		xy = append(xy, d.X, y+d.Y)
	}
	return b.Through(xy...)
}
