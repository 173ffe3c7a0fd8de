package adventure

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/internal/suggest"
)

// A plan's sides, in feet.
const leastPlan, mostPlan = 200, 20_000

func (p *TownPlan) check(hex string) error {
	shorter, longer := min(p.Width, p.Height), max(p.Width, p.Height)
	if shorter < leastPlan*PlanFoot || longer > mostPlan*PlanFoot || longer > 2*shorter {
		return fmt.Errorf("its width and height must be %d to %d, and neither over twice the other", leastPlan*PlanFoot, mostPlan*PlanFoot)
	}
	if len(p.Sides) != 6 {
		return fmt.Errorf("it needs 6 sides, not %d", len(p.Sides))
	}
	if footings := []Footing{OnEarth, OnRock, OnCloud, OnDecks}; !slices.Contains(footings, p.Footing) {
		return suggest.Unknown("footing", p.Footing, footings)
	}
	faults := []error{p.checkOutlines("land", p.Land, 3), p.checkKeyed(hex)}
	for _, side := range p.Sides {
		faults = append(faults, p.checkOutlines("exit", side.Exit, 1))
	}
	for _, way := range p.Ways {
		faults = append(faults, p.checkWay(way))
	}
	for _, area := range p.Areas {
		if !slices.Contains(areaKinds(), area.Kind) {
			return suggest.Unknown("kind of area", area.Kind, areaKinds())
		}
		faults = append(faults, p.checkOutlines(string(area.Kind), area.Outlines, 3))
	}
	return cmp.Or(faults...)
}

func (p *TownPlan) checkWay(way Way) error {
	switch {
	case !slices.Contains(wayKinds(), way.Kind):
		return suggest.Unknown("kind of way", way.Kind, wayKinds())
	case way.Width < 1 || way.Width > p.Width/4:
		return fmt.Errorf("a %s must be 1 to %d wide, not %d", way.Kind, p.Width/4, way.Width)
	case way.Kind == TowerWay:
		return p.checkOutlines(string(way.Kind), way.Lines, 1)
	}
	return p.checkOutlines(string(way.Kind), way.Lines, 2)
}

func (p *TownPlan) checkKeyed(hex string) error {
	seen := map[int]bool{}
	for _, b := range p.Keyed {
		n := b.Number()
		switch {
		case n < 1 || n > 999 || b.ID != fmt.Sprintf("%s-%d", hex, n):
			return fmt.Errorf("a building's id is its hex and a number, like %s-1, not %.20q", hex, b.ID)
		case seen[n]:
			return fmt.Errorf("two buildings have the id %s", b.ID)
		case !slices.Contains(BuildingKinds(), b.Kind):
			return suggest.Unknown("kind of building", b.Kind, BuildingKinds())
		case b.Name == "" || len(b.Roofs) == 0:
			return fmt.Errorf("building %s needs a name and roofs", b.ID)
		}
		seen[n] = true
		if err := p.checkOutlines("building "+b.ID, b.Roofs, 3); err != nil {
			return err
		}
	}
	return nil
}

// checkOutlines lets a line run off the plan, but by no more than the plan's own size.
func (p *TownPlan) checkOutlines(what string, outlines Outlines, least int) error {
	astray := func(at Spot) bool {
		return at.X < -p.Width || at.X > 2*p.Width || at.Y < -p.Height || at.Y > 2*p.Height
	}
	for _, line := range outlines {
		if len(line) < least {
			return fmt.Errorf("%s: a line needs %d points, not %d", what, least, len(line))
		}
		if slices.ContainsFunc(line, astray) {
			return errors.New(what + ": a point is far off the plan")
		}
	}
	return nil
}
