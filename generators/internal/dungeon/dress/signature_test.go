package dress

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

func TestEveryOriginHasStructuresOfItsOwnForHallsAndCaves(t *testing.T) {
	r, owners := tabletest.Roller(t, "dd", "fr"), map[string]string{}
	for _, o := range table.Rows[origin](r, "origins") {
		structures := o.signature(r)
		for _, style := range []adventure.Style{adventure.Halls, adventure.Crypt, adventure.Caves} {
			if !slices.ContainsFunc(structures, func(s *layout.Structure) bool { return !s.Through && s.Suits(style) }) {
				t.Errorf("%s has no structure for %s", o.Origin, style)
			}
		}
		for _, s := range structures {
			if owners[s.ID] != "" {
				t.Errorf("%s and %s share %s", owners[s.ID], o.Origin, s.ID)
			}
			owners[s.ID] = o.Origin
			for _, telling := range table.Rows[purpose](r, "signature-"+s.ID) {
				if len(telling.Looks) < 2 {
					t.Errorf("%s needs a rule, and an answer for its detail", telling.Name)
				}
			}
		}
	}
}

func TestLevelsAreBuiltRoundTheirSignature(t *testing.T) {
	r := tabletest.Roller(t, "dd", "en")
	origins, levels, upright, tracked := table.Rows[origin](r, "origins"), 0, 0, 0
	for seed := range sample.Size(180) {
		o, recipe := origins[seed%len(origins)], adventure.DefaultRecipe().Dungeon
		recipe.Origin, recipe.Levels, recipe.Rooms = o.Origin, 2, 12+seed*7%19
		root := r.At(fmt.Sprint(seed))
		d, founder, err := Shape(root, root.Dealer(), "A", recipe, nil, true)
		if err != nil {
			t.Fatal(err)
		}
		finale := layout.Finales(routes.Of(&d))[0]
		if err := Deepen(root.At("below"), root.Dealer(), &d, adventure.Mixed, recipe.Rooms, founder); err != nil {
			t.Fatal(err)
		}
		plan := routes.Of(&d)
		faults := slices.Concat(trackFaults(plan), shaftFaults(plan))
		if finale.Structure != "" {
			faults = append(faults, "the finale is in a structure")
		}
		for i, level := range d.Levels {
			faults = append(faults, levelFaults(plan, &d.Levels[i], o)...)
			var floor []adventure.Cell
			for _, room := range level.Rooms {
				floor = append(floor, room.Cells...)
			}
			if levels++; grid.Around(floor...).Height() > grid.Around(floor...).Width() {
				upright++
			}
		}
		if slices.ContainsFunc(d.Links, func(link adventure.Link) bool { return link.Track != "" }) {
			tracked++
		}
		for _, fault := range faults {
			t.Errorf("%s, seed %d: %s", o.Origin, seed, fault)
		}
	}
	t.Logf("%d of %d levels are taller than they are wide, and %d dungeons have a track", upright, levels, tracked)
	if upright*10 < levels*8 || tracked == 0 {
		t.Error("want four in five upright, and some tracks")
	}
}

func levelFaults(plan *routes.Map, level *adventure.Level, o origin) (faults []string) {
	rooms := routes.Keyed(*level)
	structures := routes.Where(rooms, func(room *adventure.Room) bool { return slices.Contains(o.Signature, room.Structure) })
	if len(structures) == 0 {
		faults = append(faults, level.Name+" has no structure")
	}
	for _, room := range structures {
		if plan.IsHidden(room.ID) || len(room.Looks) < 2 || slices.Contains(room.Covered(), room.Label) {
			faults = append(faults, room.ID+" is hidden, has no rule, or has no place for its number")
		}
		if !isPassable(plan, room) {
			faults = append(faults, "the works of "+room.ID+" part one of its doors from another")
		}
	}
	for _, end := range level.LooseEnds {
		if end.Text == "" || end.EndsIn == "" || len(end.Cells) < 4 {
			faults = append(faults, "the dead end from "+end.From+" is too short, or has no reason")
		}
	}
	if len(level.LooseEnds) > 2 {
		faults = append(faults, level.Name+" has too many dead ends")
	}
	return faults
}

// isPassable reports whether every way out of a room can be walked to from every other, with dry feet.
func isPassable(plan *routes.Map, room *adventure.Room) bool {
	underfoot := strings.Fields("chequer sand lawn furrows stars steps tiers stage maze sigil coin rails channel pipe carpet bridge gallery ring-stacks")
	open := grid.NewSet(room.Cells...)
	for _, work := range room.Works {
		for _, c := range work.Cells {
			open[c] = open[c] && slices.Contains(underfoot, string(work.Kind))
		}
	}
	for _, work := range room.Works {
		if work.Kind == "bridge" {
			open.Add(work.Cells...)
		}
	}
	var doors []adventure.Cell
	for _, link := range slices.Concat(plan.Ways(room.ID), routes.LooseEnds(plan.Level(room.ID), room.ID)) {
		end, side := routes.End(link, room.ID)
		doors = append(doors, end.Step(side, -1))
	}
	reached := []adventure.Cell{doors[0]}
	for i := 0; i < len(reached); i++ {
		for _, side := range grid.Directions() {
			if next := reached[i].Step(side, 1); open[next] {
				reached, open[next] = append(reached, next), false
			}
		}
	}
	return !slices.ContainsFunc(doors, func(c adventure.Cell) bool { return !slices.Contains(reached, c) })
}

// trackFaults checks that a track gives away no secret door, and is on the floor at both ends of each of its passages.
func trackFaults(plan *routes.Map) (faults []string) {
	for i, link := range plan.Links {
		if link.Track == "" {
			continue
		}
		for _, id := range []string{link.From, link.To} {
			end, side := routes.End(&plan.Links[i], id)
			if link.Kind == adventure.Secret || !slices.Contains(plan.Room(id).Covered(), end.Step(side, -1)) {
				faults = append(faults, "the track into "+id+" is broken, or goes through a secret door")
			}
		}
	}
	return faults
}

// shaftFaults checks that under each great shaft is another, or its sump, with a ladder between them.
func shaftFaults(plan *routes.Map) (faults []string) {
	shafts := 0
	for _, room := range routes.Keyed(plan.Levels...) {
		if len(room.Works) == 0 || room.Works[0].Kind != adventure.GreatShaft {
			continue
		}
		shafts++
		if !slices.ContainsFunc(plan.Ways(room.ID), func(link *adventure.Link) bool {
			return link.From == room.ID && link.Kind == adventure.Shaft && plan.Room(link.To).Works != nil &&
				slices.Equal(plan.Room(link.To).Works[0].Cells, room.Works[0].Cells)
		}) {
			faults = append(faults, "the shaft in "+room.ID+" leads nowhere")
		}
	}
	if (shafts > 0) != (plan.Origin == "mine") {
		faults = append(faults, fmt.Sprintf("it has %d great shafts", shafts))
	}
	return faults
}
