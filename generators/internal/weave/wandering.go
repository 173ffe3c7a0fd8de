package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// A wandering table has six rows, of which up to five are the level's own monsters.
const (
	wanderingRows = 6
	localRows     = 5
	// corridorSquares is the space in which strangers are met.
	corridorSquares = 9
)

// patrol is a level's wandering table while it is filled.
type patrol struct {
	weaver
	fair  bool // it is not the plain book
	limit creature.Limit
	theme creature.Theme
	size  int
	rows  []adventure.Wanderer
}

func (w weaver) newPatrol(root table.Roller, level *adventure.Level, size int) *patrol {
	p := &patrol{weaver: w, size: size, theme: creature.ThemeOf(root, w.Dungeon, level.Depth)}
	if !adventure.OrderOf(w.module.Recipe, w.Dungeon).IsPlain() {
		p.fair, p.limit = true, creature.LimitFor(root, w.module.Recipe.For(w.Dungeon.ID).PartySize(), level.Depth)
	}
	return p
}

func (w weaver) sendWanderers(root, r table.Roller) {
	for i := range w.Levels {
		r, level := r.Fork().For("", w.Levels[i].Depth), &w.Levels[i]
		p, homes := w.newPatrol(root, level, wanderingRows), homesOf(r, level)
		for n := 0; n < 2*len(homes) && len(p.rows) < localRows; n++ {
			if home := homes[n%len(homes)]; p.admitsFrom(r, home) {
				p.rows = append(p.rows, p.fromRoom(r, home))
			}
		}
		for len(p.rows) < wanderingRows && r.Err() == nil {
			p.rows = append(p.rows, p.stranger(r, level.Depth))
		}
		level.Wandering = p.rows
	}
}

// admits reports whether one more row would leave a theme its two thirds and, in a fair table, no kind more than half and
// nothing from far deeper.
func (p *patrol) admits(monster string, deadly bool) bool {
	alike, strays := 1, 1
	for _, row := range p.rows {
		if row.Monster == monster {
			alike++
		}
		if !p.theme.Has(row.Monster) || row.Dangerous {
			strays++
		}
	}
	if p.fair && (deadly || 2*alike > p.size) {
		return false
	}
	return !p.theme.IsSet() || p.theme.Has(monster) && !deadly || 3*strays <= p.size
}

func (p *patrol) admitsFrom(r table.Roller, room *adventure.Room) bool {
	return p.admits(occupant(room), creature.IsDeadlyAlone(r, room.Encounter))
}

// stranger rolls a wanderer that comes from no room: by the book, or from the theme if that roll will not do. A theme of one
// kind cannot fill its share, and the book's tables make up the rest.
func (p *patrol) stranger(r table.Roller, depth int) adventure.Wanderer {
	const patience = 100
	for tries := 0; ; tries++ {
		r := r.Fork()
		kind := creature.ByDepth(r, depth)
		if p.theme.IsSet() && tries > 0 && tries < patience/2 {
			kind = p.theme.Roll(r)
		}
		suits := p.admits(kind.ID, kind.Dangerous) || tries >= patience/2 && p.theme.IsSet() && !kind.Dangerous && !p.theme.Has(kind.ID)
		if tries <= patience && (!suits || !kind.Wanders(r) || p.isOutOfPlace(r, kind)) {
			continue
		}
		band := creature.Band(r, kind.Within(p.limit), depth, corridorSquares)
		band.Dangerous = band.Dangerous || creature.HasDeadlyCompany(r, band)
		if tries > patience || !p.fair || !band.Dangerous {
			creature.Occupy(r.In(table.Knowing("roaming")), p.dealer, &band)
			return adventure.Wanderer{Monster: kind.ID, Encounter: band}
		}
	}
}

// isOutOfPlace reports whether a stranger would not come so far down.
func (p *patrol) isOutOfPlace(r table.Roller, kind creature.Kind) bool {
	return p.fair && r.Where.Depth > p.Levels[0].Depth && slices.Contains(creature.Habits(r, kind.ID).RulesOut, "lower-level")
}

