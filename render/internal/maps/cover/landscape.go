package cover

import (
	"github.com/delvepress/delvepress/render/internal/maps/etch"
	"github.com/delvepress/delvepress/render/internal/maps/scenery"
)

// likelyTerrain is for a dungeon that has no region round it.
func (v view) likelyTerrain() string {
	switch {
	case v.approach.has("marsh"):
		return "swamp"
	case v.approach.has("plain"):
		return "open"
	case v.approach.has("cliff"):
		return "mountains"
	}
	return etch.OneOf(v.Pen, "hills", "hills", "woods", "mountains")
}

func (v view) isBare() bool { return v.terrain == "desert" || v.terrain == "arctic" || v.isAlien() }

func (v view) isGreen() bool { return !v.isBare() }

func (v view) isWooded() bool {
	return v.terrain == "woods" || v.terrain == "jungle" || v.approach.has("wood", "cypress")
}

func (v view) isRocky() bool {
	if v.approach.has("cliff") || v.entrance.has("cliff", "waterfall") {
		return true
	}
	return !v.approach.has("mound", "plain") && (v.terrain == "mountains" || v.isBare() && !v.isAlien())
}

// tree returns a kind that grows here.
func (v view) tree() scenery.Tree {
	switch {
	case v.isAlien():
		return v.alienTree()
	case v.approach.has("cypress"):
		return scenery.Cypress
	case v.terrain == "desert" && v.climate != "arid", v.terrain == "swamp":
		return scenery.Snag
	case v.climate == "arctic", v.terrain == "arctic", v.terrain == "mountains" && v.climate == "temperate":
		return scenery.Pine
	case v.terrain == "desert":
		return etch.OneOf[scenery.Tree](v.Pen, scenery.Palm, scenery.Snag)
	case v.climate == "tropical":
		return etch.OneOf[scenery.Tree](v.Pen, scenery.Palm, scenery.Palm, scenery.Oak)
	case v.climate == "arid":
		return etch.OneOf[scenery.Tree](v.Pen, scenery.Cypress, scenery.Oak)
	}
	return scenery.Oak
}

// distance is all that lies between the sky and the middle ground.
func (v view) distance() {
	far := v.Weighted(0.7)
	switch {
	case v.isAlien():
		v.alienRange()
	case v.terrain == "mountains", v.terrain == "arctic":
		scenery.Mountains(v.Pen, scenery.Horizon, v.Between(100, 125))
	case v.approach.has("plain"):
	case v.terrain == "hills", v.terrain != "swamp" && v.Often(0.4):
		scenery.Mountains(v.Pen, scenery.Horizon, v.Between(48, 70))
	}
	if v.terrain == "desert" {
		scenery.Dunes(far, scenery.Horizon, 12)
		scenery.Dunes(v.Pen, scenery.Horizon+24, 20)
		return
	}
	roll := 24.0
	if v.terrain == "swamp" || v.terrain == "open" {
		roll = 7
	}
	for fold := range 3 {
		skyline := scenery.Swell(far, scenery.Horizon+float64(fold)*17, roll)
		thickness := -0.35
		if v.isWooded() {
			thickness = 0.5
		}
		for i := 0; i+6 < len(skyline) && fold < 2 && v.isGreen(); i += 6 {
			if v.Swell(float64(i)/9, float64(fold)*7) < thickness {
				scenery.Woods(far, skyline[i:i+7], 9+5*float64(fold))
			}
		}
		for n := 0; n < 6 && fold > 0; n++ {
			if at := etch.Along(skyline, v.Between(0, 0.55)); v.Often(0.7 + thickness) {
				v.tree()(far, at.X, at.Y+v.Between(3, 8), v.Between(12, 18)*(0.6+0.6*float64(fold)))
			}
		}
	}
}

func (v view) wetGround() {
	switch {
	case v.terrain == "swamp":
		for _, pool := range [][3]float64{{120, 392, 150}, {70, 430, 170}, {420, 462, 190}, {370, 505, 170}} {
			scenery.Pool(v.Pen, pool[0]+v.About(14), pool[1], pool[2])
		}
	case v.shore || v.approach.has("stream"):
		scenery.Stream(v.Pen, etch.Curve(70, 364, 150, 374, 55, 394, 150, 420, 40, 448, -70, 470), 120)
	}
}

// foreground frames the picture with what is near and dark.
func (v view) foreground() {
	near := v.Weighted(1.3)
	scenery.Bank(near, scenery.Width+5, 300, v.Between(42, 58), v.isGreen())
	scenery.Bank(near, -5, 120, 46, v.isGreen())
	if v.Often(0.65) {
		near.Rock(v.Between(455, 485), 534, v.Between(65, 90), v.Between(44, 66))
		near.Rock(v.Between(400, 420), 541, v.Between(40, 55), v.Between(22, 32))
	} else {
		near.Rock(485, 536, 56, 34)
		near.At(432, 530, 0.8).DrawClear("bones")
	}
	v.wing(v.Between(12, 28))
	switch {
	case v.isAlien():
		v.tree()(near, 478, 530, 100)
	case v.terrain == "swamp":
		scenery.Reeds(near, 340, 545, 80)
		scenery.Reeds(near, 485, 545, 110)
	case v.terrain == "arctic":
		scenery.Snow(v.Pen)
	case v.terrain == "jungle":
		scenery.Lianas(v.Pen, 330, scenery.Width)
		fallthrough
	case v.isWooded():
		scenery.Fern(v.Pen, 312, 546, 44)
	}
}

// wing is the tall thing at the picture's left edge, which sets all the rest back.
func (v view) wing(x float64) {
	near := v.Weighted(1.3)
	open := !v.isWooded() && v.terrain != "swamp" && v.Often(0.45)
	switch {
	case v.isAlien() && v.sceneryOf("woods") == "snags":
		scenery.GreatTree(v.Pen, x, false)
	case v.isAlien():
		v.tree()(near, x, 545, v.Between(270, 320))
		v.tree()(near, x+44, 546, 70)
	case open, v.isBare(), v.way.drawing == "burrow":
		if v.origin == "" || v.Often(0.3) {
			near.Rock(x, 538, 70, v.Between(110, 140))
		} else {
			near.At(x+14, 534, 1.6).DrawClear(etch.OneOf(v.Pen, "broken-column", "warning-pole"))
		}
	case v.climate == "arctic", v.terrain == "mountains" && v.climate == "temperate":
		scenery.GreatPine(v.Pen, x)
	case v.climate == "tropical":
		scenery.GreatPalm(v.Pen, x)
	default:
		scenery.GreatTree(v.Pen, x, v.isWooded() || v.terrain != "swamp" && v.Often(0.4))
	}
}
