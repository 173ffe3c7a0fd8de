package wording

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/menace"
)

// WorseCompany returns the worst of an encounter, if naming its main body would hide it. A party hides no member.
func WorseCompany(e adventure.Encounter) (adventure.Group, bool) {
	worst := menace.Worst(e)
	if menace.WorstIndex(e) == 0 {
		return worst, false
	}
	main := e.Monsters[0]
	return worst, main.Class == "" || main.ID != worst.ID
}

// Worst is a sentence that names the worst of an encounter.
func (w Writer) Worst(e adventure.Encounter) string {
	worst := menace.Worst(e)
	name, class := w.NameOf(worst) // a rank alone would not say how bad
	if main := e.Monsters[0]; worst.Leads && worst.Count == 1 && worst.Called == "" && worst.Class != "" && worst.ID == main.ID && main.Class == "" {
		name = w.Say("worst-of-them", "name", worst.Name)
	}
	return w.Say("worst", "monsters", name+class)
}

// Company names what is worse than the main bodies of some places, the worst first: "with a troll, 2 ogres".
func (w Writer) Company(places ...adventure.Encounter) string {
	var groups []adventure.Group
	for _, place := range places {
		worst, hidden := WorseCompany(place)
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
		names[i] = w.Who(group)
	}
	return w.Say("with-company", "list", w.List(names))
}

// WithCompany follows the name of those who hold some places with their company: "orcs (with a troll)".
func (w Writer) WithCompany(name string, places ...adventure.Encounter) string {
	if company := w.Company(places...); company != "" {
		return w.Say("found-in", "name", name, "list", company)
	}
	return name
}
