package appendix

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
)

// AddReference copies in what rendering needs from the rule set: the bestiary, the procedures and the licence.
func AddReference(r table.Roller, module *adventure.Module) {
	FillBestiary(r, module)
	module.Procedures = looks(r, table.Rows[adventure.Look](r, "procedures"))
	if len(module.Dungeons) > 0 {
		addDungeonProcedures(r, module)
	}
	if r.Has("colophon-notes") {
		for _, note := range table.Rows[string](r, "colophon-notes") {
			module.Colophon = append(module.Colophon, r.Fill(note, nil))
		}
	}
	module.Licence = Licence(r)
}

func addDungeonProcedures(r table.Roller, module *adventure.Module) {
	module.Procedures = slices.Concat(looks(r, table.Rows[adventure.Look](r, "dungeon-procedures")), module.Procedures)
}

// AddUnderworld gives a module that was a region alone the rules for its first dungeon.
func AddUnderworld(root table.Roller, module *adventure.Module) {
	addDungeonProcedures(root.At("reference"), module)
	addReference(root, module)
}

// Licence returns the paragraphs of the rule set's licence.
func Licence(r table.Roller) []string {
	return table.All[string](r, slices.Concat(r.Table("licence-declaration").Rows, r.Table("licence-terms").Rows, r.Table("licence-notices").Rows))
}

// FillBestiary lists the monsters that may be met. It keeps any entry that is there already, which may have been edited.
func FillBestiary(r table.Roller, module *adventure.Module) {
	met, earlier := map[string]bool{}, module.Bestiary
	module.Bestiary = nil
	meet := func(encounter adventure.Encounter) {
		for _, group := range encounter.Monsters {
			if met[group.ID] {
				continue
			}
			met[group.ID] = true
			if i := slices.IndexFunc(earlier, func(m adventure.Monster) bool { return m.ID == group.ID }); i >= 0 {
				module.Bestiary = append(module.Bestiary, earlier[i])
			} else {
				module.Bestiary = append(module.Bestiary, creature.Describe(r, group.ID, group.Stats))
			}
		}
	}
	for _, d := range module.Dungeons {
		for _, level := range d.Levels {
			for _, room := range level.Rooms {
				meet(room.Encounter)
			}
			for _, wanderer := range level.Wandering {
				meet(wanderer.Encounter)
			}
		}
	}
	for _, faction := range module.Factions {
		meet(adventure.Encounter{Monsters: []adventure.Group{{ID: faction.Monster}}})
	}
	if region := module.Region; region != nil {
		for _, h := range region.Hexes {
			if h.Site != nil {
				meet(h.Site.Encounter)
			}
		}
		meet(region.Rivals)
		for _, party := range region.Parties {
			meet(party.Encounter)
		}
		for _, t := range region.Encounters {
			for _, row := range t.Rows {
				meet(adventure.Encounter{Monsters: []adventure.Group{{ID: row.Monster, Stats: *cmp.Or(row.Stats, &adventure.Stats{})}}})
			}
		}
	}
	alphabet := collate.New(language.Make(module.Lang))
	slices.SortStableFunc(module.Bestiary, func(a, b adventure.Monster) int { return alphabet.CompareString(a.Name, b.Name) })
}
