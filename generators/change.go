package generators

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/generators/internal/dungeon"
	"github.com/delvepress/delvepress/generators/internal/region"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Outcome is what a change did to one room or hex.
type Outcome struct {
	ID string
	// Left says why it was left alone, if it was.
	Left string
}

// Apply returns a copy of a module with some rooms or hexes rerolled or restocked, and with the change added to its
// recipe, which then gives that copy. What pointed at them is mended, and all else is kept, edits included. The
// generator must have been made from the module's own recipe.
func (g *Generator) Apply(module *adventure.Module, change adventure.Change) (*adventure.Module, []Outcome, error) {
	text, err := module.JSON()
	if err != nil {
		return nil, nil, err
	}
	changed, err := adventure.ParseModule("module", text)
	if err != nil {
		return nil, nil, err
	}
	outcomes, err := g.apply(changed, change)
	if err != nil {
		return nil, nil, err
	}
	return changed, outcomes, adventure.Validate(changed)
}

// reviser is one change while it is made.
type reviser struct {
	weave.Revision
	module   *adventure.Module
	r        table.Roller
	dealer   *table.Dealer
	script   scripting
	dungeons dungeon.Restocker
	region   region.Restocker
}

func (g *Generator) apply(m *adventure.Module, change adventure.Change) ([]Outcome, error) {
	if len(change.Reroll) > 0 && len(change.Restock) > 0 {
		return nil, fmt.Errorf("a change is a reroll or a restock, not both")
	}
	ids, err := gazetteerOf(m).expand(slices.Concat(change.Reroll, change.Restock))
	if err != nil {
		return nil, err
	}
	root := g.roller(m.Seed)
	finished := scripting{g.scripts, root, nil}.lastFinished(m)
	r := root.At("change/" + strconv.Itoa(len(m.Recipe.Changes)+1))
	v := reviser{Revision: weave.Before(r, m, len(change.Restock) > 0), module: m, r: r, dealer: r.Dealer(), script: scripting{g.scripts, r, r.At("scripts").Dealer()}}
	outcomes := make([]Outcome, len(ids))
	for i := range m.Dungeons {
		plan := routes.Of(&m.Dungeons[i])
		v.dungeons = dungeon.NewRestocker(root, v.dealer, plan, m, ids)
		for n, id := range ids {
			if room := plan.Room(id); room != nil {
				outcomes[n] = Outcome{id, v.room(plan, room)}
			}
		}
	}
	if m.Region != nil {
		v.region = region.NewRestocker(r, v.dealer, m.Region)
		for n, id := range ids {
			if at, isHex := hex.Parse(id); isHex {
				outcomes[n] = Outcome{id, v.hex(at)}
			}
		}
	}
	if ids = slices.DeleteFunc(ids, func(id string) bool { return !v.Changed(id) }); len(ids) == 0 || root.Err() != nil {
		return outcomes, root.Err()
	}
	if change = (adventure.Change{Reroll: ids}); v.Raided {
		change = adventure.Change{Restock: ids}
	}
	m.Recipe.Changes = append(slices.Clip(m.Recipe.Changes), change)
	m.Finished = finished
	v.mend(root)
	return outcomes, root.Err()
}

// mostTries is how often the dice are thrown in the hope of something new.
const mostTries = 200

// gist is what makes one place's contents unlike another's to a referee.
type gist struct {
	kind, monster string
	treasure      bool
}

func gistOf(kind string, e adventure.Encounter, h *adventure.Hoard) gist {
	return gist{kind, snapshot(e).main, h != nil}
}

func roomGist(room *adventure.Room) gist {
	if room.Trap != nil {
		return gistOf(room.Trap.Kind, room.Encounter, room.Hoard)
	}
	return gistOf("", room.Encounter, room.Hoard)
}

const (
	setPiece  = "it is a set piece"
	onlyThing = "its tables give nothing else"
)

// room changes a room, or says why it does not.
func (v reviser) room(plan *routes.Map, room *adventure.Room) (left string) {
	before := *room
	if room.Stock == adventure.Placed && !v.Raided {
		return setPiece
	}
	for try := range mostTries {
		r := v.r.At(room.ID+"/"+strconv.Itoa(try)).For(room.ID, plan.Level(room.ID).Depth)
		if v.Raided {
			v.dungeons.Restock(room, r)
		} else {
			v.dungeons.Reroll(room, r)
		}
		if v.script.room(plan, room, r.At("hooks")); v.Raided || roomGist(room) != roomGist(&before) || r.Err() != nil {
			v.Rooms[room.ID] = before
			return ""
		}
	}
	*room = before
	return onlyThing
}

func hexGist(h *adventure.Hex) gist {
	if h.Site == nil {
		return gist{}
	}
	return gistOf(string(h.Site.Kind), h.Site.Encounter, h.Site.Hoard)
}

// hex changes a hex, or says why it does not.
func (v reviser) hex(at hex.Hex) (left string) {
	h := &v.module.Region.Hexes[v.region.Index(at)]
	before, roll := *h, v.region.Reroll
	if _, placed := v.module.Recipe.Place[h.ID]; v.Raided {
		roll = v.region.Restock
	} else if placed && !wasRestocked(v.module.Recipe, h.ID) {
		return setPiece
	}
	for try := range mostTries {
		r := v.script.outdoors(h.ID+"/"+strconv.Itoa(try), h.ID)
		if left = roll(at, r); left != "" {
			return left
		}
		settled := before.Site != nil && before.Site.Kind.IsSettled()
		if v.script.site(h, r.At("hooks")); v.Raided || settled || hexGist(h) != hexGist(&before) || r.Err() != nil {
			v.Hexes[h.ID] = before
			return ""
		}
		*h = before
	}
	return onlyThing
}

func wasRestocked(r adventure.Recipe, id string) bool {
	return slices.ContainsFunc(r.Changes, func(c adventure.Change) bool { return slices.Contains(c.Restock, id) })
}

// mend puts right all that depends on the places that have changed.
func (v reviser) mend(root table.Roller) {
	m, old := v.module, wovenOf(v.module)
	v.Mend(v.r.At("mend"), v.dealer, m)
	v.script.woven(m, old)
	if len(v.Hexes) > 0 {
		v.region.FollowLairs(v.Changed)
	}
	fillBestiary(root.At("reference"), m)
	appendix.Mend(root, m, v.Hexes)
	scripting{v.script.scripts, root, nil}.finish(m)
}
