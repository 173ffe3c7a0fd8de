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
	return slices.Concat(w.coins(h.Coins), w.pieces(h.Gems), w.pieces(h.Jewellery))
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

// pieces lists like pieces together.
func (w writer) pieces(pieces []adventure.Valuable) []string {
	counts := map[adventure.Valuable]int{}
	for _, piece := range pieces {
		counts[piece]++
	}
	var lots []string
	for _, piece := range pieces {
		if n := counts[piece]; n > 0 {
			lots = append(lots, w.Say("piece", "name", w.Several(piece.Noun, n), "value", w.Money(piece.Value), "count", strconv.Itoa(n)))
			delete(counts, piece)
		}
	}
	return lots
}

// finds gives each magic item and map a line.
func (w writer) finds(h *adventure.Hoard) []Para {
	var paras []Para
	for _, item := range h.Items {
		paras = append(paras, listed(bullet, w.item(item)))
	}
	for _, m := range h.Maps {
		if m.Cache == nil {
			paras = append(paras, listed(bullet, w.labelled(w.Say("map"), sentences(m.Text, w.Say("map-leads", "room", roomid.Ref(m.To)), w.handoutFor(m.To)))))
			continue
		}
		paras = append(paras, listed(bullet, w.labelled(w.Say("map"), m.Text)))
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
