package chapters

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// badged adds a faction's badge to the paragraph that opens its entry.
func (e editor) badged(opening book.Para, f adventure.Faction) book.Para {
	if f.Badge == nil {
		return opening
	}
	opening.Emblem = book.BadgeFigure(f.Name)
	if f.Badge.Blazon != "" {
		opening.Spans = append(opening.Spans, e.Spans(" "+e.Say("badge", "blazon", f.Badge.Blazon), book.Plain)...)
	}
	return opening
}

// armed sets a site's arms beside its description, and adds their blazon.
func (e editor) armed(description book.Para, h *adventure.Hex) book.Para {
	if h.Site.Arms == nil {
		return description
	}
	description.Emblem = book.ArmsFigure(h.ID)
	if h.Site.Arms.Blazon != "" {
		description.Spans = append(description.Spans, e.Spans(" "+e.Say("arms", "blazon", h.Site.Arms.Blazon), book.Plain)...)
	}
	return description
}
