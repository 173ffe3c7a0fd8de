package screen

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
)

// Hoard words one that was rolled at the table.
func (s *Screen) Hoard(h *adventure.Hoard) []Entry {
	return s.entries([]book.Entry{chapters.HoardNote(h, 0, s.labels)})
}

// Lair words one that was rolled at the table.
func (s *Screen) Lair(site adventure.Site) []Entry {
	return s.entries([]book.Entry{chapters.SiteNote(site, s.labels)})
}

// Gist says in a line what a room or hex holds.
func (s *Screen) Gist(id string) string { return book.Public(chapters.Gist(s.module, id, s.labels)) }
