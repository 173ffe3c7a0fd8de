package section

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

// stack returns levels of one room each, with two ways down to every one.
func stack(levels int) *adventure.Dungeon {
	d, above := &adventure.Dungeon{ID: "A"}, adventure.Outside
	kinds := []adventure.LinkKind{adventure.Stairs, adventure.Chute, adventure.Slope, adventure.Shaft, adventure.Stairs}
	for i := range levels {
		id := "A" + strconv.Itoa(i+1) + "-100"
		d.Levels = append(d.Levels, adventure.Level{Name: "The Halls of the Drowned King", Style: adventure.Caves, Rooms: []adventure.Room{{ID: id}}})
		for n := range 2 {
			d.Links = append(d.Links, adventure.Link{From: above, To: id, Kind: kinds[(i+n)%5], Cells: []adventure.Cell{{X: n}, {X: n + 1}}[:1+i%2]})
		}
		above = id
	}
	return d
}

func TestASectionShowsEveryWayWithItsKindAndRooms(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, d := range append(maptest.Dungeons(), stack(1), stack(30)) {
		d.Levels[0].Name = strings.Repeat("Long ", 20) + strings.Repeat("W", 300)
		f := Draw(d, nil, l)
		if width := f.Frame.Size().X * f.LeastScale; width > 355 {
			t.Errorf("a section of %d levels is %.0f pt wide at the least, too wide for A5", len(d.Levels), width)
		}
		var want []string
		for i := range d.Levels {
			want = append(want, d.ID+strconv.Itoa(i+1))
		}
		ways := 0
		for _, link := range d.Links {
			if !link.Kind.Descends() {
				continue
			}
			if want, ways = append(want, link.To), ways+1; link.From != adventure.Outside {
				want = append(want, link.From)
			}
		}
		if got := maptest.CheckLettering(t, f, f.LeastScale); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("the section leads to %q, want %q", got, want)
		}
		shapes, _ := f.Marks(f.LeastScale)
		named := slices.DeleteFunc(ink.Page{Shapes: shapes}.Texts(), func(text ink.Text) bool {
			return !slices.Contains([]string{"Stairs", "Spiral stairs", "Slope", "Shaft", "Chute"}, text.Text)
		})
		if len(named) != ways {
			t.Errorf("%d of %d ways are named", len(named), ways)
		}
	}
}
