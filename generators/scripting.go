package generators

import (
	"cmp"
	"fmt"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/hooks"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// scripting hands things to the referee's hooks, and puts right whatever depends on what they changed. The hook for a
// room or a hex comes first, so that the monsters and treasure that it adds meet their own hooks too.
type scripting struct {
	scripts *hooks.Scripts
	root    table.Roller
	dealer  *table.Dealer
}

// roller starts a run: the scripts that it and its offshoots call share one limit on their work.
func (g *Generator) roller(seed string) table.Roller { return startRun(g.tables, seed) }

func startRun(set *table.Set, seed string) table.Roller {
	root := set.Roller(seed)
	root.Caller = hooks.NewRun()
	return root
}

func (s scripting) idle() bool { return s.scripts == nil || s.root.Err() != nil }

func call[T any](r table.Roller, hook func(*T, hooks.Place, hooks.Rules) error, thing *T) {
	if r.Err() == nil {
		r.Fail(hook(thing, hooks.Place(r.Where), byTheRules{r}))
	}
}

func (s scripting) rooms(plan *routes.Map) {
	for _, room := range routes.Keyed(plan.Levels...) {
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
	worst, deadly := menace.Worst(room.Encounter), room.Dangerous
	if call(r, s.scripts.Room, room); room.Stock == adventure.Empty && rolled != adventure.Empty {
		room.Encounter, room.Trap, room.Hoard = adventure.Encounter{}, nil, nil
	}
	s.mend(r.At("mend"), &room.Encounter, before)
	if s.contents(r, &room.Encounter, &room.Hoard); room.Hoard != nil && room.Hoard.Where == "" {
		hoard.Pack(r.At("pack"), s.dealer, room.Hoard)
	}
	if now := menace.Worst(room.Encounter); now.ID != "" && (now.ID != worst.ID || now.Stats.XP != worst.Stats.XP) {
		marked := room.Dangerous && !deadly // by the script itself
		room.Dangerous = marked || creature.IsDeadly(r, now)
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
