package appendix

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/table"
)

// sheetLine is a row of "reference-sheets". The panel's words are the table "panel-" and its id.
type sheetLine struct {
	Panel    string
	Resident string // the class that must hold a stronghold
	// With lists monsters, natures and magic items, of which the key must have one.
	With []string
	// Figures names a table of cells that follow those of the words, row by row, and Derived one that is worked out.
	Figures, Derived string
}

func reference(r table.Roller, module *adventure.Module) (panels []adventure.Panel) {
	known, keyed := facts.OfModule(module), keyedIn(r, module)
	for _, row := range r.Table("reference-sheets").Rows {
		line := table.Read[sheetLine](r, row)
		if known.Allow(row.Tags()) && line.hasResident(r, module.Region) && line.isCalledFor(keyed) && indexOf(panels, line.Panel) < 0 {
			panels = append(panels, line.panel(r))
		}
	}
	return panels
}

func (line sheetLine) hasResident(r table.Roller, region *adventure.Region) bool {
	holds := func(h adventure.Hex) bool { return isResident(r, h.Site, line.Resident) }
	return line.Resident == "" || region != nil && slices.ContainsFunc(region.Hexes, holds)
}

// panelPart reads an entry that a panel's words may lack.
func panelPart[T any](r table.Roller, panel, key string) T {
	return table.Read[T](r, r.Table("panel-"+panel).Entry(key))
}

func (line sheetLine) panel(r table.Roller) adventure.Panel {
	p := adventure.Panel{
		ID: line.Panel, Title: r.Line("panel-"+line.Panel, "title", nil), Head: fillCells(r, panelPart[[]string](r, line.Panel, "head")),
		Rules: looks(r, panelPart[[]adventure.Look](r, line.Panel, "rules")),
	}
	addCells(r, &p, panelPart[[][]string](r, line.Panel, "rows"))
	if line.Figures != "" {
		addCells(r, &p, table.Rows[[]string](r, line.Figures))
	}
	derive(r, &p, line.Derived)
	return p
}

// addCells puts more cells after those that a panel has, row by row.
func addCells(r table.Roller, p *adventure.Panel, rows [][]string) {
	for i, row := range rows {
		if i == len(p.Rows) {
			p.Rows = append(p.Rows, nil)
		}
		p.Rows[i] = append(p.Rows[i], fillCells(r, row)...)
	}
}

func fillCells(r table.Roller, cells []string) (filled []string) {
	for _, cell := range cells {
		filled = append(filled, r.Fill(cell, nil))
	}
	return filled
}
