package cover

import (
	"cmp"
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/etch"
	"github.com/delvepress/delvepress/render/internal/maps/scenery"
)

// view is a scene while it is drawn. The way in is always on the right, and half of all pictures are then mirrored.
type view struct {
	etch.Pen
	scene
	built builder
}

// Draw returns the picture for a valid module. A page may cut off some of the sky.
func Draw(m *adventure.Module, l *labels.Labels) *draw.Figure { return sceneOf(m, l).view().draw() }

func (s scene) view() view {
	v := view{Pen: etch.New(s.seed), scene: s}
	v.built = v.builder()
	if v.terrain == "" {
		v.terrain = v.likelyTerrain()
	}
	return v
}

func (v view) draw() *draw.Figure {
	mirrored := v.Often(0.5)
	v.sky()
	switch {
	case v.realm == "sea":
		v.atSea()
	case v.realm == "sky":
		v.aloft()
	case v.origin == "":
		v.country()
	default:
		v.wayIn()
	}
	return v.Figure(ink.Rect{Max: ink.Point{X: scenery.Width, Y: scenery.Height}}, mirrored)
}

func (v view) sky() {
	x := v.Between(165, 215)
	switch weather := v.Between(0, 1); {
	case v.isAlien():
		v.alienSky(x)
	case weather < 0.28:
		scenery.Night(v.Pen, x, v.Between(170, 200))
	case weather < 0.5:
		scenery.Dawn(v.Pen, x-30, v.Between(235, 265))
	case weather < 0.66 && v.terrain != "desert":
		scenery.Storm(v.Pen)
	default:
		scenery.Day(v.Pen)
	}
}

// shot is where the way in stands, and how large it looks.
type shot struct {
	x, foot, size float64
	close         bool // it fills the picture, and any landmark is far off
	fromAfar      bool // the party looks on from a rise in front
}

// shotOf comes close only if that loses nothing that the text names.
func (v view) shotOf(s sights) shot {
	middle := shot{x: v.Between(305, 340), foot: v.Between(400, 414), size: v.Between(0.95, 1.2)}
	switch {
	case s.carving != "":
		middle.size = 0.95
	case !s.named && s.strewn == "" && !v.way.free && v.Often(0.62):
		return shot{x: v.Between(312, 335), foot: v.Between(440, 450), size: v.Between(1.65, 1.9), close: true}
	case s.aside == "" && s.wayside == "" && !v.approach.has("stream") && v.Often(0.55):
		return shot{x: v.Between(335, 355), foot: 392, size: 0.92, fromAfar: true}
	case s.crest == "":
		middle.size += 0.15
	}
	return middle
}

// wayIn is a dungeon's entrance on land.
func (v view) wayIn() {
	sights := v.sights()
	at := v.shotOf(sights)
	v.distance()
	scenery.Ground(v.Pen, 366, v.isGreen())
	if at.close {
		v.landmark(cmp.Or(sights.crest, sights.aside), 108, 352, 0.6)
		sights.crest, sights.aside = "", ""
	}
	if sights.carving != "" || v.isRocky() {
		v.crag(sights, at)
	} else {
		v.hill(sights, at.x, at.foot, at.size)
	}
	v.wetGround()
	if v.way.free {
		at.x, at.foot, at.size = at.x+10, at.foot+38, min(at.size+0.2, 1.4)
	} else {
		v.cutting(at.x, at.foot, at.size)
	}
	v.aside(sights.aside, 122, 402)
	bend := etch.Through(at.x-v.Between(100, 140), (at.foot+530)/2)[0]
	road := etch.Curve(at.x, at.foot+4, at.x-20, at.foot+26, bend.X, bend.Y, v.Between(150, 200), bend.Y+34, 215, scenery.Height+8)
	scenery.Track(v.Pen, road, 125*max(at.size-0.3, 1), v.isGreen() && v.Often(0.45) || v.approach.has("paved"))
	v.mouth(at.x, at.foot, at.size)
	v.wayside(sights.wayside, at)
	if at.fromAfar {
		v.foreground()
		v.onlookers()
		return
	}
	v.party(max(at.x-56*at.size, 238))
	v.foreground()
}

// cutting is the broken, shadowed ground into which a way in is let.
func (v view) cutting(x, foot, size float64) {
	p := v.At(x, foot, size)
	scenery.Recess(p, 18, 0, 190, 108)
	p.Shadow(110, 6, 110, 13)
	for _, side := range []float64{-1, 1} {
		p.Rock(side*v.Between(64, 72), 0, v.Between(36, 50), v.Between(50, 85))
		p.Rock(side*v.Between(88, 100), 5, v.Between(30, 44), v.Between(22, 40))
		if v.isGreen() && v.Often(0.6) {
			p.Bush(side*v.Between(104, 120), 8, v.Between(12, 19))
		}
	}
}

