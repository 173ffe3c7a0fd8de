package sitemap

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/sitemap/plans"
	"github.com/delvepress/delvepress/internal/table"
)

// shareCreatures posts the chief and bodyguard in the seat, officers and beasts in their places, and the rest wherever
// there is room. Nobody is added, and nobody lost.
func (s *survey) shareCreatures() {
	body := s.mainBody()
	if body < 0 {
		return
	}
	officers, posted := s.areas(plans.Officers), 0
	for i, g := range s.Monsters {
		switch {
		case i == body:
		case g.Leads || s.isBodyguard(g) || s.Monsters[body].Class != "":
			s.seat().Monsters = append(s.seat().Monsters, g)
		case s.isBeast(g):
			s.lodge(g)
		case g.Count > 1 && g.Class == "" && s.isFew(g): // a patrol
			s.spread(g, s.areas(plans.Watch))
		case g.Count > 1 && g.Class == "":
			s.spread(g, s.areas(plans.Quarters))
		default:
			a := officers[posted%len(officers)]
			a.Monsters = append(a.Monsters, g)
			posted++
		}
	}
	s.quarter(s.Monsters[body])
	s.houseOthers()
	s.occupy()
}

// isBodyguard reports whether a group is a few picked members of the main body.
func (s *survey) isBodyguard(g adventure.Group) bool {
	return s.Kind == adventure.LairSite && g.Class == "" && !s.isBeast(g) && s.isFew(g)
}

func (s *survey) isFew(g adventure.Group) bool {
	return g.Count <= table.Lookup[int](s.r, "site-rules", "bodyguard")
}

// lodge puts kept monsters in the emptiest pen that will hold them, or else in the largest quarters.
func (s *survey) lodge(g adventure.Group) {
	space := func(a *plans.Area) int {
		free := len(a.Cells)
		for _, there := range a.Monsters {
			free -= 4 + creature.Squares(s.r, there, there.Count)
		}
		return free
	}
	roomiest := func(areas []*plans.Area) *plans.Area {
		return slices.MaxFunc(areas, func(a, b *plans.Area) int { return space(a) - space(b) })
	}
	a := roomiest(s.areas(plans.Pens, plans.Quarters))
	if other := roomiest(s.areas(plans.Quarters)); space(a) < creature.Squares(s.r, g, g.Count) && space(other) > space(a) {
		a = other
	}
	a.Monsters = append(a.Monsters, g)
}

// quarter keeps a few together in the seat, and otherwise sets a watch and fills the quarters by their size.
func (s *survey) quarter(body adventure.Group) {
	const perWatch = 12
	seat, isLed := s.seat(), len(s.seat().Monsters) > 0
	take := func(count int) (part adventure.Group) {
		part, body = split(body, count)
		return part
	}
	if body.Count <= few || body.Called != "" || body.Leads || len(s.Marks) > 0 { // the last stand guard over something
		seat.Monsters = slices.Insert(seat.Monsters, 0, body)
		if isLed && !body.Leads {
			seat.Monsters = append(seat.Monsters[1:], body)
		}
		return
	}
	if !isLed {
		seat.Monsters = append(seat.Monsters, take(max(min(body.Count/2, len(seat.Cells)), 1)))
	}
	watch := max(body.Count/perWatch, 1)
	for _, a := range s.areas(plans.Watch) {
		if a != seat && body.Count > watch {
			a.Monsters = slices.Insert(a.Monsters, 0, take(watch))
		}
	}
	quarters := s.areas(plans.Quarters)
	s.spread(body, quarters[:min(len(quarters), max(body.Count/few, 1))])
}

// spread parts a group among some areas by their size. Open ground counts for no more than a hall, since few live there.
func (s *survey) spread(g adventure.Group, areas []*plans.Area) {
	const hall = 20
	size := func(a *plans.Area) int {
		if a.Open {
			return min(len(a.Cells), hall)
		}
		return len(a.Cells)
	}
	left := 0
	for _, a := range areas {
		left += size(a)
	}
	for _, a := range areas {
		var part adventure.Group
		if part, g = split(g, g.Count*size(a)/left); part.Count > 0 {
			a.Monsters = slices.Insert(a.Monsters, firstAfterChief(a), part)
		}
		left -= size(a)
	}
}

