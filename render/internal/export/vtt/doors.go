package vtt

import (
	"math"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/level"
)

// doorList tells the referee what the format cannot: which doors are secret, locked, stuck or portcullises.
func doorList(d *adventure.Dungeon, index int, table level.Tabletop, s scene, picture string, pixels int, l *labels.Labels) []byte {
	whole := func(n float64) string { return strconv.Itoa(int(math.Round(n))) }
	m := routes.Of(d)
	name := func(id string) string {
		if room := m.Room(id); room == nil || room.Stock == adventure.Junction {
			return l.Say("vtt-passage")
		}
		return id
	}
	var lists []string
	for _, kind := range []adventure.LinkKind{adventure.Secret, adventure.Locked, adventure.Stuck, adventure.Portcullis} {
		list := ""
		for i, door := range table.Doorways {
			if door.Link.Kind != kind {
				continue
			}
			at := s.Portals[i].Position
			line := l.Say("vtt-door", "x", whole(at.X), "y", whole(at.Y), "room", name(door.Room), "beyond", name(routes.Beyond(door.Link, door.Room)))
			if door.Link.Key != "" {
				line = l.Say("vtt-keyed-door", "door", line, "key", door.Link.Key)
			}
			list += "\n  " + line
		}
		if list != "" {
			lists = append(lists, l.Say("legend-"+string(kind))+list)
		}
	}
	advice := l.Say("vtt-advice")
	if lists == nil {
		advice = l.Say("vtt-none")
	}
	size := s.Resolution.Size
	paragraphs := append([]string{
		l.Say("vtt-title", "dungeon", d.Name, "count", strconv.Itoa(index+1)),
		l.Say("vtt-grid", "file", picture, "width", whole(size.X), "height", whole(size.Y), "length", l.Measure("ft", 5), "pixels", strconv.Itoa(pixels)),
		advice,
	}, lists...)
	return []byte(strings.Join(paragraphs, "\n\n") + "\n")
}
