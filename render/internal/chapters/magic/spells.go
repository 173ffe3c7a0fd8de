// Package magic writes the spells that a module names, and its appendix on making magic.
package magic

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func anchor(spell adventure.Spell) string { return "spell-" + spell.ID }

// Spells is the chapter that explains them, if there are any.
func Spells(w book.Writer, spells []adventure.Spell) []book.Chapter {
	if len(spells) == 0 {
		return nil
	}
	signs := signsOf(spells)
	var key []string
	for _, s := range signs {
		if s.sign != s.class {
			key = append(key, s.sign+"\u00a0"+s.class)
		}
	}
	legend := w.Say("spells-legend")
	if key != nil {
		legend = book.Sentences(legend, w.Say("spells-classes", "list", w.List(key)))
	}
	entries := []book.Entry{book.EntryOf(w.Body(legend))}
	for _, spell := range spells {
		entries = append(entries, book.Entry{Anchor: anchor(spell), Paras: []book.Para{runIn(w, spell.Name, spell, signs)}})
	}
	return []book.Chapter{{Title: w.Say("spells-title"), Anchor: "spells", Entries: entries}}
}

// Memorised gives a character's spells a line each, with a box to tick for each casting.
func Memorised(w book.Writer, spells []adventure.Spell) (paras []book.Para) {
	for i, spell := range spells {
		isSame := func(s adventure.Spell) bool { return s.Name == spell.Name && s.Level == spell.Level }
		if slices.ContainsFunc(spells[:i], isSame) {
			continue
		}
		castings := len(slices.DeleteFunc(slices.Clone(spells), func(s adventure.Spell) bool { return !isSame(s) }))
		spell.Casters = nil
		paras = append(paras, runIn(w, strings.Repeat("□", castings)+"\u00a0"+labels.Capital(spell.Name), spell, nil))
	}
	return paras
}

// runIn is a whole spell in a paragraph.
func runIn(w book.Writer, lead string, spell adventure.Spell, signs []classSign) book.Para {
	var levels, variants []string
	for _, c := range spell.Casters {
		sign := signs[slices.IndexFunc(signs, func(s classSign) bool { return s.class == c.Class })]
		levels = append(levels, sign.at(c.Level))
		if own := given(c.Range, c.Duration); own != nil {
			variants = append(variants, w.Say("spell-variant", "class", sign.sign, "list", w.List(own)))
		}
	}
	if levels == nil && spell.Level > 0 {
		levels = []string{w.Say("spell-level", "level", strconv.Itoa(spell.Level))}
	}
	reach := book.Sentences(w.List(given(spell.Range, spell.Duration)), strings.Join(variants, " "))
	figures := given(strings.Join(levels, " "), reach, spell.Area)
	if spell.Save != "" {
		figures = append(figures, w.Say("spell-save", "save", spell.Save))
	}
	p := w.Led(lead, "")
	p.Kind = book.Hanging
	if figures != nil {
		p.Spans = append(p.Spans, book.Span{Text: " " + strings.Join(figures, w.Say("semicolon")) + ".", Emphasis: book.Italic})
	}
	p.Spans = append(p.Spans, w.Spans(" "+spell.Text, book.Plain)...)
	return p
}

// Note sets out a spell on its own, with every figure named.
func Note(w book.Writer, spell adventure.Spell) book.Entry {
	var levels []string
	ranges, durations := given(spell.Range), given(spell.Duration)
	for _, c := range spell.Casters {
		levels = append(levels, c.Class+" "+strconv.Itoa(c.Level))
		if c.Range != "" {
			ranges = append(ranges, w.Say("spell-variant", "class", c.Class, "list", c.Range))
		}
		if c.Duration != "" {
			durations = append(durations, w.Say("spell-variant", "class", c.Class, "list", c.Duration))
		}
	}
	paras := []book.Para{{Kind: book.Heading, Spans: []book.Span{{Text: labels.Capital(spell.Name)}}}}
	line := func(key, text string) {
		if text != "" {
			paras = append(paras, w.Labelled(w.Say("spell-note-"+key), text))
		}
	}
	line("level", w.List(levels))
	line("range", strings.Join(ranges, " "))
	line("duration", strings.Join(durations, " "))
	line("area", spell.Area)
	line("save", spell.Save)
	line("reverse", spell.Reverse)
	return book.EntryOf(append(paras, w.Body(spell.Text))...)
}

// given returns the texts that are not empty.
func given(texts ...string) (some []string) {
	for _, text := range texts {
		if text != "" {
			some = append(some, text)
		}
	}
	return some
}

// classSign is a class's initial, or its whole name if another has that initial.
type classSign struct{ class, sign string }

func (s classSign) at(level int) string {
	if s.sign == s.class {
		return s.class + "\u00a0" + strconv.Itoa(level)
	}
	return s.sign + strconv.Itoa(level)
}

func signsOf(spells []adventure.Spell) (signs []classSign) {
	for _, spell := range spells {
		for _, c := range spell.Casters {
			if slices.ContainsFunc(signs, func(s classSign) bool { return s.class == c.Class }) {
				continue
			}
			sign := strings.ToUpper(string([]rune(c.Class + " ")[0]))
			if slices.ContainsFunc(signs, func(s classSign) bool { return s.sign == sign }) {
				sign = c.Class
			}
			signs = append(signs, classSign{c.Class, sign})
		}
	}
	slices.SortFunc(signs, func(a, b classSign) int { return strings.Compare(a.sign, b.sign) })
	return signs
}
