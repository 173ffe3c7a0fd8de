package book

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// appendices are the chapters that the recipe asked for and that have something in them.
func (e editor) appendices() []Chapter {
	chapters := []Chapter{e.referenceChapter(), e.pregensChapter(), e.domainsChapter()}
	return slices.DeleteFunc(chapters, func(c Chapter) bool { return len(c.Entries) == 0 })
}

func (e editor) referenceChapter() Chapter {
	chapter := Chapter{Title: e.Say("reference-title"), Anchor: "reference"}
	for _, panel := range e.module.Appendices.Reference {
		chapter.Entries = append(chapter.Entries, e.panel(panel))
	}
	return chapter
}

func (e editor) panel(panel adventure.Panel) Entry {
	paras := append([]Para{{Kind: Section, Spans: []Span{{Text: panel.Title}}}}, tabulated(panel.Head, panel.Rows)...)
	for _, rule := range panel.Rules {
		paras = append(paras, e.labelled(rule.At, rule.Text))
	}
	return entryOf(paras...)
}

func tabulated(head []string, rows [][]string) (paras []Para) {
	if len(head) > 0 {
		paras = append(paras, row(Bold, head...))
	}
	for _, cells := range rows {
		if len(cells) > 0 {
			paras = append(paras, row(Plain, cells...))
		}
	}
	return paras
}
