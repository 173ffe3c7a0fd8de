package ink

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// stencil is a glyph or a symbol as gg has drawn it, ready to be stamped.
type stencil struct {
	box  image.Rectangle // around its origin
	dots []dot           // by row
	rows []run           // the columns of each that have ink, from the box's left
}

// dot is a pixel of a stencil.
type dot struct{ entry, cover uint8 }

// glyph is a character as it is drawn, starting so many quarters of a pixel to the right of a whole one.
type glyph struct {
	char     rune
	face     Face
	size     fixed.Int26_6
	quarters int
}

type sizedSymbol struct {
	*Symbol
	scale float64
}

// text puts each glyph within a hundredth of an em, or an eighth of a pixel, of where the PDF has it, on a whole baseline.
func (c *canvas) text(t Text) {
	if t.At.Y+t.Size+1 < float64(c.top) || t.At.Y-2*t.Size-1 > float64(c.bottom) {
		return
	}
	ink := c.palette.inkOf(t.Tone | Colour)
	step := 1 // in quarters of a pixel: the coarser, the fewer stencils
	for step < 4 && float64(step)/4 <= t.Size/100 {
		step *= 2
	}
	for _, char := range t.Text {
		quarters := step * int(whole(4*t.At.X/float64(step)))
		c.press(c.cutter.glyph(glyph{char, t.Face, fixed.Int26_6(t.Size * 64), quarters & 3}), quarters>>2, int(whole(t.At.Y)), ink)
		t.At.X += fonts()[t.Face].advance(char) * t.Size
	}
}

func (c *canvas) stamp(s *Symbol, at placement) {
	if !c.heights(at, 2).misses(s.bounds.Min, s.bounds.Max) {
		c.press(c.cutter.symbol(sizedSymbol{s, at.scale}), int(whole(at.offset.X)), int(whole(at.offset.Y)), nil)
	}
}

// press stamps a stencil with its origin on a pixel, in one ink or else in its own.
func (c *canvas) press(s *stencil, x, y int, ink *mixes) {
	left, first := int32(x+s.box.Min.X), y+s.box.Min.Y
	for y := max(first, c.top); y < min(first+len(s.rows), c.bottom); y++ {
		inked, dots := s.rows[y-first], s.dots[(y-first)*s.box.Dx():]
		shown := []run{{max(left+inked.from, 0), min(left+inked.to, int32(c.width)), coverSteps}}
		if shown[0].from >= shown[0].to {
			continue
		}
		if c.open != nil {
			shown = c.clipped(y, shown)
		}
		for _, r := range shown {
			c.palette.press(c.row(y)[r.from:r.to], dots[r.from-left:r.to-left], r.cover, ink)
		}
	}
}

// cutter has gg draw each glyph and symbol once, on the same scrap of picture.
type cutter struct {
	palette *palette
	glyphs  map[glyph]*stencil
	symbols map[sizedSymbol]*stencil
	buffer  sfnt.Buffer
	picture *image.RGBA
	pen     *gg.Context
}

func newCutter(p *palette) cutter {
	return cutter{palette: p, glyphs: map[glyph]*stencil{}, symbols: map[sizedSymbol]*stencil{}}
}

func (c *cutter) glyph(g glyph) *stencil {
	if cut := c.glyphs[g]; cut != nil {
		return cut
	}
	font := &fonts()[g.face]
	index, _ := font.GlyphIndex(&c.buffer, g.char)
	segments, _ := font.LoadGlyph(&c.buffer, index, g.size, nil)
	bounds := segments.Bounds()
	box := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil()+1, bounds.Max.Y.Ceil())
	pen := c.penFor(box)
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
	pen.SetFillRuleWinding()
	pen.SetRGB(0, 0, 0)
	pen.Fill()
	c.glyphs[g] = c.lift(box)
	return c.glyphs[g]
}

func (c *cutter) symbol(s sizedSymbol) *stencil {
	if cut := c.symbols[s]; cut != nil {
		return cut
	}
	bounds := s.bounds.Scaled(s.scale).Grown(1)
	box := image.Rect(int(math.Floor(bounds.Min.X)), int(math.Floor(bounds.Min.Y)), int(math.Ceil(bounds.Max.X)), int(math.Ceil(bounds.Max.Y)))
	pen := c.penFor(box)
	for _, p := range s.paths {
		drawWithGG(pen, placement{Point{float64(-box.Min.X), float64(-box.Min.Y)}, s.scale}.path(p))
	}
	c.symbols[s] = c.lift(box)
	return c.symbols[s]
}

func traceWithGG(pen *gg.Context, p Path) {
	for _, line := range p.Lines {
		pen.NewSubPath()
		for _, at := range line {
			pen.LineTo(at.X, at.Y)
		}
		if p.Closed { // gg would leave a notch where it closes
			pen.LineTo(line[0].X, line[0].Y)
			on := runOn(line, 0.25)
			pen.LineTo(on.X, on.Y)
		}
	}
}

func drawWithGG(pen *gg.Context, p Path) {
	traceWithGG(pen, p)
	if p.Fill != None {
		pen.SetFillRuleEvenOdd()
		pen.SetRGB255(p.Fill.rgb())
		pen.FillPreserve()
	}
	if p.Stroke != None {
		if pen.SetLineCapButt(); p.Round {
			pen.SetLineCapRound()
		}
		pen.SetLineWidth(p.Width)
		pen.SetDash(p.Dash...)
		pen.SetRGB255(p.Stroke.rgb())
		pen.StrokePreserve()
	}
	pen.ClearPath()
}

// penFor returns one whose picture holds a box.
func (c *cutter) penFor(box image.Rectangle) *gg.Context {
	if side := max(box.Dx(), box.Dy(), 1); c.picture == nil || side > c.picture.Rect.Dx() {
		c.picture = image.NewRGBA(image.Rect(0, 0, side*3/2, side*3/2))
		c.pen = gg.NewContextForRGBA(c.picture)
	}
	return c.pen
}

// lift returns what has been drawn, as it would lie in a box, and wipes it off.
func (c *cutter) lift(box image.Rectangle) *stencil {
	cut := &stencil{box, make([]dot, box.Dx()*box.Dy()), make([]run, box.Dy())}
	var last uint32
	var same dot
	for y := range cut.rows {
		row, inked := c.picture.Pix[y*c.picture.Stride:][:4*box.Dx()], &cut.rows[y]
		for x := range box.Dx() {
			pixel := binary.LittleEndian.Uint32(row[4*x:])
			if pixel == 0 {
				continue
			}
			if pixel != last {
				last, same = pixel, dot{c.palette.entryNear(toneOf(row[4*x:])), uint8((pixel>>24*coverSteps + 0x80) >> 8)}
			}
			if inked.to == 0 {
				inked.from = int32(x)
			}
			cut.dots[y*box.Dx()+x], inked.to = same, int32(x+1)
		}
		clear(row)
	}
	return cut
}

// toneOf returns the colour of a pixel that is not quite clear. gg keeps that multiplied by its opacity.
func toneOf(pixel []uint8) Tone {
	red, green, blue, opacity := Tone(pixel[0]), Tone(pixel[1]), Tone(pixel[2]), Tone(pixel[3])
	if opacity < 0xff && red|green|blue != 0 {
		red, green, blue = min(red*0xff/opacity, 0xff), min(green*0xff/opacity, 0xff), min(blue*0xff/opacity, 0xff)
	}
	return Colour | red<<16 | green<<8 | blue
}
