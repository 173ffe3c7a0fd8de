package chapters

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/battles"
	"github.com/delvepress/delvepress/render/internal/chapters/magic"
)

// appendices are the chapters that the recipe asked for and that have something in them.
func (e editor) appendices() []book.Chapter {
	chapters := []book.Chapter{e.referenceChapter(), e.pregensChapter(), e.domainsChapter(), magic.Appendix(e.Writer.Writer, e.module)}
	chapters = append(chapters, battles.Chapter(e.Writer.Writer, e.module.Appendices.Battles, e.panel))
	return slices.DeleteFunc(chapters, func(c book.Chapter) bool { return len(c.Entries) == 0 })
}

func (e editor) referenceChapter() book.Chapter {
	chapter := book.Chapter{Title: e.Say("reference-title"), Anchor: "reference"}
	for _, panel := range e.module.Appendices.Reference {
		chapter.Entries = append(chapter.Entries, e.panel(panel))
	}
	return chapter
}

func (e editor) panel(panel adventure.Panel) book.Entry {
	paras := append([]book.Para{{Kind: book.Section, Spans: []book.Span{{Text: panel.Title}}}}, book.Tabulated(panel.Head, panel.Rows)...)
	for _, rule := range panel.Rules {
		paras = append(paras, e.Labelled(rule.At, rule.Text))
	}
	return book.EntryOf(paras...)
}
