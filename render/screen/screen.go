// Package screen sets out a module for the local page: its book as chapters that have no pages, and its maps as
// pictures with places to click.
//
// It serves gen's commands, and is no part of the Go API: any release may change it.
package screen

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/atlas"
)

// Screen is one module. It words and draws only what is asked for, and is safe for concurrent use.
type Screen struct {
	module *adventure.Module
	labels *labels.Labels
	atlas  atlas.Atlas
	book   func() indexed
}

// indexed is a book, and the chapter in which each anchor is found.
type indexed struct {
	book.Book
	chapterOf map[string]string
}

// Of refuses a module that is not valid.
func Of(m *adventure.Module) (*Screen, error) {
	if err := adventure.Validate(m); err != nil {
		return nil, err
	}
	recipe, err := m.Recipe.Checked()
	if err != nil {
		return nil, err
	}
	words, err := labels.For(recipe)
	if err != nil {
		return nil, err
	}
	whole := *m
	whole.Recipe.Output.Only = nil // which is for paper
	s := &Screen{module: &whole, labels: words, atlas: atlas.Of(m, recipe.Output.MapStyle, words)}
	s.book = sync.OnceValue(func() indexed { return index(withoutContents(chapters.Of(s.module, words))) })
	return s, nil
}

// withoutContents keeps of the first chapter only its section on running the game, which it puts before the licence.
func withoutContents(b book.Book) book.Book {
	running := b.Chapters[0]
	start := slices.IndexFunc(running.Entries, book.Entry.IsSection)
	running.Title, running.Entries = running.Entries[start].Paras[0].Text(), running.Entries[start+1:]
	b.Chapters = slices.Insert(b.Chapters[1:], len(b.Chapters)-2, running)
	return b
}

func index(b book.Book) indexed {
	chapterOf := map[string]string{}
	for _, chapter := range b.Chapters {
		chapterOf[chapter.Anchor] = chapter.Anchor
		for _, entry := range chapter.All() {
			if entry.Anchor != "" {
				chapterOf[entry.Anchor] = cmp.Or(chapterOf[entry.Anchor], chapter.Anchor)
			}
		}
	}
	return indexed{b, chapterOf}
}

// Link leads to a chapter, and to an entry of it unless Entry is empty. One that has no Chapter leads nowhere.
type Link struct{ Chapter, Entry, Title string }

// Find returns the link to a chapter or an entry. Every hex has one, keyed or not.
func (s *Screen) Find(anchor string) Link {
	chapter := s.book().chapterOf[anchor]
	if chapter == "" && s.module.Region.Hex(anchor) != nil {
		chapter = book.RegionFigure
	}
	if chapter == anchor || chapter == "" {
		return Link{Chapter: chapter}
	}
	return Link{Chapter: chapter, Entry: anchor}
}

// Contents lists the chapters.
func (s *Screen) Contents() (links []Link) {
	for _, chapter := range s.book().Chapters {
		links = append(links, Link{Chapter: chapter.Anchor, Title: chapter.Title})
	}
	return links
}

// Printable returns the names by which the module's chapters can be picked for paper.
func (s *Screen) Printable() []string {
	var found []string
	name := ""
	for _, chapter := range s.book().Chapters {
		name = chapters.NameOf(chapter, name)
		found = append(found, name)
	}
	return slices.DeleteFunc(adventure.Chapters(), func(name string) bool { return !slices.Contains(found, name) })
}

// Chapter is one of the book's.
type Chapter struct {
	Link
	Entries []Entry
	// Map is the name of the one that stands beside it, if any does. Dungeon is the letter of the one that it keys.
	Map, Dungeon string
}

// ShowsRegion reports whether the hex map stands beside the chapter.
func (c Chapter) ShowsRegion() bool { return c.Map == book.RegionFigure }

// Chapter reports whether there is one with an anchor.
func (s *Screen) Chapter(anchor string) (Chapter, bool) {
	all := s.book().Chapters
	i := slices.IndexFunc(all, func(c book.Chapter) bool { return c.Anchor == anchor })
	if i < 0 {
		return Chapter{}, false
	}
	found := all[i]
	chapter := Chapter{Link: Link{Chapter: anchor, Title: found.Title}, Entries: s.entries(found.All()), Map: found.Figure}
	switch {
	case anchor == "overview":
		chapter.Map = book.RegionFigure
	case found.AtAGlance && i+1 < len(all): // an adventure, which its dungeon's section follows sooner or later
		chapter.Map = s.sectionAfter(all[i+1:])
	}
	if d, _ := s.dungeonOn(chapter.Map); d != nil && !d.IsSite() {
		chapter.Dungeon = d.ID
	}
	return chapter, true
}

func (s *Screen) sectionAfter(later []book.Chapter) string {
	for _, chapter := range later {
		if d, level := s.dungeonOn(chapter.Figure); d != nil && level == nil {
			return chapter.Figure
		}
	}
	return ""
}

// dungeonOn returns the dungeon that a map shows, if it shows one, and the level unless it is the section.
func (s *Screen) dungeonOn(name string) (*adventure.Dungeon, *adventure.Level) {
	for n := range s.module.Dungeons {
		d := &s.module.Dungeons[n]
		if name == book.SectionFigure(d) {
			return d, nil
		}
		for i := range d.Levels {
			if name == book.LevelFigure(d, i) {
				return d, &d.Levels[i]
			}
		}
	}
	return nil, nil
}

// Terrain names a kind of ground as the module's legend does.
func (s *Screen) Terrain(id string) string {
	if ground, isStrange := s.module.Region.Ground(id); isStrange {
		return ground.Name
	}
	if s.labels.Has("legend-terrain-" + id) {
		return s.labels.Say("legend-terrain-" + id)
	}
	return id
}

// Blurb is what a shelf says of a module.
type Blurb struct {
	Party, Extent string
	// Pitch is two sentences for the referee.
	Pitch string
}

// Blurb needs neither the book nor any map.
func (s *Screen) Blurb() Blurb {
	listing := chapters.ListingOf(s.module, s.labels)
	pitch := listing.Blurb
	if proper := s.module.Proper(); len(proper) > 0 && proper[0].Plot != nil {
		pitch = proper[0].Plot.Summary
	}
	return Blurb{Party: listing.Party, Extent: listing.Extent, Pitch: firstSentences(book.Public(pitch), 2)}
}

func firstSentences(text string, most int) string {
	sentences := strings.SplitAfterN(text, ". ", most+1)
	return strings.TrimSpace(strings.Join(sentences[:min(len(sentences), most)], ""))
}
