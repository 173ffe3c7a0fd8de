package script

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
)

// Woven is what the weave has rolled, and the hooks have had already.
type Woven struct {
	wanderers []adventure.Wanderer
	caches    []adventure.Cache
	rivals    bool
	parties   int
}

// WovenOf is for a module that is about to be mended.
func WovenOf(m *adventure.Module) Woven {
	old := Woven{caches: slices.Clone(m.Caches), rivals: true}
	if m.Region != nil {
		old.parties = len(m.Region.Parties)
	}
	for _, d := range m.Dungeons {
		for _, level := range d.Levels {
			old.wanderers = append(old.wanderers, level.Wandering...)
		}
	}
	return old
}

// Woven covers what the weave has newly rolled: wanderers that come from no room, the region's parties and caches.
func (s Runner) Woven(m *adventure.Module, old Woven) {
	if s.idle() {
		return
	}
	depths := map[string]int{}
	for _, d := range m.Dungeons {
		for i := range d.Levels {
			level := &d.Levels[i]
			for _, room := range level.Rooms {
				depths[room.ID] = level.Depth
			}
			for n := range level.Wandering {
				if w := &level.Wandering[n]; w.From == "" &&
					!slices.ContainsFunc(old.wanderers, func(seen adventure.Wanderer) bool { return reflect.DeepEqual(seen, *w) }) {
					s.encounter(s.root.At(fmt.Sprintf("dungeon/%s/level/%d/wanderer/%d/hooks", d.ID, i+1, n)).For("", level.Depth), &w.Encounter)
					w.Monster = snapshot(w.Encounter).main
				}
			}
			level.Wandering = slices.DeleteFunc(level.Wandering, func(w adventure.Wanderer) bool { return w.Monster == "" })
		}
	}
	if m.Region != nil && !old.rivals {
		s.encounter(s.Outdoors("region/rivals/hooks", ""), &m.Region.Rivals)
	}
	for i := old.parties; m.Region != nil && i < len(m.Region.Parties); i++ {
		party := &m.Region.Parties[i]
		s.encounter(s.Outdoors("region/parties/"+party.ID+"/hooks", ""), &party.Encounter)
	}
	count := map[string]int{}
	for i := range m.Caches {
		at := m.Caches[i].At
		if count[at]++; slices.ContainsFunc(old.caches, func(seen adventure.Cache) bool { return reflect.DeepEqual(seen.Hoard, m.Caches[i].Hoard) }) {
			continue
		}
		r := s.Outdoors("cache/"+at+"/"+strconv.Itoa(count[at])+"/hooks", at)
		s.hoard(r.For(at, cmp.Or(depths[at], r.Where.Depth)), &m.Caches[i].Hoard)
	}
}
