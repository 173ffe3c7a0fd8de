package chapters

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

const monthsInYear = 12

func (e editor) domainsChapter() book.Chapter {
	chapter := book.Chapter{Title: e.Say("domains-title"), Anchor: "domains", Entries: e.looks(e.module.Appendices.DomainRules)}
	var described []string
	for _, d := range e.module.Appendices.Domains {
		for _, u := range d.Garrison {
			if u.Notes != "" && !slices.Contains(described, u.Plural) {
				described, chapter.Entries = append(described, u.Plural), append(chapter.Entries, book.EntryOf(book.Indented(e.Labelled(u.Plural, u.Notes))))
			}
		}
	}
	for _, d := range e.module.Appendices.Domains {
		chapter.Entries = append(chapter.Entries, e.domain(d)...)
	}
	return chapter
}

// domain is an entry for each of its tables, and one for the year's balance.
func (e editor) domain(d adventure.Domain) []book.Entry {
	seat := e.Say("domain-seat", "hex", roomid.Ref(d.Hex))
	if people := e.people[d.Hex]; len(people) > 0 {
		seat = e.Say("domain-held", "hex", roomid.Ref(d.Hex), "name", people[0].Name)
	}
	var buildings, villages, garrison [][]string
	for _, b := range d.Buildings {
		buildings = append(buildings, []string{b.Name, e.Number(b.Count), e.Money(b.Price), e.Money(adventure.Money(b.Count) * b.Price)})
	}
	people, heads := 0, 0
	for _, v := range d.Villages {
		name := labels.Capital(v.Name)
		if people += v.Population; name == "" {
			name = e.Say("domain-farms")
		}
		villages = append(villages, []string{name, v.Hex, e.Number(v.Population), e.Money(adventure.Money(v.Population) * d.Tax)})
	}
	for _, u := range d.Garrison {
		name := u.Plural
		if heads += u.Count; u.Count == 1 {
			name = u.Name
		}
		garrison = append(garrison, []string{labels.Capital(name), e.Number(u.Count), e.Money(u.Wage), e.Money(adventure.Money(u.Count) * u.Wage)})
	}
	wages := d.Wages * monthsInYear
	balance := e.Say("domain-surplus", "revenue", e.Money(d.Revenue), "wages", e.Money(wages), "value", e.Money(max(d.Revenue-wages, 0)))
	if wages > d.Revenue {
		balance = e.Say("domain-deficit", "revenue", e.Money(d.Revenue), "wages", e.Money(wages), "value", e.Money(wages-d.Revenue))
	}
	opening := []book.Para{{Kind: book.Section, Spans: []book.Span{{Text: labels.Capital(d.Name)}}}, e.Body(book.Sentences(seat, d.Text))}
	return slices.DeleteFunc([]book.Entry{
		book.EntryOf(append(opening, e.account(e.sayAll("domain-", "building", "count", "each", "cost"), buildings, "", "", e.Money(d.Cost))...)...),
		book.EntryOf(e.account(e.sayAll("domain-", "village", "hex", "people", "year"), villages, "", e.Number(people), e.Money(d.Revenue))...),
		book.EntryOf(e.account(e.sayAll("domain-", "unit", "count", "each", "month"), garrison, e.Number(heads), "", e.Money(d.Wages))...),
		book.EntryOf(e.Labelled(e.Say("domain-balance"), balance)),
	}, func(entry book.Entry) bool { return len(entry.Paras) == 0 })
}

// account is a table with a line of totals, or nothing if it has no rows.
func (e editor) account(head []string, rows [][]string, totals ...string) []book.Para {
	if len(rows) == 0 {
		return nil
	}
	return append(book.Tabulated(head, rows), book.RowOf(book.Bold, append([]string{e.Say("total")}, totals...)...))
}
