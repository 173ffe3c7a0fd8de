package ink

import (
	"image"
	"math"
	"slices"

	"github.com/fogleman/gg"
	"github.com/golang/freetype/raster"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// glyph is a character as it is drawn, starting so many quarters of a pixel to the right of a whole one.
type glyph struct {
	char     rune
	face     Face
	size     fixed.Int26_6
	quarters int
}

// text puts each glyph within an eighth of a pixel of where the PDF has it, on a whole baseline.
func (c *canvas) text(t Text) {
	c.ink = c.palette.mixesOf(t.Tone | Colour)
	y := int(math.Round(t.At.Y))
	for _, char := range t.Text {
		quarters := int(math.Round(4 * t.At.X))
		g, x := glyph{char, t.Face, fixed.Int26_6(t.Size * 64), quarters & 3}, quarters>>2
		stencil, cut := c.stencils[g]
		if !cut {
			stencil = c.cutter.stencil(g)
			c.stencils[g] = stencil
		}
		c.spans = c.spans[:0]
		for _, s := range stencil {
			if s.Y, s.X0, s.X1 = s.Y+y, max(s.X0+x, 0), min(s.X1+x, c.Rect.Dx()); s.Y >= 0 && s.X0 < s.X1 {
				c.spans = append(c.spans, s)
			}
		}
		c.Paint(c.spans, false)
		t.At.X += fonts()[t.Face].advance(char) * t.Size
	}
}

// cutter draws glyphs one after another on the same scrap of picture.
type cutter struct {
	buffer  sfnt.Buffer
	picture *image.RGBA
	pen     *gg.Context
	spans   []raster.Span
}

// stencil returns the pixels that a glyph covers, around the start of its baseline.
func (c *cutter) stencil(g glyph) []raster.Span {
	font := &fonts()[g.face]
	index, _ := font.GlyphIndex(&c.buffer, g.char)
	segments, _ := font.LoadGlyph(&c.buffer, index, g.size, nil)
	bounds := segments.Bounds()
	box := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil()+1, bounds.Max.Y.Ceil())
	if box.Empty() {
		return nil
	}
	if side := max(box.Dx(), box.Dy()); c.picture == nil || side > c.picture.Rect.Dx() {
		c.picture = image.NewRGBA(image.Rect(0, 0, 2*side, 2*side))
		c.pen = gg.NewContextForRGBA(c.picture)
	}
	pen := c.pen
	at := func(p fixed.Point26_6) (x, y float64) {
		return float64(p.X)/64 + float64(g.quarters)/4 - float64(box.Min.X), float64(p.Y)/64 - float64(box.Min.Y)
	}
	for _, segment := range segments {
		x, y := at(segment.Args[0])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x, y)
		case sfnt.SegmentOpQuadTo:
			endX, endY := at(segment.Args[1])
			pen.QuadraticTo(x, y, endX, endY)
		default: // TrueType has no cubic curves
			pen.LineTo(x, y)
		}
	}
	pen.SetRGB(0, 0, 0)
	pen.Fill()
	return c.lift(box)
}

// lift returns what has been drawn, as it would lie in a box, and wipes it off.
func (c *cutter) lift(box image.Rectangle) []raster.Span {
	spans := c.spans[:0]
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := c.picture.Pix[(y-box.Min.Y)*c.picture.Stride:][:4*box.Dx()]
		for x := box.Min.X; x < box.Max.X; x++ {
			alpha := uint32(row[4*(x-box.Min.X)+3]) * 0x101
			if last := len(spans) - 1; last >= 0 && spans[last] == (raster.Span{Y: y, X0: spans[last].X0, X1: x, Alpha: alpha}) {
				spans[last].X1++
			} else if alpha > 0 {
				spans = append(spans, raster.Span{Y: y, X0: x, X1: x + 1, Alpha: alpha})
			}
		}
		clear(row)
	}
	c.spans = spans
	return slices.Clone(spans)
}
