package chapters

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/magic"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func (e editor) pregensChapter() book.Chapter {
	chapter := book.Chapter{Title: e.Say("pregens-title"), Anchor: "pregens"}
	for _, c := range e.module.Appendices.Pregens {
		chapter.Entries = append(chapter.Entries, e.pregen(c))
	}
	if chapter.Entries != nil {
		chapter.Entries = append(chapter.Entries, e.Headed("pregens-notes", e.looks(e.module.Appendices.PregenRules))...)
	}
	return chapter
}

func (e editor) sayAll(prefix string, keys ...string) (words []string) {
	for _, key := range keys {
		words = append(words, e.Say(prefix+key))
	}
	return words
}

func (e editor) numbers(all ...int) (texts []string) {
	for _, n := range all {
		texts = append(texts, e.Number(n))
	}
	return texts
}

// pregen is one entry, so that it can be cut out whole.
func (e editor) pregen(c adventure.Pregen) book.Entry {
	a := c.Abilities
	rank := e.Say("pregen-rank", "class", labels.Capital(c.Title), "level", strconv.Itoa(c.Level), "alignment", e.Alignment(c.Alignment))
	paras := []book.Para{
		{Kind: book.Section, Spans: []book.Span{{Text: c.Name}}},
		{Spans: slices.Concat(e.Spans(rank+" ", book.Bold), e.Spans(c.Motive, book.Italic))},
		book.RowOf(book.Bold, e.sayAll("pregen-", "strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma", "ac", "hp")...),
		book.RowOf(book.Plain, e.numbers(a.Strength, a.Intelligence, a.Wisdom, a.Dexterity, a.Constitution, a.Charisma, c.AC, c.HP)...),
	}
	var saves []string
	for i, name := range e.sayAll("pregen-save-", "poison", "wands", "paralysis", "breath", "spells") {
		if i < len(c.Saves) {
			saves = append(saves, name+"\u00a0"+e.Number(c.Saves[i]))
		}
	}
	paras = append(paras, e.Labelled(e.Say("pregen-saves"), e.List(saves)+"."))
	paras = append(paras, book.Tabulated(e.sayAll("pregen-", "weapon", "thac0", "damage", "range"), e.pregenAttacks(c))...)
	paras = append(paras, magic.Memorised(e.Writer.Writer, c.Spells)...)
	for _, feature := range c.Features {
		paras = append(paras, e.Labelled(feature.At, feature.Text))
	}
	for _, item := range c.Items {
		p := e.Item(item)
		p.Rule, p.Brief = "", nil // a sheet that is cut out cannot refer to its neighbour
		paras = append(paras, p)
	}
	experience := "pregen-xp"
	if c.XPBonus > 0 {
		experience = "pregen-xp-bonus"
	}
	return book.EntryOf(append(paras,
		e.Labelled(e.Say("pregen-gear"), e.pregenGear(c)),
		e.Labelled(e.Say("pregen-languages"), e.List(c.Languages)+"."),
		e.Labelled(e.Say("pregen-experience"), e.Say(experience, "count", e.Number(c.XP), "value", e.Number(c.XPBonus), "hd", c.HD)),
	)...)
}

func (e editor) pregenAttacks(c adventure.Pregen) (rows [][]string) {
	for _, attack := range c.Attacks {
		reach := []string{e.Say("pregen-melee")}
		if n := len(attack.Range); n > 0 {
			reach = nil
			for _, feet := range attack.Range[:n-1] {
				reach = append(reach, e.Converted("ft", feet))
			}
			reach = append(reach, e.Measure("ft", attack.Range[n-1]))
		}
		rows = append(rows, []string{labels.Capital(attack.With), e.Number(attack.THAC0), strings.ReplaceAll(attack.Damage, "-", "−"), strings.Join(reach, "/")})
	}
	return rows
}

func (e editor) pregenGear(c adventure.Pregen) string {
	var things []string
	for _, g := range c.Gear {
		label := "pregen-ware"
		if g.Item != "" {
			label = "pregen-won-ware"
		} else if g.Weight == 0 {
			label = "pregen-light-ware"
		}
		things = append(things, e.Say(label, "name", g.Name, "value", e.Money(g.Price), "weight", e.Measure("lb", g.Weight)))
	}
	money := "pregen-money"
	if c.Savings > 0 {
		money = "pregen-savings"
	}
	return book.Sentences(e.List(things)+".", e.Say(money, "funds", e.Money(c.Funds), "value", e.Money(c.Purse), "savings", e.Money(c.Savings)))
}
