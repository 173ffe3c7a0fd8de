package wording

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
)

// Treasure is a hoard's paragraph, under a label, and a line for each magic item and map in it.
func (w Writer) Treasure(label string, h *adventure.Hoard) []book.Para {
	rest := ""
	if h.Value > 0 {
		rest = " " + w.worth(h)
	}
	if h.Where != "" {
		rest += w.Say("comma") + h.Where
	}
	if h.Value > 0 {
		rest = w.Say("label", "label", rest) + " " + w.List(w.Valuables(h))
	}
	if rest += "."; rest == "." {
		rest = w.Say("label", "label", "")
	}
	return append([]book.Para{book.Marked(book.TreasureMark, w.Led(w.Say(label), book.Sentences(rest, h.Found)))}, w.Finds(h)...)
}

func (w Writer) worth(h *adventure.Hoard) string {
	if h.Value == adventure.Money(h.Coins.GP)*adventure.GP || h.Value < 10*adventure.GP && len(h.Gems)+len(h.Jewellery) == 0 { // the list says enough
		return w.Say("weighing", "weight", w.Measure("lb", h.Weight))
	}
	return w.Say("worth", "value", w.Money(h.Value), "weight", w.Measure("lb", h.Weight))
}

// Valuables lists a hoard's coins, gems and jewellery.
func (w Writer) Valuables(h *adventure.Hoard) []string {
	return slices.Concat(w.Coins(h.Coins), w.Pieces(h.Gems, "gems"), w.Pieces(h.Jewellery, "jewellery"))
}

// Coins lists each kind, the dearest first.
func (w Writer) Coins(c adventure.Coins) []string {
	var heaps []string
	for i, n := range []int{c.PP, c.GP, c.EP, c.SP, c.CP} {
		if n > 0 {
			heaps = append(heaps, w.Count("coins-"+[]string{"pp", "gp", "ep", "sp", "cp"}[i], n))
		}
	}
	return heaps
}

// Pieces lists like pieces together. In a great hoard it names the first few, which are the dearest, and counts the
// rest by their value, or all together if the values are many.
func (w Writer) Pieces(pieces []adventure.Valuable, kind string) []string {
	const longest, named = 10, 5
	lots, remainder := tally(pieces), []string(nil)
	if w.InModule && len(lots) > longest {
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

// Finds gives each magic item and map a line.
func (w Writer) Finds(h *adventure.Hoard) []book.Para {
	var paras []book.Para
	for _, item := range h.Items {
		paras = append(paras, book.Bulleted(w.Item(item)))
	}
	for _, m := range h.Maps {
		if m.Cache == nil {
			paras = append(paras, book.Bulleted(w.Labelled(w.Say("map"), book.Sentences(m.Text, w.Say("map-leads", "room", roomid.Ref(m.To)), w.handoutFor(m.To)))))
			continue
		}
		paras = append(paras, book.Bulleted(w.Labelled(w.Say("map"), m.Text)))
		for _, p := range w.Treasure("map-cache", m.Cache) {
			paras = append(paras, book.Marked(book.NoMark, book.Indented(p)))
		}
	}
	return paras
}

// Item is a magic item with its rules.
func (w Writer) Item(item adventure.Item) book.Para {
	name, text := item.Name, item.Curse
	if item.Number > 0 {
		name = w.Say("times", "name", name, "count", w.Number(item.Number))
	}
	if item.Charges > 0 {
		text = book.Sentences(text, w.Count("charges", item.Charges))
	}
	if len(item.Spells) > 0 {
		text = book.Sentences(text, w.Say("spells", "list", w.List(item.Spells)))
	}
	if s := item.Sword; s != nil {
		name = w.Say("sword-name", "name", s.Name, "item", name)
		text = book.Sentences(text, w.Say("sword-mind", "alignment", w.Alignment(s.Alignment),
			"intelligence", strconv.Itoa(s.Intelligence), "ego", strconv.Itoa(s.Ego)), s.Speech)
		if len(s.Languages) > 0 {
			text = book.Sentences(text, w.Say("sword-languages", "list", w.List(s.Languages)))
		}
		text = book.Sentences(text, w.Say("sword-powers", "list", strings.Join(s.Powers, w.Say("semicolon"))))
		if s.Purpose != "" {
			text = book.Sentences(text, w.Say("sword-purpose", "purpose", s.Purpose))
		}
		if !w.InModule {
			text = book.Sentences(text, s.Notes)
		}
	}
	rule := w.Once(item.Text)
	if rule+text == "" {
		return w.Led(name, "")
	}
	if rule == "" {
		return w.Labelled(name, text)
	}
	return withRule(w.Labelled(name, text), rule, w.Labelled(name, book.Sentences(rule, text)).Spans)
}

func (w Writer) handoutFor(place string) string {
	if n := slices.Index(w.Handouts, place); n >= 0 {
		return w.Say("see-handout", "count", strconv.Itoa(n+1))
	}
	return ""
}
