package ink

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fogleman/gg"

	"github.com/delvepress/delvepress/internal/sample"
)

// side is that of a usual map, in pixels.
const side = 2400

// scattered returns some outlines, each of so many points and about so far across.
func scattered(count, points int, across float64) (lines [][]Point) {
	r := rand.New(rand.NewPCG(1, 2))
	for range count {
		line, centre, turn := make([]Point, points), Point{r.Float64(), r.Float64()}.Times(side), r.Float64()*math.Pi
		for i := range line {
			line[i] = centre.Plus(Polar(turn+2*math.Pi*float64(i)/float64(points), across/2+r.Float64()*4))
		}
		lines = append(lines, line)
	}
	return lines
}

func paintAll(shapes []Shape) {
	c := newCanvas(side, newPalette(shapes))
	for top := 0; top < side; top += bandRows {
		c.paintBand(shapes, top, min(top+bandRows, side))
	}
}

// BenchmarkPainters times the canvas against gg, at each thing that the canvas paints for itself.
func BenchmarkPainters(b *testing.B) {
	caves := scattered(40, 120, 300)
	grid := Path{Lines: scattered(600, 2, 300), Stroke: Mid, Width: 1.4, Dash: []float64{2.7, 4}}
	for _, work := range []struct {
		name string
		path Path
		clip [][]Point
	}{
		{"hatching", Path{Lines: scattered(20_000, 2, 20), Stroke: Black, Width: 1.3}, nil},
		{"walls", Path{Lines: caves, Closed: true, Stroke: Black, Width: 6}, nil},
		{"ground", Path{Lines: scattered(20, 120, 900), Closed: true, Fill: Pale}, nil},
		{"roofs", Path{Lines: scattered(2000, 4, 40), Closed: true, Fill: Pale, Stroke: Black, Width: 1.5}, nil},
		{"clipped grid", grid, caves},
	} {
		b.Run(work.name+"/canvas", func(b *testing.B) {
			for b.Loop() {
				paintAll([]Shape{Group{Clip: work.clip, Shapes: []Shape{work.path}}})
			}
		})
		b.Run(work.name+"/gg", func(b *testing.B) {
			pen, batch := gg.NewContext(side, side), work.path
			for b.Loop() {
				if pen.ResetClip(); work.clip != nil {
					traceWithGG(pen, Path{Lines: work.clip})
					pen.Clip()
				}
				for batch.Lines = range slices.Chunk(work.path.Lines, 50) { // gg is slower with all at once, or one at a time
					drawWithGG(pen, batch)
				}
			}
		})
	}
}

// BenchmarkTrees times stamping what gg has drawn once, against painting each afresh.
func BenchmarkTrees(b *testing.B) {
	crown := scattered(1, 18, 30)
	crown = placement{crown[0][0].Times(-1), 1}.lines(crown)
	tree := NewSymbol(Path{Lines: crown, Closed: true, Fill: Pale, Stroke: Black, Width: 1.7})
	var stamps, paths []Shape
	for _, at := range scattered(3000, 1, 0) {
		stamp := Stamp{tree, at[0]}
		stamps, paths = append(stamps, stamp), append(paths, stamp.Paths()[0])
	}
	for name, shapes := range map[string][]Shape{"stamped": stamps, "afresh": paths} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				paintAll(shapes)
			}
		})
	}
}

// BenchmarkEncoding times PNG, painting included, against image/png's encoding alone: of a palette, and of gg's picture.
func BenchmarkEncoding(b *testing.B) {
	hatching := Path{Lines: scattered(20_000, 2, 20), Stroke: Black, Width: 1.3}
	b.Run("PNG", func(b *testing.B) {
		for b.Loop() {
			sample.Must(PNG(Page{Size: Point{side, side}, Shapes: []Shape{hatching}}, 72))
		}
	})
	pen := gg.NewContext(side, side)
	pen.SetRGB(1, 1, 1)
	pen.Clear()
	for hatching.Lines = range slices.Chunk(hatching.Lines, 50) {
		drawWithGG(pen, hatching)
	}
	inPalette := image.NewPaletted(pen.Image().Bounds(), slices.Repeat(color.Palette{color.White}, paletteSize))
	for i := range inPalette.Pix {
		red, _, _, _ := pen.Image().At(i%side, i/side).RGBA()
		inPalette.Pix[i] = uint8(red >> 12)
	}
	for name, picture := range map[string]image.Image{"palette": inPalette, "gg": pen.Image()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(io.Discard, picture); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
