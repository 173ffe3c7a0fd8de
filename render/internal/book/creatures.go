package book

import (
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
)

// longestRoster is the most hit point totals that are listed one by one.
const longestRoster = 24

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

func (w writer) statLine(s adventure.Stats, hp []int) string {
	if s.HD == "" {
		return w.Say("no-figures")
	}
	printed := strings.NewReplacer("1/2", "½", "-", "−")
	ac := w.Number(s.AC)
	if s.WeakAC != 0 {
		ac += "/" + w.Number(s.WeakAC)
	}
	parts := []string{w.Say("stat-ac", "value", ac), w.Say("stat-hd", "value", printed.Replace(s.HD))}
	if hp != nil {
		parts = append(parts, w.Say("stat-hp", "value", w.roster(hp)))
	}
	if s.Move != "-" {
		parts = append(parts, w.Say("stat-move", "value", strings.ReplaceAll(s.Move, "-", "0")))
	}
	if s.Damage != "" {
		parts = append(parts, w.Say("stat-thac0", "value", strconv.Itoa(s.THAC0)))
		if s.Attacks != "" {
			parts = append(parts, w.Say("stat-attacks", "value", s.Attacks))
		}
		parts = append(parts, w.Say("stat-damage", "value", printed.Replace(s.Damage)))
	}
	parts = append(parts, w.Say("stat-saves", "value", joinNumbers(s.Saves, "/")), w.alignment(s.Alignment), w.Count("stat-xp", s.XP))
	return w.list(parts) + "."
}

func (w writer) alignment(id string) string {
	if w.Has("alignment-" + id) {
		return w.Say("alignment-" + id)
	}
	return id
}

// roster lists hit points, or tallies them if they are too many to cross off.
func (w writer) roster(hp []int) string {
	if len(hp) <= longestRoster {
		return joinNumbers(hp, " ")
	}
	var tallies []string
	for len(hp) > 0 {
		same := 1
		for same < len(hp) && hp[same] == hp[0] {
			same++
		}
		tally := strconv.Itoa(hp[0])
		if same > 1 {
			tally = w.Say("times", "name", tally, "count", w.Number(same))
		}
		tallies, hp = append(tallies, tally), hp[same:]
	}
	return strings.Join(tallies, " ")
}

func joinNumbers(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, separator)
}
