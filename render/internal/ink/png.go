package ink

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"slices"
	"sort"

	"github.com/golang/freetype/raster"
	"golang.org/x/image/math/fixed"
)

// strokeBatch is how many points are filled at once. The rasteriser is slow with thousands.
const strokeBatch = 40

// PNG draws a page whose units are pixels, and records its resolution.
func PNG(page Page, pixelsPerInch int) ([]byte, error) {
	c := &canvas{palette: newPalette(page.Shapes), stencils: map[glyph][]raster.Span{}}
	c.Paletted = image.NewPaletted(image.Rect(0, 0, int(math.Ceil(page.Size.X)), int(math.Ceil(page.Size.Y))), nil)
	clear(c.Pix) // fresh memory that is read before it is written faults twice
	paint(c, page.Shapes, placement{scale: 1})
	c.Palette = c.palette.colours()

	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, c.Paletted); err != nil {
		return nil, err
	}
	const afterHeader = 33
	return slices.Concat(file.Bytes()[:afterHeader], resolutionChunk(pixelsPerInch), file.Bytes()[afterHeader:]), nil
}

func resolutionChunk(pixelsPerInch int) []byte {
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(float64(pixelsPerInch)/0.0254)))
	body := slices.Concat([]byte("pHYs"), perMetre, perMetre, []byte{1})
	return binary.BigEndian.AppendUint32(append([]byte{0, 0, 0, 9}, body...), crc32.ChecksumIEEE(body))
}

// canvas paints straight into a palette, at a byte a pixel. That takes a quarter of the memory of gg's own picture, and
// encodes several times faster. Paths go to the rasteriser that gg is built on, and lettering to gg.
type canvas struct {
	*image.Paletted
	palette  *palette
	ink      *mixes
	stencils map[glyph][]raster.Span
	cutter   cutter
	spans    []raster.Span // reused, as are the next two
	shown    []raster.Span
	outline  []Point
	visible  [][]raster.Span        // by row, under a clip
	outer    [][][]raster.Span      // what was visible before each clip
	scanners [32]*raster.Rasterizer // each for twice as many rows as the last, since clearing one costs its height
}

func (c *canvas) stamp(s *Symbol, at placement) {
	for _, p := range s.paths {
		c.path(p, at)
	}
}

func (c *canvas) path(p Path, at placement) {
	p = at.path(p)
	if p.Fill != None {
		c.ink = c.palette.mixesOf(p.Fill)
		c.scanInStrips(p.Lines, 0, c.Rect.Dx(), c)
	}
	if p.Stroke == None {
		return
	}
	c.ink = c.palette.mixesOf(p.Stroke)
	var batch [][]Point
	c.outline = c.outline[:0]
	eachStroke(p, func(line []Point) {
		if len(line) == 2 && p.Width <= widestHairline && !p.Round {
			c.hairline(line[0], line[1], p.Width)
			return
		}
		start := len(c.outline)
		c.outline = widened(c.outline, line, p.Width/2, p.Round)
		if batch = append(batch, c.outline[start:]); len(c.outline) >= strokeBatch {
			c.scan(batch, true, c)
			batch, c.outline = batch[:0], c.outline[:0]
		}
	})
	c.scan(batch, true, c)
}

// scanInStrips is scan by the even-odd rule, between two columns. The rasteriser's time grows with the square of the
// edges in a row, so it is given a large map's a strip at a time, from left to right.
func (c *canvas) scanInStrips(outlines [][]Point, left, right int, painter raster.Painter) {
	const fewPoints, narrow = 400, 600
	points := 0
	for _, line := range outlines {
		points += len(line)
	}
	if points > fewPoints && right-left > narrow {
		for _, half := range [2][2]int{{left, (left + right) / 2}, {(left + right) / 2, right}} {
			strip := Rect{Point{float64(half[0]), 0}, Point{float64(half[1]), float64(c.Rect.Dy())}}
			c.scanInStrips(CroppedLines(outlines, strip.Grown(1)), half[0], half[1], painter)
		}
		return
	}
	c.scan(outlines, false, raster.PainterFunc(func(spans []raster.Span, done bool) {
		within := spans[:0]
		for _, s := range spans {
			if s.X0, s.X1 = max(s.X0, left), min(s.X1, right); s.X0 < s.X1 {
				within = append(within, s)
			}
		}
		painter.Paint(within, done)
	}))
}

