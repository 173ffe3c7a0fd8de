// Package book sets a module out as chapters of entries and paragraphs, in reading order and with every word chosen,
// but with no thought of pages.
package book

import (
	"slices"
	"strings"
)

// Book is a whole publication.
type Book struct {
	Title    string
	Cover    *Cover
	Chapters []Chapter
}

// Cover is what stands around the title, from the top down.
type Cover struct{ Kind, Party, Figure, Blurb, Extent string }

// Chapter starts on a new page, unless it RunsOn, or the paper is small, and the last has left half of one.
type Chapter struct {
	Title, Anchor string
	Figure        string  // the name of the map that it opens with, if any
	Opening       []Entry // that belong beside the map
	Entries       []Entry
	Plates        []Plate
	RunsOn        bool
	// IsBack marks the back of a one-page sheet, which is not printed without its front.
	IsBack bool
}

// Plate is a picture that stands alone.
type Plate struct{ Figure, Caption string }

// All returns the chapter's entries in order.
func (c Chapter) All() []Entry { return slices.Concat(c.Opening, c.Entries) }

// Entry is paragraphs that belong together, and that share a page if they can.
type Entry struct {
	Anchor string
	Room   bool   // it keys the room whose id is its Anchor
	Hex    bool   // or the hex
	Greyed bool   // the party has cleared it
	Title  string // in the bookmarks, if it is listed there
	Paras  []Para
}

// Kind is the part that a paragraph plays.
type Kind int

// The kinds of paragraph.
const (
	Body     Kind = iota
	Section       // a heading inside a chapter
	Heading       // of an entry; its Marker is a room's number
	Item          // of a list; its Marker is a bullet
	Numbered      // of a list to roll on; its Marker is the roll
	Inset         // under an item
	Stats         // under a creature
	Contents      // a line of the contents, which ends with the page of its first span's link
	Row           // of a table, with one span a cell
)

// Para is one paragraph.
type Para struct {
	Kind   Kind
	Marker string
	Spans  []Span
	Aside  string // set against the far margin of a heading
	Shaded bool
	// WidestMarker is that of its list, if the list has ranges.
	WidestMarker string
}

// Table returns the rows that some paragraphs open with.
func Table(paras []Para) []Para {
	if end := slices.IndexFunc(paras, func(p Para) bool { return p.Kind != Row }); end >= 0 {
		return paras[:end]
	}
	return paras
}

// IsHeadingRow reports whether the first row of a table names its columns.
func IsHeadingRow(row Para) bool {
	return !slices.ContainsFunc(row.Spans, func(cell Span) bool { return cell.Emphasis != Bold && cell.Text != "" })
}

// Emphasis is how a span stands out.
type Emphasis int

// The kinds of emphasis.
const (
	Plain Emphasis = iota
	Bold
	Italic
	Title // of an entry that is run in
)

// Span is text with one emphasis. It is only ever text: no character in it is markup.
type Span struct {
	Text     string
	Emphasis Emphasis
	Link     string // an anchor
}

// Text returns the paragraph's words.
func (p Para) Text() string {
	var text strings.Builder
	for _, span := range p.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}
