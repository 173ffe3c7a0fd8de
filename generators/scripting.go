package generators

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/hooks"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// byTheRules rolls what a script asks for.
type byTheRules struct{ r table.Roller }

func (b byTheRules) Dice() *dice.Stream { return b.r.Stream }

func (b byTheRules) Caller() context.Context { return b.r.Caller }

func (b byTheRules) Pick(caller context.Context, name string) (string, error) {
	b.r.Caller = caller
	return b.r.Pick(name)
}

func (b byTheRules) Monster(name string, count int) (adventure.Group, error) {
	return creature.Muster(b.r.Fork(), name, count)
}

func (b byTheRules) Hoard(treasureType string) (*adventure.Hoard, error) {
	h, err := hoard.Named(b.r.Fork(), treasureType, b.r.Where.Depth)
	return h, cmp.Or(err, b.r.Err())
}

// scripting hands things to the referee's hooks, and puts right whatever depends on what they changed. The hook for a
// room or a hex comes first, so that the monsters and treasure that it adds meet their own hooks too.
type scripting struct {
	scripts *hooks.Scripts
	root    table.Roller
	dealer  *table.Dealer
}

func (s scripting) idle() bool { return s.scripts == nil || s.root.Err() != nil }

func call[T any](r table.Roller, hook func(*T, hooks.Place, hooks.Rules) error, thing *T) {
	if r.Err() == nil {
		r.Fail(hook(thing, hooks.Place(r.Where), byTheRules{r}))
	}
}

func (s scripting) rooms(d *adventure.Dungeon) {
	plan := routes.Of(d)
	for _, room := range routes.Keyed(d.Levels...) {
		if !s.idle() {
			s.room(plan, room, s.root.At("room/"+room.ID+"/hooks").For(room.ID, plan.Level(room.ID).Depth))
		}
	}
}

func (s scripting) room(plan *routes.Map, room *adventure.Room, r table.Roller) {
	if s.idle() {
		return
	}
	rolled, before := room.Stock, snapshot(room.Encounter)
	if call(r, s.scripts.Room, room); room.Stock == adventure.Empty && rolled != adventure.Empty {
		room.Encounter, room.Trap, room.Hoard = adventure.Encounter{}, nil, nil
	}
	s.mend(r.At("mend"), &room.Encounter, before)
	if s.contents(r, &room.Encounter, &room.Hoard); room.Hoard != nil && room.Hoard.Where == "" {
		hoard.Pack(r.At("pack"), s.dealer, room.Hoard)
	}
	if room.Stock = stockOf(room); room.Trap != nil && room.Trap.To != "" && plan.Room(room.Trap.To) == nil {
		r.Fail(fmt.Errorf("a script has the trap in %s lead to %q, which is no room of that dungeon", room.ID, room.Trap.To))
	}
}

func stockOf(room *adventure.Room) adventure.Stock {
	plain, rich := adventure.Empty, adventure.Treasure
	if len(room.Monsters) > 0 {
		plain, rich = adventure.Monsters, adventure.MonsterTreasure
	} else if room.Trap != nil {
		plain, rich = adventure.Trapped, adventure.TrapTreasure
		if room.Stock == adventure.Special {
			plain = adventure.Special
		}
	}
	if room.Hoard != nil {
		return rich
	}
	return plain
}

func (s scripting) outdoors(path, id string) table.Roller {
	return s.root.At(path).For(id, table.Lookup[int](s.root, "region-rules", "level"))
}

func (s scripting) hex(h *adventure.Hex) {
	if !s.idle() {
		s.site(h, s.outdoors("hex/"+h.ID+"/hooks", h.ID))
	}
}

func (s scripting) site(h *adventure.Hex, r table.Roller) {
	if s.idle() {
		return
	}
	before := snapshot(cmp.Or(h.Site, &adventure.Site{}).Encounter)
	if call(r, s.scripts.Hex, h); h.Site == nil {
		return
	}
	s.mend(r.At("mend"), &h.Site.Encounter, before)
	s.contents(r, &h.Site.Encounter, &h.Site.Hoard)
	switch {
	case len(h.Site.Monsters) > 0:
	case h.Site.Kind == adventure.LairSite:
		h.Site.Kind = adventure.LandmarkSite
	case h.Site.Kind == adventure.StrongholdSite:
		r.Fail(fmt.Errorf("a script has left no one in the stronghold at %s", h.ID))
	}
}

// woven is what the weave has rolled, and the hooks have had already.
type woven struct {
	wanderers []adventure.Wanderer
	caches    []adventure.Cache
	rivals    bool
}

func wovenOf(m *adventure.Module) woven {
	old := woven{caches: slices.Clone(m.Caches), rivals: true}
	for _, d := range m.Dungeons {
		for _, level := range d.Levels {
			old.wanderers = append(old.wanderers, level.Wandering...)
		}
	}
	return old
}

// woven covers what the weave has newly rolled: wanderers that come from no room, the rival party and caches.
func (s scripting) woven(m *adventure.Module, old woven) {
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
		s.encounter(s.outdoors("region/rivals/hooks", ""), &m.Region.Rivals)
	}
	count := map[string]int{}
	for i := range m.Caches {
		at := m.Caches[i].At
		if count[at]++; slices.ContainsFunc(old.caches, func(seen adventure.Cache) bool { return reflect.DeepEqual(seen.Hoard, m.Caches[i].Hoard) }) {
			continue
		}
		r := s.outdoors("cache/"+at+"/"+strconv.Itoa(count[at])+"/hooks", at)
		s.hoard(r.For(at, cmp.Or(depths[at], r.Where.Depth)), &m.Caches[i].Hoard)
	}
}

func (s scripting) finish(m *adventure.Module) {
	if !s.idle() {
		s.root.Fail(s.scripts.Finish(m, byTheRules{s.root.At("finish")}))
	}
}

// contents covers who and what is in one place.
func (s scripting) contents(r table.Roller, e *adventure.Encounter, h **adventure.Hoard) {
	if s.encounter(r, e); *h == nil {
		return
	}
	if s.hoard(r.At("hoard"), *h); (*h).IsEmpty() {
		*h = nil
	}
}

func (s scripting) encounter(r table.Roller, e *adventure.Encounter) {
	if len(e.Monsters) == 0 {
		return
	}
	before := snapshot(*e)
	call(r.At("encounter"), s.scripts.Encounter, e)
	if s.mend(r.At("encounter/mend"), e, before); e.Carried != nil {
		s.hoard(r.At("carried"), e.Carried)
	}
}

// hoard also values what a script has made, and gives each new map somewhere to lead.
func (s scripting) hoard(r table.Roller, h *adventure.Hoard) {
	pile := hoard.Pile{Hoard: *h}
	*h = *pile.Appraised(r)
	call(r, s.scripts.Hoard, h)
	pile.Hoard = *h
	for i, m := range pile.Maps {
		if m.To == "" && m.Cache == nil {
			pile.Maps[i].Cache = hoard.ByDepth(r.Fork(), r.Where.Depth)
		}
	}
	*h = *pile.Appraised(r)
}

// wholeHoard is for a hoard outside a module, whose maps hold their own caches.
func (s scripting) wholeHoard(r table.Roller, h *adventure.Hoard, nesting int) {
	s.hoard(r, h)
	for i, m := range h.Maps {
		if m.Cache != nil && nesting < 3 {
			s.wholeHoard(r.At(strconv.Itoa(i)), m.Cache, nesting+1)
		}
	}
}
