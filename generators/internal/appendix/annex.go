package appendix

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Annex adds what some new hexes call for: a domain for each of their strongholds, their villages to the old domains, and
// any sheet that a new kind of lord needs. The rest may have been edited, and is kept.
func Annex(root table.Roller, module *adventure.Module, added map[string]bool) {
	old := module.Appendices
	addReference(root, module)
	addDomains(root, module)
	fresh := module.Appendices
	module.Appendices = old
	made := &module.Appendices

	for i, panel := range fresh.Reference {
		if needsLord(root, panel.ID) && !slices.ContainsFunc(made.Reference, func(p adventure.Panel) bool { return p.ID == panel.ID }) {
			made.Reference = slices.Insert(made.Reference, min(i, len(made.Reference)), panel)
		}
	}
	if made.DomainRules == nil {
		made.DomainRules = fresh.DomainRules
	}
	made.Domains = nil
	for _, domain := range fresh.Domains {
		villages := slices.DeleteFunc(domain.Villages, func(v adventure.Village) bool { return !added[v.Hex] })
		if i := slices.IndexFunc(old.Domains, func(d adventure.Domain) bool { return d.Hex == domain.Hex }); i >= 0 {
			domain = old.Domains[i]
			villages = slices.DeleteFunc(villages, func(v adventure.Village) bool { return v.Name == "" }) // it has farms enough
		} else if added[domain.Hex] {
			domain.Villages, domain.Revenue = nil, 0
		} else {
			continue
		}
		for _, v := range villages {
			domain.Villages = append(domain.Villages, v)
			domain.Revenue += adventure.Money(v.Population) * domain.Tax
		}
		made.Domains = append(made.Domains, domain)
	}
}

func needsLord(r table.Roller, panel string) bool {
	return slices.ContainsFunc(r.Table("reference-sheets").Rows, func(row *table.Row) bool {
		line := table.Read[sheetLine](r, row)
		return line.Panel == panel && line.Resident != ""
	})
}
