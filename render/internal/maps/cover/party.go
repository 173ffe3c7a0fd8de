package cover

import (
	"github.com/delvepress/delvepress/render/internal/maps/etch"
	"github.com/delvepress/delvepress/render/internal/maps/scenery"
)

// band is three or four adventurers, with a light in front.
func (v view) band() []string {
	band := []string{etch.OneOf(v.Pen, "torchbearer", "torchbearer", "cleric"), "fighter", etch.OneOf(v.Pen, "wizard", "wizard", "archer")}
	if v.Often(0.5) {
		band[1], band[2] = band[2], band[1]
	}
	if v.Often(0.7) {
		band = append(band, etch.OneOf(v.Pen, "dwarf", "mule"))
	}
	return band
}

// party stands on the road, with its leader at about some x.
func (v view) party(x float64) {
	// Each place is how far behind the leader someone stands, and on what level.
	places := etch.OneOf(v.Pen,
		etch.Through(4, 470, 50, 490, -16, 514, 108, 518),
		etch.Through(-8, 464, 32, 482, 74, 502, 128, 524),
		etch.Through(-14, 464, 70, 506, 22, 522, 130, 524),
		etch.Through(22, 474, -20, 508, 62, 514, 122, 502))
	for n, who := range v.band() {
		p := v.At(x-places[n].X+v.About(4), places[n].Y, scenery.Nearness(places[n].Y)*0.9).Weighted(0.85)
		p.Shadow(22, -1, 44, 5)
		p.DrawClear(who)
	}
}

// onlookers are the party seen from just behind, on a rise from which the way in is first in sight.
func (v view) onlookers() {
	scenery.Hummock(v.Weighted(1.3), 140, scenery.Height+6, 400, 52, !v.isGreen())
	places := etch.Through(212, 516, 88, 520, 150, 534)
	for n, who := range v.band()[:len(places)] {
		p := v.At(places[n].X+v.About(5), places[n].Y, 1.2+0.08*float64(n))
		p.Shadow(22, -1, 44, 5)
		p.DrawClear(who)
	}
	for x := 20.0; x < 290 && v.isGreen(); x += v.Between(18, 40) {
		v.Grass(x, scenery.Height+2, v.Between(12, 24))
	}
}
