package creature

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// LairKind rolls on an encounter table until it gives a monster that keeps a lair.
func LairKind(r table.Roller, name string) Kind {
	for range 1000 {
		kind := ByTable(r, name)
		if r.Err() != nil || kind.ID != adventurer && (lookUp(r, kind.ID, "").Lair.isSite() || isStranger(r, kind.ID)) {
			return kind
		}
	}
	if len(r.Order.Without) > 0 {
		r.Fail(noneLeft(r, name, "no monster that keeps a lair"))
	}
	r.Fail(fmt.Errorf("no monster on %s keeps a lair", name))
	return Kind{}
}

func (l lair) isSite() bool { return !l.Roams && !cmp.Or(l.Outdoors, l.Number).IsZero() }

// Sightings settles each row of an encounter table on one monster: one with a lair on the map, if the row allows it.
func Sightings(r table.Roller, name string, isLocal func(monster string) bool) []adventure.Sighting {
	var rows []adventure.Sighting
	for _, written := range evenRows(r, name) {
		r := r.Fork()
		if isBarredRow(r, written) {
			written = filledRow(r, name)
		}
		s := sightingOf(r, written)
		if s.Table != "" {
			s = fromSubTable(r, s, isLocal, rows)
		}
		if local := slices.DeleteFunc(slices.Clone(s.Monster), func(id string) bool { return !isLocal(id) }); len(local) > 0 {
			s.Monster = local
		}
		kind := s.choose(r)
		row := adventure.Sighting{Monster: kind.ID, Remark: s.asRemark(r)}
		if kind.ID == adventurer {
			row.Noun = Describe(r, adventurer, adventure.Stats{}).Noun
			if kind.party != adventurer {
				row.Party = kind.party
			}
		} else {
			b := lookUp(r, kind.ID, kind.form)
			stats := b.stats(r, kind.alignment)
			row.Noun, row.Stats, row.Notes = b.words.Noun, &stats, r.Fill(b.notes, nil)
			row.Number = cmp.Or(s.Number, b.Outdoors, b.Number).String()
		}
		if s.Remark != "" {
			row.Remark = r.Line("sighting-remarks", s.Remark, nil)
		}
		rows = append(rows, row)
	}
	return rows
}

// asRemark gives a referee's other words, and the company that their row names.
func (s sighting) asRemark(r table.Roller) string {
	remark := s.doing
	for _, line := range s.company {
		noun := wordsOf(r, line.Monster[0]).Named.Noun
		if line.Number.String() != "1" {
			noun.Name = noun.Plural
		}
		remark = sentences(remark, "+ "+line.Number.String()+" "+noun.Name)
	}
	return remark
}

// fromSubTable takes a monster that is not yet listed, if it can: first, one with a lair on the map. A party has
// no lair and is different each time, so it comes when the dice say so, and only then.
func fromSubTable(r table.Roller, s sighting, isLocal func(string) bool, listed []adventure.Sighting) sighting {
	rolled := s.followed(r)
	if rolled.isParty() {
		return rolled
	}
	isNew := func(id string) bool {
		return !slices.ContainsFunc(listed, func(row adventure.Sighting) bool { return row.Monster == id })
	}
	for _, row := range dice.Shuffled(r.Stream, r.Table(s.Table).Rows) {
		if row.Text() == "" || isBarredRow(r, row) {
			continue
		}
		if local := sightingOf(r, row); slices.ContainsFunc(local.Monster, func(id string) bool { return isLocal(id) && isNew(id) }) {
			return local
		}
	}
	for tries := 0; tries < 10 && !slices.ContainsFunc(rolled.Monster, isNew); tries++ {
		if again := s.followed(r); !again.isParty() {
			rolled = again
		}
	}
	return rolled
}

func (s sighting) isParty() bool { return slices.Contains(s.Monster, adventurer) }

// evenRows returns a table's rows or, if their odds differ or no one die would number them, rows in their place. The
// rows of a table that leads to others are repeated to make twenty, the odd ones out taken by lot.
func evenRows(r table.Roller, name string) []*table.Row {
	t := r.Table(name)
	blank := slices.ContainsFunc(t.Rows, func(row *table.Row) bool { return !row.IsResult() })
	leads := slices.ContainsFunc(t.Rows, func(row *table.Row) bool { return row.Field("table") != "" })
	own := slices.ContainsFunc(t.Rows, func(row *table.Row) bool { return row.Own })
	rows := make([]*table.Row, 20)
	switch even := t.IsEven() && !blank; {
	case leads && even:
		rows = slices.Concat(slices.Repeat(t.Rows, len(rows)/len(t.Rows)), dice.Shuffled(r.Stream, t.Rows)[:len(rows)%len(t.Rows)])
		slices.SortStableFunc(rows, func(a, b *table.Row) int { return slices.Index(t.Rows, a) - slices.Index(t.Rows, b) })
		return rows
	case !leads && (!own || even && slices.Contains([]int{4, 6, 8, 10, 12, 20}, len(t.Rows))):
		return t.Rows
	case own:
		return byShare(r, t)
	}
	for i := range rows {
		rows[i] = filledRow(r, name)
	}
	return rows
}

// Household is those who hold a stronghold. The first group is the resident.
type Household struct {
	adventure.Encounter
	Demand, Reaction, Treasure, Hold string
}

// resident is a row of "stronghold-residents".
type resident struct {
	Alignment, Demand, Treasure string
	Reactions                   string // a table of what is done about travellers, in place of a demand
	Hold                        string // picks the names, looks and custom of a place that is no common castle
	Company                     []companyLine
}

// Stronghold rolls a resident, with an entourage, lieutenants and a garrison.
func Stronghold(r table.Roller, depth int) Household {
	row := table.Roll[resident](r, "stronghold-residents")
	for tries := 0; len(row.Company) > 0 && row.Company[0].isBarred(r) && tries < 1000; tries++ {
		row = table.Roll[resident](r, "stronghold-residents")
	}
	m := muster{r: r, main: breed{id: adventurer}, alignment: row.Alignment, depth: depth}
	if row.Alignment == "" {
		m.alignment = dice.Pick(r.Stream, partyOf(r, "").Alignment)
	}
	for _, present := range m.attend(row.Company, 1) {
		m.addCompany(present.line, present.count)
	}
	house := Household{Encounter: m.finish(), Demand: row.Demand, Treasure: row.Treasure, Hold: row.Hold}
	if row.Reactions != "" {
		house.Reaction = r.ID(row.Reactions)
	}
	return house
}

// Retainer rolls a character of the first level, and returns the class as it was before any change for alignment.
func Retainer(r table.Roller) (adventure.Group, string) {
	class := r.ID("retainer-class")
	m := muster{r: r, alignment: dice.Pick(r.Stream, ClassOf(r, class).Alignment)}
	return m.character(breed{id: adventurer}, named{}, []rank{{class, 1}}, 1, withoutMagic()), class
}
