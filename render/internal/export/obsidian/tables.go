package obsidian

import (
	"fmt"
	"strings"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/export/markdown"
)

// roller is a table as another note calls on it.
type roller struct {
	in        *note
	title, id string
}

func (r roller) String() string { return fmt.Sprintf("`dice: [[%s^%s]]`", r.in.path, r.id) }

// writeTable sets a table as Dice Roller reads one: its die in the first heading, and all of a result in the second column.
func (v *binder) writeTable(page *markdown.Page, n *note, t book.DiceTable, id string) {
	r := roller{n, t.Heading.Text(), id}
	v.rollers = append(v.rollers, r)
	lines := []string{fmt.Sprintf("| dice: %s | %s |", t.Heading.Aside, markdown.Escape(v.Say("vault-result"))), "|---|---|"}
	for _, row := range t.Rows {
		lines = append(lines, fmt.Sprintf("| %s | %s |", strings.ReplaceAll(row[0].Marker, "–", "-"), result(page, row)))
	}
	t.Heading.Aside = ""
	page.Entry(book.EntryOf(t.Heading))
	page.Block(r.String())
	page.Block(strings.Join(lines, "\n"))
	page.Block("^" + id)
}

// result runs a row's paragraphs into one cell. A table of figures becomes a line for each kind, with its columns named.
func result(page *markdown.Page, row []book.Para) string {
	var lines []string
	var head []book.Span
	for _, p := range row {
		spans := p.Spans
		if p.Kind == book.Row && book.IsHeadingRow(p) {
			head = spans
			continue
		} else if p.Kind == book.Row {
			spans = nil
			for i, cell := range p.Spans {
				if i > 0 && i < len(head) && cell.Text != "" {
					spans = append(spans, book.Span{Text: " · " + head[i].Text})
				}
				spans = append(spans, book.Span{Text: " "}, cell)
			}
		}
		lines = append(lines, page.Cell(spans))
	}
	return strings.Join(lines, "<br>")
}

// allRollers is the body of the note from which every table can be rolled.
func (v *binder) allRollers() string {
	page := v.page(nil)
	page.Entry(book.EntryOf(v.Body(v.Say("vault-tables-how"))))
	for i, r := range v.rollers {
		if i == 0 || r.in != v.rollers[i-1].in {
			page.Block("## " + wikilink(r.in.path, r.in.title, false))
		}
		page.Block(page.Line([]book.Span{{Text: v.Say("label", "label", r.title)}}) + " " + r.String())
	}
	return page.String()
}
