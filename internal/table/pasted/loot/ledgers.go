package loot

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/pasted/page"
)

var typeHeading = lazyregexp.New(`(?i)^(?:(?:treasure |hoard )?(?:type|class)|hoard|type de trésor)$`)

// ledger reads a sheet with a row for each chance of each type, if a line heads one, and returns its last line.
func (f *Found) ledger(lines []page.Line, at int) (last int, found bool) {
	header := lines[at].Cells
	name, odds := slices.IndexFunc(header, typeHeading.MatchString), slices.IndexFunc(header, listHeader.MatchString)
	if name < 0 || odds < 0 || len(header) < 3 {
		return at, false
	}
	var types []Type
	rows, known := 0, 0
	for i := at + 1; i < len(lines) && (lines[i].Text == "" || len(lines[i].Cells) > max(name, odds)); i++ {
		cells := slices.Clone(lines[i].Cells)
		if cells == nil {
			continue
		}
		title := cells[name]
		if title != "" && (types == nil || types[len(types)-1].Name != title) {
			types = append(types, Type{Name: title, Line: lines[i].Number})
		}
		percent := strings.TrimRight(cells[odds], " %") + "% "
		cells[name], cells[odds] = "", ""
		c, stated := ChanceOf(percent + strings.Join(strings.Fields(strings.Join(cells, " ")), " "))
		if !stated || types == nil || c.Gives == "" {
			return at, false
		}
		c.Line, last = lines[i].Number, i
		types[len(types)-1].Chances = append(types[len(types)-1].Chances, c)
		rows++
		known += count(isTreasure(c.Gives))
	}
	if known == 0 || 2*known < rows {
		return at, false
	}
	f.Types = append(f.Types, types...)
	f.take(lines, titleAbove(lines, at), at, last)
	return last, true
}
