package spells

import (
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/mention"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table"
)

// Explain lists the spells that a module names, and those that their own rules name. It keeps any entry that is there
// already, which may have been edited, and never drops one that the tables do not know, which is the referee's.
func Explain(r table.Roller, m *adventure.Module) {
	earlier := m.Spells
	m.Spells = nil
	c := newCensus(r, earlier)
	c.search(reflect.ValueOf(m))
	for i := 0; i < len(c.named); i++ { // which grows
		id := c.named[i]
		var spell adventure.Spell
		if kept := slices.IndexFunc(earlier, func(s adventure.Spell) bool { return s.ID == id }); kept >= 0 {
			spell = earlier[kept]
		} else {
			spell = describe(r, id)
		}
		m.Spells = append(m.Spells, spell)
		c.read(spell.Text)
	}
	sortByName(m.Spells, m.Lang)
}

// census is the search of one module.
type census struct {
	finder *mention.Finder
	ids    []string          // of the finder's names
	spelt  map[string]string // the id for each spelling of a name
	named  []string          // the ids found so far
}

func newCensus(r table.Roller, earlier []adventure.Spell) *census {
	c := &census{ids: ids(r), spelt: map[string]string{}}
	var names []string
	for _, id := range c.ids {
		names = append(names, Name(r, id))
	}
	for _, spell := range earlier {
		if !slices.Contains(c.ids, spell.ID) {
			c.note(spell.ID)
		}
		if !slices.Contains(names, spell.Name) {
			c.ids, names = append(c.ids, spell.ID), append(names, spell.Name)
		}
	}
	for i, name := range names {
		c.spelt[spelling.Of(name)] = c.ids[i]
	}
	c.finder = mention.NewFinder(names, mention.CuesOf(r))
	return c
}

func (c *census) note(id string) {
	if id != "" && !slices.Contains(c.named, id) {
		c.named = append(c.named, id)
	}
}

func (c *census) read(text string) {
	for _, found := range c.finder.In(text) {
		c.note(c.ids[found.Name])
	}
}

// search reads every text, however deep, so that a new field cannot be forgotten.
func (c *census) search(value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		c.read(value.String())
	case reflect.Pointer:
		c.search(value.Elem())
	case reflect.Slice:
		if element := value.Type().Elem(); element.Kind() > reflect.Complex128 && element != reflect.TypeFor[adventure.Cell]() { // the lesser kinds are numbers
			for i := range value.Len() {
				c.search(value.Index(i))
			}
		}
	case reflect.Struct:
		c.searchFields(value)
	default:
	}
}

func (c *census) searchFields(value reflect.Value) {
	for i := range value.NumField() {
		field := value.Field(i)
		if field.Kind() <= reflect.Complex128 || field.IsZero() {
			continue
		}
		switch value.Type().Field(i).Name {
		case "Recipe", "Own", "Licence", "ID", "Name", "Plural", "Kind", "Monster", "Topic", "Facts", "Item": // no prose
		case "Spells":
			c.readList(field)
		default:
			c.search(field)
		}
	}
}

// readList takes each of a caster's or an item's spells for one, however plain a word it is.
func (c *census) readList(field reflect.Value) {
	if names, ok := reflect.TypeAssert[[]string](field); ok {
		for _, name := range names {
			c.note(c.spelt[spelling.Of(name)])
		}
	}
	if memorised, ok := reflect.TypeAssert[[]adventure.Spell](field); ok {
		for _, spell := range memorised {
			c.note(c.spelt[spelling.Of(spell.Name)])
		}
	}
}
