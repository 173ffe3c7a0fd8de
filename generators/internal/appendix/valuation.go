package appendix

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Valuation returns the buildings that the domains appendix gives the stronghold in a hex, or would if it were printed.
func Valuation(root table.Roller, module *adventure.Module, hex string) []adventure.Building {
	for _, domain := range slices.Concat(module.Appendices.Domains, domains(root.At("appendix/domains"), module)) {
		if domain.Hex == hex {
			return domain.Buildings
		}
	}
	return nil
}
