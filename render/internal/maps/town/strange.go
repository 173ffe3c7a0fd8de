package town

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/alien"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// drawStrange strews the open ground of another world with the scenery that its hex map has, in grey.
func (s *sheet) drawStrange() {
	if s.region.World == nil {
		return
	}
	lattice(s.view, 1.5, func(at ink.Point) {
		land, _ := s.region.Ground(s.terrainAt(at))
		scenery, found := alien.SceneryOf(land.Scenery, ink.Faint)
		if size := 1.3 * scenery.Size; found && draw.PointNoise(at, 15) < float64(scenery.Most)/8 && s.taken.round(at, size/2) == 0 {
			s.shapes = append(s.shapes, stamped(scenery, at, size)...)
			if name := labels.Capital(land.Name); !slices.ContainsFunc(s.strangeKeys, func(k draw.Key) bool { return k.Name == name }) {
				s.strangeKeys = append(s.strangeKeys, draw.Key{Sample: stamped(scenery, ink.Point{X: 0.5, Y: 0.5}, 0.9), Name: name})
			}
		}
	})
}

func stamped(scenery alien.Scenery, at ink.Point, size float64) (shapes []ink.Shape) {
	scenery.Draw(draw.Stamp{Shapes: &shapes, At: at, Size: size})
	for i, shape := range shapes {
		if path, isPath := shape.(ink.Path); isPath {
			path.Fill, path.Stroke = greyed(path.Fill), greyed(path.Stroke)
			shapes[i] = path
		}
	}
	return shapes
}

// greyed goes by a tone's green, which is most of its brightness.
func greyed(tone ink.Tone) ink.Tone { return tone&ink.Colour | (tone>>8&0xff)*0x010101 }
