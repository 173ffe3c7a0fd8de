package obsidian

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/export/markdown"
)

var die = regexp.MustCompile(`^1d\d+$`)

// table is one to roll on. Each row opens with its numbered paragraph.
type table struct {
	heading book.Para
	rows    [][]book.Para
}

// roller is a table as another note calls on it.
type roller struct {
	in        *note
	title, id string
}

func (r roller) String() string { return fmt.Sprintf("`dice: [[%s^%s]]`", r.in.path, r.id) }

// tableOf returns the table that some entries open with, if they do, and how many of them it takes.
func tableOf(entries []book.Entry) (t table, taken int) {
	opensRow := func(paras []book.Para) bool { return len(paras) > 0 && paras[0].Kind == book.Numbered }
	if len(entries[0].Paras) == 0 || !die.MatchString(entries[0].Paras[0].Aside) {
		return t, 0
	}
	t.heading = entries[0].Paras[0]
	paras := slices.Clone(entries[0].Paras[1:])
	for taken = 1; taken < len(entries) && opensRow(entries[taken].Paras); taken++ {
		paras = append(paras, entries[taken].Paras...)
	}
	if !opensRow(paras) {
		return t, 0
	}
	for _, p := range paras {
		if p.Kind == book.Numbered {
			t.rows = append(t.rows, nil)
		}
		t.rows[len(t.rows)-1] = append(t.rows[len(t.rows)-1], p)
	}
	return t, taken
}

// writeTable sets a table as Dice Roller reads one: its die in the first heading, and all of a result in the second column.
func (v *binder) writeTable(page *markdown.Page, n *note, t table, id string) {
	r := roller{n, t.heading.Text(), id}
	v.rollers = append(v.rollers, r)
	lines := []string{fmt.Sprintf("| dice: %s | %s |", t.heading.Aside, markdown.Escape(v.Say("vault-result"))), "|---|---|"}
	for _, row := range t.rows {
		lines = append(lines, fmt.Sprintf("| %s | %s |", strings.ReplaceAll(row[0].Marker, "–", "-"), result(page, row)))
	}
	t.heading.Aside = ""
	page.Entry(book.EntryOf(t.heading))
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
