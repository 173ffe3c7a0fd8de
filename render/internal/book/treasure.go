package book

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
)

// treasure is a hoard's paragraph, under a label, and a line for each magic item and map in it.
func (w writer) treasure(label string, h *adventure.Hoard) []Para {
	rest := ""
	if h.Value > 0 {
		rest = " " + w.worth(h)
	}
	if h.Where != "" {
		rest += w.Say("comma") + h.Where
	}
	if h.Value > 0 {
		rest = w.Say("label", "label", rest) + " " + w.list(w.valuables(h))
	}
	if rest += "."; rest == "." {
		rest = w.Say("label", "label", "")
	}
	return append([]Para{w.led(w.Say(label), sentences(rest, h.Found))}, w.finds(h)...)
}

func (w writer) worth(h *adventure.Hoard) string {
	return w.Say("worth", "value", w.Money(h.Value), "weight", w.Measure("lb", h.Weight))
}

func (w writer) valuables(h *adventure.Hoard) []string {
	return slices.Concat(w.coins(h.Coins), w.pieces(h.Gems, "gems"), w.pieces(h.Jewellery, "jewellery"))
}

func (w writer) coins(c adventure.Coins) []string {
	var heaps []string
	for i, n := range []int{c.PP, c.GP, c.EP, c.SP, c.CP} {
		if n > 0 {
			heaps = append(heaps, w.Count("coins-"+[]string{"pp", "gp", "ep", "sp", "cp"}[i], n))
		}
	}
	return heaps
}

// pieces lists like pieces together. In a great hoard it names the first few, which are the dearest, and counts the
// rest by their value, or all together if the values are many.
func (w writer) pieces(pieces []adventure.Valuable, kind string) []string {
	const longest, named = 10, 5
	lots, remainder := tally(pieces), []string(nil)
	if w.inModule && len(lots) > longest {
		plain := adventure.Noun{Name: w.Count("more-"+kind, 1), Plural: w.Count("more-"+kind, 2), Article: w.Say("more-" + kind + "-article")}
		var rest []adventure.Valuable
		var worth adventure.Money
		for _, l := range lots[named:] {
			rest = append(rest, slices.Repeat([]adventure.Valuable{{Noun: plain, Value: l.Value}}, l.count)...)
			worth += l.Value * adventure.Money(l.count)
		}
		if lots = append(lots[:named], tally(rest)...); len(lots) > longest+1 {
			lots, remainder = lots[:named], []string{w.Say("pieces-in-all", "name", w.Several(plain, len(rest)), "value", w.Money(worth))}
		}
	}
	var texts []string
	for _, l := range lots {
		texts = append(texts, w.Say("piece", "name", w.Several(l.Noun, l.count), "value", w.Money(l.Value), "count", strconv.Itoa(l.count)))
	}
	return append(texts, remainder...)
}

type lot struct {
	adventure.Valuable
	count int
}

func tally(pieces []adventure.Valuable) (lots []lot) {
	index := map[adventure.Valuable]int{}
	for _, piece := range pieces {
		if _, seen := index[piece]; !seen {
			index[piece], lots = len(lots), append(lots, lot{Valuable: piece})
		}
		lots[index[piece]].count++
	}
	return lots
}

// finds gives each magic item and map a line.
func (w writer) finds(h *adventure.Hoard) []Para {
	var paras []Para
	for _, item := range h.Items {
		paras = append(paras, listed(w.item(item)))
	}
	for _, m := range h.Maps {
		if m.Cache == nil {
			paras = append(paras, listed(w.labelled(w.Say("map"), sentences(m.Text, w.Say("map-leads", "room", roomid.Ref(m.To)), w.handoutFor(m.To)))))
			continue
		}
		paras = append(paras, listed(w.labelled(w.Say("map"), m.Text)))
		for _, p := range w.treasure("map-cache", m.Cache) {
			paras = append(paras, inset(p))
		}
	}
	return paras
}

func (w writer) item(item adventure.Item) Para {
	name, text := item.Name, sentences(w.once(item.Text), item.Curse)
	if item.Number > 0 {
		name = w.Say("times", "name", name, "count", w.Number(item.Number))
	}
	if item.Charges > 0 {
		text = sentences(text, w.Count("charges", item.Charges))
	}
	if len(item.Spells) > 0 {
		text = sentences(text, w.Say("spells", "list", w.list(item.Spells)))
	}
	if s := item.Sword; s != nil {
		name = w.Say("sword-name", "name", s.Name, "item", name)
		text = sentences(text, w.Say("sword-mind", "alignment", w.alignment(s.Alignment),
			"intelligence", strconv.Itoa(s.Intelligence), "ego", strconv.Itoa(s.Ego)), s.Speech)
		if len(s.Languages) > 0 {
			text = sentences(text, w.Say("sword-languages", "list", w.list(s.Languages)))
		}
		text = sentences(text, w.Say("sword-powers", "list", strings.Join(s.Powers, w.Say("semicolon"))))
		if s.Purpose != "" {
			text = sentences(text, w.Say("sword-purpose", "purpose", s.Purpose))
		}
		if !w.inModule {
			text = sentences(text, s.Notes)
		}
	}
	if text == "" {
		return w.led(name, "")
	}
	return w.labelled(name, text)
}
