package chapters

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// cover lies face up on the table, so it shows only what the players may see.
func (e editor) cover() *book.Cover {
	m := e.module
	c := &book.Cover{Kind: e.Say("cover-kind"), Party: e.Say("cover-region"), Figure: book.CoverFigure, Blurb: e.teaser()}
	var extents []string
	if leading := m.Leading(); len(leading) > 0 {
		d := leading[0]
		top, bottom := strconv.Itoa(d.Levels[0].Depth), strconv.Itoa(d.Levels[len(d.Levels)-1].Depth)
		if c.Party = e.Say("cover-levels", "low", top, "high", bottom); top == bottom {
			c.Party = e.Say("cover-level", "low", top)
		}
		if d.IsSite() { // whose danger goes by no level
			c.Party = e.Say("cover-lair-party")
		}
	}
	if len(m.Leading()) > 0 && e.prints("dungeon") {
		extents = []string{e.dungeonsExtent()}
	}
	if m.Region != nil && e.prints("region") {
		sites := len(slices.DeleteFunc(slices.Clone(m.Region.Hexes), func(h adventure.Hex) bool { return h.Site == nil }))
		hexes := len(slices.DeleteFunc(slices.Clone(m.Region.Hexes), func(h adventure.Hex) bool { return h.Terrain == adventure.Unmapped }))
		extents = slices.Insert(extents, 0, e.Say("cover-hexes", "hexes", e.Number(hexes), "count", e.Number(sites)))
	}
	if m.Recipe.Author != "" {
		c.Author = e.Say("cover-author", "name", m.Recipe.Author)
	}
	if m.Recipe.Party != "" {
		c.Party = e.orderedParty()
	}
	c.Extent = strings.Join(extents, " "+book.Bullet+" ")
	return c
}

// teaser says what is seen from the road, what the place was, and how it is spoken of. It reads nothing of the plot.
func (e editor) teaser() string {
	m, town := e.module, e.Say("teaser-town")
	if m.Region != nil {
		if home := e.hexByID(m.Region.Home); home != nil && home.Site != nil {
			town = home.Site.Name
		}
	}
	talk := func(kind string, choices uint32) string {
		return e.Say("teaser-"+kind+"-"+strconv.Itoa(int(crc32.ChecksumIEEE([]byte(m.Seed))%choices)+1), "town", town)
	}
	d, h := book.Featured(m)
	if d == nil {
		return strings.TrimSpace(book.Public(m.Region.Description) + " " + talk("region", 2))
	}
	var lines []string
	// A hex may have a description of its own, for a desert or a jungle. That may hold the referee's secrets, so neither is told.
	if d.Approach != "" && (h == nil || h.Site == nil || strings.Contains(h.Site.Description, d.Approach)) {
		first, _, _ := strings.Cut(strings.ReplaceAll(book.Public(d.Approach), ". ", ".\n"), "\n")
		lines = append(lines, first)
	}
	if d.IsSite() {
		return strings.Join(append(lines, talk("lair", 2)), " ")
	}
	if e.Has("teaser-place-" + d.Origin) {
		lines = append(lines, e.Say("teaser-place-"+d.Origin))
	}
	return strings.Join(append(lines, talk("dungeon", 8)), " ")
}
