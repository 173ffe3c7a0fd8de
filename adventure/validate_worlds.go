package adventure

import (
	"fmt"
	"reflect"
)

func (v *validator) worlds() {
	if v.Region != nil && v.Region.World != nil {
		v.fail("world", v.Region.World.CheckLook())
	}
	for _, gate := range v.Gates {
		if v.rooms[gate.At] == nil {
			v.fail("gates", fmt.Errorf("there is no room %q", gate.At))
		}
	}
	v.text("gates", reflect.ValueOf(v.Gates))
}
