package appendix

import (
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// entitle gives a character the title of their level and those still to be won, if the rules have any.
func (c *recruit) entitle() {
	r := c.r.At("title")
	if !r.Has("level-titles") {
		return
	}
	titles := table.Read[[]string](r, r.Table("level-titles").Entry(c.Calling))
	if len(titles) == 0 {
		return
	}
	titles = titles[min(c.Level, len(titles))-1:]
	text := titles[0] + "."
	if len(titles) > 1 {
		text = r.Line("title-lines", "rising", table.Values{"name": titles[0], "list": strings.Join(titles[1:], ", ")})
	}
	c.Features = append(c.Features, adventure.Look{At: r.Line("title-lines", "heading", nil), Text: text})
}
