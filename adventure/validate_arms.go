package adventure

import (
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/internal/suggest"
)

// heraldry checks that every badge and coat of arms can be drawn.
func (v *validator) heraldry() {
	for _, faction := range v.Factions {
		v.arms("the badge of "+faction.Name, faction.Badge)
	}
	if v.Region == nil {
		return
	}
	for _, h := range v.Region.Hexes {
		if h.Site != nil {
			v.arms("the arms in hex "+h.ID, h.Site.Arms)
		}
	}
}

func (v *validator) arms(where string, a *Arms) {
	if a == nil {
		return
	}
	if !slices.Contains(Designs(), a.Design) {
		v.fail(where, suggest.Unknown("design", a.Design, Designs()))
	}
	if !slices.Contains(Charges(), a.Charge) {
		v.fail(where, suggest.Unknown("charge", a.Charge, Charges()))
	}
	tinctures := []Tincture{a.Field, a.Tincture}
	if a.Design == Parted {
		tinctures = append(tinctures, a.Second)
	}
	for _, tincture := range tinctures {
		if !slices.Contains(Tinctures(), tincture) {
			v.fail(where, suggest.Unknown("tincture", tincture, Tinctures()))
		}
	}
	v.text(where, reflect.ValueOf(a.Blazon))
}
