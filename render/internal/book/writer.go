package book

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/labels"
)

const bullet = "•"

// writer turns text into spans for one place in a book.
type writer struct {
	*labels.Labels
	dungeon  string          // whose rooms go without its letter
	inModule bool            // whose procedures give the rules that a note on its own must repeat
	level    int             // being keyed, whose rooms go by their number alone; 0 for none
	handouts []string        // the places that treasure maps lead to
	told     map[string]bool // notes that need not be given again, if any are being counted
}

// spans makes a link of each reference to a room or a hex.
func (w writer) spans(text string, emphasis Emphasis) []Span {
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
		if room, isRoom := roomid.Parse(id); isRoom && room.Dungeon == w.dungeon {
			if name = strconv.Itoa(room.Number); room.Level != w.level {
				name = w.Say("room-elsewhere", "level", strconv.Itoa(room.Level), "room", name)
			}
		}
		spans, text = append(spans, Span{Text: name, Emphasis: Bold, Link: id}), after
	}
}

func (w writer) body(text string) Para { return Para{Spans: w.spans(text, Plain)} }

// led is a paragraph that opens with words in bold. A space follows them unless the rest opens with punctuation.
func (w writer) led(lead, rest string) Para {
	if rest != "" && strings.IndexAny(rest, ",.: \u00a0") != 0 {
		rest = " " + rest
	}
	return Para{Spans: slices.Concat(w.spans(labels.Capital(lead), Bold), w.spans(rest, Plain))}
}

// labelled is led by a word and a colon.
func (w writer) labelled(label, text string) Para { return w.led(w.Say("label", "label", label), text) }

func listed(p Para) Para {
	p.Kind, p.Marker = Item, bullet
	return p
}

// numbered is a row of a list to roll on.
func numbered(roll int, p Para) Para {
	p.Kind, p.Marker, p.Shaded = Numbered, strconv.Itoa(roll), roll%2 == 0
	return p
}

func row(emphasis Emphasis, cells ...string) Para {
	p := Para{Kind: Row}
	for _, cell := range cells {
		p.Spans = append(p.Spans, Span{Text: cell, Emphasis: emphasis})
	}
	return p
}

// once returns a note, or nothing if it has been given already.
func (w writer) once(note string) string {
	if w.told[note] {
		return ""
	}
	if w.told != nil {
		w.told[note] = true
	}
	return note
}

func inset(p Para) Para {
	p.Kind = Inset
	return p
}

func (w writer) section(key string) Entry {
	return Entry{Paras: []Para{{Kind: Section, Spans: []Span{{Text: w.Say(key)}}}}}
}

// headed returns a section, or nothing if it has no entries.
func (w writer) headed(key string, entries []Entry) []Entry {
	if len(entries) == 0 {
		return nil
	}
	return append([]Entry{w.section(key)}, entries...)
}

func entryOf(paras ...Para) Entry { return Entry{Paras: paras} }

func (w writer) list(items []string) string { return strings.Join(items, w.Say("comma")) }

// either lists alternatives: "1, 2 or 3".
func (w writer) either(items []string) string {
	if last := len(items) - 1; last > 1 {
		items = []string{w.list(items[:last]), items[last]}
	}
	return strings.Join(items, w.Say("or"))
}

func (w writer) rooms(ids []string) string {
	refs := make([]string, len(ids))
	for i, id := range ids {
		refs[i] = roomid.Ref(id)
	}
	return w.list(refs)
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}