func firstAfterChief(a *plans.Area) int {
	if a.Posts&plans.Seat != 0 {
		return len(a.Monsters)
	}
	return 0
}

// split takes so many from a group, the hardy and the feeble alike. What is theirs alone goes with the first to be taken.
func split(g adventure.Group, count int) (taken, rest adventure.Group) {
	taken, rest = g, g
	taken.Count, rest.Count, taken.HP, rest.HP = count, g.Count-count, nil, nil
	for i, hp := range g.HP {
		if len(taken.HP)*g.Count < (i+1)*count && len(taken.HP) < count {
			taken.HP = append(taken.HP, hp)
		} else {
			rest.HP = append(rest.HP, hp)
		}
	}
	if count > 0 {
		rest.Items, rest.Nearby = nil, 0
	}
	return taken, rest
}

// houseOthers sets engines at the watch, and parts those who do not fight among the homes.
func (s *survey) houseOthers() {
	engines := table.Lookup[[]string](s.r, "site-rules", "engines")
	for _, other := range s.Others {
		homes := s.areas(plans.Home)
		if slices.ContainsFunc(engines, func(role string) bool { return creature.RoleNoun(s.r, role) == other.Noun }) {
			homes = s.areas(plans.Watch)[:1]
		} else if !s.brief.Hands {
			homes = s.areas()
		}
		for n, a := range homes {
			if count := (other.Count + n) / len(homes); count > 0 {
				a.Others = append(a.Others, adventure.Other{Noun: other.Noun, Count: count, Notes: other.Notes})
			}
		}
	}
}

// occupy gives the entry's activity and pocket money to the largest part of its main body, and marks the seat as the lair.
func (s *survey) occupy() {
	body := s.Monsters[s.mainBody()]
	strength := func(a *plans.Area) (count int) {
		for _, g := range a.Monsters {
			if g.Noun == body.Noun {
				count += g.Count
			}
		}
		return count
	}
	most := slices.MaxFunc(s.plan.Areas, func(a, b *plans.Area) int { return strength(a) - strength(b) })
	most.Activity, most.Marks, most.Carried = s.Activity, s.Marks, s.Carried
	if len(s.Marks) > 0 {
		most.Facts = append(most.Facts, guardedFact)
	}
	s.seat().Lair = s.Lair && len(s.seat().Monsters) > 0
	for _, a := range s.plan.Areas {
		if len(a.Monsters) > 0 {
			a.Stock, a.Heedless = adventure.Monsters, s.Heedless
		}
	}
}

// shareTreasure leaves the coin in the store, if there is one, and all else with the chief. A hidden hoard stays whole.
func (s *survey) shareTreasure() {
	if s.Hoard.IsEmpty() {
		return
	}
	whole, seat, store := *s.Hoard, s.seat(), s.areas(plans.Store)[0]
	rest := whole
	rest.Coins = adventure.Coins{}
	switch {
	case whole.Where != "":
		s.leave(store, &whole)
	case s.Kind == adventure.StrongholdSite && (rest.IsEmpty() || whole.Coins == adventure.Coins{}):
		s.leave(store, &whole)
	case store == seat || rest.IsEmpty() && !s.brief.Hands || whole.Coins == adventure.Coins{}:
		s.leave(seat, &whole)
	case rest.IsEmpty():
		s.leave(store, &whole)
	default:
		coins := (&hoard.Pile{Hoard: adventure.Hoard{Type: whole.Type, Coins: whole.Coins}}).Appraised(s.r)
		rest.Value, rest.Weight = max(whole.Value-coins.Value, 0), max(whole.Weight-coins.Weight, 1)
		coins.Value = whole.Value - rest.Value
		s.leave(store, coins)
		s.leave(seat, &rest)
	}
}

func (s *survey) leave(a *plans.Area, h *adventure.Hoard) {
	f := s.facts.With()
	f.Note("flooded", s.brief.Swimmers)
	r := s.r.At("hoard/" + a.ID).In(f)
	switch {
	case h.Where != "":
	case s.brief.Hands:
		hoard.Pack(r, s.dealer, h)
	default:
		hoard.Strew(r, s.dealer, h)
	}
	if a.Hoard, a.Stock = h, adventure.Treasure; len(a.Monsters) > 0 {
		a.Stock = adventure.MonsterTreasure
	}
}
