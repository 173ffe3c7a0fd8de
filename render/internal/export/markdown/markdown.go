// Package markdown writes a book as one Markdown file, whose links work in Obsidian and on GitHub.
// Its Page also writes the notes of a vault.
package markdown

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/render/internal/book"
)

// Page is Markdown that is being written.
type Page struct {
	strings.Builder
	// Link writes some text that leads to an anchor, in a table's cell or not. If it is nil, links lead to headings.
	Link func(text, anchor string, inCell bool) string
	// Depth is that of the heading that the entries stand under.
	Depth    int
	headings map[string]string // by anchor
	within   book.Kind         // the list that is open, or Body
	hang     string            // the indent of what belongs to its last item
}

// Write returns the file. Its maps are those of the same names in maps/.
func Write(b book.Book) []byte {
	w := Page{Depth: 2, headings: headings(b)}
	w.Block("# " + Escape(b.Title))
	if c := b.Cover; c != nil {
		if c.Own != nil {
			w.Block("![](" + (&url.URL{Path: c.OwnFile}).EscapedPath() + ")")
		}
		w.Block(w.Line([]book.Span{{Text: c.Author, Emphasis: book.Bold}}))
		w.Block(w.Line([]book.Span{{Text: c.Party, Emphasis: book.Italic}}))
		w.Block(w.Line([]book.Span{{Text: c.Extent}}))
	}
	for _, chapter := range b.Chapters {
		w.heading(2, chapter.Anchor, chapter.Title)
		if chapter.Figure != "" {
			w.Block(fmt.Sprintf("![%s](maps/%s.png)", Escape(chapter.Title), chapter.Figure))
		}
		for _, entry := range chapter.All() {
			w.Entry(entry)
		}
	}
	return []byte(strings.TrimLeft(w.String(), "\n"))
}

// Block adds Markdown after a blank line.
func (w *Page) Block(text string) {
	if w.within, w.hang = book.Body, ""; text != "" {
		w.WriteString("\n" + text + "\n")
	}
}

func (w *Page) heading(depth int, anchor, text string) {
	if anchor != "" {
		text = w.headings[anchor]
		w.Block(`<a id="` + fragment(text) + `"></a>`)
	}
	w.Block(strings.Repeat("#", depth) + " " + Escape(text))
}

// Entry adds an entry of the book.
func (w *Page) Entry(e book.Entry) {
	if e.Greyed {
		w.greyed(e)
		return
	}
	paras := e.Paras
	if len(paras) > 0 && e.Anchor != "" && runsIn(paras[0]) {
		w.heading(w.Depth+2, e.Anchor, "")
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
func (w *Page) greyed(e book.Entry) {
	w.para(e.Paras[0], e.Anchor)
	quoted := Page{Link: w.Link, Depth: w.Depth, headings: w.headings}
	quoted.Entry(book.Entry{Paras: e.Paras[1:]})
	var lines []string
	for line := range strings.Lines(strings.TrimSpace(quoted.String())) {
		lines = append(lines, strings.TrimSpace("> "+line))
	}
	w.Block(strings.Join(lines, "\n"))
}

func (w *Page) para(p book.Para, anchor string) {
	text := w.Line(p.Spans)
	switch p.Kind {
	case book.Section, book.Heading:
		depth := w.Depth + 2
		if p.Kind == book.Section {
			depth--
		}
		w.heading(depth, anchor, headingOf(p))
		w.Block(w.Line([]book.Span{{Text: p.Aside, Emphasis: book.Italic}}))
	case book.Item, book.Numbered, book.Contents:
		w.item(p, text)
	case book.Inset, book.Stats:
		if p.Kind == book.Stats && w.within != book.Numbered {
			w.Block("> " + text)
		} else {
			w.WriteString("\n" + w.hang + text + "\n")
		}
	default:
		w.Block(text)
	}
}

func (w *Page) item(p book.Para, text string) {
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

// table gives what is under a row a column of its own.
func (w *Page) table(rows []book.Para) {
	var grid [][]string
	columns := 0
	for n, row := range rows {
		if row.Kind == book.Row {
			cells := make([]string, len(row.Spans))
			for i := range row.Spans {
				cells[i] = w.Cell(row.Spans[i : i+1])
			}
			grid = append(grid, cells)
		} else if last := &grid[len(grid)-1]; rows[n-1].Kind == book.Row {
			*last = append(*last, w.Cell(row.Spans))
		} else {
			(*last)[len(*last)-1] += " " + w.Cell(row.Spans)
		}
		columns = max(columns, len(grid[len(grid)-1]))
	}
	lines := make([]string, len(grid))
	for n, cells := range grid {
		lines[n] = "| " + strings.Join(append(cells, make([]string, columns-len(cells))...), " | ") + " |"
	}
	if !book.IsHeadingRow(rows[0]) {
		lines = slices.Insert(lines, 0, strings.Repeat("| ", columns)+"|")
	}
	w.Block(strings.Join(slices.Insert(lines, 1, strings.Repeat("|---", columns)+"|"), "\n"))
}
