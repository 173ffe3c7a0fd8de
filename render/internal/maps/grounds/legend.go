package grounds

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// key adds one of a site's own signs to the legend, once.
func (m *siteMap) key(name string, sample func() []ink.Shape) {
	label := "legend-work-" + name
	if name == "water" {
		label = "legend-water"
	}
	if words := m.labels.Say(label); !slices.ContainsFunc(m.keys, func(k draw.Key) bool { return k.Name == words }) {
		m.keys = append(m.keys, draw.Key{Name: words})
		at := len(m.keys) - 1
		m.keys[at].Sample = sample()
	}
}

// symbol is key for one that dungeons have too.
func (m *siteMap) symbol(name string, picture func(draw.Pen)) {
	k := draw.Key{Name: m.labels.Say("legend-" + name)}
	if !slices.ContainsFunc(m.keys, func(other draw.Key) bool { return other.Name == k.Name }) {
		picture(draw.InCell(&k.Sample, adventure.Cell{}, adventure.North))
		m.keys = append(m.keys, k)
	}
}

// legend lists north and the scale, and then every sign in the order in which it was drawn.
func (m *siteMap) legend() []draw.Key {
	square := ruled([][]ink.Point{append(unitSquare().Corners(), ink.Point{})})
	square.Stroke = ink.Dark
	keys := []draw.Key{
		{Sample: draw.NorthArrow(), Name: m.labels.Say("legend-north")},
		{Sample: []ink.Shape{square}, Name: m.labels.Say("legend-square", "length", m.labels.Squares(1))},
	}
	if m.audience == forReferee && slices.ContainsFunc(m.rooms, func(room adventure.Room) bool { return len(room.Monsters) > 0 }) {
		keys = append(keys, draw.Key{Sample: []ink.Shape{fill(sampleDisc().lines(), ink.Black)}, Name: m.labels.Say("legend-occupied")})
	}
	return append(keys, m.keys...)
}

func unitSquare() ink.Rect { return ink.Rect{Max: ink.Point{X: 1, Y: 1}} }

func sampleLine() [][]ink.Point { return [][]ink.Point{{{Y: 0.5}, {X: 1, Y: 0.5}}} }

func sampleDisc() work {
	return outlined(adventure.Groundwork{Line: []adventure.Peg{{X: 5, Y: 5}}, Radius: 4})
}

func waterSample() []ink.Shape {
	shapes := []ink.Shape{draw.FillRect(unitSquare(), ink.Pale)}
	symbols.Ripple(draw.InCell(&shapes, adventure.Cell{}, adventure.North))
	return shapes
}
