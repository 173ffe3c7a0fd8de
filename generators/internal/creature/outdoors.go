package creature

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// LairKind rolls on an encounter table until it gives a monster that keeps a lair.
func LairKind(r table.Roller, name string) Kind {
	for range 1000 {
		kind := ByTable(r, name)
		if r.Err() != nil || kind.ID != adventurer && (!lookUp(r, kind.ID, "").Lair.Number.IsZero() || isStranger(r, kind.ID)) {
			return kind
		}
	}
	r.Fail(fmt.Errorf("no monster on %s keeps a lair", name))
	return Kind{}
}

// Sightings settles each row of an encounter table on one monster: one with a lair on the map, if the row allows it.
func Sightings(r table.Roller, name string, isLocal func(monster string) bool) []adventure.Sighting {
	var rows []adventure.Sighting
	for _, written := range evenRows(r, name) {
		r := r.Fork()
		s := sightingOf(r, written)
		if local := slices.DeleteFunc(slices.Clone(s.Monster), func(id string) bool { return !isLocal(id) }); len(local) > 0 {
			s.Monster = local
		}
		kind := s.choose(r)
		row := adventure.Sighting{Monster: kind.ID}
		if kind.ID == adventurer {
			row.Noun = Describe(r, adventurer, adventure.Stats{}).Noun
		} else {
			b := lookUp(r, kind.ID, kind.form)
			stats := b.stats(r, kind.alignment)
			row.Noun, row.Stats, row.Notes = b.words.Noun, &stats, r.Fill(b.notes, nil)
			row.Number = cmp.Or(s.Number, b.Number).String()
		}
		if s.Remark != "" {
			row.Remark = r.Line("sighting-remarks", s.Remark, nil)
		}
		rows = append(rows, row)
	}
	return rows
}

// evenRows returns a table's rows or, if their odds differ or no one die would number them, twenty rolls on it.
func evenRows(r table.Roller, name string) []*table.Row {
	t := r.Table(name)
	blank := slices.ContainsFunc(t.Rows, func(row *table.Row) bool { return row.Text() == "" })
	if !slices.ContainsFunc(t.Rows, func(row *table.Row) bool { return row.Own }) ||
		t.IsEven() && !blank && slices.Contains([]int{4, 6, 8, 10, 12, 20}, len(t.Rows)) {
		return t.Rows
	}
	rows := make([]*table.Row, 20)
	for i := range rows {
		rows[i] = filledRow(r, name)
	}
	return rows
}

// Party rolls a party of non-player characters.
func Party(r table.Roller, depth int) adventure.Encounter {
	return Band(r, sighting{Monster: []string{adventurer}}.choose(r), depth, 0)
}

// Household is those who hold a stronghold. The first group is the resident.
type Household struct {
	adventure.Encounter
	Demand, Treasure string
}

// resident is a row of "stronghold-residents".
type resident struct {
	Alignment, Demand, Treasure string
	Company                     []companyLine
}

// Stronghold rolls a resident, with an entourage, lieutenants and a garrison.
func Stronghold(r table.Roller, depth int) Household {
	row := table.Roll[resident](r, "stronghold-residents")
	m := muster{r: r, main: breed{id: adventurer}, alignment: row.Alignment, depth: depth}
	for _, present := range m.attend(row.Company, 1) {
		m.addCompany(present.line, present.count)
	}
	return Household{m.finish(), row.Demand, row.Treasure}
}

// Retainer rolls a character of the first level, and returns the class as it was before any change for alignment.
func Retainer(r table.Roller) (adventure.Group, string) {
	class := r.ID("retainer-class")
	m := muster{r: r, alignment: dice.Pick(r.Stream, classOf(r, class).Alignment)}
	return m.character(adventurer, named{}, []rank{{class, 1}}, 1, []hoard.Line{}), class
}
