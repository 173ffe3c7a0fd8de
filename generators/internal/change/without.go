package change

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/plot"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// banishment replaces some monsters wherever they stand, and rerolls any places that are named as well.
type banishment struct{ monsters, ids []string }

// monsterNames takes "orc, giant rat" as two, which is how a flag is typed.
func monsterNames(given []string) (names []string) {
	for name := range strings.SplitSeq(strings.Join(given, ","), ",") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// banned returns the monsters that the recipe, its changes so far and one more leave out.
func banned(root table.Roller, m *adventure.Module, asked adventure.Change) (map[string]bool, error) {
	if len(asked.Without) > 0 && monsterNames(asked.Without) == nil {
		return nil, errors.New("without needs a monster, like orc")
	}
	all := map[string]bool{}
	maps.Copy(all, root.Order.Without)
	for _, change := range append(slices.Clip(m.Recipe.Changes), asked) {
		for _, name := range monsterNames(change.Without) {
			ids, err := creature.Banned(root.At("without"), name)
			if err != nil {
				return nil, fmt.Errorf("without: %w", err)
			}
			for _, id := range ids {
				all[id] = true
			}
		}
	}
	if all[creature.Adventurer] && m.Region != nil {
		return nil, errors.New("without: a region's rulers and rivals are adventurers, so only a dungeon alone can do without them")
	}
	return all, nil
}

func (b banishment) apply(v *revision) (*adventure.Change, []Outcome, error) {
	made := &adventure.Change{Without: monsterNames(b.monsters)}
	var outcomes []Outcome
	if len(b.ids) > 0 {
		var err error
		if made.Reroll, outcomes, err = v.eachPlace(b.ids, reroll(b.ids)); err != nil {
			return nil, nil, err
		}
	}
	found := v.banishFromRooms()
	if v.module.Region != nil {
		found = append(found, v.banishFromHexes()...)
	}
	outcomes = slices.DeleteFunc(outcomes, func(o Outcome) bool {
		return slices.ContainsFunc(found, func(later Outcome) bool { return later.ID == o.ID })
	})
	last := Outcome{Did: "No table will give " + strings.Join(made.Without, " or ") + " from now on"}
	return made, slices.Concat(outcomes, found, []Outcome{last}), nil
}

const namedByPiece = "it is a set piece that names the monster"

// namesMonster reports whether the referee chose who is in a place, and has not had it restocked since.
func namesMonster(r adventure.Recipe, id string) bool {
	named := r.Place[id].Monster != ""
	for _, c := range r.Changes {
		if c.Edit != nil && c.Edit.At == id && (c.Edit.Set.Monster != "" || c.Edit.Set.Called != "") {
			named = true
		}
		if slices.Contains(c.Restock, id) || slices.Contains(c.Reroll, id) {
			named = false
		}
	}
	return named
}

func (v *revision) banishFromRooms() (outcomes []Outcome) {
	m, r := v.module, v.r.At("without")
	plots := plot.NewTeller(v.r, m, v.scripts)
	for i := range m.Dungeons {
		plan := routes.Of(&m.Dungeons[i])
		usurpers := stock.NewRestocker(v.root, v.dealer, plan, m, nil).Usurpers(r.At(plan.ID))
		var plotted []string
		for _, room := range routes.Keyed(plan.Levels...) {
			if !creature.HasBanned(r, room.Encounter) {
				continue
			}
			if namesMonster(m.Recipe, room.ID) {
				outcomes = append(outcomes, Outcome{ID: room.ID, Left: namedByPiece})
				continue
			}
			before := *room
			if room.Stock == adventure.Plotted && plan.Plot != nil && !plan.Plot.Ended {
				plotted = append(plotted, room.ID)
			} else {
				usurpers.Take(room, v.indoors(plan, room, 0))
				v.artifacts().Reguard(room.ID, &room.Encounter)
			}
			v.Rooms[room.ID] = withoutKept(before, room)
			outcomes = append(outcomes, Outcome{ID: room.ID})
		}
		usurpers.Settle()
		plan.Motifs = slices.DeleteFunc(plan.Motifs, func(motif adventure.Motif) bool { return creature.IsBanned(r, motif.Monster) })
		plots.Recast(i, plotted)
	}
	return outcomes
}

func (v *revision) banishFromHexes() (outcomes []Outcome) {
	region, r := v.module.Region, v.r.At("without")
	hexes := sites.NewRestocker(v.r, v.dealer, region)
	for i := range region.Hexes {
		h := &region.Hexes[i]
		if h.Site == nil || v.lent[h.ID] || !creature.HasBanned(r, h.Site.Encounter) {
			continue
		}
		outcome := Outcome{ID: h.ID}
		before, r := *h, v.outdoors(h, 0)
		switch at := v.module.Region.Grid().At(h.ID); {
		case namesMonster(v.module.Recipe, h.ID):
			outcome.Left = namedByPiece
		case creature.IsLedByBanned(r, h.Site.Encounter):
			hexes.Evict(at, r)
			v.artifacts().Reguard(h.ID, &h.Site.Encounter)
			was := *before.Site
			was.Hoard = mapless(was.Hoard, h.Site.Hoard)
			before.Site = &was
			v.Hexes[h.ID] = before
		default:
			h.Site.Encounter = creature.WithStandIns(r, h.Site.Encounter)
			outcome.Did = "its followers are replaced"
		}
		outcomes = append(outcomes, outcome)
	}
	hexes.Banish(r)
	return outcomes
}
