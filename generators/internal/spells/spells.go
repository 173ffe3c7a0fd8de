// Package spells is the rule set's spells: their lists and rules, and which of them a module names.
package spells

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// rules is an entry of "magic-spells".
type rules struct {
	// Name, Text and Lists let one entry hold the whole of a referee's spell. Lists is its level on each that it joins.
	Name, Text string
	Lists      map[string]int

	Range, Duration, Area, Save string
	For                         map[string]variant // by list
	Reverses                    string
	CastBy                      []string `yaml:"cast-by"`
}

// variant is the figures in which one class's spell differs.
type variant struct{ Range, Duration string }

// rulesOf gives none for a spell that a referee has only named.
func rulesOf(r table.Roller, id string) rules {
	return table.Read[rules](r, r.Table("magic-spells").Entry(id))
}

// Name returns what a spell is called.
func Name(r table.Roller, id string) string {
	if r.Lenient() {
		if row := r.Table("magic-spells").Entry(id); row != nil && row.Own {
			listed := table.Read[string](r, r.Table("spell-names").Entry(id))
			return cmp.Or(table.Read[rules](r, row).Name, listed, strings.ReplaceAll(id, "-", " "))
		}
	}
	return table.Lookup[string](r, "spell-names", id)
}

// ids returns those of all the spells that have a name or rules.
func ids(r table.Roller) []string {
	all := slices.Concat(r.Table("magic-spells").Keys(), r.Table("spell-names").Keys())
	slices.Sort(all)
	return slices.Compact(all)
}

// Levels returns the ids of a list's spells, level by level.
func Levels(r table.Roller, list string) [][]string {
	levels := table.Lookup[[][]string](r, "spell-lists", list)
	if !r.Lenient() {
		return levels
	}
	for _, row := range r.Table("magic-spells").Rows {
		if !row.Own {
			continue
		}
		joins := table.Read[rules](r, row).Lists
		checkLists(r, row, joins)
		if level := joins[list]; level >= 1 && level <= len(levels) && !slices.Contains(levels[level-1], row.Key) {
			levels = slices.Clone(levels) // the table's own are shared
			levels[level-1] = append(slices.Clip(levels[level-1]), row.Key)
		}
	}
	return levels
}

func checkLists(r table.Roller, row *table.Row, joins map[string]int) {
	lists := r.Table("spell-lists")
	for _, list := range slices.Sorted(maps.Keys(joins)) {
		if lists.Entry(list) == nil {
			r.Fail(row.At.Wrap(suggest.Unknown("spell list", list, lists.Keys())))
		} else if highest := len(table.Lookup[[][]string](r, "spell-lists", list)); joins[list] < 1 || joins[list] > highest {
			r.Fail(row.At.Errorf("the %s list has levels 1 to %d, not %d", list, highest, joins[list]))
		}
	}
}

// Memorised returns a spell as one class has it.
func Memorised(r table.Roller, id, list string, level int) adventure.Spell {
	spell, own := plain(r, id), rulesOf(r, id).For[list]
	spell.Level = level
	spell.Range = cmp.Or(Term(r, own.Range), spell.Range)
	spell.Duration = cmp.Or(Term(r, own.Duration), spell.Duration)
	return spell
}

// plain is a spell without its casters.
func plain(r table.Roller, id string) adventure.Spell {
	s := rulesOf(r, id)
	text := cmp.Or(s.Text, table.Read[string](r, r.Table("spell-texts").Entry(id)), table.Lookup[string](r, "spell-lines", "undescribed"))
	return adventure.Spell{
		ID: id, Name: Name(r, id), Text: r.Fill(text, nil),
		Range: Term(r, s.Range), Duration: Term(r, s.Duration), Area: Term(r, s.Area), Save: Term(r, s.Save),
	}
}

// describe returns a spell with every class that has it.
func describe(r table.Roller, id string) adventure.Spell {
	spell, s := plain(r, id), rulesOf(r, id)
	levels := map[string]int{}
	for _, list := range r.Table("spell-lists").Keys() {
		level := levelOn(r, list, id)
		if level == 0 && slices.Contains(s.CastBy, list) {
			level = levelOn(r, list, s.Reverses)
		}
		levels[list] = level
		upright, isMirror := strings.CutPrefix(list, "anti-")
		if level == 0 || isMirror && level == levels[upright] { // what an anti-cleric shares with a cleric is told once
			continue
		}
		own := s.For[list]
		spell.Casters = append(spell.Casters, adventure.Caster{Class: className(r, list), Level: level, Range: Term(r, own.Range), Duration: Term(r, own.Duration)})
		spell.Level = min(cmp.Or(spell.Level, level), level)
	}
	return spell
}

// levelOn returns 0 for a spell that the list lacks.
func levelOn(r table.Roller, list, id string) int {
	return 1 + slices.IndexFunc(Levels(r, list), func(level []string) bool { return slices.Contains(level, id) })
}

func className(r table.Roller, list string) string {
	return cmp.Or(table.Read[adventure.Noun](r, r.Table("class-names").Entry(list)).Name, list)
}
