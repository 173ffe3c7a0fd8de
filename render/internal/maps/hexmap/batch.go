package hexmap

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// batch joins the like paths of symbols that do not overlap, which makes them far cheaper to paint. It has a list for
// each symbol's first path, one for its second, and so on.
type batch [][]ink.Path

func (b *batch) add(symbol []ink.Shape) {
	for n, shape := range symbol {
		path, _ := shape.(ink.Path)
		if n == len(*b) {
			*b = append(*b, nil)
		}
		if i := slices.IndexFunc((*b)[n], func(p ink.Path) bool {
			return p.Fill == path.Fill && p.Stroke == path.Stroke && p.Width == path.Width && p.Closed == path.Closed
		}); i >= 0 {
			(*b)[n][i].Lines = append((*b)[n][i].Lines, path.Lines...)
		} else {
			(*b)[n] = append((*b)[n], path)
		}
	}
}

func (b *batch) shapes() (shapes []ink.Shape) {
	for _, path := range slices.Concat(*b...) {
		shapes = append(shapes, path)
	}
	return shapes
}
