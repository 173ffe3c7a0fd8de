// Package grounds draws a mapped lair, ruin or stronghold in its open land, with its other floors below: for the referee,
// for the players, and for a virtual tabletop.
package grounds

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// audience is whom a site is drawn for.
type audience int

const (
	forReferee  audience = iota
	forPlayers           // who are shown what can be walked without finding a secret door
	forParty             // who are shown only the areas that they have found
	forTabletop          // where every area shows, but no secret door, trap or lock
)

// siteMap is one site while it is drawn. It holds only what its audience may see, so nothing else can shape the drawing.
type siteMap struct {
	draw.Figure
	*adventure.Grounds
	origin   string
	audience audience
	labels   *labels.Labels
	ground   ink.Rect
	rooms    []adventure.Room
	links    []*adventure.Link
	works    []work
	doors    []door
	salt     int
	isBuried bool       // its rooms are in a mound or a crag
	busy     []ink.Rect // what lettering must keep off
	keys     []draw.Key
}

// Draw draws the referee's map.
func Draw(d *adventure.Dungeon, l *labels.Labels) *draw.Figure {
	return &drawSite(d, forReferee, l).Figure
}

// DrawForPlayers draws what can be walked without finding a secret door. It has no numbers, traps or locks.
func DrawForPlayers(d *adventure.Dungeon, l *labels.Labels) *draw.Figure {
	return &drawSite(d, forPlayers, l).Figure
}

// DrawSeen draws the areas that the party has found. Other buildings show only their roofs.
func DrawSeen(d *adventure.Dungeon, l *labels.Labels) *draw.Figure {
	return &drawSite(d, forParty, l).Figure
}

func drawSite(d *adventure.Dungeon, whom audience, l *labels.Labels) *siteMap {
	m := known(d, whom)
	m.labels = l
	m.hangDoors()
	outdoors := slices.Concat(m.backdrop(), m.each(adventure.GroundIsle, m.isle), m.each(adventure.GroundCrag, m.crag), m.each(adventure.GroundMound, m.mound),
		m.each(adventure.GroundDitch, m.ditch), m.each(adventure.GroundMoat, m.moat), m.scatter(),
		m.each(adventure.GroundTiers, m.tiers), m.each(adventure.GroundYard, m.yard), m.each(adventure.GroundTrack, m.track),
		m.clearings(), m.caverns(), m.each(adventure.GroundPond, m.pond), m.floods(),
		m.each(adventure.GroundThicket, m.thicket), m.each(adventure.GroundBridge, m.bridge), m.trees(), m.gasbag())
	panel := [][]ink.Point{m.ground.Corners()}
	m.Plan = slices.Concat(
		[]ink.Shape{ink.Group{Clip: panel, Shapes: outdoors}, ink.Path{Lines: panel, Closed: true, Stroke: ink.Black, Width: draw.Medium}},
		m.buildings(), m.fittings(), m.doorLeaves(), m.stairs(), m.furniture())
	m.Unhatched = append([]ink.Shape{draw.FillRect(m.Frame, ink.White)}, m.Plan...)
	m.Sketch = []ink.Shape{draw.FillRect(m.ground, ink.Faint)}
	m.LeastScale, m.Marks = 5, m.marks
	m.Keys = m.legend()
	return m
}

// each draws the works of one kind.
func (m *siteMap) each(kind adventure.GroundKind, picture func(work) []ink.Shape) (shapes []ink.Shape) {
	for _, w := range m.of(kind) {
		shapes = append(shapes, picture(w)...)
	}
	return shapes
}

func (m *siteMap) of(kinds ...adventure.GroundKind) (works []work) {
	for _, w := range m.works {
		if slices.Contains(kinds, w.Kind) {
			works = append(works, w)
		}
	}
	return works
}

// noise is from 0 to 1, and differs from one site to the next.
func (m *siteMap) noise(at ink.Point, salt int) float64 { return draw.PointNoise(at, m.salt+salt) }
