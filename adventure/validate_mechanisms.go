package adventure

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
)

func (v *validator) mechanisms() {
	for _, mechanism := range v.Mechanisms {
		where := "mechanism " + mechanism.Kind
		var rooms []string
		for _, part := range mechanism.Parts {
			rooms = append(rooms, cmp.Or(part.At, missing))
		}
		v.room(where, rooms...)
		if len(rooms) < 2 || !slices.Equal(rooms, mechanism.Rooms) {
			v.fail(where, errors.New("it needs two or more rooms, and a part in each, in the same order"))
		}
		v.text(where, reflect.ValueOf(mechanism.Parts))
	}
	for _, dungeon := range v.Dungeons {
		for _, link := range dungeon.Links {
			if link.Bar != nil {
				v.fail(link.name(), v.bar(link))
			}
		}
	}
}

func (v *validator) bar(link Link) error {
	bar := link.Bar
	if bar.Before != link.From && bar.Before != link.To {
		return fmt.Errorf("its bar is before %q, which is neither of its ends", bar.Before)
	}
	works := func(m Mechanism) bool {
		return slices.Contains(m.Rooms, bar.Before) && slices.Contains(m.Rooms, bar.Control)
	}
	if !slices.ContainsFunc(v.Mechanisms, works) {
		return fmt.Errorf("no mechanism joins %s to %q, so nothing opens its bar", bar.Before, bar.Control)
	}
	return nil
}
