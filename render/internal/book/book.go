// Package book sets a module out as chapters of entries and paragraphs, in reading order and with every word chosen,
// but with no thought of pages.
package book

import "strings"

// Book is a whole publication.
type Book struct {
	Title       string
	Cover       []string // the lines under the title; with none, there is no cover
	CoverFigure string
	Chapters    []Chapter
}

// Chapter starts on a new page.
type Chapter struct {
	Title, Anchor string
	Figure        string // the name of the map that it opens with, if any
	Entries       []Entry
}

// Entry is paragraphs that belong together, and that share a page if they can.
type Entry struct {
	Anchor string
	Room   bool   // it keys the room whose id is its Anchor
	Hex    bool   // or the hex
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
	Item          // of a list; its Marker is a bullet or a number
	Inset         // under an item or a creature
	Contents      // a line of the contents, which ends with the page of its first span's link
	Row           // of a table, with one span a cell
)

// Para is one paragraph.
type Para struct {
	Kind   Kind
	Marker string
	Spans  []Span
	Aside  string // set against the far margin of a heading
}

// Emphasis is how a span stands out.
type Emphasis int

// The kinds of emphasis.
const (
	Plain Emphasis = iota
	Bold
	Italic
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
