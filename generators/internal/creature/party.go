package creature

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// adventurer is the id, in encounter tables and the bestiary, of a party of non-player characters.
const adventurer = "adventurer"

// party is an entry of "parties".
type party struct {
	Nature    string
	Alignment []string
	Number    dice.Expr
	Level     dice.Expr
	Members   []member
	Followers dice.Expr
	Company   []companyLine
	Holds     []hoard.Line
}

// member is a class found in a party, and the role of those who follow one.
type member struct{ Class, Follower string }

// partyOf looks up a kind of party, or the usual kind.
func partyOf(r table.Roller, id string) party {
	return table.Lookup[party](r, "parties", cmp.Or(id, adventurer))
}

// addParty adds non-player characters, their followers and their hirelings. A party may be all company.
func (m *muster) addParty(id string) {
	p, members := partyOf(m.r, id), 1
	if len(p.Members) > 0 {
		members = m.addMembers(p)
	} else {
		m.main = breed{id: adventurer}
	}
	for _, line := range p.Company {
		m.addCompany(line, m.r.Few(line.count(m.r, members), "characters"))
	}
	if len(m.Monsters) == 0 {
		m.r.Fail(m.r.Table("parties").At.Errorf("the party %s has nobody in it", cmp.Or(id, adventurer)))
	}
	m.carry(m.r, p.Holds, m.alignment)
}

// addMembers adds a party's members and their followers, and returns how many members there are.
func (m *muster) addMembers(p party) int {
	members := make([]member, max(p.Number.Roll(m.r.Stream), 1))
	levels := make([]int, len(members))
	for i := range members {
		members[i], levels[i] = dice.Pick(m.r.Stream, p.Members), p.Level.RollAt(m.r.Stream, m.depth)
	}
	for i, level := range highestFirst(levels) {
		m.Monsters = append(m.Monsters, m.character(breed{id: adventurer}, named{}, []rank{{members[i].Class, level}}, 1, companyLine{}))
	}
	hardiestFirst(m.Monsters)
	m.Monsters[0].Leads = true
	followers := map[string]int{}
	for range p.Followers.Roll(m.r.Stream) {
		followers[dice.Pick(m.r.Stream, members).Follower]++
	}
	for _, superior := range p.Members {
		if count := followers[superior.Follower]; count > 0 {
			role := table.Lookup[named](m.r, "role-names", superior.Follower)
			level := m.r.Between(1, max(slices.Min(levels)/2, 1))
			m.Monsters = append(m.Monsters, m.character(breed{id: adventurer}, role, []rank{{superior.Class, level}}, count, withoutMagic()))
			delete(followers, superior.Follower)
		}
	}
	return len(members)
}

// Party rolls a party of non-player characters.
func Party(r table.Roller, depth int) adventure.Encounter {
	return Band(r, sighting{Monster: []string{adventurer}}.choose(r), depth, 0)
}

// StrongParty rolls the entry of "parties" that a row of an encounter table names.
func StrongParty(r table.Roller, id string, depth int) adventure.Party {
	party := adventure.Party{ID: id, Title: id, Encounter: Band(r, sighting{Monster: []string{adventurer}, Party: id}.choose(r), depth, 0)}
	if r.Has("party-names") && r.Table("party-names").Entry(id) != nil {
		party.Title = r.Line("party-names", id, nil)
	}
	return party
}
