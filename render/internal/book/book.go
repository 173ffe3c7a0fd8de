// Package book is what a publication is made of: chapters of entries and paragraphs. It knows no pages.
package book

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/artwork"
)

// Book is a whole publication.
type Book struct {
	Title    string
	Cover    *Cover
	Chapters []Chapter
	Author   string
	// Lacking names the chapters that were asked for, and that its module does not have.
	Lacking []string
}

// Cover is what stands around the title, from the top down.
type Cover struct {
	Kind, Party, Figure, Blurb, Author, Extent string
	// Own is the referee's picture, which takes the place of the Figure, and OwnFile is where the folder has it.
	Own     *artwork.Print
	OwnFile string
}

// CoverFigure is the name of the picture on the cover.
const CoverFigure = "cover"

// Chapter starts on a new page, unless it RunsOn, or the paper is small, and the last has left half of one.
type Chapter struct {
	Title, Anchor string
	Figure        string  // the name of the map that it opens with, if any
	Opening       []Entry // that belong beside the map
	Entries       []Entry
	Plates        []Plate
	RunsOn        bool
	// Spread gives its map a left-hand page, which its opening faces.
	Spread bool
	// AtAGlance keeps it on one page, or on two that face each other.
	AtAGlance bool
	// Outdoors picks the kind of vignette that suits it.
	Outdoors bool
}

// Sheet is a level that stands alone, on one side of the paper or on both.
type Sheet struct {
	Title, Subtitle, Figure, Credit string
	Rooms                           int
	// Draft words what goes over the map and what goes round it. Each of so many Drafts is terser than the one before.
	Draft  func(n int) (top, key []Entry)
	Drafts int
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
	Turns  bool   // it starts a page, if that costs none
	TwoUp  bool   // its numbered rows are short, and stand in two ranks
	Title  string // in the bookmarks, if it is listed there
	Paras  []Para
	// Bulk estimates the length of a room or hex, and FirstBulk what that was before any change.
	Bulk, FirstBulk int
}

// IsSection reports whether the entry opens with a section's heading.
func (e Entry) IsSection() bool { return len(e.Paras) > 0 && e.Paras[0].Kind == Section }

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
	Under         // a note on the row above, as wide as the table
	Hanging       // an entry of a glossary, whose first words stand out
	SmallPrint
	Keyed // a room in one paragraph; its Marker is the number
)

// Para is one paragraph.
type Para struct {
	Kind   Kind
	Marker string
	Spans  []Span
	Aside  string // set against the far margin of a heading
	Emblem string // the name of a small figure that stands beside it
	Mark   Mark   // in its margin
	Shaded bool
	// Rule is the text of a monster's or an item's, if it tells one. Where that is in view already, Brief stands for it.
	Rule  string
	Brief []Span
	// WidestMarker is that of its list, if the list has ranges.
	WidestMarker string
}

// Table returns the rows that some paragraphs open with.
func Table(paras []Para) []Para {
	if end := slices.IndexFunc(paras, func(p Para) bool { return p.Kind != Row && p.Kind != Under }); end >= 0 {
		return paras[:end]
	}
	return paras
}

// IsHeadingRow reports whether the first row of a table names its columns.
func IsHeadingRow(row Para) bool {
	return !slices.ContainsFunc(row.Spans, func(cell Span) bool { return cell.Emphasis != Bold && cell.Emphasis != Quiet && cell.Text != "" })
}

// Emphasis is how a span stands out.
type Emphasis int

// The kinds of emphasis.
const (
	Plain Emphasis = iota
	Bold
	Italic
	Quiet // the label of a figure
)

// Mark is a small sign that the eye finds before it reads.
type Mark int

// The things that have a mark.
const (
	NoMark Mark = iota
	MonsterMark
	TrapMark
	TreasureMark
	ClueMark
)

// Span is text with one emphasis. It is only ever text: no character in it is markup.
type Span struct {
	Text     string
	Emphasis Emphasis
	Link     string // an anchor
	Mark     Mark   // that stands before it
}

// Text returns the paragraph's words.
func (p Para) Text() string {
	var text strings.Builder
	for _, span := range p.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}
