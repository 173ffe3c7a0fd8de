package hoard

import (
	"fmt"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/pasted/loot"
	"github.com/delvepress/delvepress/internal/table/pasted/statblock"
)

// giveWorded adds what a referee has put in words, such as "any 3 magic items plus 1 potion".
func (p *Pile) giveWorded(r table.Roller, text string, level int) {
	for _, thing := range loot.Things(text) {
		r := r.Fork()
		name := findsOf(r, thing)
		switch {
		case name != "":
			p.findAll(r, finds{Table: name, Number: thing.Number, NoWeapons: thing.NoWeapons, NoSwords: thing.NoSwords}, level)
		case thing.Kind != "":
			p.give(r, Line{Gives: string(thing.Kind), Number: thing.Number, Value: thing.Value}, level)
		default:
			p.giveNamed(r, thing, level)
		}
	}
}

// findsOf returns the table that a thing is rolled on, if it is: the rules' for its kind, or one that it refers to.
func findsOf(r table.Roller, thing loot.Thing) string {
	if r.Table("treasure-words").Entry(string(thing.Kind)) != nil {
		return table.Lookup[string](r, "treasure-words", string(thing.Kind))
	}
	name, refers := strings.CutPrefix(thing.Name, "${")
	if name, ends := strings.CutSuffix(name, "}"); refers && ends && r.Knows(name) {
		return name
	}
	return ""
}

// giveNamed adds a magic item by its name. Anything else is a valuable if it has a price, and is otherwise just listed.
func (p *Pile) giveNamed(r table.Roller, thing loot.Thing, level int) {
	count := r.Few(thing.Number.RollOr(r.Stream, 1), "things")
	name := r.Fill(thing.Name, nil)
	one := name
	if !thing.Number.IsZero() && thing.Number.String() != "1" {
		one = statblock.Singular(name, false)
	}
	id := itemCalled(r, one)
	switch {
	case id != "":
		for range count {
			p.keep(r.Fork(), id, level)
		}
	case !thing.Value.IsZero():
		noun := adventure.Noun{Name: one, Plural: statblock.PluralOf(one, false)}
		for range count {
			p.Jewellery = append(p.Jewellery, valuable(r, noun, max(thing.Value.Roll(r.Stream), 0)))
		}
	case count > 0:
		r.Warn(unlisted(thing))
		item := Item(r, name)
		if count > 1 {
			item.Number = count
		}
		p.Items = append(p.Items, item)
	}
}

func unlisted(thing loot.Thing) error {
	return fmt.Errorf("%.60q is not coins, gems, jewellery or a magic item, so it is listed as it is written; give it a price, like \"(50 gp)\", to have it counted", thing.Name)
}

// Unlisted says which of the things that some words give can only be listed.
func Unlisted(r table.Roller, text string) (causes []error) {
	for _, thing := range loot.Things(text) {
		isItem := itemCalled(r, thing.Name) != "" || itemCalled(r, statblock.Singular(thing.Name, false)) != ""
		if thing.Kind == "" && thing.Value.IsZero() && findsOf(r, thing) == "" && !isItem {
			causes = append(causes, unlisted(thing))
		}
	}
	return causes
}