// hill is the turf that a way in is cut into, or that rises behind it.
func (v view) hill(sights sights, x, foot, size float64) {
	height := v.Between(150, 165) * size
	if v.way.free {
		height, foot = v.Between(125, 150), foot-14
	}
	x += 42 * size
	top := foot - height
	if v.isWooded() {
		for _, t := range []float64{-125, -84, 80, 120} {
			v.tree()(v.Weighted(0.85), x+t+v.About(8), top+height*t*t/36000+22, v.Between(58, 80))
		}
	}
	v.landmark(sights.crest, x+6, top+14, min(1.45, (top-66)/105))
	skyline := scenery.Hill(v.Pen, x, foot, v.Between(460, 540)*math.Sqrt(size), height, v.isBare() && !v.isAlien()) // in another world, it is a piece of ours
	if !v.approach.has("mound") && v.Often(0.6) {                                                                    // the rock breaks through
		for _, rock := range [][3]float64{{50, 50, 44}, {-28, 44, 32}, {82, 74, 42}, {16, 52, 30}} {
			v.Rock(x+rock[0]+v.About(6), top+rock[1], v.Between(36, 52), rock[2])
		}
	}
	for _, t := range []float64{0.26, 0.33, 0.64, 0.7} {
		at := etch.Along(skyline, t+v.About(0.03))
		if v.Often(0.5) {
			v.Rock(at.X, at.Y+v.Between(14, 40), v.Between(18, 34), v.Between(12, 22))
		} else if v.isWooded() || v.Often(0.4) {
			v.tree()(v.Pen, at.X, at.Y+v.Between(16, 44), v.Between(36, 56))
		}
	}
	v.strew(sights.strewn, skyline, foot)
	for n := 0.0; n < 3 && v.approach.has("chains"); n++ {
		from := etch.Along(skyline, 0.26+n*0.2)
		v.Chain(etch.Curve(from.X, from.Y, from.X+(n-1)*30, from.Y+30, from.X+(n-1)*50, foot), 11)
	}
}

// crag is the rock that a way in is cut into. It is low if something stands on it.
func (v view) crag(sights sights, at shot) {
	x, foot := at.x, at.foot
	height := v.Between(165, 185)
	if sights.carving != "" || sights.crest == "" {
		height = v.Between(290, 330)
	}
	if at.close {
		height += 130
	}
	v.landmark(sights.crest, x+62, foot-height+8, 1.25)
	scenery.Cliff(v.Pen, x-70-55*at.size, scenery.Width+35, foot, func(t float64) float64 {
		return height * min(0.2+math.Pow(t*3.2, 1.2)*0.8, 1-0.25*max(t-0.7, 0))
	})
	v.carve(sights.carving, x, foot)
	for range 4 {
		v.Rock(x+etch.OneOf(v.Pen, -125.0, 125, 160)+v.About(26), foot+v.Between(4, 14), v.Between(12, 30), v.Between(8, 18))
	}
	if !v.isBare() {
		v.tree()(v.Pen, x+v.Between(135, 160), foot+8, v.Between(70, 95))
	}
}

func (v view) carve(carving string, x, foot float64) {
	if v.way.free {
		v.At(x+80, foot-70, 1.7).DrawClear(carving)
		return
	}
	v.At(x+36, foot-122, 1.5).DrawClear(carving)
}

// country is a region with no dungeon: the road to its town.
func (v view) country() {
	x := v.Between(310, 350)
	v.distance()
	scenery.Ground(v.Pen, 366, v.isGreen())
	v.landmark(etch.OneOf(v.Pen, "tower", "stone-ring", "keep"), 135, 322, 0.55)
	scenery.Hummock(v.Pen, 135, 358, 220, 42, !v.isGreen())
	skyline := scenery.Hill(v.Pen, x+10, 402, 520, 105, !v.isGreen())
	v.landmark("town", x+6, 326, 1.3)
	for _, t := range []float64{0.2, 0.25, 0.72, 0.78} {
		at := etch.Along(skyline, t)
		v.tree()(v.Pen, at.X, at.Y+22, v.Between(34, 52))
	}
	v.wetGround()
	scenery.Track(v.Pen, etch.Curve(x+6, 336, x+60, 358, x-50, 384, x+20, 416, x-150, 462, 170, 500, 215, scenery.Height+8), 130, false)
	v.At(x+80, 418, 0.42).DrawClear("cottage")
	v.tree()(v.Pen, x+128, 426, 66)
	v.At(318, 500, 0.75).DrawClear("waystone")
	v.party(250)
	v.foreground()
}
