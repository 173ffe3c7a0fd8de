// Package appendix makes the referee's aids from a finished module: reference sheets, ready characters and domains.
package appendix

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
)

// Add gives a module the appendices that its recipe asks for, in place of any that it has. It changes nothing else.
func Add(root table.Roller, module *adventure.Module) {
	var made adventure.Appendices
	asked := module.Recipe.Appendices
	if slices.Contains(asked, "reference") {
		made.Reference = reference(root.At("appendix/reference"), module)
	}
	if r := root.At("appendix/pregens"); slices.Contains(asked, "pregens") {
		made.Pregens, made.PregenRules = pregens(r, module), looks(r, table.Rows[adventure.Look](r, "pregen-notes"))
	}
	if r := root.At("appendix/domains"); slices.Contains(asked, "domains") {
		if made.Domains = domains(r, module); made.Domains != nil {
			made.DomainRules = looks(r, table.Rows[adventure.Look](r, "domain-notes"))
		}
	}
	module.Appendices = made
}

func looks(r table.Roller, written []adventure.Look) (filled []adventure.Look) {
	for _, look := range written {
		filled = append(filled, adventure.Look{At: look.At, Text: r.Fill(look.Text, nil)})
	}
	return filled
}

// perStarted is how many groups of a size there are, counting one that is not full.
func perStarted(count, size int) int { return (count + max(size, 1) - 1) / max(size, 1) }

func gold(pieces int) adventure.Money { return adventure.Money(pieces) * adventure.GP }

// isResident reports whether a site is a stronghold held by one of a class.
func isResident(r table.Roller, site *adventure.Site, class string) bool {
	return site != nil && site.Kind == adventure.StrongholdSite && len(site.Monsters) > 0 && site.Monsters[0].Name == creature.ClassNoun(r, class).Name
}
