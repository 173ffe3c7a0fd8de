package creature

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// title tells apart the groups of an encounter that have different dice.
type title struct{ name, class, hd string }

func titleOf(g adventure.Group) title { return title{g.Name, g.Class, g.Stats.HD} }

func (m *muster) noteMostHP(g adventure.Group, most int) {
	if m.mostHP == nil {
		m.mostHP = map[title]int{}
	}
	m.mostHP[titleOf(g)] = most
}

func isChief(g adventure.Group) bool { return g.Leads }

// appoint makes officers of some groups that have just joined, and the first of them chief if there is none yet.
func (m *muster) appoint(groups []adventure.Group) {
	if len(groups) == 0 {
		return
	}
	if m.main.id == adventurer {
		hardiestFirst(groups)
	} else {
		for _, g := range groups {
			m.officers = append(m.officers, titleOf(g))
		}
	}
	groups[0].Leads = !slices.ContainsFunc(m.Monsters, isChief)
}

// hardiestFirst puts at the head of some equals the one with the most hit points, so that no roll need be changed.
func hardiestFirst(groups []adventure.Group) {
	best := 0
	for i, g := range groups {
		if bestHP(g) > bestHP(groups[best]) {
			best = i
		}
	}
	hardiest := groups[best]
	copy(groups[1:], groups[:best])
	groups[0] = hardiest
}

func bestHP(g adventure.Group) int {
	if len(g.HP) == 0 {
		return 0
	}
	return g.HP[0]
}

// hardenLeaders leaves no officer frailer than the rank and file, and nobody of the chief's kind hardier than the chief.
func (m *muster) hardenLeaders() {
	i := slices.IndexFunc(m.Monsters, isChief)
	if i < 0 || len(m.Monsters[i].HP) == 0 {
		return
	}
	for _, g := range m.Monsters {
		if slices.Contains(m.officers, titleOf(g)) && isKin(g, m.Monsters[0]) {
			m.outdo(g.HP, m.mostHP[titleOf(g)], m.Monsters[:1])
		}
	}
	chief := m.Monsters[i]
	kin := slices.DeleteFunc(slices.Clone(m.Monsters), func(g adventure.Group) bool { return !isKin(chief, g) })
	m.outdo(chief.HP[:1], m.mostHP[titleOf(chief)], kin)
}

// isKin is false for the characters who live among monsters, such as the wizard of an orc village.
func isKin(leader, g adventure.Group) bool {
	return g.ID == leader.ID && (g.Class == "" || leader.Class != "")
}

// outdo raises leaders' hit points to their followers' best. It stops at the most that their dice can give, and
// lowers any follower to that, unless the tables plainly mean the weak to lead the strong.
func (m *muster) outdo(hp []int, most int, followers []adventure.Group) {
	for _, g := range followers {
		if m.mostHP[titleOf(g)] < 2*most {
			for i := range g.HP {
				g.HP[i] = min(g.HP[i], most)
			}
		}
		for i := range hp {
			hp[i] = max(hp[i], min(bestHP(g), most))
		}
	}
}
