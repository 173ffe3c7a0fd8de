package level

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// masonry is where a level's walls and doors stand. Its pictures and a tabletop's lines of sight both come from it.
type masonry struct {
	circuits   []circuit
	walls      [][]ink.Point // the circuits, as outlines
	partitions [][]ink.Point
	passages   []secretPassage
	doorways   []Doorway
}

// Doorway is a door, from one jamb to the other.
type Doorway struct {
	Link *adventure.Link
	Room string // that it opens into
	Ends [2]ink.Point

	mouth draw.Edge // of that room
}

func (d Doorway) centre() ink.Point { return d.Ends[0].Plus(d.Ends[1]).Times(0.5) }

// secretPassage is dug up to the back of its rooms' walls.
type secretPassage struct {
	link *adventure.Link
	wall circuit
}

func (p *plan) build() masonry {
	m := masonry{partitions: p.partitions()}
	for _, link := range p.links {
		if mouths := p.mouths(link); len(mouths) > 0 && !link.Kind.Descends() && link.Kind != adventure.Open && link.Kind != adventure.Secret {
			m.doorways = append(m.doorways, p.hang(link, mouths[len(mouths)-1]))
		}
	}
	m.circuits = p.traceWalls()
	m.walls = linesOf(m.circuits)
	for _, link := range p.links {
		if link.Kind == adventure.Secret {
			m.digSecret(p, link)
		}
	}
	return m
}

// hang sets a door in the middle of its cell if that has a straight wall on each hand, and otherwise on the threshold.
func (p *plan) hang(link *adventure.Link, mouth draw.Edge) Doorway {
	c, out := mouth.Facing().Cell, 0.5
	if p.isNatural(c) || !p.isWalled(draw.Edge{Cell: c, Side: mouth.Side.Turn(1)}) || !p.isWalled(draw.Edge{Cell: c, Side: mouth.Side.Turn(-1)}) {
		out = 0
		p.pin(mouth)
	}
	return Doorway{Link: link, Room: p.roomAt[mouth.Cell].ID, Ends: [2]ink.Point{mouth.At(symbols.Jamb-0.5, out), mouth.At(0.5-symbols.Jamb, out)}, mouth: mouth}
}

// jambs returns the stubs of wall on each side of a door.
func (d Doorway) jambs() [][]ink.Point {
	across := draw.Unit(d.mouth.Side.Turn(1)).Times(symbols.Jamb)
	return [][]ink.Point{{d.Ends[0].Minus(across), d.Ends[0]}, {d.Ends[1], d.Ends[1].Plus(across)}}
}

// digSecret traces a passage by itself, and gives it for each end the stretch of the room's wall that is its door.
func (m *masonry) digSecret(p *plan, link *adventure.Link) {
	alone := &plan{Level: &adventure.Level{Style: p.Style}, floor: grid.Set{}}
	for _, c := range link.Cells {
		alone.dig(c)
	}
	var near [][]ink.Point
	if p.Style == adventure.Caves {
		near = ink.CroppedLines(m.walls, draw.AreaOf(grid.Around(link.Cells...)).Grown(2))
	}
	for _, wall := range alone.traceWalls() {
		for i, s := range wall {
			if p.Style == adventure.Caves { // a chamber may bulge into the passage
				wall[i].points = slices.DeleteFunc(slices.Clone(s.points), func(at ink.Point) bool { return draw.Encloses(near, at) })
			}
		}
		for _, mouth := range p.mouths(link) {
			i, door := slices.IndexFunc(wall, func(s stretch) bool { return s.Edge == mouth.Facing() }), m.wallAt(mouth)
			if i < 0 || door == nil {
				continue
			}
			m.doorways = append(m.doorways, Doorway{Link: link, Room: p.roomAt[mouth.Cell].ID, Ends: [2]ink.Point{door[0], door[len(door)-1]}, mouth: mouth})
			slices.Reverse(door)
			wall[i].points = door
		}
		if wall = slices.DeleteFunc(wall, func(s stretch) bool { return len(s.points) == 0 }); len(wall) > 0 {
			m.passages = append(m.passages, secretPassage{link, wall})
		}
	}
}

func (m *masonry) wallAt(e draw.Edge) []ink.Point {
	for _, c := range m.circuits {
		if i := slices.IndexFunc(c, func(s stretch) bool { return s.Edge == e }); i >= 0 {
			return c.whole(i)
		}
	}
	return nil
}
