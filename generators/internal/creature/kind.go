package creature

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// sighting is a row of an encounter table.
type sighting struct {
	Monster []string
	Each    bool
	Forms   []string
	Number  dice.Expr
	Settled bool // its number is that of a home, so it never wanders
	Remark  string
	Party   string // for adventurers, an entry of "parties"
	Table   string // to be rolled instead

	doing   string // a referee's other words
	company []companyLine
}

func (s *sighting) FromText(id string) { s.Monster = []string{id} }

// Kind is a result from an encounter table with its choices made, so that every group of it is of one tribe or brood.
type Kind struct {
	ID string
	// Dangerous marks a result from two or more tables above the lowest that its level uses.
	Dangerous bool

	form, alignment string
	party           string
	alongside       []string
	doing           string
	company         []companyLine
	number          dice.Expr
	settled         bool
	ownNumber       bool // the referee gave it, so no limit applies
	limit           Limit
}

// ByDepth rolls a kind on the encounter tables of a dungeon level.
func ByDepth(r table.Roller, depth int) Kind {
	rank := table.Roll[int](r, table.Column("dungeon-monster-table", depth))
	kind := ByTable(r, rankTable(rank))
	kind.Dangerous = isFarAbove(r, rank, depth)
	return kind
}

func rankTable(rank int) string { return "dungeon-monsters-" + strconv.Itoa(rank) }

func isFarAbove(r table.Roller, rank, depth int) bool {
	return rank >= slices.Min(append(table.Rows[int](r, table.Column("dungeon-monster-table", depth)), rank))+2
}

// ByTable rolls a kind on an encounter table.
func ByTable(r table.Roller, name string) Kind { return ByRow(r, filledRow(r, name)) }

// filledRow rolls again past a row that a referee has left blank, as in a table with a column for each level, and one
// that has only banned monsters.
func filledRow(r table.Roller, name string) *table.Row {
	for range 1000 {
		if row := r.Row(name); row == nil || row.Text() != "" && !isBarredRow(r, row) {
			return row
		}
	}
	if len(r.Order.Without) > 0 {
		r.Fail(noneLeft(r, name, "no monster"))
	}
	r.Fail(r.Table(name).At.Errorf("%s has no monsters", name))
	return nil
}

// ByRow makes the choices that a row of an encounter table leaves open.
func ByRow(r table.Roller, row *table.Row) Kind {
	kind := sightingOf(r, row).followed(r).choose(r)
	kind.ownNumber = row != nil && row.Own && !kind.number.IsZero()
	return kind
}

// followed rolls on through sub-tables to a row that names a monster.
func (s sighting) followed(r table.Roller) sighting {
	for nesting := 0; s.Table != ""; nesting++ {
		if nesting == 32 {
			r.Fail(r.Table(s.Table).At.Errorf("%s leads only to other tables, and never to a monster", s.Table))
			return sighting{}
		}
		s = sightingOf(r, filledRow(r, s.Table))
	}
	return s
}

// Name returns what one of the kind is called.
func (k Kind) Name(r table.Roller) string {
	words := wordsOf(r, k.ID)
	return cmp.Or(words.Forms[k.form].Noun.Name, words.Named.Noun.Name)
}

func (s sighting) choose(r table.Roller) Kind {
	s.Monster = dice.Preferring(s.Monster, func(id string) bool { return s.allows(r, id) })
	kind := Kind{ID: dice.Pick(r.Stream, s.Monster), number: s.Number, settled: s.Settled, doing: s.doing, company: s.company}
	if s.Each && len(s.Monster) > 0 {
		kind.ID, kind.alongside = s.Monster[0], s.Monster[1:]
	}
	if kind.ID == adventurer {
		kind.party, kind.alignment = s.Party, dice.Pick(r.Stream, partyOf(r, s.Party).Alignment)
		return kind
	}
	m := monsterOf(r, kind.ID)
	if s.Forms == nil {
		s.Forms = m.formIDs()
	}
	s.Forms = dice.Preferring(s.Forms, func(form string) bool { return !IsBanned(r, kind.ID+"/"+form) })
	kind.form, kind.alignment = dice.Pick(r.Stream, s.Forms), dice.Pick(r.Stream, m.Alignment)
	return kind
}

// LeastRoom returns the squares of the smallest room in which the kind does not look shut in a cupboard.
func (k Kind) LeastRoom(r table.Roller) int {
	if k.ID == adventurer {
		return 0
	}
	return lookUp(r, k.ID, k.form).size(r).Room
}

// Chosen makes the choices that a kind found by name leaves open.
func (k Kind) Chosen(r table.Roller) Kind {
	s := sighting{Monster: []string{k.ID}}
	if k.form != "" {
		s.Forms = []string{k.form}
	}
	return s.choose(r)
}
