package dress

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Deepen is Shape for one more level under a finished dungeon. No way down is put near the finale, or the stake of a
// level that was dug like this one.
func Deepen(r table.Roller, dealer *table.Dealer, d *adventure.Dungeon, style adventure.Style, rooms int, founder string) error {
	above, kept := d.Levels[len(d.Levels)-1], ""
	if above.Stake != nil {
		kept = above.Stake.At
	} else if d.Plot != nil {
		kept = d.Plot.Villain.At
	}
	o := chooseOrigin(r, dealer, adventure.DungeonRecipe{Origin: d.Origin}, nil)
	styles := o.styles(r.At("styles").Stream, adventure.DungeonRecipe{Levels: 3, Style: style})
	if err := layout.DigBelow(r.At("layout").Stream, d, styles[1+r.At("style").Below(2)], rooms, kept, o.signature(r)...); err != nil {
		return err
	}
	d.Levels[len(d.Levels)-1].Depth = above.Depth + 1
	routes.Lowest(d, func(plan *routes.Map) {
		furnish(r, r.At("history"), dealer, plan, founder, nil)
	})
	return r.Err()
}

// FounderOf returns who built a finished dungeon. Without a plot, only its history says.
func FounderOf(root table.Roller, d *adventure.Dungeon) string {
	if d.Plot != nil {
		return d.Plot.Founder
	}
	r, told := root.At("dungeon/"+d.ID+"/history"), d.Name+" "+d.History
	names := table.Rows[string](r, d.Origin+"-founder")
	// French contracts the article of a title.
	if i := slices.IndexFunc(names, func(name string) bool { return strings.Contains(strings.ToLower(told), strings.ToLower(r.Bare(name))) }); i >= 0 {
		return names[i]
	}
	return r.Text(d.Origin+"-founder", nil)
}

// AdornLevel is Adorn for the plan of a new level of d. A motif that d has already is not begun again.
func AdornLevel(r table.Roller, dealer *table.Dealer, m *adventure.Module, d *adventure.Dungeon, plan *routes.Map, founder string) {
	plan.Plot = nil // whose signs are all above
	Adorn(r, dealer, m, plan, founder)
	plan.Plot, d.Details = d.Plot, append(d.Details, plan.Details...)
	for _, made := range plan.Motifs {
		if !slices.ContainsFunc(d.Motifs, func(old adventure.Motif) bool { return old.Name == made.Name }) {
			d.Motifs = append(d.Motifs, made)
		}
	}
}
