package appendix

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/battle"
	"github.com/delvepress/delvepress/internal/table"
)

// addBattles gives a module the rules of mass combat if it lacks them, and brings its units up to date.
func addBattles(root table.Roller, module *adventure.Module) {
	if !slices.Contains(module.Recipe.Appendices, "battles") {
		return
	}
	r, made := root.At("appendix/battles"), &module.Appendices.Battles
	if made.Rules == nil {
		for _, id := range table.Rows[string](r, "battle-sheets") {
			panel := sheetLine{Panel: id}.panel(r)
			addCells(r, &panel, battle.Figures(r, id))
			made.Rules = append(made.Rules, panel)
		}
	}
	held := module.Appendices.Domains
	if held == nil { // a garrison is the same whether or not its accounts are printed
		held = domains(root.At("appendix/domains"), module)
	}
	made.Units = battle.Units(r, module, held)
}
