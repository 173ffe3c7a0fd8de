package ink

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"testing"
)

func picture(t *testing.T, shapes ...Shape) image.Image {
	t.Helper()
	data, err := PNG(Page{Size: Point{200, 200}, Shapes: shapes}, 72)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func TestShapesCoverTheirArea(t *testing.T) {
	square := func(from, to float64) []Point { return Rect{Point{from, from}, Point{to, to}}.Corners() }
	slant, everything := [][]Point{{{20, 20}, {80, 100}}}, Path{Lines: [][]Point{square(-50, 900)}, Closed: true, Fill: Black}
	ring := NewSymbol(Path{Lines: [][]Point{square(-20, 20), square(-10, 10)}, Closed: true, Fill: Black})
	var circle []Point
	for i := range 500 {
		circle = append(circle, Point{100, 100}.Plus(Polar(2*math.Pi*float64(i)/500, 60)))
	}
	for name, c := range map[string]struct {
		shape Shape
		area  float64
	}{
		"a line":              {Path{Lines: slant, Stroke: Black, Width: 6}, 600},
		"hairlines":           {Path{Lines: [][]Point{slant[0], {{10, 150.3}, {110, 150.3}}, {{190, 10}, {120, 80}}}, Stroke: Black, Width: 1.5}, 1.5 * (200 + 70*math.Sqrt2)},
		"round ends":          {Path{Lines: slant, Stroke: Black, Width: 20, Round: true}, 2000 + 100*math.Pi},
		"dashes":              {Path{Lines: slant, Stroke: Black, Width: 6, Dash: []float64{6, 4}}, 360},
		"round joins":         {Path{Lines: [][]Point{square(50, 150)}, Closed: true, Stroke: Black, Width: 20}, 8000 - 400 + 100*math.Pi},
		"a long curve":        {Path{Lines: [][]Point{circle}, Closed: true, Stroke: Black, Width: 8}, 2 * math.Pi * 60 * 8},
		"a hole":              {Path{Lines: [][]Point{square(10.5, 110.5), square(40, 80)}, Closed: true, Fill: Black}, 10000 - 1600},
		"off each side":       {Path{Lines: [][]Point{{{-900, 100}, {1100, 110}, {1100, 160}, {-900, 150}}}, Closed: true, Fill: Black}, 200 * 50},
		"a stamp":             {Stamp{ring, Point{100, 128}}, 1600 - 400},
		"a large stamp":       {Group{Scale: 2, Shapes: []Shape{Stamp{ring, Point{50, 50}}}}, 4 * 1200},
		"stamps at the edges": {Group{Shapes: []Shape{Stamp{ring, Point{}}, Stamp{ring, Point{200, 200}}, Stamp{ring, Point{-50, 100}}}}, 1200 / 2},
		"a clipped stamp":     {Group{Clip: [][]Point{square(0, 100.5)}, Shapes: []Shape{Stamp{ring, Point{100, 50}}}}, 600 + 20*0.5},
		"a stamp's line":      {Stamp{NewSymbol(Path{Lines: [][]Point{square(-50, 50)}, Closed: true, Stroke: Black, Width: 20}), Point{100, 100}}, 8000 - 400 + 100*math.Pi},
		"a clip elsewhere":    {Group{Shapes: []Shape{Group{Clip: [][]Point{square(300, 400)}, Shapes: []Shape{everything}}, Stamp{ring, Point{50, 50}}}}, 1200},
		"off the page":        {everything, 40000},
		"two clips":           {Group{Clip: [][]Point{square(0, 100)}, Shapes: []Shape{Group{Clip: [][]Point{square(70, 190)}, Shapes: []Shape{everything}}}}, 900},
	} {
		drawn, inked := picture(t, c.shape), 0.0
		for i := range 200 * 200 {
			red, _, _, _ := drawn.At(i%200, i/200).RGBA()
			inked += 1 - float64(red)/0xffff
		}
		if math.Abs(inked-c.area) > 0.01*c.area {
			t.Errorf("%s: %.0f pixels of ink, want %.0f", name, inked, c.area)
		}
	}
}

func TestTonesAreExactHoweverManyEdgesMixThem(t *testing.T) {
	tone := func(i int) Tone { return Colour | Tone(i*0x9e3779&0xffffff) }
	var shapes []Shape
	for i := range 100 {
		at := Point{float64(i % 10 * 20), float64(i / 10 * 20)}
		shapes = append(shapes, Path{Lines: [][]Point{{at, at.Plus(Point{33, 7}), at.Plus(Point{5, 31})}}, Closed: true, Fill: tone(i)})
	}
	drawn := picture(t, shapes...)
	for i := range 100 {
		if r, g, b, _ := drawn.At(i%10*20+10, i/10*20+10).RGBA(); Colour|Tone(r>>8<<16|g>>8<<8|b>>8) != tone(i) {
			t.Errorf("%x is painted as %x, %x, %x", tone(i), r, g, b)
		}
	}
}

func TestBandsLeaveNoSeams(t *testing.T) {
	zigzag := [][]Point{{{10, -30}, {40, 5}, {15, 12}, {60, 30}, {20, 20}, {30, -20}}}
	shapes := []Shape{
		Path{Lines: zigzag, Closed: true, Fill: Mid, Stroke: Black, Width: 5},
		Group{Offset: Point{X: 60}, Clip: zigzag, Shapes: []Shape{Path{Lines: zigzag, Stroke: Black, Width: 9, Dash: []float64{7, 3}, Round: true}}},
		Text{At: Point{110, 8}, Text: "Égj", Size: 30},
		Stamp{NewSymbol(Path{Lines: zigzag, Stroke: Dark, Width: 3}), Point{X: 135}},
	}
	const clearOfSeam, high = 50, 40
	drawn := picture(t, Group{Offset: Point{Y: clearOfSeam}, Shapes: shapes}, Group{Offset: Point{Y: bandRows + 3}, Shapes: shapes})
	for i := range 200 * 2 * high {
		x, y := i%200, i/200-high
		whole, _, _, _ := drawn.At(x, clearOfSeam+y).RGBA()
		if cut, _, _, _ := drawn.At(x, bandRows+3+y).RGBA(); math.Abs(float64(whole)-float64(cut)) > 0xffff/10 {
			t.Fatalf("%d, %d is %x in one band, and %x across two", x, y, whole, cut)
		}
	}
}
