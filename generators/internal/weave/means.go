package weave

import (
	"slices"
	"sort"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// armourer sees that a party can hurt all that it meets in one dungeon.
type armourer struct {
	weaver
	r          table.Roller
	partyLevel int
	safe       map[int][]*adventure.Room // by the plus that the party still lacks
	finds      map[int][]find            // in those rooms, from the top down
}

// meeting is a room's monsters, or a row of a wandering table.
type meeting struct {
	*adventure.Encounter
	room  string // none for wanderers
	level int
}

// Arm says, of each monster that ordinary weapons cannot hurt, where the means are to be had first, and leaves a weapon
// there if the dice have not.
func Arm(r table.Roller, m *adventure.Module) {
	arm(r, m, func(*routes.Map, meeting) bool { return true })
}

// Rearm is Arm after a change. What still holds is kept, and a module of an earlier release gains only for what is new.
func (v Revision) Rearm(r table.Roller, m *adventure.Module) {
	arm(r, m, func(plan *routes.Map, met meeting) bool {
		if met.Means != nil || plan.Plot != nil || v.Changed(met.room) {
			return true
		}
		return met.room == "" && slices.ContainsFunc(plan.Levels[met.level].Rooms, func(room adventure.Room) bool { return v.Changed(room.ID) })
	})
}

func arm(r table.Roller, m *adventure.Module, wanted func(*routes.Map, meeting) bool) {
	for i := range m.Dungeons {
		d := &m.Dungeons[i]
		if adventure.OrderOf(m.Recipe, d).IsPlain() || d.IsSite() {
			continue
		}
		r := r.At(d.ID) // with a dealer of its own, so that a dungeon is the same alone or in a module
		a := armourer{newWeaver(r.Dealer(), m, routes.Of(d)), r, adventure.LevelOnEntering(m.Recipe, d), map[int][]*adventure.Room{}, map[int][]find{}}
		meetings := slices.DeleteFunc(a.meetings(), func(met meeting) bool { return !wanted(a.Map, met) })
		for _, met := range meetings {
			a.provide(met)
		}
		for _, met := range meetings {
			met.Means = a.meansFor(met)
		}
	}
}

func (a armourer) meetings() (all []meeting) {
	for i, level := range a.Levels {
		for _, room := range routes.Keyed(level) {
			all = append(all, meeting{&room.Encounter, room.ID, i})
		}
		for n := range level.Wandering {
			all = append(all, meeting{&level.Wandering[n].Encounter, "", i})
		}
	}
	return all
}

// hardest returns the best weapon that must be found for an encounter. Its Plus is 0 if none must.
func (a armourer) hardest(e *adventure.Encounter) (hardest creature.Means) {
	for _, group := range e.Monsters {
		if means := creature.MeansAgainst(a.r, group.ID); means.MustBeFound(a.partyLevel) && means.Plus > hardest.Plus {
			hardest = means
		}
	}
	return hardest
}

// provide leaves a weapon for a meeting that needs one and has none: as near its level as may be, and in an empty room.
func (a armourer) provide(met meeting) {
	means := a.hardest(met.Encounter)
	if means.Plus == 0 || len(means.Weapons) == 0 || len(a.weapons(met, means.Plus)) > 0 {
		return
	}
	rooms, r := a.before(met, means.Plus), a.r.Fork()
	deepest := a.Level(rooms[len(rooms)-1].ID)
	rooms = routes.Where(rooms, func(room *adventure.Room) bool { return a.Level(room.ID) == deepest })
	free := func(room *adventure.Room) bool {
		return room.Stock != adventure.Placed && room.Stock != adventure.Plotted
	}
	room := preferably(r, rooms, func(room *adventure.Room) bool { return free(room) && isEmpty(room) && !a.IsEntrance(room.ID) }, free)
	weapon := hoard.Weapon(r, dice.Pick(r.Stream, means.Weapons))
	weapon.Where = a.dealer.Text(r, "means-place", nil)
	a.module.Caches = append(a.module.Caches, adventure.Cache{At: room.ID, Hoard: *weapon})
	clear(a.finds)
	a.moveTalk(r, room)
}

// moveTalk has what was said of a room, on the ground that it held nothing, said of another that still does.
func (a armourer) moveTalk(r table.Roller, room *adventure.Room) {
	var rumours []adventure.Rumour
	for _, rumour := range a.module.Rumours {
		if rumour.About != room.ID || !slices.Contains([]string{"empty", "false-treasure", "false-secret"}, rumour.Topic) {
			rumours = append(rumours, rumour)
			continue
		}
		others := slices.DeleteFunc(slices.Concat(a.truths(r), a.lies(r)), func(t talk) bool {
			told := slices.ContainsFunc(a.module.Rumours, func(other adventure.Rumour) bool { return other.About == t.room.ID && other.Topic == t.topic })
			return t.topic != rumour.Topic || told || isCached(a.module, t.room.ID)
		})
		if len(others) > 0 {
			rumours = append(rumours, a.rumour(r, others[0], rumour.True))
		}
	}
	a.module.Rumours = rumours
}

// before returns the rooms where a party could arm itself for a meeting. If a set piece bars the very door, that is its room.
func (a armourer) before(met meeting, plus int) []*adventure.Room {
	rooms := a.safeWithout(plus)
	if slices.Contains(rooms, a.Room(met.room)) {
		rooms = a.reach(plus, met.room)
	}
	rooms = routes.Where(rooms, func(room *adventure.Room) bool { return a.LevelIndex(room.ID) <= met.level })
	switch {
	case len(rooms) > 0:
		return rooms
	case met.room != "":
		return []*adventure.Room{a.Room(met.room)}
	}
	return a.rooms[:1]
}

func (a armourer) safeWithout(plus int) []*adventure.Room {
	if a.safe[plus] == nil {
		a.safe[plus] = a.reach(plus, "")
	}
	return a.safe[plus]
}

// reach returns the rooms that a party can walk to with no weapon of some plus, keeping out of one room, the finale and
// any from far deeper. It passes no secret door or chute, and no lock or bar before what opens it.
func (a armourer) reach(plus int, avoided string) []*adventure.Room {
	barred := map[string]bool{avoided: true}
	for _, room := range a.rooms {
		finale := room.Stock == adventure.Plotted && (a.LevelIndex(room.ID) == len(a.Levels)-1 || isFinale(room))
		if finale || room.Dangerous || a.hardest(&room.Encounter).Plus >= plus {
			barred[room.ID] = true
		}
	}
	var reached map[string]int
	for before := -1; len(reached) > before; {
		before = len(reached)
		held := reached
		reached = a.Steps(adventure.Outside, func(link *adventure.Link) bool {
			shut := link.Kind == adventure.Secret || link.OneWay || link.Kind == adventure.Locked && held[link.Key] == 0
			shut = shut || link.Bar != nil && held[link.Bar.Control] == 0
			return !shut && !barred[link.From] && !barred[link.To]
		})
	}
	return routes.Where(a.rooms, func(room *adventure.Room) bool { return reached[room.ID] > 0 })
}

// find is a weapon and the room where it lies.
type find struct {
	at   string
	item adventure.Item
}

// weapons returns those of some plus that can be had before a meeting. Most meetings lie beyond the same safe rooms,
// which are searched once for them all.
func (a armourer) weapons(met meeting, plus int) []find {
	safe := a.safeWithout(plus)
	if len(safe) == 0 || a.LevelIndex(safe[0].ID) > met.level || slices.Contains(safe, a.Room(met.room)) {
		return a.search(a.before(met, plus), plus, met.room)
	}
	finds, searched := a.finds[plus]
	if !searched {
		finds = a.search(safe, plus, "")
		a.finds[plus] = finds
	}
	return finds[:sort.Search(len(finds), func(i int) bool { return a.LevelIndex(finds[i].at) > met.level })]
}

// search returns the weapons of some plus in some rooms, but for the hoard of a guarded one and any that takes a map to find.
func (a armourer) search(rooms []*adventure.Room, plus int, guarded string) (finds []find) {
	lying := map[string][]adventure.Item{}
	for _, cache := range a.module.Caches {
		if cache.Map == "" && !cache.MapTaken {
			lying[cache.At] = append(lying[cache.At], cache.Hoard.Items...)
		}
	}
	for _, room := range rooms {
		items := lying[room.ID]
		if room.Hoard != nil && room.ID != guarded {
			items = slices.Concat(room.Hoard.Items, items)
		}
		for _, item := range items {
			if hoard.PlusOf(a.r, item) >= plus {
				finds = append(finds, find{room.ID, item})
			}
		}
	}
	return finds
}

// meansFor has a line for each thing that a meeting's monsters call for.
func (a armourer) meansFor(met meeting) (all []adventure.Means) {
	for _, group := range met.Monsters {
		means := creature.MeansAgainst(a.r, group.ID)
		if means.ID != "" && !slices.ContainsFunc(all, func(said adventure.Means) bool { return said.Needs == means.ID }) {
			all = append(all, a.say(met, group.ID, means))
		}
	}
	return all
}

// say keeps what was said before, text and all, if the weapon is still to be had there.
func (a armourer) say(met meeting, monster string, means creature.Means) adventure.Means {
	var finds []find
	if means.Plus > 0 && !means.IsInnate(a.partyLevel) {
		finds = a.weapons(met, means.Plus)
	}
	for _, old := range met.Means {
		there := slices.ContainsFunc(finds, func(f find) bool { return f.at == old.At && f.item.ID == old.Item })
		if old.Monster == monster && old.Needs == means.ID && (there || old.At == "" && !means.MustBeFound(a.partyLevel)) {
			return old
		}
	}
	said := adventure.Means{Monster: monster, Needs: means.ID}
	line, values := means.ID+"-bought", table.Values{"level": strconv.Itoa(means.Hero)}
	switch {
	case means.IsInnate(a.partyLevel):
		line = "hero"
	case len(finds) > 0:
		said.At, said.Item = finds[0].at, finds[0].item.ID
		line, values["room"], values["item"] = means.ID+"-found", roomid.Ref(said.At), finds[0].item.Name
		if said.At == met.room {
			line = "at-hand"
		}
	}
	said.Text = a.r.At("words").Line("means-lines", line, values)
	return said
}
