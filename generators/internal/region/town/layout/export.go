package layout

import (
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// export writes the town into its plan, measured from the frame's corner.
func (t *town) export() {
	p, size := t.plan, t.frame.Max.Minus(t.frame.Min)
	p.Width, p.Height, p.Land, p.Ways, p.Areas = size.X, size.Y, outlines(t, t.land), nil, nil
	for side, exit := range t.exits {
		if p.Sides[side].Exit = nil; exit != nil {
			p.Sides[side].Exit = outlines(t, []line{exit})
		}
	}
	for i, roofs := range t.keyed {
		p.Keyed[i].Roofs = outlines(t, roofs)
	}
	for _, w := range t.ways {
		p.Ways = append(p.Ways, adventure.Way{Kind: w.kind, Width: w.width, Lines: outlines(t, w.lines)})
	}
	for _, h := range t.houses {
		t.cover(h.kind, h.roof)
	}
	for _, kind := range slices.Sorted(maps.Keys(t.areas)) {
		p.Areas = append(p.Areas, adventure.Area{Kind: kind, Outlines: outlines(t, t.areas[kind])})
	}
}

func outlines[L ~[]point](t *town, lines []L) (all adventure.Outlines) {
	limit := t.frame.Grown((t.frame.Max.X - t.frame.Min.X) / 2)
	for _, l := range lines {
		spots := make([]adventure.Spot, len(l))
		for i, p := range l {
			p = point{X: min(max(p.X, limit.Min.X), limit.Max.X), Y: min(max(p.Y, limit.Min.Y), limit.Max.Y)}
			spots[i] = adventure.Spot(p.Minus(t.frame.Min))
		}
		all = append(all, spots)
	}
	return all
}
