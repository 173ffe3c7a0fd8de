package wording

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// Encounter says who is there and what they are doing, then gives each group's figures. whose follows the main body.
func (w Writer) Encounter(e adventure.Encounter, whose string) []book.Para {
	if len(e.Monsters) == 0 {
		return w.besides(e)
	}
	paras := []book.Para{book.Marked(book.MonsterMark, w.mainBody(e, whose))}
	if w.InModule && len(e.Monsters) > 1 && !slices.ContainsFunc(e.Monsters, LacksFigures) {
		return slices.Concat(paras, w.Muster(e.Monsters), w.besides(e))
	}
	for i, group := range e.Monsters {
		p := w.Figures(group)
		if name, class := w.NameOf(group); i > 0 || IsParty(e) {
			p = LedBy(w.Led(name, w.Say("label", "label", class)+" ").Spans, p)
		}
		paras = append(append(paras, p), w.borne(group.Items)...)
	}
	return append(paras, w.besides(e)...)
}

// LacksFigures is true of a monster that the rules do not have.
func LacksFigures(group adventure.Group) bool { return group.Stats.HD == "" }

// IsParty is true of characters who have no named leader.
func IsParty(e adventure.Encounter) bool {
	return len(e.Monsters) > 1 && e.Monsters[0].Class != "" && e.Monsters[0].Called == ""
}

// AreAllCharacters is true of a party with no hirelings or beasts.
func AreAllCharacters(e adventure.Encounter) bool {
	return IsParty(e) && !slices.ContainsFunc(e.Monsters, func(g adventure.Group) bool { return g.Class == "" })
}

// Heads counts the creatures of some groups.
func Heads(groups []adventure.Group) (count int) {
	for _, group := range groups {
		count += group.Count
	}
	return count
}

// NameOf returns what a group is called, and what follows that in brackets, if anything.
func (w Writer) NameOf(group adventure.Group) (name, class string) {
	switch {
	case group.Called != "":
		return group.Called, w.what(group)
	case group.Class != "":
		class = w.Say("of-class", "class", group.Class)
	}
	return w.Several(group.Noun, group.Count), class
}

func (w Writer) mainBody(e adventure.Encounter, whose string) book.Para {
	name, class := w.NameOf(e.Monsters[0])
	switch {
	case AreAllCharacters(e):
		name, class = w.Count("party", len(e.Monsters)), ""
	case IsParty(e): // whose leader would otherwise seem to be alone
		class += w.Count("with-others", Heads(e.Monsters[1:]))
	}
	return w.Led(name, class+w.introduction(e, whose))
}

// LedBy puts words before a paragraph, and before its short form.
func LedBy(lead []book.Span, p book.Para) book.Para {
	p.Spans = slices.Concat(lead, p.Spans)
	if p.Rule != "" {
		p.Brief = slices.Concat(lead, p.Brief)
	}
	return p
}

// besides are those who do not fight, and what is carried.
func (w Writer) besides(e adventure.Encounter) (paras []book.Para) {
	var others []string
	for _, other := range e.Others {
		others = append(others, w.Several(other.Noun, other.Count))
	}
	if others != nil {
		paras = append(paras, book.Indented(w.Body(w.Say("others", "list", w.List(others)))))
	}
	for _, other := range e.Others {
		if other.Notes != "" {
			paras = append(paras, book.Bulleted(w.Labelled(other.Name, other.Notes)))
		}
	}
	if !e.Carried.IsEmpty() {
		if valuables := w.Valuables(e.Carried); len(valuables) > 0 {
			paras = append(paras, book.Marked(book.TreasureMark, w.Body(w.Say("carried", "list", w.List(valuables)))))
		}
		paras = append(paras, w.Finds(e.Carried)...)
	}
	return paras
}

// borne gives a line to each item that needs one, and one between them to those that have been described already.
func (w Writer) borne(items []adventure.Item) (paras []book.Para) {
	var known []book.Span
	for _, item := range items {
		if item.Counted {
			item.Name = w.Say("item-counted", "name", item.Name)
		}
		if p := w.Item(item); len(p.Spans) > 1 {
			paras = append(paras, book.Bulleted(p))
		} else {
			known = append(append(known, p.Spans...), book.Span{Text: w.Say("semicolon")})
		}
	}
	if known == nil {
		return paras
	}
	known[len(known)-1].Text = "."
	return append(paras, book.Bulleted(book.Para{Spans: known}))
}

// introduction follows the main body's name.
func (w Writer) introduction(e adventure.Encounter, whose string) string {
	doing := ""
	if e.Activity != "" {
		doing = w.Say("comma") + e.Activity
	}
	text := w.Say("introduction", "whose", whose, "doing", doing)
	for _, mark := range e.Marks {
		text = book.Sentences(text, mark)
	}
	if nearby := e.Monsters[0].Nearby; nearby > 0 {
		text = book.Sentences(text, w.Count("nearby", nearby))
	}
	if _, hidden := WorseCompany(e); hidden {
		text = book.Sentences(text, w.Worst(e))
	}
	if e.Dangerous {
		text = book.Sentences(text, w.Say("dangerous"))
	}
	return text
}

// Figures is a group's stat line and then its abilities.
func (w Writer) Figures(group adventure.Group) book.Para {
	return w.withAbilities(book.Para{Kind: book.Stats, Spans: w.StatLine(group.Stats, group.HP)}, group)
}

// withAbilities adds a group's spells to its figures, and its rules, which stand once on a spread.
func (w Writer) withAbilities(p book.Para, group adventure.Group) book.Para {
	if len(group.Spells) > 0 {
		p.Spans = append(p.Spans, w.Spans(" "+w.Say("spells", "list", w.List(group.Spells)), book.Plain)...)
	}
	if notes := w.Once(group.Notes); notes != "" {
		p = withRule(p, notes, slices.Concat(p.Spans, w.Spans(" "+notes, book.Plain)))
	}
	return p
}

// withRule gives a paragraph its long form, and keeps the short one unless a pointer to the rule would save nothing.
func withRule(p book.Para, rule string, long []book.Span) book.Para {
	const worthPointingTo = 30 // letters
	if len(rule) > worthPointingTo {
		p.Rule, p.Brief = rule, p.Spans
	}
	p.Spans = long
	return p
}
