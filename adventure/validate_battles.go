package adventure

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/internal/suggest"
)

func (v *validator) battles() {
	kinds := []UnitKind{Garrison, WarBand, Militia}
	for _, unit := range v.Appendices.Battles.Units {
		where := "battles: " + unit.Name
		v.place(where, cmp.Or(unit.At, missing))
		if !slices.Contains(kinds, unit.Kind) {
			v.fail(where, suggest.Unknown("kind of unit", unit.Kind, kinds))
		}
		if unit.Size < 0 {
			v.fail(where, fmt.Errorf("its size is %d", unit.Size))
		}
	}
}
