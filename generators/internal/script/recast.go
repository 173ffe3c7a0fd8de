package script

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
)

// presence is what an encounter was before a hook had it.
type presence struct {
	main, activity string
	alone          bool
	groups         []adventure.Group
	marks          []string
}

func snapshot(e adventure.Encounter) presence {
	if len(e.Monsters) == 0 {
		return presence{}
	}
	return presence{e.Monsters[0].ID, e.Activity, e.Monsters[0].Count == 1, slices.Clone(e.Monsters), slices.Clone(e.Marks)}
}

// mend gives figures to a group that has only an id or has changed it, and new monsters something of their own to do.
func (s Runner) mend(r table.Roller, e *adventure.Encounter, before presence) {
	if len(e.Monsters) == 0 {
		*e = adventure.Encounter{}
		return
	}
	for i := range e.Monsters {
		group := &e.Monsters[i]
		if slices.ContainsFunc(before.groups, func(old adventure.Group) bool { return old.ID == group.ID && len(old.HP) == 0 }) {
			continue // a table named it, and has been warned of
		}
		recast := slices.ContainsFunc(before.groups, func(old adventure.Group) bool {
			return old.ID != group.ID && old.Name == group.Name && reflect.DeepEqual(old.Stats, group.Stats)
		}) && !slices.ContainsFunc(before.groups, func(old adventure.Group) bool { return old.ID == group.ID })
		if creature.IsKnown(r, group.ID) && group.Name != "" && group.Stats.HD != "" && len(group.HP) > 0 && !recast {
			continue
		}
		rolled, err := creature.Muster(r.Fork(), group.ID, group.Count)
		if err != nil {
			r.Fail(fmt.Errorf("a script's monster in %s: %w", cmp.Or(r.Where.ID, "an encounter"), err))
			return
		}
		if !recast && len(group.HP) > 0 {
			rolled.HP = group.HP
		}
		if !recast && group.Name != "" {
			rolled.Noun = adventure.Noun{Name: group.Name, Plural: cmp.Or(group.Plural, group.Name), Article: group.Article}
		}
		rolled.Called = cmp.Or(group.Called, rolled.Called)
		*group = rolled
	}
	keepProperNames(r, e)
	if now := snapshot(*e); now.main != before.main || now.alone != before.alone {
		if e.Dangerous = e.Dangerous && now.main == before.main; now.activity == before.activity {
			e.Activity = ""
		}
		if now.main != before.main && slices.Equal(e.Marks, before.marks) {
			e.Marks = nil
		}
		creature.Occupy(r, s.dealer, e)
	}
}

// keepProperNames leaves each creature that a script has named alone in its group, and with no article.
func keepProperNames(r table.Roller, e *adventure.Encounter) {
	for i := 0; i < len(e.Monsters); i++ {
		group := &e.Monsters[i]
		if group.Called == "" && creature.IsProperName(r, group.Name) {
			kind := creature.Describe(r.At("called"), group.ID, group.Stats).Noun
			if kind.Name != group.Name { // which the tables gave it
				group.Called, group.Noun = group.Name, kind
			}
		}
		if group.Called != "" {
			creature.CallOne(e, i, group.Called)
		}
	}
}
