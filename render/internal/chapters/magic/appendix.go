package magic

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Appendix is the chapter on making magic. It has no entries unless the recipe asked for it.
func Appendix(w book.Writer, m *adventure.Module) book.Chapter {
	chapter, magic := book.Chapter{Title: w.Say("magic-title"), Anchor: "magic"}, m.Appendices.Magic
	if magic == nil {
		return chapter
	}
	chapter.RunsOn = m.Appendices.Pregens == nil // whose pages go to the players
	chapter.Entries = slices.Concat(
		w.Headed("magic-spells", slices.Concat(spellCosts(w, magic.Costs), rules(w, magic.Rules))),
		w.Headed("magic-enchanting", slices.Concat(enchantments(w, magic.Enchantments), rules(w, magic.EnchantingRules))),
		w.Headed("magic-commissions", commissions(w, m)),
	)
	return chapter
}

func rules(w book.Writer, looks []adventure.Look) (entries []book.Entry) {
	for _, look := range looks {
		entries = append(entries, book.EntryOf(w.Labelled(look.At, look.Text)))
	}
	return entries
}

// tabled is nothing if there are no rows.
func tabled(w book.Writer, rows [][]string, columns ...string) []book.Entry {
	if rows == nil {
		return nil
	}
	var head []string
	for _, column := range columns {
		head = append(head, w.Say("magic-"+column))
	}
	return []book.Entry{book.EntryOf(book.Tabulated(head, rows)...)}
}

func spellCosts(w book.Writer, costs []adventure.SpellCost) []book.Entry {
	cell := func(o adventure.Outlay) string { return w.List(given(w.Money(o.Price), o.Time)) }
	var rows [][]string
	for _, c := range costs {
		rows = append(rows, []string{w.Number(c.Level), cell(c.Research), cell(c.Scroll), cell(c.Book)})
	}
	return tabled(w, rows, "level", "research", "scroll", "book")
}

func enchantments(w book.Writer, items []adventure.Enchantment) []book.Entry {
	var rows [][]string
	for _, item := range items {
		rows = append(rows, []string{labels.Capital(item.Name), w.Money(item.Price), item.Time})
	}
	return tabled(w, rows, "item", "cost", "time")
}

func commissions(w book.Writer, m *adventure.Module) (entries []book.Entry) {
	if m.Region == nil || m.Appendices.Magic.Commissions == nil {
		return nil
	}
	for _, c := range m.Appendices.Magic.Commissions {
		place := roomid.Ref(c.Hex)
		if h := m.Region.Hex(c.Hex); h != nil && h.Site != nil {
			place = w.Say("magic-place", "name", h.Site.Name, "hex", place)
		}
		who := w.Say("magic-maker", "place", place, "caster", c.Caster)
		if name := ruler(m, c); name != "" {
			who = w.Say("magic-ruler", "place", place, "caster", c.Caster, "name", name)
		}
		entries = append(entries, book.EntryOf(w.Led(who, book.Sentences(w.Say("magic-fee", "value", w.Number(c.Fee)), c.Text))))
	}
	return append([]book.Entry{book.EntryOf(w.Body(w.Say("magic-commissions-note")))}, entries...)
}

// ruler returns the name of a maker who has one.
func ruler(m *adventure.Module, c adventure.Commission) string {
	i := slices.IndexFunc(m.People, func(p adventure.Person) bool { return p.At == c.Hex && p.Plot == "" })
	if i < 0 || !c.Rules {
		return ""
	}
	return m.People[i].Name
}
