package book

import "github.com/delvepress/delvepress/adventure"

// encounter says who is there and what they are doing, then gives each group's figures. whose follows the main body.
func (w writer) encounter(e adventure.Encounter, whose string) []Para {
	var paras []Para
	for i, group := range e.Monsters {
		name, class := w.Several(group.Noun, group.Count), ""
		if group.Class != "" {
			class = w.Say("of-class", "class", group.Class)
		}
		switch {
		case i == 0 && class == "":
			paras = append(paras, w.led(name, w.introduction(e, whose)), Para{Kind: Inset, Spans: w.figures(group)})
		case i == 0 && (e.Activity != "" || whose != ""):
			paras = append(paras, w.led(w.Count("party", len(e.Monsters)), w.introduction(e, whose)))
			fallthrough
		default:
			p := w.led(name, w.Say("label", "label", class)+" ")
			p.Spans = append(p.Spans, w.figures(group)...)
			paras = append(paras, p)
		}
		paras = append(paras, w.finds(&adventure.Hoard{Items: group.Items})...)
	}
	var others []string
	for _, other := range e.Others {
		others = append(others, w.Several(other.Noun, other.Count))
	}
	if others != nil {
		paras = append(paras, w.body(w.Say("others", "list", w.list(others))))
	}
	if !e.Carried.IsEmpty() {
		paras = append(paras, w.body(w.Say("carried", "list", w.list(w.valuables(e.Carried)))))
		paras = append(paras, w.finds(e.Carried)...)
	}
	return paras
}

// introduction follows the main body's name.
func (w writer) introduction(e adventure.Encounter, text string) string {
	if e.Activity != "" {
		text += w.Say("comma") + e.Activity
	}
	text += "."
	if nearby := e.Monsters[0].Nearby; nearby > 0 {
		text = sentences(text, w.Count("nearby", nearby))
	}
	if e.Dangerous {
		text = sentences(text, w.Say("dangerous"))
	}
	return text
}

// figures is a group's stat line and then its abilities.
func (w writer) figures(group adventure.Group) []Span {
	spans := w.spans(w.statLine(group.Stats, group.HP), Italic)
	if len(group.Spells) > 0 {
		group.Notes = sentences(group.Notes, w.Say("spells", "list", w.list(group.Spells)))
	}
	if group.Notes != "" {
		spans = append(spans, w.spans(" "+group.Notes, Plain)...)
	}
	return spans
}
