package hoard

import (
	"cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/spells"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// magicItem is an entry of "magic-items".
type magicItem struct {
	Words          itemWords `yaml:",inline"` // if "item-names" does not have it
	Kind           string
	Charges        []dice.Expr
	Number         dice.Expr
	Spells         dice.Expr
	SpellList      string    `yaml:"spell-list"`
	BookLevel      dice.Expr `yaml:"book-level"`
	Curse          string
	Alignment      string
	IfLifeStealing string `yaml:"if-life-stealing"`
	Weight         int
	Needs          string // what a class may be unable to use
	InUse          Effect `yaml:"in-use"`
}

type itemWords struct{ Name, Text string }

// Item rolls the particulars of a magic item.
func Item(r table.Roller, id string) adventure.Item {
	item, _ := itemAt(r, id, r.Where.Depth, "")
	return item
}

// itemAt rolls an item for a bearer of some alignment, or for none. It also returns the list that its spells are from.
func itemAt(r table.Roller, id string, level int, bearer string) (item adventure.Item, spellList string) {
	rules := rulesOf(r, id)
	var mind *adventure.Sword
	if rules.Kind == "sword" {
		var turned bool
		if mind, turned = swordMind(r.Fork(), rules.Alignment, bearer); turned && rules.IfLifeStealing != "" {
			id = rules.IfLifeStealing
		}
	}
	words := wordsOf(r, id)
	item = adventure.Item{
		ID: id, Name: r.Fill(words.Name, nil), Kind: rules.Kind, Text: r.Fill(words.Text, nil), Sword: mind, Weight: rules.Weight,
		Number: rules.Number.Roll(r.Stream), Charges: dice.Pick(r.Stream, rules.Charges).Roll(r.Stream),
	}
	if rules.Curse != "" {
		item.Curse = r.Line("curse-notes", r.ID(rules.Curse), nil)
	}
	if !rules.Spells.IsZero() || !rules.BookLevel.IsZero() {
		spellList = r.ID(cmp.Or(rules.SpellList, "scroll-spell-list"))
		inscribe(r, &item, rules, spellList, level)
	}
	return item, spellList
}

// ItemName returns what a magic item is called.
func ItemName(r table.Roller, id string) string {
	return wordsOf(r, id).Name
}

// inscribe fills a scroll or ring with random spells, or a book with all those of one level.
func inscribe(r table.Roller, item *adventure.Item, rules magicItem, list string, depth int) {
	levels := spells.Levels(r, list)
	if len(levels) == 0 {
		return
	}
	for range r.Few(rules.Spells.Roll(r.Stream), "spells") {
		item.Spells = append(item.Spells, spells.Name(r, dice.Pick(r.Stream, scrollLevel(r, levels, depth))))
	}
	values := table.Values{"class": table.Lookup[adventure.Noun](r, "class-names", list).Name}
	note := "spell-list"
	if level := min(rules.BookLevel.Roll(r.Stream), len(levels)); level > 0 {
		for _, spell := range levels[level-1] {
			item.Spells = append(item.Spells, spells.Name(r, spell))
		}
		note, values["level"] = "spell-book", r.Text(table.Column("ordinals", level), nil)
	}
	item.Text += " " + r.Line("lines", note, values)
}

// scrollLevel picks one level of a spell list: by the rule set's table, or with equal odds if it has none.
func scrollLevel(r table.Roller, levels [][]string, depth int) []string {
	if !r.Has("scroll-spell-level") {
		return dice.Pick(r.Stream, levels)
	}
	return levels[min(max(table.Roll[int](r, Tier(r, "scroll-spell-level", depth)), 1), len(levels))-1]
}