// roams is false for a set piece and for a room of the plot, whose monsters stay where they were put.
func roams(r table.Roller, room *adventure.Room) bool {
	return hasMonsters(room) && room.Stock != adventure.Placed && room.Stock != adventure.Plotted && creature.CanSendBand(r, room.Monsters[0])
}

// homesOf returns the rooms that wanderers come from: each resident's in turn, or any monster's if they hold too few.
func homesOf(r table.Roller, level *adventure.Level) []*adventure.Room {
	roaming := routes.Where(dice.Shuffled(r.Stream, routes.Keyed(*level)), func(room *adventure.Room) bool { return roams(r, room) })
	turn, dealt := map[*adventure.Room]int{}, map[string]int{}
	for _, room := range roaming {
		turn[room] = dealt[occupant(room)]
		dealt[occupant(room)]++
	}
	slices.SortStableFunc(roaming, func(a, b *adventure.Room) int { return turn[a] - turn[b] })
	if homes := routes.Where(roaming, func(room *adventure.Room) bool { return isResident(level, occupant(room)) }); len(homes) >= 2 {
		return homes
	}
	return roaming
}

// fromRoom sends out a band of a room's main body. The strongest, who may be the leader, is the last to go.
func (p *patrol) fromRoom(r table.Roller, room *adventure.Room) adventure.Wanderer {
	group := room.Monsters[0]
	group.Count, group.Nearby, group.Leads = creature.BandFrom(r, group), 0, false
	group.Count = p.limit.Band(r, group)
	if len(group.HP) > group.Count {
		group.HP = dice.Shuffled(r.Fork().Stream, group.HP[1:])[:group.Count]
		slices.SortFunc(group.HP, func(a, b int) int { return b - a })
	}
	band := adventure.Encounter{Monsters: []adventure.Group{group}, Dangerous: creature.IsDeadlyAlone(r, room.Encounter)}
	creature.Occupy(r.In(table.Knowing("roaming")), p.dealer, &band)
	return adventure.Wanderer{Monster: group.ID, From: room.ID, Encounter: band}
}

func hasBannedWanderers(r table.Roller, level adventure.Level) bool {
	return slices.ContainsFunc(level.Wandering, func(row adventure.Wanderer) bool { return creature.HasBanned(r, row.Encounter) })
}

// mendWanderers replaces the rows that came from a changed room: from the newly stocked rooms if it can, then from
// others that have sent out fewer than two, then with strangers.
func (w mender) mendWanderers(root, r table.Roller, level *adventure.Level) {
	stale := func(row adventure.Wanderer) bool { return w.Changed(row.From) || creature.HasBanned(r, row.Encounter) }
	p := w.newPatrol(root, level, len(level.Wandering))
	p.rows = slices.DeleteFunc(slices.Clone(level.Wandering), stale)
	sent := map[string]int{}
	for _, row := range p.rows {
		sent[row.From]++
	}
	homes := routes.Where(w.changed, func(room *adventure.Room) bool { return w.Level(room.ID) == level && roams(r, room) })
	homes = append(homes, homesOf(r, level)...)
	level.Wandering = slices.Clone(level.Wandering)
	for i, row := range level.Wandering {
		if !stale(row) {
			continue
		}
		if free := routes.Where(homes, func(home *adventure.Room) bool { return sent[home.ID] < 2 && p.admitsFrom(r, home) }); len(free) > 0 {
			home := slices.MinFunc(free, func(a, b *adventure.Room) int { return sent[a.ID] - sent[b.ID] })
			level.Wandering[i] = p.fromRoom(r, home)
			sent[home.ID]++
		} else {
			level.Wandering[i] = p.stranger(r, level.Depth)
		}
		p.rows = append(p.rows, level.Wandering[i])
	}
}
