// Package markdown writes a book as one Markdown file, whose links work in Obsidian and in viewers that follow HTML ids.
package markdown

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/render/internal/book"
)

type writer struct {
	strings.Builder
	headings map[string]string // by anchor
	within   book.Kind         // the list that is open, or Body
	hang     string            // the indent of what belongs to its last item
}

// Write returns the file. Its maps are those of the same names in maps/.
func Write(b book.Book) []byte {
	w := writer{headings: headings(b)}
	w.block("# " + escape(b.Title))
	if c := b.Cover; c != nil {
		w.block(w.text([]book.Span{{Text: c.Party, Emphasis: book.Italic}}))
		w.block(w.text([]book.Span{{Text: c.Extent}}))
	}
	for _, chapter := range b.Chapters {
		w.heading(2, chapter.Anchor, chapter.Title)
		if chapter.Figure != "" {
			w.block(fmt.Sprintf("![%s](maps/%s.png)", escape(chapter.Title), chapter.Figure))
		}
		for _, entry := range chapter.All() {
			w.entry(entry)
		}
	}
	return []byte(strings.TrimLeft(w.String(), "\n"))
}

// headings gives each anchor a heading that no other has, since Obsidian finds a heading by its words.
func headings(b book.Book) map[string]string {
	all, taken := map[string]string{}, map[string]bool{}
	name := func(anchor, text string) {
		all[anchor] = text
		for n := 2; taken[strings.ToLower(fragment(all[anchor]))] || fragment(all[anchor]) == ""; n++ {
			all[anchor] = text + " " + strconv.Itoa(n)
		}
		taken[strings.ToLower(fragment(all[anchor]))] = true
	}
	for _, chapter := range b.Chapters {
		name(chapter.Anchor, chapter.Title)
		for _, entry := range chapter.All() {
			switch {
			case entry.Anchor == "":
			case entry.Room || entry.Hex:
				name(entry.Anchor, entry.Anchor+" "+entry.Paras[0].Text())
			default:
				name(entry.Anchor, cmp.Or(entry.Title, strings.TrimRight(entry.Paras[0].Spans[0].Text, ": \u00a0")))
			}
		}
	}
	return all
}

func (w *writer) block(text string) {
	if w.within, w.hang = book.Body, ""; text != "" {
		w.WriteString("\n" + text + "\n")
	}
}

func (w *writer) heading(depth int, anchor, text string) {
	if anchor != "" {
		text = w.headings[anchor]
		w.block(`<a id="` + fragment(text) + `"></a>`)
	}
	w.block(strings.Repeat("#", depth) + " " + escape(text))
}

func (w *writer) entry(e book.Entry) {
	if e.Greyed {
		w.greyed(e)
		return
	}
	paras := e.Paras
	if len(paras) > 0 && e.Anchor != "" && paras[0].Kind == book.Body { // a name that the page runs in
		w.heading(4, e.Anchor, "")
		paras, e.Anchor = slices.Concat([]book.Para{{Spans: paras[0].Spans[1:]}}, paras[1:]), ""
	}
	for len(paras) > 0 {
		rows := book.Table(paras)
		if len(rows) > 0 {
			w.table(rows)
		} else {
			w.para(paras[0], e.Anchor)
		}
		paras, e.Anchor = paras[max(len(rows), 1):], ""
	}
}

// greyed quotes all under an entry's heading, which is the one way that plain Markdown has to make text recede.
func (w *writer) greyed(e book.Entry) {
	w.para(e.Paras[0], e.Anchor)
	quoted := writer{headings: w.headings}
	quoted.entry(book.Entry{Paras: e.Paras[1:]})
	var lines []string
	for line := range strings.Lines(strings.TrimSpace(quoted.String())) {
		lines = append(lines, strings.TrimSpace("> "+line))
	}
	w.block(strings.Join(lines, "\n"))
}

func (w *writer) para(p book.Para, anchor string) {
	text := w.text(p.Spans)
	switch p.Kind {
	case book.Section, book.Heading:
		depth := 4
		if p.Kind == book.Section {
			depth = 3
		}
		w.heading(depth, anchor, strings.TrimSpace(p.Marker+" "+p.Text()))
		w.block(w.text([]book.Span{{Text: p.Aside, Emphasis: book.Italic}}))
	case book.Item, book.Numbered, book.Contents:
		w.item(p, text)
	case book.Inset, book.Stats:
		if p.Kind == book.Stats && w.within != book.Numbered {
			w.block("> " + text)
		} else {
			w.WriteString("\n" + w.hang + text + "\n")
		}
	default:
		w.block(text)
	}
}

func (w *writer) item(p book.Para, text string) {
	marker := "- "
	switch {
	case p.Kind == book.Numbered && p.WidestMarker != "": // Markdown's own numbers cannot be ranges
		text = "**" + p.Marker + ".** " + text
	case p.Kind == book.Numbered:
		marker = p.Marker + ". "
	case p.Kind == book.Contents && p.Spans[0].Emphasis == book.Plain:
		marker = "  - "
	}
	if p.Kind != w.within {
		w.WriteString("\n")
	}
	w.WriteString(marker + text + "\n")
	w.within, w.hang = p.Kind, strings.Repeat(" ", len(marker))
}

func (w *writer) table(rows []book.Para) {
	columns := len(slices.MaxFunc(rows, func(a, b book.Para) int { return len(a.Spans) - len(b.Spans) }).Spans)
	lines := make([]string, len(rows))
	for n, row := range rows {
		cells := make([]string, columns)
		for i := range row.Spans {
			cells[i] = w.text(row.Spans[i : i+1])
		}
		lines[n] = "| " + strings.Join(cells, " | ") + " |"
	}
	if !book.IsHeadingRow(rows[0]) {
		lines = slices.Insert(lines, 0, strings.Repeat("| ", columns)+"|")
	}
	w.block(strings.Join(slices.Insert(lines, 1, strings.Repeat("|---", columns)+"|"), "\n"))
}
