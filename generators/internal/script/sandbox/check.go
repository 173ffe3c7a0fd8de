package sandbox

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/suggest"
)

const savingThrows = 5

// checkPart checks the rules that tie one struct's fields together, wherever in a thing it is.
func checkPart(v reflect.Value) error {
	switch part := v.Addr().Interface().(type) {
	case *adventure.Group:
		return checkGroup(part)
	case *adventure.Other:
		return named(part.Name)
	case *adventure.Valuable:
		return named(part.Name)
	case *adventure.Item:
		return named(part.Name)
	case *adventure.Trap:
		return named(part.Name)
	}
	return nil
}

func named(name string) error {
	if name == "" {
		return errors.New("needs a name")
	}
	return nil
}

func checkGroup(g *adventure.Group) error {
	switch {
	case g.ID == "":
		return errors.New("has no id; make a group with gen.monster(id, count)")
	case len(g.HP) == 0 && g.Stats.HD == "":
		return nil // it is yet to be rolled, or the rules do not know it
	case g.Count != len(g.HP):
		return fmt.Errorf("has a count of %d but %d hit point totals in hp; gen.monster(%q, %d) rolls both", g.Count, len(g.HP), g.ID, g.Count)
	case g.Count < 1:
		return errors.New("has a count of 0; take the group out with table.remove")
	case slices.Min(g.HP) < 1 || slices.Max(g.HP) > maxList:
		return fmt.Errorf("must have from 1 to %d hit points each", maxList)
	case len(g.Stats.Saves) != 0 && len(g.Stats.Saves) != savingThrows:
		return fmt.Errorf("must have %d saves, not %d", savingThrows, len(g.Stats.Saves))
	}
	return nil
}

// fixed is a field of the map, and whether a hook left it alone.
type fixed struct {
	name string
	same bool
}

func checkFixed(thing string, fields []fixed) error {
	for _, field := range fields {
		if !field.same {
			return fmt.Errorf("%s.%s belongs to the map, which a script cannot change", thing, field.name)
		}
	}
	return nil
}

func checkRoom(before, after *adventure.Room) error {
	if err := checkFixed("room", []fixed{
		{"id", before.ID == after.ID},
		{"cells", slices.Equal(before.Cells, after.Cells)},
		{"shape", before.Shape == after.Shape},
		{"apse", before.Apse == after.Apse},
		{"niches", before.Niches == after.Niches},
		{"structure", before.Structure == after.Structure},
		{"works", reflect.DeepEqual(before.Works, after.Works)},
		{"label", before.Label == after.Label},
		{"furniture", slices.Equal(before.Furniture, after.Furniture)},
		{"water", slices.Equal(before.Water, after.Water)},
	}); err != nil {
		return err
	}
	if after.Stock != before.Stock {
		if after.Stock == adventure.Junction || before.Stock == adventure.Junction {
			return errors.New("room.stock: junctions belong to the map, which a script cannot change")
		}
		valid := []adventure.Stock{
			adventure.Empty, adventure.Monsters, adventure.MonsterTreasure, adventure.Trapped, adventure.TrapTreasure, adventure.Treasure,
			adventure.Special,
		}
		if !slices.Contains(valid, after.Stock) {
			return suggest.Unknown("room.stock", after.Stock, valid)
		}
	}
	trap := after.Trap
	if trap == nil || before.Trap != nil && trap.At == before.Trap.At {
		return nil
	}
	if trap.At == (adventure.Cell{}) {
		trap.At = after.Label
	} else if !slices.Contains(after.Cells, trap.At) {
		return errors.New("room.trap.at must be one of room.cells; leave it out to use the middle of the room")
	}
	return nil
}

func checkHex(before, after *adventure.Hex) error {
	if err := checkFixed("hex", []fixed{
		{"id", before.ID == after.ID},
		{"terrain", before.Terrain == after.Terrain},
		{"elevation", before.Elevation == after.Elevation},
		{"rolled_from", before.RolledFrom == after.RolledFrom},
		{"crossing", before.Crossing == after.Crossing},
	}); err != nil {
		return err
	}
	if reflect.DeepEqual(before.Site, after.Site) {
		return nil
	}
	was, is := kindOf(before.Site), kindOf(after.Site)
	for _, kind := range []adventure.SiteKind{was, is} {
		if was != is && (kind.IsSettled() || kind == adventure.DungeonSite) {
			return fmt.Errorf("hex.site: a %s belongs to the map, so a script cannot add one, remove one or change its kind", kind)
		}
	}
	if after.Site == nil {
		return nil
	}
	free := []adventure.SiteKind{adventure.LairSite, adventure.RuinSite, adventure.LandmarkSite}
	if (was != is || is == "") && !slices.Contains(free, is) {
		return suggest.Unknown("hex.site.kind", is, free)
	}
	if after.Site.Name == "" {
		return errors.New("hex.site needs a name")
	}
	if (is == adventure.StrongholdSite || is == adventure.LairSite) && len(after.Site.Monsters) == 0 {
		return fmt.Errorf("hex.site is a %s, so it needs monsters; gen.monster(id, count) rolls some", is)
	}
	return nil
}

func kindOf(site *adventure.Site) adventure.SiteKind {
	if site == nil {
		return ""
	}
	return site.Kind
}

func checkPlot(before, after *adventure.Plot) error {
	if after.Villain.Name == "" {
		return errors.New("plot.villain needs a name")
	}
	return checkFixed("plot", []fixed{
		{"kind", before.Kind == after.Kind},
		{"witness", before.Witness == after.Witness},
		{"ended", before.Ended == after.Ended},
		{"villain.at", before.Villain.At == after.Villain.At},
		{"villain.class", before.Villain.Class == after.Villain.Class},
		{"villain.guards", before.Villain.Guards == after.Villain.Guards},
		{"prize.name", before.Prize.Name == after.Prize.Name},
		{"prize.at", before.Prize.At == after.Prize.At},
		{"weakness.name", before.Weakness.Name == after.Weakness.Name},
		{"weakness.at", before.Weakness.At == after.Weakness.At},
	})
}
