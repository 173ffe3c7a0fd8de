// Package obsidian sets a book out as a vault: a note for each thing in it, tables to roll on, and maps to click on.
package obsidian

import (
	"path"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/vault"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/export/markdown"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Map is a picture, with its size and its links in squares.
type Map struct {
	PNG   func(path string) []byte // for its place in the vault
	Size  ink.Point
	Links []ink.Link
}

// kind is what a note is about. It names the labels of its folder and its tag.
type kind string

const (
	aChapter  kind = "chapter"
	aRoom     kind = "room"
	aSite     kind = "site"
	aBuilding kind = "building"
	aFaction  kind = "faction"
	aPerson   kind = "person"
	aMonster  kind = "monster"
	aSpell    kind = "spell"
	aList     kind = "list" // the index, the tables, or all of a kind
)

// note is one file, before it is written.
type note struct {
	kind kind
	// anchor is what links to it, and subject what it is known by after a rename, if that differs.
	anchor, subject string
	path            string // with no ".md"
	title           string
	within          *note // its chapter
	figure          string
	entries         []book.Entry
	isCleared       bool
}

// binder has a vault's notes, and what they need of each other.
type binder struct {
	book.Writer
	module  *adventure.Module
	notes   []*note
	byLink  map[string]*note
	taken   map[string]bool // paths, in small letters
	names   finder          // of people and factions
	beasts  finder
	related map[string][]relation // by anchor
	rollers []roller
}

// Files returns a vault's files and its ledger, by their paths in it. maps has each chapter's Figure.
func Files(m *adventure.Module, b book.Book, l *labels.Labels, maps map[string]Map) []vault.File {
	v := &binder{Writer: book.Writer{Labels: l}, module: m, byLink: map[string]*note{}, taken: map[string]bool{}, names: finder{}, beasts: finder{}}
	index := v.add(&note{kind: aList, anchor: "contents", title: b.Title}, v.Say("vault-index"))
	tables := v.add(&note{kind: aList, anchor: "vault-tables", title: v.Say("vault-tables")}, v.Say("vault-tables"))
	for _, chapter := range b.Chapters[1:] {
		v.addChapter(chapter)
	}
	v.addCast(b)
	v.relate()
	index.entries = v.index(b, tables)
	var files []vault.File
	for _, n := range v.notes {
		if n != tables {
			files = append(files, v.file(n, v.body(n)))
		}
		if n.figure != "" {
			path := v.mapPath(n.figure, ".png")
			files = append(files, v.canvas(n.figure, maps[n.figure]), vault.File{Path: path, Data: maps[n.figure].PNG(path)})
		}
	}
	files = append(files, v.file(tables, v.allRollers()))
	notices := vault.Notices{Gone: "> [!warning] " + markdown.Escape(v.Say("vault-gone")), Moved: markdown.Escape(v.Say("vault-moved"))}
	return append(files, vault.File{Path: vault.LedgerFile, Data: vault.Ledger(files, notices)})
}

// add gives a note a path that no other has.
func (v *binder) add(n *note, name string) *note {
	folder := ""
	if n.kind != aList {
		folder = v.Say("vault-folder-" + string(n.kind))
	}
	n.path = unique(path.Join(folder, fileName(name, v.Say("vault-unnamed"))), " ", v.taken)
	v.notes, v.byLink[n.anchor] = append(v.notes, n), n
	return n
}

// addChapter gives each room, hex, monster and spell a note, and lists it in its chapter's. A building is told in both.
func (v *binder) addChapter(c book.Chapter) {
	name := c.Title
	if c.Spread && !c.Outdoors { // a level, whose title every dungeon may have
		name = c.Anchor + " " + name
	}
	chapter := v.add(&note{kind: aChapter, anchor: c.Anchor, title: c.Title, figure: c.Figure}, name)
	for _, entry := range c.All() {
		n, name := noteOf(entry)
		if n == nil {
			if entry.Anchor != "" {
				v.byLink[entry.Anchor] = chapter
			}
			chapter.entries = append(chapter.entries, entry)
			continue
		}
		n.within = chapter
		v.add(n, name)
		if n.kind == aBuilding {
			entry = withLinkedLead(entry)
		} else {
			entry = book.EntryOf(listed(n))
		}
		chapter.entries = append(chapter.entries, entry)
	}
}

// noteOf returns nil for an entry that stays in its chapter. A room or a hex is filed by its id, which no change alters.
func noteOf(entry book.Entry) (n *note, name string) {
	if len(entry.Paras) == 0 {
		return nil, ""
	}
	first, rest := entry.Paras[0], entry.Paras[1:]
	n = &note{anchor: entry.Anchor, title: markdown.Lead(first), isCleared: entry.Greyed}
	name = n.title
	word, _, _ := strings.Cut(entry.Anchor, "-")
	switch n.kind = kind(word); {
	case entry.Room || entry.Hex:
		n.kind, n.title, name = aRoom, entry.Anchor+" "+first.Text(), entry.Anchor
		if entry.Hex {
			n.kind = aSite
		}
		first = book.Para{Spans: []book.Span{{Text: first.Aside, Emphasis: book.Italic}}}
	case n.kind == aMonster || n.kind == aSpell:
		first = book.Para{Spans: first.Spans[min(1, len(first.Spans)):]}
	case n.kind == aBuilding:
		first = book.Para{Spans: first.Spans}
	default:
		return nil, ""
	}
	n.entries = []book.Entry{{Paras: append([]book.Para{first}, rest...)}}
	return n, name
}

func listed(n *note) book.Para {
	return book.Bulleted(book.Para{Spans: []book.Span{{Text: n.title, Link: n.anchor}}})
}

func withLinkedLead(entry book.Entry) book.Entry {
	first := entry.Paras[0]
	if len(first.Spans) > 0 {
		first.Spans = append([]book.Span{first.Spans[0]}, first.Spans[1:]...)
		first.Spans[0].Link = entry.Anchor
	}
	return book.Entry{Paras: append([]book.Para{first}, entry.Paras[1:]...)}
}

// index is the cover's words, the contents, and how to run the game.
func (v *binder) index(b book.Book, tables *note) (entries []book.Entry) {
	if c := b.Cover; c != nil {
		for _, span := range []book.Span{{Text: c.Author, Emphasis: book.Bold}, {Text: c.Party, Emphasis: book.Italic}, {Text: c.Blurb}, {Text: c.Extent}} {
			entries = append(entries, book.EntryOf(book.Para{Spans: []book.Span{span}}))
		}
	}
	entries = append(entries, book.EntryOf(v.Body(v.Say("vault-how"))), v.Section("contents"))
	for _, n := range v.notes {
		if n.kind == aChapter {
			entries = append(entries, book.EntryOf(listed(n)))
		}
	}
	entries = append(entries, book.EntryOf(listed(tables)))
	for _, k := range []kind{aFaction, aPerson} {
		all := &note{kind: aList, anchor: "vault-all-" + string(k), title: v.Say("vault-all-" + string(k))}
		for _, n := range v.notes {
			if n.kind == k {
				all.entries, n.within = append(all.entries, book.EntryOf(v.listedWithPlace(n))), all
			}
		}
		if all.entries != nil {
			entries = append(entries, book.EntryOf(listed(v.add(all, all.title))))
		}
	}
	for _, entry := range b.Chapters[0].Entries {
		if !isOfThePage(entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// isOfThePage is true of the contents, and of the key to the marks in the margin, which a note does not have.
func isOfThePage(entry book.Entry) bool {
	for _, p := range entry.Paras {
		if p.Kind == book.Contents || len(p.Spans) > 0 && p.Spans[len(p.Spans)-1].Mark != book.NoMark {
			return true
		}
	}
	return false
}
