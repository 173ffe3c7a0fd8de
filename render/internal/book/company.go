package book

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/menace"
)

// worseCompany returns the worst of an encounter, if naming its main body would hide it. A party hides no member.
func worseCompany(e adventure.Encounter) (adventure.Group, bool) {
	worst := menace.Worst(e)
	if menace.WorstIndex(e) == 0 {
		return worst, false
	}
	main := e.Monsters[0]
	return worst, main.Class == "" || main.ID != worst.ID
}

// worst is a sentence that names the worst of an encounter.
func (w writer) worst(e adventure.Encounter) string {
	worst := menace.Worst(e)
	return w.Say("worst", "monsters", w.who(worst))
}

// company names what is worse than the main bodies of some places, the worst first: "with a troll, 2 ogres".
func (w writer) company(places ...adventure.Encounter) string {
	var groups []adventure.Group
	for _, place := range places {
		worst, hidden := worseCompany(place)
		if !hidden {
			continue
		}
		if i := slices.IndexFunc(groups, func(g adventure.Group) bool { return g.Noun == worst.Noun && g.Called == worst.Called }); i >= 0 {
			groups[i].Count += worst.Count
		} else {
			groups = append(groups, worst)
		}
	}
	if groups == nil {
		return ""
	}
	slices.SortStableFunc(groups, func(a, b adventure.Group) int { return b.Stats.XP - a.Stats.XP })
	names := make([]string, len(groups))
	for i, group := range groups {
		names[i] = w.who(group)
	}
	return w.Say("with-company", "list", w.list(names))
}

// withCompany follows the name of those who hold some places with their company: "orcs (with a troll)".
func (w writer) withCompany(name string, places ...adventure.Encounter) string {
	if company := w.company(places...); company != "" {
		return w.Say("found-in", "name", name, "list", company)
	}
	return name
}

// heldBy returns who is in each of a faction's rooms.
func (e editor) heldBy(f adventure.Faction) []adventure.Encounter {
	places := make([]adventure.Encounter, len(f.Rooms))
	for i, id := range f.Rooms {
		places[i] = e.occupants[id]
	}
	return places
}

// members says what a faction is made of.
func (e editor) members(f adventure.Faction) string {
	return e.withCompany(e.bestiaryEntry(f.Monster).Plural, e.heldBy(f)...)
}
