package creature

import (
	"cmp"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/pasted/encounter"
)

// companyLine adds leaders, guards, young, pets or prisoners to a main body.
type companyLine struct {
	Role     string
	Monster  []string
	Forms    []string
	Figures  figures `yaml:",inline"`
	Magic    []hoard.Line
	Classes  []training
	AnyOf    []training `yaml:"any-of"`
	Harmless bool
	Number   dice.Expr
	Per      int
	AsLair   bool `yaml:"as-lair"`
	Instead  bool
	Least    int
	Chance   dice.Odds
	Leads    bool
	OneOf    []companyLine `yaml:"one-of"`
}

// muster is an encounter while it is being rolled.
type muster struct {
	adventure.Encounter
	r         table.Roller
	main      breed
	alignment string
	depth     int
	carried   hoard.Pile
	space     int    // taken so far, in parts of a square
	side      string // law or chaos, once one of either has joined
	mostHP    map[title]int
	officers  []title // those whose lines lead, whether or not one is the chief
}

// Band rolls the monsters met outside a lair, in a room of so many squares. Those who would take more than half of its
// floor are left nearby.
func Band(r table.Roller, kind Kind, depth, squares int) adventure.Encounter {
	m := muster{r: r, alignment: kind.alignment, depth: depth}
	m.Dangerous = kind.Dangerous
	if kind.ID == adventurer {
		m.addParty(kind.party)
		return m.finish()
	}
	m.main = lookUp(r, kind.ID, kind.form)
	number := r.Few(max(cmp.Or(kind.number, m.main.Number).RollOr(r.Stream, 1), 1), "monsters")
	if !kind.ownNumber && !kind.settled && !isUnique(r, kind.ID) {
		number = forParty(r, number)
	}
	number = kind.limit.cut(r, number, m.main.Figures.HD)
	present := min(number, max(squares*fineness/2/m.main.footprint(r), 1))
	m.addBody(present, present, m.main.Company)
	m.Monsters[0].Nearby = number - present
	for _, id := range kind.alongside {
		m.addGroup(lookUp(r, id, kind.form), present)
	}
	m.addWritten(kind)
	m.carry(r, m.main.Holds, m.Monsters[0].Stats.Alignment)
	return m.finish()
}

// addWritten adds what else a referee's row says: who comes with the main body, and what they are doing.
func (m *muster) addWritten(kind Kind) {
	for _, a := range m.attend(kind.company, 1) {
		m.addCompany(a.line, a.count)
	}
	if encounter.IsDoing(kind.doing) {
		m.Activity = kind.doing
	} else if kind.doing != "" {
		m.Monsters[0].Notes = sentences(table.Capitalised(kind.doing)+".", m.Monsters[0].Notes)
	}
}

// attendance is a company line that came up, and how many it brings.
type attendance struct {
	line  companyLine
	count int
}

// attend rolls which lines apply to a main body of some strength.
func (m *muster) attend(company []companyLine, strength int) []attendance {
	var present []attendance
	for _, line := range company {
		r := m.r.Fork()
		if strength < line.Least || !line.Chance.ComesUp(r.Stream, m.depth) {
			continue
		}
		if line.OneOf != nil {
			line = dice.Pick(r.Stream, line.OneOf)
		}
		if count := r.Few(line.count(r, strength), "monsters"); count > 0 && !line.isBarred(r) {
			present = append(present, attendance{line, count})
		}
	}
	return present
}

// addBody adds the main body and the company that a body of the full strength has.
func (m *muster) addBody(present, strength int, company []companyLine) {
	attending := m.attend(company, strength)
	for i, a := range attending {
		if a.line.Instead {
			attending[i].count = min(a.count, present-1)
			present -= attending[i].count
		}
	}
	m.addGroup(m.main, present)
	for _, a := range attending {
		if a.count > 0 {
			m.addCompany(a.line, a.count)
		}
	}
}

