package appendix

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// keyedIn returns the ids of the monsters, their natures and the magic items in a module's rooms and hexes.
func keyedIn(r table.Roller, module *adventure.Module) map[string]bool {
	keyed := map[string]bool{}
	own := func(items []adventure.Item) {
		for _, item := range items {
			keyed[item.ID] = true
		}
	}
	visit := func(met adventure.Encounter, hoard *adventure.Hoard) {
		for _, g := range met.Monsters {
			if !keyed[g.ID] && creature.IsKnown(r, g.ID) {
				keyed[creature.Nature(r, g.ID)] = true
			}
			keyed[g.ID] = true
			own(g.Items)
		}
		for _, h := range []*adventure.Hoard{hoard, met.Carried} {
			if h != nil {
				own(h.Items)
			}
		}
	}
	for _, d := range module.Dungeons {
		for _, room := range routes.Keyed(d.Levels...) {
			visit(room.Encounter, room.Hoard)
		}
	}
	for _, cache := range module.Caches {
		own(cache.Hoard.Items)
	}
	if module.Region != nil {
		for _, h := range module.Region.Hexes {
			if h.Site != nil {
				visit(h.Site.Encounter, h.Site.Hoard)
			}
		}
	}
	return keyed
}

func (line sheetLine) isCalledFor(keyed map[string]bool) bool {
	return line.With == nil || slices.ContainsFunc(line.With, func(id string) bool { return keyed[id] })
}

func indexOf(panels []adventure.Panel, id string) int {
	return slices.IndexFunc(panels, func(p adventure.Panel) bool { return p.ID == id })
}

// followKey adds the panels that something new in the key calls for. It takes none away, since the party may now have
// the dragon or the carpet.
func followKey(root table.Roller, module *adventure.Module) {
	if !slices.Contains(module.Recipe.Appendices, "reference") {
		return
	}
	r, made := root.At("appendix/reference"), &module.Appendices
	lines := table.Rows[sheetLine](r, "reference-sheets")
	for _, panel := range reference(r, module) {
		isOccasional := slices.ContainsFunc(lines, func(line sheetLine) bool { return line.Panel == panel.ID && line.With != nil })
		if isOccasional && indexOf(made.Reference, panel.ID) < 0 {
			made.Reference = append(made.Reference, panel)
		}
	}
}
