package typeset

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/render/internal/ink"
)

func TestABookletFoldsIntoOrder(t *testing.T) {
	sides := make([]ink.Page, Booklet(7).Sides())
	for i := range 7 {
		page := ink.Page{Size: ink.Point{X: 100, Y: 140}, Shapes: []ink.Shape{ink.Text{At: ink.Point{X: 10}, Text: strconv.Itoa(i + 1)}}}
		n, half := Booklet(7).Impose(i, page)
		sides[n] = ink.Page{Size: half.Size, Shapes: append(sides[n].Shapes, half.Shapes...)}
	}
	var got []string
	for _, side := range sides {
		halves := []string{"blank", "blank"}
		for _, text := range side.Texts() {
			halves[int(text.At.X/100)] = text.Text
		}
		got = append(got, fmt.Sprint(halves, side.Size))
	}
	if want := []string{"[blank 1] {200 140}", "[2 7] {200 140}", "[6 3] {200 140}", "[4 5] {200 140}"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
