package adventure

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/internal/suggest"
)

// artifacts checks that the book has an entry for each place that one is tied to.
func (v *validator) artifacts() {
	for _, a := range v.Artifacts {
		where := fmt.Sprintf("artifact %q", a.Name)
		if a.Name == "" {
			v.fail("artifacts", errors.New("one has no name"))
		}
		if !slices.Contains(Alignments(), a.Alignment) {
			v.fail(where, suggest.Unknown("alignment", a.Alignment, Alignments()))
		}
		v.place(where, cmp.Or(a.At, missing))
		if h := v.hexes[a.At]; h != nil && h.Site == nil && !a.Taken {
			v.fail(where, fmt.Errorf("hex %s has no site for it to lie in", a.At))
		}
		if room := v.rooms[a.At]; room != nil && room.Stock == Junction {
			v.fail(where, fmt.Errorf("%s is a junction, and so has no entry to print it in", room.ID))
		}
		if h := v.hexes[a.Doom]; a.Doom != "" && (h == nil || h.Site == nil) {
			v.fail(where, fmt.Errorf("its doom must be a hex with a site, not %q", a.Doom))
		}
		if a.Sage != "" && !slices.ContainsFunc(v.People, func(p Person) bool { return p.Name == a.Sage }) {
			v.fail(where, fmt.Errorf("its sage, %q, is not among the people", a.Sage))
		}
		v.text(where, reflect.ValueOf(a))
	}
}
