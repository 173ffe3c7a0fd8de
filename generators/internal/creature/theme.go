package creature

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// themeEntry is an entry of "themes". Of an item such as "red-dragon or blue-dragon", a dungeon takes one.
type themeEntry struct{ Monsters, Kin []string }

// A theme with fewer kinds than these reaches a table deeper for its own, and then for its kin.
const enoughKinds, fewestKinds = 3, 2

// How often a kind is drawn: the theme's own of the level's first table, its own of another, and its kin.
const atHome, broughtIn, inService = 9, 3, 1

// Theme is the monsters of a theme that suit one depth. The zero Theme is that of a dungeon with none.
type Theme struct {
	draws []sighting // each as many times as its weight
	ids   []string   // of all its monsters and kin, at any depth
}

// IsSet reports whether there is a theme to keep to.
func (t Theme) IsSet() bool { return len(t.draws) > 0 }

// Has reports whether a monster belongs to the theme or its kin.
func (t Theme) Has(id string) bool { return slices.Contains(t.ids, id) }

// Roll rolls a kind.
func (t Theme) Roll(r table.Roller) Kind { return dice.Pick(r.Stream, t.draws).choose(r) }

// ThemeOf returns a dungeon's theme at a depth. root is the roller of the module's seed.
func ThemeOf(root table.Roller, d *adventure.Dungeon, depth int) Theme {
	if d.Theme == "" || d.Theme == adventure.None || root.Table("themes").Entry(d.Theme) == nil {
		return Theme{}
	}
	theme, _ := themeAt(root.At("dungeon/"+d.ID+"/theme").For("", depth), d.Theme)
	return theme
}

// CheckTheme refuses a theme that the rules lack, or that has nobody for one of a dungeon's levels.
func CheckTheme(root table.Roller, d *adventure.Dungeon) error {
	if d.Theme == "" || d.Theme == adventure.None {
		return nil
	}
	themes := root.Table("themes").Keys()
	if !slices.Contains(themes, d.Theme) {
		return suggest.Unknown("theme", d.Theme, append(slices.Clone(themes), adventure.None))
	}
	lack := func(id string) error {
		for _, level := range d.Levels {
			if _, err := themeAt(root.At("themes").For("", level.Depth), id); err != nil {
				return err
			}
		}
		return nil
	}
	err := lack(d.Theme)
	if err == nil || root.Err() != nil {
		return root.Err()
	}
	others := slices.DeleteFunc(slices.Clone(themes), func(id string) bool { return lack(id) != nil })
	return fmt.Errorf("%w; the themes that can be had are %s", err, strings.Join(append(others, adventure.None), ", "))
}

// themeAt takes the theme's own monsters of the roller's depth and then, until it has enough kinds and one to fight, its own from one table
// deeper, its kin, and weaker ones.
func themeAt(r table.Roller, id string) (Theme, error) {
	entry, ladder := table.Lookup[themeEntry](r, "themes", id), ladderOf(r)
	own, kin := ladder.members(r, id, entry.Monsters), ladder.members(r, id, entry.Kin)
	if len(own) == 0 {
		return Theme{}, fmt.Errorf("the theme %s has no monster that is not left out", id)
	}
	var theme Theme
	for _, m := range slices.Concat(own, kin) {
		theme.ids = append(theme.ids, m.Monster[0])
	}
	taken := map[string]string{} // the monster that stands for each row
	take := func(members []candidate, from, to, weight int) {
		fitting := slices.DeleteFunc(slices.Clone(members), func(m candidate) bool { return m.deadly || m.rank < from || m.rank > to })
		for _, m := range fitting {
			if taken[m.row] != "" {
				continue
			}
			taken[m.row] = m.Monster[0]
			forms := slices.DeleteFunc(slices.Clone(fitting), func(other candidate) bool { return other.row != m.row || other.Monster[0] != m.Monster[0] })
			for n := range weight {
				theme.draws = append(theme.draws, forms[(len(forms)-1)*n/max(weight-1, 1)].sighting)
			}
		}
	}
	lowest, highest := ladder.usual(r)
	take(own, lowest, lowest, atHome)
	take(own, lowest-1, highest, broughtIn)
	if len(taken) < enoughKinds {
		take(own, lowest, lowest+1, broughtIn)
	}
	widen := func(members []candidate, from, to int) {
		if len(taken) < fewestKinds || !slices.ContainsFunc(theme.draws, func(s sighting) bool { return s.mayBeFoe(r) }) {
			take(members, from, to, inService)
		}
	}
	widen(kin, lowest-1, highest)
	widen(kin, lowest, lowest+1)
	for rank := lowest - 2; rank > 0; rank-- {
		widen(own, rank, rank)
		widen(kin, rank, rank)
	}
	if !theme.IsSet() {
		return Theme{}, fmt.Errorf("the theme %s has no monster fit for depth %d", id, r.Where.Depth)
	}
	return theme, nil
}
