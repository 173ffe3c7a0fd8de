package cover

import (
	"github.com/delvepress/delvepress/render/internal/maps/etch"
	"github.com/delvepress/delvepress/render/internal/maps/scenery"
)

func (v view) isAlien() bool { return v.world != nil }

// sceneryOf is what another world has in the place of some terrain.
func (v view) sceneryOf(terrain string) string {
	for _, ground := range v.world.Grounds {
		if ground.Terrain == terrain {
			return ground.Scenery
		}
	}
	return ""
}

// alienSky is as the world's own words of arrival have it. One of the referee's making gets a ringed planet.
func (v view) alienSky(x float64) {
	switch v.world.ID {
	case "lawn":
		scenery.Day(v.Pen)
	case "spore", "brass", "ember":
		scenery.Overcast(v.Pen)
	case "rust":
		scenery.Stars(v.Pen, 0)
		scenery.Moon(v.Pen, x, 150, 24)
		scenery.Moon(v.Pen, x+62, 118, 12)
	case "fern", "dusk":
		scenery.Stars(v.Pen, 30)
		scenery.Moon(v.Pen, x, 185, 78)
	case "gulf":
		scenery.Stars(v.Pen, 60)
		scenery.Roots(v.At(x, 130, 0.4).Weighted(0.7), 0, 0, 260, 170)
		scenery.Roots(v.At(x-60, 225, 0.22).Weighted(0.6), 0, 0, 260, 170)
	default:
		scenery.Stars(v.Pen, 40)
		scenery.Planet(v.Pen, x, 170)
	}
}

// alienRange stands along the horizon.
func (v view) alienRange() {
	name := "world-" + v.sceneryOf("mountains")
	if !etch.Has(name) {
		name = "world-peaks"
	}
	for x := v.Between(0, 40); x < scenery.Width; x += v.Between(60, 110) {
		v.At(x, scenery.Horizon-4, v.Between(0.45, 0.85)).Weighted(0.7).DrawClear(name)
	}
}

func (v view) alienTree() scenery.Tree {
	name := "world-" + v.sceneryOf("woods")
	switch {
	case name == "world-ferns":
		return scenery.Palm
	case name == "world-snags":
		return scenery.Snag
	case !etch.Has(name):
		name = "world-fungus"
	}
	return func(p etch.Pen, x, y, height float64) {
		p.At(x, y, height/100).Stretched(etch.OneOf(p, 1.0, -1)*min(p.Between(0.8, 1.1), 190/height), 1).DrawClear(name)
	}
}
