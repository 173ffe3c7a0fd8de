// Package people names those who live in a module, by culture and with a gender.
package people

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// Name is what someone is called.
type Name struct {
	Text   string
	Gender adventure.Gender
}

// Supply gives the name to a row under a key, so that the row's words agree with it.
func (n Name) Supply(values table.Values, key string) {
	values[key] = n.Text
	if n.Gender != "" {
		values.SetGender(key, n.Gender == adventure.Female)
	}
}

// Noun returns a calling or a kind as it is said of the name's bearer.
func (n Name) Noun(r table.Roller, noun adventure.Noun) adventure.Noun {
	if n.Gender == adventure.Female {
		noun.Article, noun.Name = r.Feminine(noun.Article, noun.Name)
	}
	return noun
}

// patience is how many names are tried for a new given name, and then as many for a new whole one.
const patience = 20

// New deals a name whose given name nobody in the module has, if the table has one left. kind is the id of the bearer's
// monster or people, or is empty for a human.
func New(r table.Roller, dealer *table.Dealer, m *adventure.Module, names, kind string) Name {
	r = r.Fork()
	values := table.Values{"name-culture": culture(r, m, kind)}
	titles := table.Lookup[[]string](r, "name-rules", "titles")
	taken := append(namesIn(m), r.Order.Heard.Names()...)
	var name Name
	for tries := range 2 * patience {
		facts := table.Knowing(kind)
		name = Name{Text: dealer.Text(r.In(facts), names, values), Gender: genderIn(facts)}
		given := givenName(name.Text, titles)
		clashes := func(other string) bool {
			return other == name.Text || tries < patience && givenName(other, titles) == given
		}
		if !slices.ContainsFunc(taken, clashes) {
			break
		}
	}
	return name
}

func genderIn(facts *table.Facts) adventure.Gender {
	for _, gender := range []adventure.Gender{adventure.Female, adventure.Male} {
		if facts.Has(string(gender)) {
			return gender
		}
	}
	return ""
}

// culture is that of a kind, or of its nature. Humans are of the module's own, or one time in four of its neighbours'.
func culture(r table.Roller, m *adventure.Module, kind string) string {
	cultures := r.Table("kind-cultures")
	if row := cultures.Entry(kind); row != nil {
		return row.Text()
	}
	if kind != "" && creature.IsKnown(r, kind) {
		if row := cultures.Entry(creature.Nature(r, kind)); row != nil {
			return row.Text()
		}
	}
	local := dice.Shuffled(dice.NewStream(m.Seed).At("cultures"), table.Rows[string](r, "name-culture"))
	if len(local) == 0 {
		return ""
	}
	if r.Chance(1, 4) {
		return local[1%len(local)]
	}
	return local[0]
}

// givenName is the first word that is no title.
func givenName(name string, titles []string) string {
	for word := range strings.FieldsSeq(name) {
		if !slices.Contains(titles, word) {
			return word
		}
	}
	return name
}

func namesIn(m *adventure.Module) (names []string) {
	for _, p := range m.People {
		names = append(names, p.Name)
	}
	for _, f := range m.Factions {
		names = append(names, f.Leader)
	}
	for _, d := range m.Dungeons {
		if d.Plot != nil {
			names = append(names, d.Plot.Villain.Name)
		}
	}
	if m.Region != nil {
		for _, hired := range m.Region.Town.Retainers {
			names = append(names, hired.Name)
		}
	}
	return names
}
