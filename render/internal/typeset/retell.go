package typeset

import (
	"maps"
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
)

// retelling is a paragraph of so many lines with a monster's or an item's rule, which stands once on a spread.
type retelling struct {
	para  book.Para
	lines int
}

// inView has the rules on a spread so far, each with the room or hex that tells it, or nil if another entry does.
type inView map[string]*book.Entry

// with returns those in view once some lines are.
func (v inView) with(lines []line) inView {
	more := inView{}
	maps.Copy(more, v)
	for _, l := range lines {
		if l.rule != nil {
			more[l.rule.para.Rule] = l.within
		}
	}
	return more
}

// pointer words a reference to the entry that tells a rule.
type pointer func(to *book.Entry) []book.Span

// retold returns the short form of a paragraph's lines, tied and spaced as the long one is.
func retold(full []line, reference []book.Span, width float64) []line {
	p := full[0].rule.para
	p.Spans, p.Rule, p.Emblem = slices.Concat(p.Brief, reference), "", ""
	brief := gauge{width: width}.para(p, shortKeyPara)
	for i := range brief {
		brief[i].within = full[0].within
	}
	brief[0].entry, brief[0].above = full[0].entry, full[0].above
	brief[len(brief)-1].tied = full[len(full)-1].tied
	return brief
}
