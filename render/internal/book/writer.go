package book

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Bullet marks an item of a list.
const Bullet = "•"

// Writer turns text into spans for one place in a book.
type Writer struct {
	*labels.Labels
	InDungeon string // whose rooms go without its letter
	OnLevel   int    // being keyed, whose rooms go by their number alone; 0 for none
}

// Spans makes a link of each reference to a room or a hex.
func (w Writer) Spans(text string, emphasis Emphasis) []Span {
	var spans []Span
	for {
		before, id, after, found := roomid.Cut(text)
		if before != "" {
			spans = append(spans, Span{Text: before, Emphasis: emphasis})
		}
		if !found {
			return spans
		}
		name := id
		if room, isRoom := roomid.Parse(id); isRoom && room.Dungeon == w.InDungeon {
			if name = strconv.Itoa(room.Number); room.Level != w.OnLevel {
				name = w.Say("room-elsewhere", "level", strconv.Itoa(room.Level), "room", name)
			}
		}
		spans, text = append(spans, Span{Text: name, Emphasis: Bold, Link: id}), after
	}
}

// Body is a plain paragraph.
func (w Writer) Body(text string) Para { return Para{Spans: w.Spans(text, Plain)} }

// Led is a paragraph that opens with words in bold. A space follows them unless the rest opens with punctuation.
func (w Writer) Led(lead, rest string) Para {
	if rest != "" && strings.IndexAny(rest, ",.: \u00a0") != 0 {
		rest = " " + rest
	}
	return Para{Spans: slices.Concat(w.Spans(labels.Capital(lead), Bold), w.Spans(rest, Plain))}
}

// Labelled is led by a word and a colon.
func (w Writer) Labelled(label, text string) Para { return w.Led(w.Say("label", "label", label), text) }

// Bulleted makes a paragraph an item of a list.
func Bulleted(p Para) Para {
	p.Kind, p.Marker = Item, Bullet
	return p
}

// Rolled is a row of a list to roll on.
func Rolled(roll int, p Para) Para {
	p.Kind, p.Marker, p.Shaded = Numbered, strconv.Itoa(roll), roll%2 == 0
	return p
}

// RowOf is a row of a table. One in bold, if it comes first, names the columns.
func RowOf(emphasis Emphasis, cells ...string) Para {
	p := Para{Kind: Row}
	for _, cell := range cells {
		p.Spans = append(p.Spans, Span{Text: cell, Emphasis: emphasis})
	}
	return p
}

// Indented sets a paragraph under an item.
func Indented(p Para) Para {
	p.Kind = Inset
	return p
}

// Section is a heading inside a chapter, from a label.
func (w Writer) Section(key string) Entry {
	return Entry{Paras: []Para{{Kind: Section, Spans: []Span{{Text: w.Say(key)}}}}}
}

// Headed returns a section, or nothing if it has no entries.
func (w Writer) Headed(key string, entries []Entry) []Entry {
	if len(entries) == 0 {
		return nil
	}
	return append([]Entry{w.Section(key)}, entries...)
}

// EntryOf keeps paragraphs together.
func EntryOf(paras ...Para) Entry { return Entry{Paras: paras} }

// List parts items with commas.
func (w Writer) List(items []string) string { return strings.Join(items, w.Say("comma")) }

// Either lists alternatives: "1, 2 or 3".
func (w Writer) Either(items []string) string {
	if last := len(items) - 1; last > 1 {
		items = []string{w.List(items[:last]), items[last]}
	}
	return strings.Join(items, w.Say("or"))
}

// Rooms lists references to rooms or hexes.
func (w Writer) Rooms(ids []string) string {
	refs := make([]string, len(ids))
	for i, id := range ids {
		refs[i] = roomid.Ref(id)
	}
	return w.List(refs)
}

// Sentences joins those that are not empty.
func Sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// ListedSection is a section that the contents and bookmarks name.
func (w Writer) ListedSection(key string) Entry {
	entry := w.Section(key)
	entry.Anchor, entry.Title = key, w.Say(key)
	return entry
}

// Tabulated is a table, whose head may be empty.
func Tabulated(head []string, rows [][]string) (paras []Para) {
	if len(head) > 0 {
		paras = append(paras, RowOf(Bold, head...))
	}
	for _, cells := range rows {
		if len(cells) > 0 {
			paras = append(paras, RowOf(Plain, cells...))
		}
	}
	return paras
}

// Marked gives a paragraph a mark, in place of any bullet.
func Marked(mark Mark, p Para) Para {
	p.Mark = mark
	return p
}

// RunIn makes one paragraph of several.
func RunIn(paras []Para) Para {
	whole := paras[0]
	whole.Rule, whole.Brief = "", nil
	for _, p := range paras[1:] {
		if len(p.Spans) > 0 {
			whole.Spans = slices.Concat(whole.Spans, []Span{{Text: " "}}, p.Spans)
		}
	}
	return whole
}
