package ink

import (
	"math"

	"github.com/golang/freetype/raster"
)

// widestHairline is in pixels.
const widestHairline = 3

// hairline paints a thin, straight stroke with square ends, working out each pixel's cover from how far along and across
// the stroke it is. Hatching and dotted grids are tens of thousands of these, and the rasteriser is three times slower.
func (c *canvas) hairline(from, to Point, width float64) {
	length := to.Minus(from).Length()
	if !(length > 1e-6) {
		return
	}
	along := to.Minus(from).Times(1 / length)
	reach := width/2 + 0.5
	top, bottom := max(int(min(from.Y, to.Y)-reach-0.5), 0), min(int(max(from.Y, to.Y)+reach+0.5), c.Rect.Dy()-1)
	west, east := max(min(from.X, to.X)-reach-0.5, 0), min(max(from.X, to.X)+reach+0.5, float64(c.Rect.Dx()-1))
	c.spans = c.spans[:0]
	for y := top; y <= bottom; y++ {
		down, left, right := float64(y)+0.5-from.Y, west, east
		if math.Abs(along.Y) > 0.05 { // only part of the row is near it
			middle, half := from.X+down*along.X/along.Y-0.5, reach/math.Abs(along.Y)
			left, right = max(left, middle-half), min(right, middle+half)
		}
		for x := int(math.Ceil(left)); float64(x) <= right; x++ {
			offset := Point{float64(x) + 0.5 - from.X, down}
			far, aside := offset.Dot(along), offset.X*along.Y-offset.Y*along.X
			if cover := overlap(aside, -width/2, width/2) * overlap(far, 0, length); cover > 0 {
				c.spans = append(c.spans, raster.Span{Y: y, X0: x, X1: x + 1, Alpha: uint32(cover * 0xffff)})
			}
		}
	}
	c.Paint(c.spans, false)
}

// overlap returns how much of a pixel, centred on a place, lies between two others.
func overlap(centre, from, to float64) float64 {
	if centre-0.5 > from {
		from = centre - 0.5
	}
	if centre+0.5 < to {
		to = centre + 0.5
	}
	if to < from {
		return 0
	}
	return to - from
}
