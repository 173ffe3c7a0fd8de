package cover

import (
	"cmp"
	"math"

	"github.com/delvepress/delvepress/render/internal/maps/etch"
	"github.com/delvepress/delvepress/render/internal/maps/scenery"
)

// isle draws the way in, or the town, on a rock of its own.
func (v view) isle(x, foot float64) {
	sights, height := v.sights(), v.Between(140, 160)
	top := cmp.Or(sights.crest, v.built.landmark)
	if v.origin == "" {
		top, height = "town", 95
	}
	if top == "aqueduct" { // which would stride off into the air
		top = "fountain"
	}
	v.landmark(top, x+10, foot-height+14, 1.1)
	scenery.Cliff(v.Pen, x-150, x+165, foot, func(t float64) float64 { return height * min(1.35*math.Sin(math.Pi*t), 1) })
	v.tree()(v.Pen, x+116, foot-2, 62)
	if v.origin != "" {
		scenery.Recess(v.Pen, x, foot-4, 170, 105)
		v.mouth(x-8, foot-2, 0.88)
	}
}

func (v view) atSea() {
	x := v.Between(305, 330)
	v.White(etch.Box(-5, scenery.Horizon-8, scenery.Width+5, scenery.Height))
	v.Weighted(0.7).Rock(v.Between(15, 40), scenery.Horizon-6, 50, 26)
	scenery.Waves(v.Pen, scenery.Horizon-6, 400)
	if v.origin != "" {
		v.At(v.Between(80, 105), 362, 0.72).Weighted(0.8).DrawClear("ship")
	}
	v.isle(x, 396)
	scenery.Waves(v.Pen, 416, 500)
	scenery.Surf(v.Pen, x-150, x+175, 412)
	if v.origin == "" {
		v.At(135, 502, 1.65).DrawClear("ship")
	} else {
		v.At(140, 498, 1.15).DrawClear("boat")
	}
	v.Weighted(1.3).Rock(v.Between(440, 475), 524, 80, 100)
	v.Weighted(1.3).Rock(400, 526, 50, 44)
	scenery.Waves(v.Pen, 508, scenery.Height+25)
	scenery.Surf(v.Pen, 380, 510, 522)
	scenery.Birds(v.Pen, x-130, 200, 6)
}

func (v view) aloft() {
	x := v.Between(320, 335)
	v.Hatch(etch.Box(-5, scenery.Horizon+20, scenery.Width+5, scenery.Height), etch.Hatching{Gap: 2.3, Length: 120, Width: 0.7, Tone: etch.Graded(0, 0, 1.2)})
	far := v.At(v.Between(55, 90), v.Between(255, 290), 0.3).Weighted(0.7)
	scenery.Roots(far, 0, 0, 260, 190)
	far.At(0, -8, 1.3).Draw(etch.OneOf(v.Pen, "tower", "stone-ring", "colonnade"))
	for left := v.Between(0, 80); left < scenery.Width+60; left += v.Between(170, 230) {
		scenery.Cloud(v.Pen, left, 500+v.About(14), 260, 62)
	}
	scenery.Roots(v.Pen, x, 346, 310, 160)
	v.isle(x, 334)
	scenery.Cloud(v.Weighted(1.3), 450, 548, 300, 65)
	scenery.Cloud(v.Weighted(1.3), 110, 552, 320, 50)
	v.At(112, 484, 1.1).DrawClear("skyship")
	scenery.Birds(v.Pen, x-140, 200, 5)
}
