package formats

import (
	"errors"

	"github.com/delvepress/delvepress/internal/table/formats/markup"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
	"github.com/delvepress/delvepress/internal/table/formats/tools"
)

// foreign takes in the tables of another program.
func (r *reader) foreign(tables []tools.Table, err error) error {
	if refusal, isRefused := errors.AsType[tools.Refusal](err); isRefused {
		return r.errorf(refusal.Line, "%w", err)
	}
	layouts := map[tools.Layout]layout{tools.Weighted: weighted, tools.Numbered: numbered, tools.Headed: headed}
	for _, t := range tables {
		g := grid{title: markup.PlainDice(oneLine(t.Title)), line: t.Line, layout: layouts[t.Layout]}
		g.die, _ = notation.CutDie(t.Die)
		for _, note := range t.Notes {
			g.notes = append(g.notes, Note(note))
		}
		for _, row := range t.Rows {
			text := ""
			if len(row.Cells) > 0 {
				text = row.Cells[len(row.Cells)-1]
			}
			record := r.record(line{row.Line, text}, row.Cells)
			record.once = row.Once
			g.records = append(g.records, record)
		}
		if len(g.records) == 0 {
			r.pass(t.Line, "%q has no rows", excerpt(t.Title))
			continue
		}
		r.addAll(g)
	}
	return nil
}
