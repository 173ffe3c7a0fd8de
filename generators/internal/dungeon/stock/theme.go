package stock

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

func (s stocker) theme(depth int) creature.Theme {
	theme, known := s.themes[depth]
	if !known {
		theme = creature.ThemeOf(s.root, s.Dungeon, depth)
		s.themes[depth] = theme
	}
	return theme
}

func anyKind(creature.Kind) bool { return true }

// ordinaryKind rolls a kind that is not from far deeper, and is of the theme if there is one. It is one that suits, if
// the tables have any.
func (s stocker) ordinaryKind(r table.Roller, suits func(creature.Kind) bool) (kind creature.Kind) {
	theme := s.theme(r.Where.Depth)
	const patience = 5 * mostTries // kin are rare, and may be all that suits
	for try := range patience + mostTries {
		if theme.IsSet() {
			kind = theme.Roll(r)
		} else {
			kind = creature.ByDepth(r, r.Where.Depth)
		}
		if !kind.Dangerous && (try >= patience || suits(kind)) {
			break
		}
	}
	return kind
}

// asHostile suits the kinds that could take a lot's place without costing the dungeon a fight.
func (l lot) asHostile(r table.Roller) func(creature.Kind) bool {
	return func(kind creature.Kind) bool { return kind.IsFoe(r) || !l.kind.IsFoe(r) }
}

// share counts a dungeon's monster rooms.
type share struct{ themed, all int }

func (c share) holds() bool { return 3*c.themed >= 2*c.all }

func (c share) with(themed bool) share {
	c.all++
	if themed {
		c.themed++
	}
	return c
}

// keepToTheme gives the theme two thirds of a level's monster rooms, whoever the plot may put in its own, and in more than
// one kind.
func (s stocker) keepToTheme(r table.Roller, level *adventure.Level, lots []lot) {
	theme := s.theme(level.Depth)
	if !theme.IsSet() {
		return
	}
	count := share{all: len(routes.Keyed(*level)) - len(lots)}
	var ours, others []*lot
	for i := range lots {
		switch l := &lots[i]; {
		case !l.hasMonsters():
		case theme.Has(l.kind.ID) && !l.kind.Dangerous:
			ours, count = append(ours, l), count.with(true)
		default:
			others, count = append(others, l), count.with(false)
		}
	}
	for _, l := range dice.Shuffled(r.Stream, others) {
		if !count.holds() {
			*l = s.lotOf(r, l.stock, s.ordinaryKind(r.Fork(), l.asHostile(r)))
			ours = append(ours, l)
			count.themed++
		}
	}
	if len(ours) > 1 && !slices.ContainsFunc(ours, func(l *lot) bool { return l.kind.ID != ours[0].kind.ID }) {
		another := func(kind creature.Kind) bool { return kind.ID != ours[1].kind.ID && ours[0].asHostile(r)(kind) }
		if kind := s.ordinaryKind(r.Fork(), another); another(kind) {
			*ours[0] = s.lotOf(r, ours[0].stock, kind)
		}
	}
}

func (s stocker) isThemed(room *adventure.Room) bool {
	return len(room.Monsters) > 0 && !room.Dangerous && s.theme(s.Level(room.ID).Depth).Has(room.Monsters[0].ID)
}

// shareOf counts the monster rooms among some. Set pieces are the referee's affair.
func (s stocker) shareOf(rooms []*adventure.Room) (count share) {
	for _, room := range rooms {
		if len(room.Monsters) > 0 && room.Stock != adventure.Placed {
			count = count.with(s.isThemed(room))
		}
	}
	return count
}
