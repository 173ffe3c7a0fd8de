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
	module.Appendices = adventure.Appendices{}
	addReference(root, module)
	addPregens(root, module)
	addDomains(root, module)
	addBattles(root, module)
	addMagic(root, module)
}

// Mend works out again only what depends on some hexes, given as they were before a change. The rest may have been edited.
func Mend(root table.Roller, module *adventure.Module, before map[string]adventure.Hex) {
	mendCommissions(root, module)
	var strongholds, taxpayers bool
	for _, h := range before {
		strongholds = strongholds || h.Site != nil && h.Site.Kind == adventure.StrongholdSite
	}
	for _, domain := range module.Appendices.Domains {
		for _, village := range domain.Villages {
			_, changed := before[village.Hex]
			taxpayers = taxpayers || changed
		}
	}
	if strongholds {
		addReference(root, module)
	}
	if strongholds || taxpayers {
		addDomains(root, module)
	}
	followKey(root, module)
	addBattles(root, module)
}

func addReference(root table.Roller, module *adventure.Module) {
	if slices.Contains(module.Recipe.Appendices, "reference") {
		module.Appendices.Reference = reference(root.At("appendix/reference"), module)
	}
}

func addPregens(root table.Roller, module *adventure.Module) {
	if r, made := root.At("appendix/pregens"), &module.Appendices; slices.Contains(module.Recipe.Appendices, "pregens") {
		made.Pregens, made.PregenRules = pregens(r, module), looks(r, table.Rows[adventure.Look](r, "pregen-notes"))
	}
}

func addDomains(root table.Roller, module *adventure.Module) {
	if r, made := root.At("appendix/domains"), &module.Appendices; slices.Contains(module.Recipe.Appendices, "domains") {
		if made.Domains, made.DomainRules = domains(r, module), nil; made.Domains != nil {
			made.DomainRules = looks(r, table.Rows[adventure.Look](r, "domain-notes"))
		}
	}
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
