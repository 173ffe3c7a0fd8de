package magic

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/mention"
	"github.com/delvepress/delvepress/render/internal/book"
)

// Link sets each spell that the chapters name in italics, and leads from it to its rules.
func Link(w book.Writer, chapters []book.Chapter, spells []adventure.Spell) {
	if len(spells) == 0 {
		return
	}
	var names []string
	for _, spell := range spells {
		names = append(names, spell.Name)
	}
	l := linker{mention.NewFinder(names, w.SpellCues()), spells}
	for _, chapter := range chapters {
		for _, entry := range chapter.All() {
			for i := range entry.Paras {
				l.link(&entry.Paras[i])
			}
		}
	}
}

type linker struct {
	finder *mention.Finder
	spells []adventure.Spell
}

// link leaves headings alone, and tables, whose cells cannot be split.
func (l linker) link(p *book.Para) {
	if slices.Contains([]book.Kind{book.Section, book.Heading, book.Contents, book.Row}, p.Kind) {
		return
	}
	p.Spans, p.Brief = l.linked(p.Spans), l.linked(p.Brief)
}

func (l linker) linked(spans []book.Span) []book.Span {
	for i := len(spans) - 1; i >= 0; i-- {
		if span := spans[i]; span.Emphasis == book.Plain && span.Link == "" && span.Mark == book.NoMark {
			if found := l.finder.In(span.Text); found != nil {
				spans = slices.Concat(spans[:i], l.split(span.Text, found), spans[i+1:])
			}
		}
	}
	return spans
}

func (l linker) split(text string, found []mention.Mention) (spans []book.Span) {
	done := 0
	for _, m := range found {
		name := book.Span{Text: text[m.Start:m.End], Emphasis: book.Italic, Link: anchor(l.spells[m.Name])}
		spans, done = append(spans, book.Span{Text: text[done:m.Start]}, name), m.End
	}
	spans = append(spans, book.Span{Text: text[done:]})
	return slices.DeleteFunc(spans, func(s book.Span) bool { return s.Text == "" })
}
