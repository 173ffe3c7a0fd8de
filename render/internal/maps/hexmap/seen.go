package hexmap

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// DrawSeen draws what the home town knows, as the players' map does, and rings the hexes that the party has seen, with
// their sites. The other sites are taken out first, so that they cannot shape the drawing.
func DrawSeen(region *adventure.Region, seen []string, l *labels.Labels) *draw.Figure {
	known := *region
	known.Hexes = slices.Clone(region.Hexes)
	for i := range known.Hexes {
		h := &known.Hexes[i]
		h.Label = "" // the referee's own word for it
		if h.Site != nil && !h.Site.Kind.IsSettled() && !slices.Contains(seen, h.ID) {
			h.Site = nil
		}
	}
	f := Draw(&known, false, l, seen...)
	f.Plan = append(f.Plan, seenRings(hexRadius*0.93, 0.11, centresOf(region.Grid().Course(seen))...))
	f.Keys = append(f.Keys, draw.Key{Sample: []ink.Shape{seenRings(0.55, 0.09, ink.Point{X: 0.5, Y: 0.5})}, Name: l.Say("legend-seen")})
	return f
}

func centresOf(hexes []hex.Hex) (centres []ink.Point) {
	for _, h := range hexes {
		centres = append(centres, hexCentre(h))
	}
	return centres
}

func seenRings(radius, width float64, centres ...ink.Point) ink.Shape {
	rings := ink.Path{Closed: true, Stroke: draw.RoadRed, Width: width}
	for _, centre := range centres {
		rings.Lines = append(rings.Lines, draw.Arc(centre, radius, 0, 2*math.Pi, 6)[1:])
	}
	return rings
}
