package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/table/formats/htmlpage"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

// fillSpans gives a cell that is joined to the one above it or on its left the same text. A title across the table is
// not repeated, nor a roll over several lines.
func (g *grid) fillSpans() {
	for i, row := range g.records {
		for column, text := range row.cells {
			switch {
			case i > 0 && (text == htmlpage.SameAsAbove || text == "^^" || text == "〃"):
				row.cells[column] = g.records[i-1].cell(column)
				if column == 0 && notation.IsKey(row.cells[0]) {
					row.cells[0] = ""
				}
			case column > 0 && text == htmlpage.SameAsLeft:
				row.cells[column] = row.cells[column-1]
				if column == 1 && !slices.ContainsFunc(row.cells[2:], func(cell string) bool { return cell != "" && cell != htmlpage.SameAsLeft }) {
					row.cells[1] = ""
				}
			}
		}
	}
}

// takeLinesAbove removes what stands over a header that names a die.
func (g *grid) takeLinesAbove() {
	for at := 0; at < min(len(g.records)-1, 8); at++ {
		row := g.records[at]
		column := slices.IndexFunc(row.cells, func(cell string) bool { return cell != "" })
		if column < 0 {
			continue
		}
		if notation.IsKey(row.cells[column]) || notation.HeadsMonsters(row.cells) {
			return
		}
		if len(row.filled()) < 2 || !notation.IsRollHeading(row.cells[column]) || !notation.IsKey(g.records[at+1].cell(column)) {
			continue
		}
		if at == 0 || !slices.ContainsFunc(g.records[:at], func(above record) bool { return len(above.filled()) > 1 }) {
			return // titles are known by their one cell
		}
		for _, above := range g.records[:at] {
			if filled := above.filled(); len(filled) == 1 && g.title == "" {
				g.entitle(filled[0])
			} else if len(filled) > 0 {
				g.notes = append(g.notes, notef(above.number, "%q %s", excerpt(above.text), aboveTable))
			}
		}
		g.records, g.layout = g.records[at:], headed
		return
	}
}

// rollsAcross reports whether a row is a run of rolls, perhaps after their heading.
func rollsAcross(row record) bool {
	cells := row.filled()
	if len(cells) > 0 && (namesDie(cells[0]) || notation.IsRollWord(cells[0])) {
		cells = cells[1:]
	}
	if last := len(cells) - 1; last > 2 && isWords(cells[last]) && !notation.IsKey(cells[last]) { // a column of remarks
		cells = cells[:last]
	}
	var last notation.Key
	for i, cell := range cells {
		k, ok := notation.ParseKey(cell)
		if !ok || i > 0 && !k.Follows(last) {
			return false
		}
		last = k
	}
	return len(cells) > 1
}

// turnUpright reads a table whose rolls run along the top, in one band or several.
func (g *grid) turnUpright() {
	top := slices.IndexFunc(g.records, func(row record) bool { return len(row.filled()) > 1 })
	if top < 0 || top == len(g.records)-1 || !rollsAcross(g.records[top]) {
		return
	}
	rolls, rest := g.records[top], g.records[top+1:]
	opening := cmp.Or(rolls.cells...)
	margin := slices.Index(rolls.cells, opening)
	isLabelled := !notation.IsKey(opening)
	if margin > 0 && rest[0].cell(margin-1) != "" { // labels under an empty corner: a chart, unless a die is named
		if g.die.Text == "" {
			return
		}
		margin, isLabelled = margin-1, true
	}
	if notation.IsKey(rest[0].cell(margin)) && (isLabelled || len(rest) > 1) {
		return // the rolls run down the side, and those numbers head columns
	}
	turned := slices.Clone(g.records[:top])
	for band := g.records[top:]; len(band) > 1; {
		height := 2
		for height < len(band) && (!rollsAcross(band[height]) || height == len(band)-1) {
			height++
		}
		if height > maxColumns {
			return
		}
		for column := margin; column < len(band[0].cells); column++ {
			row := record{line: band[1].line}
			for _, source := range band[:height] {
				row.cells = append(row.cells, source.cell(column))
			}
			if cmp.Or(row.cells...) != "" && (notation.IsKey(row.cells[0]) || len(turned) == top) {
				turned = append(turned, row)
			} else if column > margin && cmp.Or(row.cells...) != "" {
				g.notes = append(g.notes, notef(row.number, "column %d has no roll over it and is not a result", column+1))
			}
		}
		band = band[height:]
	}
	g.records, g.layout, g.width = turned, unknown, 0
	for _, row := range turned {
		g.width = max(g.width, len(row.cells))
	}
}

// unfoldAcross reads a table that is folded to be read along its rows, as "1 a 2 b" over "3 c 4 d".
func (g *grid) unfoldAcross() {
	if g.width < 4 || len(g.records) < 2 {
		return
	}
	var rows []record
	var last notation.Key
	for _, row := range g.records {
		for column := 0; column < len(row.cells) && cmp.Or(row.cells[column:]...) != ""; column += 2 {
			k, ok := notation.ParseKey(row.cells[column])
			if !ok || rows != nil && !k.Follows(last) || notation.IsKey(row.cell(column+1)) {
				return
			}
			rows, last = append(rows, record{line: row.line, cells: []string{row.cells[column], row.cell(column + 1)}}), k
		}
	}
	if len(rows) > len(g.records) {
		g.records, g.width, g.header.cells = rows, 2, g.header.cells[:min(2, len(g.header.cells))]
	}
}

// takeOwnRolls reads a table whose cells each have a roll in them, as "1. Ada", in whatever order.
func (g *grid) takeOwnRolls() {
	var rows []record
	for _, row := range g.records {
		for _, cell := range row.filled() {
			m := withMark.FindStringSubmatch(cell)
			if m == nil || !strings.HasPrefix(cell, m[0]) || !notation.IsKey(m[1]) {
				return
			}
			rows = append(rows, record{line: row.line, cells: []string{m[1], cell[len(m[0]):]}})
		}
	}
	whole := grid{records: rows}
	if len(rows) < 2 || !whole.survey(0).tiles() {
		return
	}
	slices.SortStableFunc(rows, func(a, b record) int {
		first, _ := notation.ParseKey(a.cells[0])
		second, _ := notation.ParseKey(b.cells[0])
		return cmp.Compare(first.Low(), second.Low())
	})
	g.entitle(cmp.Or(g.header.cells...))
	g.records, g.width, g.header.cells, g.layout = rows, 2, nil, numbered
}

// crossDice reads a grid for a d66, whose first die gives the row and whose second gives the column.
func (g *grid) crossDice() {
	stated, _ := notation.CutDie(g.header.cell(0))
	if g.die.Units > 0 {
		stated = g.die
	}
	if stated.Units == 0 || len(g.header.cells) < 3 || !rollsAcross(record{cells: g.header.cells[1:]}) || !notation.IsKey(g.header.cells[len(g.header.cells)-1]) {
		return
	}
	var rows []record
	for _, row := range g.records {
		if k, ok := notation.ParseKey(row.cell(0)); !ok || k.High() > stated.Tens {
			return
		}
		for column, units := range g.header.cells[1:] {
			rows = append(rows, record{line: row.line, cells: []string{row.cells[0] + ";" + units, row.cell(column + 1)}})
		}
	}
	g.records, g.width, g.header.cells, g.layout, g.die = rows, 2, nil, numbered, stated
}
