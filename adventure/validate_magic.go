package adventure

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
)

func (v *validator) magic() {
	listed := map[string]bool{}
	for i, spell := range v.Spells {
		switch where := fmt.Sprintf("spell %d", i+1); {
		case spell.ID == "" || spell.Name == "":
			v.fail(where, errors.New("it needs an id and a name"))
		case listed[spell.ID]:
			v.fail(where, fmt.Errorf("another has the id %q", spell.ID))
		}
		listed[spell.ID] = true
	}
	v.text("spells", reflect.ValueOf(v.Spells))
	if magic := v.Appendices.Magic; magic != nil {
		for _, c := range magic.Commissions {
			v.place("commissions", cmp.Or(c.Hex, missing), c.Source)
		}
	}
}
