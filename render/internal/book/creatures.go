package book

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// encounter says who is there and what they are doing, then gives each group's figures. whose follows the main body.
func (w writer) encounter(e adventure.Encounter, whose string) []Para {
	var paras []Para
	isParty := len(e.Monsters) > 1 && !slices.ContainsFunc(e.Monsters, func(g adventure.Group) bool { return g.Class == "" })
	for i, group := range e.Monsters {
		name, class := w.Several(group.Noun, group.Count), ""
		if group.Class != "" {
			class = w.Say("of-class", "class", group.Class)
		}
		if group.Called != "" {
			name, class = group.Called, w.what(group)
		}
		switch {
		case i == 0 && group.Called != "":
			paras = append(paras, w.led(name, class+w.introduction(e, whose)), w.figures(group))
		case i == 0 && class == "":
			paras = append(paras, w.led(name, w.introduction(e, whose)), w.figures(group))
		case i == 0 && (e.Activity != "" || whose != "" || isParty):
			paras = append(paras, w.led(w.Count("party", len(e.Monsters)), w.introduction(e, whose)))
			fallthrough
		default:
			p := w.figures(group)
			p.Spans = append(w.led(name, w.Say("label", "label", class)+" ").Spans, p.Spans...)
			paras = append(paras, p)
		}
		paras = append(paras, w.borne(group.Items)...)
	}
	var others []string
	for _, other := range e.Others {
		others = append(others, w.Several(other.Noun, other.Count))
	}
	if others != nil {
		paras = append(paras, w.body(w.Say("others", "list", w.list(others))))
	}
	if !e.Carried.IsEmpty() {
		if valuables := w.valuables(e.Carried); len(valuables) > 0 {
			paras = append(paras, w.body(w.Say("carried", "list", w.list(valuables))))
		}
		paras = append(paras, w.finds(e.Carried)...)
	}
	return paras
}

// borne gives a line to each item that needs one, and one between them to those that have been described already.
func (w writer) borne(items []adventure.Item) (paras []Para) {
	var known []Span
	for _, item := range items {
		if item.Counted {
			item.Name = w.Say("item-counted", "name", item.Name)
		}
		if p := w.item(item); len(p.Spans) > 1 {
			paras = append(paras, listed(p))
		} else {
			known = append(append(known, p.Spans...), Span{Text: w.Say("semicolon")})
		}
	}
	if known == nil {
		return paras
	}
	known[len(known)-1].Text = "."
	return append(paras, listed(Para{Spans: known}))
}

// introduction follows the main body's name.
func (w writer) introduction(e adventure.Encounter, whose string) string {
	doing := ""
	if e.Activity != "" {
		doing = w.Say("comma") + e.Activity
	}
	text := w.Say("introduction", "whose", whose, "doing", doing)
	for _, mark := range e.Marks {
		text = sentences(text, mark)
	}
	if nearby := e.Monsters[0].Nearby; nearby > 0 {
		text = sentences(text, w.Count("nearby", nearby))
	}
	if _, hidden := worseCompany(e); hidden {
		text = sentences(text, w.worst(e))
	}
	if e.Dangerous {
		text = sentences(text, w.Say("dangerous"))
	}
	return text
}

// figures is a group's stat line and then its abilities.
func (w writer) figures(group adventure.Group) Para {
	spans := w.spans(w.statLine(group.Stats, group.HP), Italic)
	if group.Notes = w.once(group.Notes); len(group.Spells) > 0 {
		group.Notes = sentences(group.Notes, w.Say("spells", "list", w.list(group.Spells)))
	}
	if group.Notes != "" {
		spans = append(spans, w.spans(" "+group.Notes, Plain)...)
	}
	return Para{Kind: Stats, Spans: spans}
}
