// Package creature rolls monster groups, lairs and non-player characters. docs/table-records.md describes its records.
package creature

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// monster is an entry of "monsters".
type monster struct {
	Figures     figures `yaml:",inline"`
	Named       named   `yaml:",inline"` // if "monster-names" does not have it
	Number      dice.Expr
	Outdoors    dice.Expr // the number met there, if it is another
	WeakAC      int       `yaml:"ac-weak"`
	AttacksAs   string    `yaml:"attacks-as"`
	HPPerDie    int       `yaml:"hp-per-die"`
	AlwaysHit   bool      `yaml:"always-hit"`
	ShunsWater  bool      `yaml:"shuns-water"`
	SaveLevels  int       `yaml:"save-levels"`  // it saves as so many levels higher, and so do its characters
	MagicDamage int       `yaml:"magic-damage"` // what its characters add with a magic weapon
	Alignment   []string
	Nature      string
	HarmedBy    string `yaml:"harmed-by"` // an entry of "means", if ordinary weapons will not do
	Carries     []hoard.Line
	Sack        []hoard.Line
	Holds       []hoard.Line
	Forms       []form
	Spellcaster dice.Odds
	Company     []companyLine
	Lair        lair
	Unclear     []string // what could not be read in a referee's stat block, or was guessed
}

type form struct {
	Form        string
	Figures     figures `yaml:",inline"`
	SpellLevel  int     `yaml:"spell-level"`
	HoardHalves *int    `yaml:"hoard-halves"`
}

type quirk struct {
	Quirk  string
	Chance dice.Odds
	InLair bool  `yaml:"in-lair"`
	Spells []int // how many of each level it brings
	Each   bool  // the spells are each individual's, and not the group's
}

// named is a noun with a line on what it can do.
type named struct {
	Noun  adventure.Noun `yaml:",inline"`
	Notes string
}

// monsterWords is an entry of "monster-names".
type monsterWords struct {
	Named named `yaml:",inline"`
	Signs []string
	Forms map[string]named
}

// breed is a monster in one of its forms.
type breed struct {
	id string
	monster
	form  form
	words named
	notes string // of the form
}

func lookUp(r table.Roller, id, formID string) breed {
	words := wordsOf(r, id)
	b := breed{id: id, monster: monsterOf(r, id), words: words.Named, notes: words.Forms[formID].Notes}
	if formID == "" {
		return b
	}
	i := slices.Index(b.formIDs(), formID)
	if i < 0 {
		r.Fail(suggest.Unknown("form of "+id, formID, b.formIDs()))
		return b
	}
	b.form, b.words.Noun = b.Forms[i], cmp.Or(words.Forms[formID].Noun, b.words.Noun)
	b.Figures = b.Figures.replacedBy(b.form.Figures)
	return b
}

func (m monster) formIDs() []string {
	var ids []string
	for _, f := range m.Forms {
		ids = append(ids, f.Form)
	}
	return ids
}

// size is an entry of "sizes": how many fit in how many squares, and the smallest room in which one looks right.
type size struct{ Fit, Squares, Room int }

// fineness divides a square so that every size takes a whole number of parts.
const fineness = 60

func (b breed) size(r table.Roller) size {
	return table.Lookup[size](r, "sizes", cmp.Or(b.Figures.Size, "man"))
}

// footprint is the space that one creature takes, in parts of a square.
func (b breed) footprint(r table.Roller) int {
	s := b.size(r)
	return max(fineness*s.Squares/max(s.Fit, 1), 1)
}

// Describe returns a monster's entry for the bestiary, with the given figures.
func Describe(r table.Roller, id string, stats adventure.Stats) adventure.Monster {
	words := wordsOf(r, id).Named
	return adventure.Monster{ID: id, Noun: words.Noun, Stats: stats, Notes: r.Fill(words.Notes, nil)}
}

// Plural returns what several of a monster are called. It costs the stream one draw, as Describe does.
func Plural(r table.Roller, id string) string { return Describe(r, id, adventure.Stats{}).Plural }

// Signs returns what may warn of a monster from next door.
func Signs(r table.Roller, id string) []string {
	return wordsOf(r, id).Signs
}

// Nature returns the id that picks a monster's activities and faction tables.
func Nature(r table.Roller, id string) string {
	if id == adventurer {
		return table.Lookup[party](r, "parties", id).Nature
	}
	return monsterOf(r, id).Nature
}

// Talks reports whether a monster is intelligent enough to bargain, which is so if its nature has factions.
func Talks(r table.Roller, id string) bool { return r.Has("faction-name-" + Nature(r, id)) }

// HasHands reports whether a monster packs its things away and wears them, as all that talk do but dragons.
func HasHands(r table.Roller, id string) bool {
	return Talks(r, id) && !slices.Contains(table.Lookup[[]string](r, "natures", "handless"), Nature(r, id))
}

// Moves reports whether a monster can wander.
func Moves(r table.Roller, id string) bool {
	return id == adventurer || monsterOf(r, id).Figures.Move != "-"
}

// ShunsWater reports whether a monster would never stand in a flooded room.
func ShunsWater(r table.Roller, id string) bool {
	return slices.Contains(table.Lookup[[]string](r, "dungeon-rules", "shun-water"), id) || id != adventurer && monsterOf(r, id).ShunsWater
}

// Occupy deals an encounter something to be doing, unless a quirk has given it that.
func Occupy(r table.Roller, dealer *table.Dealer, e *adventure.Encounter) {
	if len(e.Monsters) == 0 {
		return
	}
	r = among(r, e)
	e.Heedless = r.Facts.Has("heedless")
	if e.Activity != "" {
		return
	}
	main, company := e.Monsters[0], "-group"
	if main.Count == 1 && (main.ID != adventurer || len(e.Monsters) == 1) {
		company = "-alone"
	}
	activities := "activity-" + Nature(r, main.ID) + company
	if own := main.ID + "-doings"; r.Order.World != "" && r.Has(own) { // a native does not darn socks
		activities = own
	}
	e.Activity = dealer.Text(r, activities, nil)
}
