package weave

import (
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Revision is what some rooms and hexes were before a change, and what could then be said of the module.
type Revision struct {
	Rooms map[string]adventure.Room
	Hexes map[string]adventure.Hex
	Toll
	said  map[claim]table.Values
	root  table.Roller    // of the module's seed
	named map[string]bool // the things that somebody wanted
}

// Toll is what play has taken from the changed places. A reroll takes nothing: what was there never was.
type Toll struct {
	// Looted is for their treasure and maps, and Slain for those who lived there.
	Looted, Slain bool
	// Vacated is for places into which nobody new may come.
	Vacated bool
}

// claim is a topic of talk about one room.
type claim struct{ topic, about string }

// Before starts a revision of a module that has not been changed yet.
func Before(root, r table.Roller, m *adventure.Module) Revision {
	v := Revision{Rooms: map[string]adventure.Room{}, Hexes: map[string]adventure.Hex{}, said: map[claim]table.Values{}, root: root}
	v.named = namedThings(m)
	for _, d := range m.Proper() {
		maps.Copy(v.said, newWeaver(nil, m, routes.Of(d)).claims(r.At("claims")))
	}
	return v
}

// Changed reports whether the room or hex is among those revised.
func (v Revision) Changed(id string) bool {
	_, room := v.Rooms[id]
	_, hex := v.Hexes[id]
	return room || hex
}

type mender struct {
	weaver
	Revision
	changed []*adventure.Room
}

// Mend keeps every faction, person, key, cache, sign, wanderer and rumour that still holds, text and all, and replaces
// only what the change has broken.
func (v Revision) Mend(r table.Roller, dealer *table.Dealer, m *adventure.Module) {
	v.dropCaches(m)
	v.markRaidedThings(m)
	var menders []mender
	for i := range m.Dungeons {
		w := mender{weaver: newWeaver(dealer, m, routes.Of(&m.Dungeons[i])), Revision: v}
		w.changed = routes.Where(w.rooms, func(room *adventure.Room) bool { return v.Changed(room.ID) })
		r := r.At(w.ID)
		if w.IsSite() { // which has no factions, wanderers or talk of its own
			w.mendKeys(r.At("keys"))
			w.buryCaches(r.At("caches"), w.changed, true)
			continue
		}
		for n := range w.Levels {
			if r := r.Fork(); slices.ContainsFunc(w.changed, func(room *adventure.Room) bool { return w.LevelIndex(room.ID) == n }) || hasBannedWanderers(r, w.Levels[n]) {
				w.mendFactions(r.At("factions"), &w.Levels[n])
				w.mendLoners(r.At("loners"), &w.Levels[n])
				w.mendWanderers(v.root, r.At("wandering").For("", w.Levels[n].Depth), &w.Levels[n])
			}
		}
		w.mendKeys(r.At("keys"))
		w.mendSigns(r.At("signs"))
		w.buryCaches(r.At("caches"), w.changed, v.Looted)
		menders = append(menders, w)
	}
	for _, w := range menders {
		w.mendTalk(r.At(w.ID + "/talk"))
	}
	if m.Region != nil {
		newRegionWeaver(dealer, m).mend(r.At("region"), v)
	}
	v.dropUnwantedThings(m)
}

// mendKeys leaves each key in its room. One that was carried by those who are gone now lies there.
func (w mender) mendKeys(r table.Roller) {
	for i, key := range w.module.Keys {
		if before, changed := w.Rooms[key.At]; changed && w.Room(key.At) != nil && key.Carried &&
			(!hasMonsters(&before) || !hasMonsters(w.Room(key.At)) || occupants(r, &before) != occupants(r, w.Room(key.At))) {
			w.module.Keys[i].Where, w.module.Keys[i].Carried = w.keyPlace(r.Fork(), w.Room(key.At))
		}
	}
}

func (w mender) mendSigns(r table.Roller) {
	w.module.Signs = slices.DeleteFunc(w.module.Signs, func(s adventure.Sign) bool {
		if w.Room(s.At) == nil || w.Room(s.Of) == nil {
			return false
		}
		return w.Changed(s.Of) || w.Changed(s.At) && threat(w.Room(s.At)) == threat(w.Room(s.Of))
	})
	w.leaveSigns(r, func(at, of string) bool {
		return (w.Changed(at) || w.Changed(of)) && !slices.ContainsFunc(w.module.Signs, func(s adventure.Sign) bool { return s.At == at && s.Of == of })
	})
}

// dropCaches forgets the caches whose maps were rolled away, and those that a raid has carried off. A cache whose map
// the party took stays to be found.
func (v Revision) dropCaches(m *adventure.Module) {
	if v.Looted {
		for i, c := range m.Caches {
			if v.Changed(c.Map) {
				m.Caches[i].Map, m.Caches[i].MapTaken = "", true
			}
		}
		m.Caches = slices.DeleteFunc(m.Caches, func(c adventure.Cache) bool { return v.Changed(c.At) && c.Map == "" })
		return
	}
	lost := map[[2]string]int{} // maps, by where they were and where they led
	lose := func(at string, hoards ...*adventure.Hoard) {
		for _, h := range hoards {
			for i := 0; h != nil && i < len(h.Maps); i++ {
				lost[[2]string{at, h.Maps[i].To}]++
			}
		}
	}
	for id, room := range v.Rooms {
		lose(id, room.Hoard, room.Carried)
	}
	for id, h := range v.Hexes {
		if h.Site != nil {
			lose(id, h.Site.Hoard, h.Site.Carried)
		}
	}
	m.Caches = slices.DeleteFunc(m.Caches, func(c adventure.Cache) bool {
		way := [2]string{c.Map, c.At}
		lost[way]--
		return lost[way] >= 0
	})
}
