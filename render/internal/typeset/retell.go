package typeset

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
)

// retelling is a paragraph of so many lines with a monster's or an item's rule, which stands once on a spread.
type retelling struct {
	para  book.Para
	lines int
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
