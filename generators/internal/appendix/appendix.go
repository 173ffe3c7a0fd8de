// Package appendix makes the referee's aids from a finished module: reference sheets, ready characters and domains.
package appendix

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Add gives a module the appendices that its recipe asks for, in place of any that it has. It changes nothing else.
func Add(root table.Roller, module *adventure.Module) {
	module.Appendices = adventure.Appendices{}
	if slices.Contains(module.Recipe.Appendices, "reference") {
		module.Appendices.Reference = reference(root.At("appendix/reference"))
	}
}

func reference(r table.Roller) []adventure.Panel {
	var panels []adventure.Panel
	for _, id := range table.All[string](r, r.Table("reference-sheets").Rows) {
		panel := table.Lookup[adventure.Panel](r, "reference-panels", id)
		panel.ID = id
		panels = append(panels, panel)
	}
	return panels
}
