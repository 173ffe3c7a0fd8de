package dress

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// inStyle makes the referee's level built halls, unless the recipe says otherwise.
func inStyle(d adventure.Dungeon, style adventure.Style) adventure.Dungeon {
	level := &d.Levels[0]
	if level.Style = style; style == adventure.Mixed {
		level.Style = adventure.Halls
	}
	for _, room := range routes.Keyed(*level) {
		if style == adventure.Caves {
			room.Shape = adventure.Cave
		}
	}
	return d
}

// drawn speaks of the pillars and water that the referee has put in a room.
func (s site) drawn(dealer *table.Dealer) string {
	if s.Structure != "" {
		return ""
	}
	var names, sentences []string
	switch pillars := len(s.Furniture); {
	case pillars == 1:
		names = append(names, "map-pillar")
	case pillars > 1:
		names = append(names, "map-pillars")
	}
	switch wet := len(s.Water); {
	case wet == len(s.Cells):
		names = append(names, "map-flood")
	case wet > 0:
		names = append(names, "map-water")
	}
	for _, name := range names {
		sentences = append(sentences, dealer.Text(s.prose, name, nil))
	}
	return strings.Join(sentences, " ")
}

// mostFurnished is the squares of the largest room that any purpose is written for.
const mostFurnished = 900

// suits keeps furniture from changing what the referee drew, and from standing in water where it could not.
func (s site) suits(furniture []layout.Furniture) bool {
	return !s.level.Imported || !slices.ContainsFunc(furniture, func(f layout.Furniture) bool {
		return f.Kind == "pillar" || f.Kind == "column" || f.Kind == "pool" || len(s.Cells) > mostFurnished || s.Water != nil && slices.Contains(dryPieces(), f.Kind)
	})
}

// dryPieces cannot stand in water.
func dryPieces() []string {
	return []string{"pit", "pool", "hearth", "brazier", "fungus", "circle", "bed"}
}

// describeCorridors tells of each entrance and secret door that opens on no room, in the entry of the nearest.
func describeCorridors(r table.Roller, m *routes.Map) {
	isRoom := func(id string) bool { return id != adventure.Outside && m.Room(id).Stock != adventure.Junction }
	for _, link := range m.Links {
		if link.Text == "" || isRoom(link.From) || isRoom(link.To) {
			continue
		}
		heading := "secret"
		if link.From == adventure.Outside {
			heading = "entrance"
		}
		if near := m.NextDoor(link.To); len(near) > 0 {
			near[0].Looks = append(near[0].Looks, adventure.Look{At: r.Line("map-lines", heading, nil), Text: link.Text})
		}
	}
}
