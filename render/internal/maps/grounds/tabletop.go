package grounds

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/level"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// DrawTabletop draws a site as one scene. A wall across it keeps the ground from seeing the other floors.
func DrawTabletop(d *adventure.Dungeon, blue bool, l *labels.Labels) level.Tabletop {
	m := drawSite(d, forTabletop, l)
	t := level.Tabletop{Frame: m.Frame, Picture: m.Plan, Walls: m.sightLines()}
	if blue {
		t.Picture = m.InBlue().Plan
	}
	for _, d := range m.doors {
		if d.Kind != adventure.Open {
			t.Doorways = append(t.Doorways, level.Doorway{Link: d.Link, Room: d.To, Ends: d.ends()})
		}
	}
	for _, room := range m.rooms {
		for _, piece := range room.Furniture {
			if piece.Kind == "pillar" {
				t.Pillars = append(t.Pillars, draw.Arc(draw.CentreOf(piece.At), symbols.PillarRadius, 0, 2*math.Pi, 8))
			}
		}
	}
	return t
}

// sightLines are all that cannot be seen over: walls, rock and thickets, but not fences or a ship's rail.
func (m *siteMap) sightLines() (lines [][]ink.Point) {
	for i, w := range m.works {
		switch w.Kind {
		case adventure.GroundMasonry, adventure.GroundTimber, adventure.GroundTent, adventure.GroundCurtain, adventure.GroundPalisade, adventure.GroundRoof, adventure.GroundBivouac:
			if !m.Razed || w.box.Min.Y >= m.ground.Max.Y {
				lines = append(lines, m.standing(i, func(door) bool { return true })...)
			}
		case adventure.GroundCavern, adventure.GroundCrag, adventure.GroundMound:
			lines = append(lines, m.edgeOfMass(i, adventure.GroundCavern, adventure.GroundCrag, adventure.GroundMound)...)
		case adventure.GroundClearing, adventure.GroundThicket:
			lines = append(lines, m.edgeOfMass(i, adventure.GroundClearing, adventure.GroundThicket)...)
		default:
		}
	}
	if len(m.Floors) > 0 {
		lines = append(lines, []ink.Point{{Y: m.ground.Max.Y}, m.ground.Max})
	}
	return lines
}

// edgeOfMass returns the parts of a work's line that have rock, or the like, on one side.
func (m *siteMap) edgeOfMass(index int, hollow adventure.GroundKind, mass ...adventure.GroundKind) [][]ink.Point {
	w, masses := m.works[index], m.of(mass...)
	var others []work
	for i, other := range m.works {
		if (other.Kind == hollow || other.Kind == adventure.GroundMasonry) && i != index && other.box.Overlaps(w.box.Grown(0.2)) {
			others = append(others, other)
		}
	}
	return cut(w.path(), func(at ink.Point) bool {
		encloses := func(other work) bool { return other.encloses(at) }
		isInside := func(other work) bool {
			return encloses(other) || other.Kind == adventure.GroundMasonry && other.isNear(at, 0.2)
		}
		return slices.ContainsFunc(others, isInside) || w.Kind == hollow && !slices.ContainsFunc(masses, encloses)
	})
}