// scan hands a painter the spans inside some outlines.
func (c *canvas) scan(outlines [][]Point, nonZero bool, painter raster.Painter) {
	top, bottom := math.Inf(1), math.Inf(-1)
	for _, line := range outlines {
		for _, p := range line {
			top, bottom = min(top, p.Y), max(bottom, p.Y)
		}
	}
	if top, bottom = max(math.Floor(top), 0), min(bottom+1, float64(c.Rect.Dy())); !(top < bottom) {
		return
	}
	size := 5
	for float64(int(1)<<size) < bottom-top {
		size++
	}
	if c.scanners[size] == nil {
		c.scanners[size] = raster.NewRasterizer(c.Rect.Dx(), 1<<size)
	}
	r := c.scanners[size]
	r.Clear()
	r.UseNonZeroWinding, r.Dy = nonZero, int(top)
	at := func(p Point) fixed.Point26_6 {
		return fixed.Point26_6{X: fixed.Int26_6(p.X*64 + 0.5), Y: fixed.Int26_6((p.Y-top)*64 + 0.5)}
	}
	for _, line := range outlines {
		r.Start(at(line[len(line)-1]))
		for _, p := range line {
			r.Add1(at(p))
		}
	}
	r.Rasterize(painter)
}

// Paint lays the current ink on whatever the clip leaves of some spans.
func (c *canvas) Paint(spans []raster.Span, _ bool) {
	pixels, stride, ink := c.Pix, c.Stride, c.ink
	for _, s := range c.unclipped(spans) {
		if row := s.Y * stride; row < len(pixels) {
			ink.lay(pixels[row+s.X0:row+s.X1], s.Alpha)
		}
	}
}

// unclipped returns what shows of some spans. It reuses the slice.
func (c *canvas) unclipped(spans []raster.Span) []raster.Span {
	if c.visible == nil {
		return spans
	}
	shown, y, first := c.shown[:0], -1, 0
	for _, s := range spans {
		if s.Y >= len(c.visible) {
			continue
		}
		row := c.visible[s.Y]
		if s.Y != y || first > 0 && row[first-1].X1 > s.X0 { // most follow on from the last
			y, first = s.Y, sort.Search(len(row), func(i int) bool { return row[i].X1 > s.X0 })
		}
		for first < len(row) && row[first].X1 <= s.X0 {
			first++
		}
		for _, open := range row[first:] {
			if open.X0 >= s.X1 {
				break
			}
			shown = append(shown, raster.Span{Y: y, X0: max(s.X0, open.X0), X1: min(s.X1, open.X1), Alpha: s.Alpha * open.Alpha >> 16})
		}
	}
	c.shown = shown
	return shown
}

func (c *canvas) clip(outlines [][]Point, at placement) {
	outlines = at.lines(outlines)
	inside := make([][]raster.Span, c.Rect.Dy())
	c.scanInStrips(outlines, 0, c.Rect.Dx(), raster.PainterFunc(func(spans []raster.Span, _ bool) {
		for _, s := range c.unclipped(spans) {
			if s.Y < len(inside) {
				inside[s.Y] = append(inside[s.Y], s)
			}
		}
	}))
	c.outer, c.visible = append(c.outer, c.visible), inside
}

func (c *canvas) unclip() {
	last := len(c.outer) - 1
	c.outer, c.visible = c.outer[:last], c.outer[last]
}
