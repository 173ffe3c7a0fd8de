package draw_test

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/level"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
	"github.com/delvepress/delvepress/render/internal/maps/section"
)

func TestBlueMapsHaveNoBlack(t *testing.T) {
	l, d := sample.Must(labels.Load("en", "feet")), maptest.Dungeons()[0]
	for _, f := range []*draw.Figure{level.Draw(d, 0, l), level.DrawForPlayers(d, 0, l), section.Draw(d, nil, l)} {
		plain := maptest.SheetOf(f)
		picture := sample.Must(png.Decode(bytes.NewReader(maptest.SheetOf(f.InBlue()))))
		for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
			if red, _, blue, _ := picture.At(i%picture.Bounds().Dx(), i/picture.Bounds().Dx()).RGBA(); blue < 0xa000 || i == 0 && red > 0x8000 {
				t.Fatalf("pixel %d is not on the way from blue to white", i)
			}
		}
		if !bytes.Equal(plain, maptest.SheetOf(f)) {
			t.Error("making a blue copy changed the map")
		}
	}
}
