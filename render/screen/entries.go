package screen

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// Entry is paragraphs that belong together. One that is rolled on has its heading alone in Blocks, and then its Rows.
type Entry struct {
	Anchor string
	// IsPlace marks a room's, a hex's or a building's.
	IsPlace, IsCleared bool
	Blocks             []Block
	Rows               []Row
}

// Row is a result of an entry's die: the first whose Most is not below the roll.
type Row struct {
	Most   int
	Blocks []Block
}

// Block is a paragraph or, if it has Lines, a table.
type Block struct {
	Kind          string // its part in the entry: "heading", "item", "stats"
	Marker, Aside string
	Mark          string // one of Marks
	Emblem        string // the name of a picture
	// Die is the dice that a heading or a table is rolled with.
	Die   string
	Spans []Span
	Lines []Line
}

// Line is a table's row. A note on the row above has one cell, which takes any number of spans.
type Line struct {
	IsHead, IsNote bool
	Most           int // as a Row's, or 0 in a table that is not looked up by a roll
	Cells          []Span
}

// Span is text with one emphasis: "bold", "italic", "quiet" or none.
type Span struct {
	Text, Emphasis, Mark string
	Link                 Link
}

func kindName(kind book.Kind) string {
	names := map[book.Kind]string{
		book.Section: "section", book.Heading: "heading", book.Item: "item", book.Numbered: "numbered", book.Keyed: "numbered",
		book.Inset: "inset", book.Stats: "stats", book.Hanging: "hanging", book.SmallPrint: "small",
	}
	return names[kind]
}

func emphasisName(emphasis book.Emphasis) string {
	return [...]string{book.Plain: "", book.Bold: "bold", book.Italic: "italic", book.Quiet: "quiet"}[emphasis]
}

func markName(mark book.Mark) string {
	return [...]string{book.NoMark: "", book.MonsterMark: "monster", book.TrapMark: "trap", book.TreasureMark: "treasure", book.ClueMark: "clue"}[mark]
}

func isPlace(e book.Entry) bool {
	return e.Room || e.Hex || strings.HasPrefix(e.Anchor, buildingPrefix)
}

// buildingPrefix opens the anchor of a building, whose id is the rest.
const buildingPrefix = "building-"

// BuildingAnchor is that of a keyed building's entry.
func BuildingAnchor(b adventure.KeyedBuilding) string { return book.BuildingAnchor(b) }

func (s *Screen) entries(all []book.Entry) (entries []Entry) {
	for len(all) > 0 {
		entry := Entry{Anchor: all[0].Anchor, IsPlace: isPlace(all[0]), IsCleared: all[0].Greyed}
		table, taken := book.DiceTableOf(all)
		if taken == 0 {
			entry.Blocks = s.blocks(all[0].Paras)
		} else {
			entry.Blocks = s.blocks([]book.Para{table.Heading})
		}
		for _, row := range table.Rows {
			entry.Rows = append(entry.Rows, Row{lastNumber(row[0].Marker), s.blocks(row)})
		}
		entries, all = append(entries, entry), all[max(taken, 1):]
	}
	return entries
}

var (
	dice   = regexp.MustCompile(`\b\d+d\d+\b`)
	faces  = regexp.MustCompile(`^(?:\d+[–-])?(\d+)`)
	lonely = regexp.MustCompile(`^\d+d\d+$`)
)

// lastNumber reads the top of "3–5", "2 or less" or "12+", and is 0 for a text that opens with no number.
func lastNumber(text string) int {
	match := faces.FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(match[1]) // one too long for an int is no roll either
	return n
}

func (s *Screen) blocks(paras []book.Para) (blocks []Block) {
	for len(paras) > 0 {
		if rows := book.Table(paras); len(rows) > 0 {
			blocks, paras = append(blocks, s.table(rows)), paras[len(rows):]
			continue
		}
		p := paras[0]
		block := Block{Kind: kindName(p.Kind), Marker: p.Marker, Aside: p.Aside, Mark: markName(p.Mark), Emblem: p.Emblem, Spans: s.spans(p.Spans)}
		if lonely.MatchString(p.Aside) {
			block.Die, block.Aside = p.Aside, ""
		} else if p.Kind == book.Section || p.Kind == book.Heading && p.Marker == "" {
			block.Die = dice.FindString(p.Text())
		}
		blocks, paras = append(blocks, block), paras[1:]
	}
	return blocks
}

func (s *Screen) table(rows []book.Para) Block {
	block, hasHead := Block{Kind: "table"}, book.IsHeadingRow(rows[0])
	isLookedUp := hasHead && len(rows[0].Spans) > 0 && lonely.MatchString(rows[0].Spans[0].Text)
	for i, row := range rows {
		line := Line{IsHead: hasHead && i == 0, IsNote: row.Kind == book.Under, Cells: s.spans(row.Spans)}
		if line.IsHead {
			block.Die = dice.FindString(plainText([]book.Para{row}))
		} else if isLookedUp && !line.IsNote {
			line.Most = lastNumber(plainText([]book.Para{row}))
		}
		block.Lines = append(block.Lines, line)
	}
	return block
}

func (s *Screen) spans(all []book.Span) []Span {
	spans := make([]Span, len(all))
	for i, span := range all {
		spans[i] = Span{Text: span.Text, Emphasis: emphasisName(span.Emphasis), Mark: markName(span.Mark)}
		if span.Link != "" {
			spans[i].Link = s.Find(span.Link)
		}
	}
	return spans
}

// plainText runs paragraphs together, with a space between cells.
func plainText(paras []book.Para) string {
	var words []string
	for _, p := range paras {
		if p.Kind != book.Row {
			words = append(words, p.Text())
			continue
		}
		for _, cell := range p.Spans {
			words = append(words, cell.Text)
		}
	}
	return strings.Join(words, " ")
}

// Unkeyed returns an entry for a hex that the book has none for, and reports whether it is such a hex.
func (s *Screen) Unkeyed(id string) (Entry, bool) {
	h := s.module.Region.Hex(id)
	if h == nil || s.book().chapterOf[id] != "" {
		return Entry{}, false
	}
	heading := Block{Kind: kindName(book.Heading), Marker: id, Spans: []Span{{Text: s.Terrain(h.Terrain)}}}
	return Entry{Anchor: id, IsPlace: true, Blocks: []Block{heading}}, true
}

// Tables returns the chapters that have something to roll on, with only that.
func (s *Screen) Tables() (chapters []Chapter) {
	for _, link := range s.Contents() {
		chapter, _ := s.Chapter(link.Chapter)
		var kept []Entry
		for i, entry := range chapter.Entries {
			if !entry.isRolledOn() {
				continue
			}
			if entry.Blocks[0].Kind == "table" && i > 0 && chapter.Entries[i-1].isSection() {
				entry.Blocks = slices.Concat(chapter.Entries[i-1].Blocks, entry.Blocks)
			}
			kept = append(kept, entry)
		}
		if chapter.Entries = kept; kept != nil {
			chapters = append(chapters, chapter)
		}
	}
	return chapters
}

func (e Entry) isSection() bool {
	return len(e.Blocks) == 1 && e.Blocks[0].Kind == kindName(book.Section) && e.Rows == nil
}

func (e Entry) isRolledOn() bool {
	return e.Rows != nil || slices.ContainsFunc(e.Blocks, func(b Block) bool {
		return slices.ContainsFunc(b.Lines, func(line Line) bool { return line.Most > 0 })
	})
}
