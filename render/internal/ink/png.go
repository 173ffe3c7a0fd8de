package ink

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// strokeBatch is how many points are stroked at once. gg is slow both with one line at a time and with thousands.
const strokeBatch = 200

// PNG draws a page whose units are pixels, and records its resolution.
func PNG(page Page, pixelsPerInch int) ([]byte, error) {
	picture := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(page.Size.X)), int(math.Ceil(page.Size.Y))))
	for i := range picture.Pix {
		picture.Pix[i] = 0xff
	}
	paint(raster{gg.NewContextForRGBA(picture)}, page.Shapes, Point{}, 1)

	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, compact(picture)); err != nil {
		return nil, err
	}
	const afterHeader = 33
	return slices.Insert(file.Bytes(), afterHeader, resolutionChunk(pixelsPerInch)...), nil
}

// compact gives a picture with no colour a palette of greys, which encodes several times faster.
func compact(picture *image.RGBA) image.Image {
	greys := make(color.Palette, 256)
	for i := range greys {
		greys[i] = color.Gray{Y: uint8(i)}
	}
	paletted := image.NewPaletted(picture.Rect, greys)
	for i := range paletted.Pix {
		if paletted.Pix[i] = picture.Pix[4*i]; picture.Pix[4*i] != picture.Pix[4*i+2] {
			return picture
		}
	}
	return paletted
}

func resolutionChunk(pixelsPerInch int) []byte {
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(float64(pixelsPerInch)/0.0254)))
	body := slices.Concat([]byte("pHYs"), perMetre, perMetre, []byte{1})
	return binary.BigEndian.AppendUint32(append([]byte{0, 0, 0, 9}, body...), crc32.ChecksumIEEE(body))
}

type raster struct{ *gg.Context }

func (r raster) tone(t Tone) { r.SetRGB255(t.rgb()) }

func (r raster) trace(line []Point) {
	r.NewSubPath()
	for _, p := range line {
		r.LineTo(p.X, p.Y)
	}
}

func (r raster) path(p Path) {
	if p.Fill != None {
		r.outline(p.Lines)
		r.tone(p.Fill)
		r.Fill()
	}
	if p.Stroke == None {
		return
	}
	r.tone(p.Stroke)
	r.SetLineWidth(p.Width)
	r.SetDash(p.Dash...)
	r.SetLineCapButt()
	if r.SetLineJoinRound(); p.Round {
		r.SetLineCapRound()
	}
	points := 0
	for _, line := range p.Lines {
		if p.Closed { // gg does not join the ends, so go past the start
			line = append(line, line[:2]...)
		}
		for start := 0; start < len(line)-1; start += strokeBatch - 2 {
			piece := line[start:min(start+strokeBatch, len(line))]
			r.trace(piece)
			if points += len(piece); points >= strokeBatch {
				r.Stroke()
				points = 0
			}
		}
	}
	r.Stroke()
}

func (r raster) outline(lines [][]Point) {
	r.SetFillRuleEvenOdd()
	for _, line := range lines {
		r.trace(line)
		r.ClosePath()
	}
}

// text fills the glyphs' outlines, which puts them exactly where the PDF has them, at any size.
func (r raster) text(t Text) {
	m := &fonts()[t.Face]
	var buffer sfnt.Buffer
	at := func(p fixed.Point26_6) (x, y float64) { return t.At.X + float64(p.X)/64, t.At.Y + float64(p.Y)/64 }
	for _, char := range t.Text {
		glyph, _ := m.GlyphIndex(&buffer, char)
		segments, _ := m.LoadGlyph(&buffer, glyph, fixed.Int26_6(t.Size*64), nil)
		for _, segment := range segments {
			x, y := at(segment.Args[0])
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				r.MoveTo(x, y)
			case sfnt.SegmentOpQuadTo:
				endX, endY := at(segment.Args[1])
				r.QuadraticTo(x, y, endX, endY)
			default: // TrueType has no cubic curves
				r.LineTo(x, y)
			}
		}
		t.At.X += m.advance(char) * t.Size
	}
	r.SetFillRuleWinding()
	r.tone(t.Tone)
	r.Fill()
}

func (r raster) clip(outlines [][]Point) {
	r.outline(outlines)
	r.Clip()
}

func (r raster) unclip() { r.ResetClip() }
