// Package script decides when a referee's Lua is called, and mends the module after it. Its sandbox runs the Lua.
package script

import (
	"cmp"
	"fmt"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/script/sandbox"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Runner hands things to the referee's scripts, and puts right whatever depends on what they changed. The call for a
// room or a hex comes first, so that the monsters and treasure that it adds have their own calls too.
type Runner struct {
	scripts *sandbox.Scripts
	root    table.Roller
	dealer  *table.Dealer
}

// New returns a runner whose streams are below root. With no scripts it does nothing.
func New(scripts *sandbox.Scripts, root table.Roller, dealer *table.Dealer) Runner {
	return Runner{scripts, root, dealer}
}

// Below returns the runner with its streams below another root.
func (s Runner) Below(root table.Roller) Runner { return Runner{s.scripts, root, s.dealer} }

func (s Runner) idle() bool { return s.scripts == nil || s.root.Err() != nil }

func call[T any](r table.Roller, hook func(*T, sandbox.Place, sandbox.Rules) error, thing *T) {
	if r.Err() == nil {
		r.Fail(hook(thing, sandbox.Place(r.Where), byTheRules{r}))
	}
}

// Rooms calls the scripts for each room of a dungeon.
func (s Runner) Rooms(plan *routes.Map) {
	for _, room := range routes.Keyed(plan.Levels...) {
		if !s.idle() {
			s.Room(plan, room, s.root.At("room/"+room.ID+"/hooks").For(room.ID, plan.Level(room.ID).Depth))
		}
	}
}

// Room calls them for one.
func (s Runner) Room(plan *routes.Map, room *adventure.Room, r table.Roller) {
	if s.idle() {
		return
	}
	rolled, before := room.Stock, snapshot(room.Encounter)
	if rolled == adventure.Plotted {
		defer keepPlotted(room, room.Encounter)
	}
	worst, deadly := menace.Worst(room.Encounter), room.Dangerous
	if call(r, s.scripts.Room, room); room.Stock == adventure.Empty && rolled != adventure.Empty {
		room.Encounter, room.Trap, room.Hoard = adventure.Encounter{}, nil, nil
	}
	s.mend(r.At("mend"), &room.Encounter, before)
	if s.Contents(r, &room.Encounter, &room.Hoard); room.Hoard != nil && room.Hoard.Where == "" {
		hoard.Pack(r.At("pack"), s.dealer, room.Hoard)
	}
	if now := menace.Worst(room.Encounter); now.ID != "" && (now.ID != worst.ID || now.Stats.XP != worst.Stats.XP) {
		marked := room.Dangerous && !deadly // by the script itself
		room.Dangerous = marked || creature.IsDeadly(r, now)
	}
	if room.Stock = StockOf(room); room.Trap != nil && room.Trap.To != "" && plan.Room(room.Trap.To) == nil {
		r.Fail(fmt.Errorf("a script has the trap in %s lead to %q, which is no room of that dungeon", room.ID, room.Trap.To))
	}
}

// StockOf says what kind of room one is, by what it holds.
func StockOf(room *adventure.Room) adventure.Stock {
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

// Outdoors returns the roller for something in a hex.
func (s Runner) Outdoors(path, id string) table.Roller {
	return s.root.At(path).For(id, table.Lookup[int](s.root, "region-rules", "level"))
}

// Hex calls the scripts for a hex that has just been stocked.
func (s Runner) Hex(h *adventure.Hex) {
	if !s.idle() {
		s.Site(h, s.Outdoors("hex/"+h.ID+"/hooks", h.ID))
	}
}

// Site is Hex on a given stream.
func (s Runner) Site(h *adventure.Hex, r table.Roller) {
	if s.idle() {
		return
	}
	before := snapshot(cmp.Or(h.Site, &adventure.Site{}).Encounter)
	if call(r, s.scripts.Hex, h); h.Site == nil {
		return
	}
	s.mend(r.At("mend"), &h.Site.Encounter, before)
	s.Contents(r, &h.Site.Encounter, &h.Site.Hoard)
	switch {
	case len(h.Site.Monsters) > 0:
	case h.Site.Kind == adventure.LairSite:
		h.Site.Kind = adventure.LandmarkSite
	case h.Site.Kind == adventure.StrongholdSite:
		r.Fail(fmt.Errorf("a script has left no one in the stronghold at %s", h.ID))
	}
}
