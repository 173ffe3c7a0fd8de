package layout

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
)

// till makes fields of the country near the town, in strips.
func (t *town) till() {
	if t.has(Afloat) {
		return
	}
	size := t.frame.Max.X - t.frame.Min.X
	for n, p := range t.patches {
		if !p.is(country) && (!p.is(ward) || !t.has(Village)) || !t.frame.Grown(t.spacing/2).Has(p.site) {
			continue
		}
		t.roll = t.root.At("field/" + strconv.Itoa(n))
		share := t.around[(bearingOf(p.site)+30)/60%6].Tilled * (13*size/10 - 3*p.site.Length()/2) / size
		if !t.roll.Chance(share+unless(!slices.ContainsFunc(p.ring, t.isPaved), share/2), 100) {
			continue
		}
		for _, piece := range t.pieces(p, ft) {
			t.plough(piece)
		}
	}
}

func (t *town) plough(field polygon) {
	if field.Area() > t.roll.Between(7_000, 16_000)*squareFoot {
		half := t.across(field)
		t.plough(field.Clip(half))
		t.plough(field.Clip(half.Other()))
		return
	}
	if field = t.ground.Trim(field).Inset(2 * ft); field.Breadth() > 26*ft && field.Area() > 1800*squareFoot && t.isLand(field.Middle()) {
		t.cover([]adventure.AreaKind{adventure.FieldArea, adventure.OrchardArea}[t.roll.Below(9)/8], field)
	}
}
