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
	isSteep, slant, half := math.Abs(along.Y) > 0.05, along.X/along.Y, reach/math.Abs(along.Y)
	for y := top; y <= bottom; y++ {
		down, left, right := float64(y)+0.5-from.Y, west, east
		if middle := from.X + down*slant - 0.5; isSteep { // only part of the row is near it
			left, right = within(middle-half, west, east+1), within(middle+half, west-1, east)
		}
		x, row := int(math.Ceil(left)), c.Pix[y*c.Stride:]
		across := float64(x) + 0.5 - from.X
		far, aside := across*along.X+down*along.Y, across*along.Y-down*along.X
		for ; float64(x) <= right; x, far, aside = x+1, far+along.X, aside+along.Y {
			switch alpha := uint32(overlap(aside, -width/2, width/2) * overlap(far, 0, length) * 0xffff); {
			case alpha == 0:
			case c.visible == nil:
				c.ink.dot(&row[x], alpha)
			default:
				c.spans = append(c.spans, raster.Span{Y: y, X0: x, X1: x + 1, Alpha: alpha})
			}
		}
	}
	c.Paint(c.spans, false)
}

// within is min and max without their care for NaN, which is slow.
func within(n, least, most float64) float64 {
	if n < least {
		return least
	}
	if n > most {
		return most
	}
	return n
}

// overlap returns how much of a pixel, centred on a place, lies between two others.
func overlap(centre, from, to float64) float64 {
	return within(centre+0.5, from, to) - within(centre-0.5, from, to)
}