func (line companyLine) count(r table.Roller, strength int) int {
	switch {
	case line.Per < 1:
		return line.Number.RollOr(r.Stream, 1)
	case line.Number.IsConstant():
		return strength * line.Number.Roll(r.Stream) / line.Per
	}
	count := 0
	for range strength / line.Per {
		count += max(line.Number.RollOr(r.Stream, 1), 0)
	}
	return count
}

func (m *muster) addCompany(line companyLine, count int) {
	if line.isBarred(m.r) {
		return
	}
	b := m.main
	if line.Monster != nil {
		s := sighting{Forms: line.Forms}
		s.Monster = m.welcome(dice.Preferring(line.Monster, func(id string) bool { return s.allows(m.r, id) }))
		kind := s.choose(m.r)
		b = lookUp(m.r, kind.ID, kind.form)
	}
	if line.AsLair && !b.Lair.Number.IsZero() {
		count = max(b.Lair.Number.Roll(m.r.Stream), 1)
	}
	if b.id == m.main.id {
		b.words.Notes, b.notes, b.Figures.Quirks = "", "", nil // the main body's entry has said them
	}
	var role named
	if line.Role != "" {
		role = table.Lookup[named](m.r, "role-names", line.Role)
		b.words = named{role.Noun, sentences(b.words.Notes, role.Notes)}
	}
	first := len(m.Monsters)
	switch {
	case line.Harmless:
		m.Others = append(m.Others, adventure.Other{Noun: role.Noun, Count: count, Notes: m.r.At("notes").Fill(role.Notes, nil)})
		m.space += count * b.footprint(m.r)
	case line.Classes != nil || line.AnyOf != nil:
		m.addCharacters(b, role, line, count)
	default:
		b.Figures = b.Figures.replacedBy(line.Figures)
		m.addGroup(b, count)
	}
	if line.Leads {
		m.appoint(m.Monsters[first:])
	}
}

func (m *muster) addGroup(b breed, count int) {
	r := m.r.Fork()
	count = r.Few(count, "monsters")
	group := adventure.Group{
		ID: b.id, Noun: b.words.Noun, Count: count, HP: b.hitPoints(r, count),
		Stats: b.stats(r, m.align(r, b.Alignment)), Notes: r.Fill(sentences(b.words.Notes, b.notes), nil),
	}
	if count == 1 && isUnique(r, b.id) {
		group.Called = group.Name
	}
	m.noteMostHP(group, b.mostHP(r))
	for _, q := range b.Figures.Quirks {
		if !q.Chance.ComesUp(r.Stream, m.depth) || q.InLair && !m.Lair {
			continue
		}
		group.Notes = sentences(group.Notes, r.Line("quirk-notes", q.Quirk, nil))
		group.Spells = append(group.Spells, q.spells(r, count)...)
		if doing := r.Table("quirk-activities").Entry(q.Quirk); doing != nil && len(m.Monsters) == 0 {
			m.Activity = doing.Text()
		}
	}
	if b.form.SpellLevel > 0 && !b.Spellcaster.IsZero() && b.Spellcaster.ComesUp(r.Stream, m.depth) {
		group.Spells = innateSpells(r, b.Figures.HD.dice, b.form.SpellLevel)
	}
	for range count {
		m.carry(r, b.Carries, group.Stats.Alignment)
		if !m.Lair {
			m.carry(r, b.Sack, group.Stats.Alignment)
		}
	}
	m.Monsters, m.space = append(m.Monsters, group), m.space+count*b.footprint(r)
}

// carry adds treasure that is on the persons of those of an alignment.
func (m *muster) carry(r table.Roller, lines []hoard.Line, alignment string) {
	m.carried.Owner.Alignment = alignment
	m.carried.Roll(r, lines, m.depth)
}

func (m *muster) finish() adventure.Encounter {
	m.hardenLeaders()
	if !m.carried.IsEmpty() {
		m.Carried = m.carried.Appraised(m.r)
	}
	return m.Encounter
}

func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }

// RoleNoun returns what those in a role are called, or nothing if the rules have no such role.
func RoleNoun(r table.Roller, id string) adventure.Noun {
	return table.Read[named](r, r.Table("role-names").Entry(id)).Noun
}
