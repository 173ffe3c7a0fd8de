package fingerprint

import (
	"testing"

	"github.com/delvepress/delvepress/internal/artwork"
	"github.com/delvepress/delvepress/render/internal/ink"
)

func TestOnlyEqualDrawingsShareAFingerprint(t *testing.T) {
	a, b := ink.Point{X: 1}, ink.Point{Y: 1}
	drawings := func() [][]ink.Shape {
		line := ink.Path{Lines: [][]ink.Point{{a, b}}}
		return [][]ink.Shape{
			nil, {ink.Path{}}, {ink.Text{}}, {ink.Group{}}, {line}, {line, line}, {ink.Group{Shapes: []ink.Shape{line}}}, {ink.Group{}, line},
			{ink.Path{Lines: [][]ink.Point{{b, a}}}}, {ink.Path{Lines: [][]ink.Point{{a}, {b}}}},
			{ink.Path{Round: true}}, {ink.Path{Closed: true}}, {ink.Path{Fill: ink.Black}}, {ink.Path{Stroke: ink.Black}}, {ink.Path{Width: 1e-12}},
			{ink.Text{Text: "ab"}, ink.Text{}}, {ink.Text{Text: "a"}, ink.Text{Text: "b"}}, {ink.Text{Face: ink.Bold}},
			{ink.Picture{}}, {ink.Picture{Print: &artwork.Print{File: []byte{1}}}}, {ink.Picture{Print: &artwork.Print{File: []byte{2}}}},
			{ink.Stamp{Symbol: ink.NewSymbol(line)}}, {ink.Stamp{Symbol: ink.NewSymbol(line, line)}},
		}
	}
	for i, one := range drawings() {
		for j, other := range drawings() {
			if (Of(one) == Of(other)) != (i == j) {
				t.Errorf("drawings %d and %d have %s and %s", i, j, Of(one), Of(other))
			}
		}
	}
}
