package grounds

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// known returns a site as if nothing that its audience may not see had been built.
func known(d *adventure.Dungeon, whom audience) *siteMap {
	level, shown := d.Levels[0], shownIn(d, whom)
	grounds := *d.Grounds
	m := &siteMap{Grounds: &grounds, origin: d.Origin, audience: whom, salt: 97*level.Width + grounds.Height}
	m.ground = ink.Rect{Max: ink.Point{X: float64(level.Width), Y: float64(grounds.Height)}}
	m.rooms = slices.DeleteFunc(slices.Clone(level.Rooms), func(room adventure.Room) bool { return !shown[room.ID] })
	m.Floors = slices.DeleteFunc(slices.Clone(m.Floors), func(f adventure.Floor) bool {
		return !slices.ContainsFunc(f.Rooms, func(id string) bool { return shown[id] })
	})
	if m.Frame = m.ground; len(m.Floors) > 0 {
		m.Frame.Max.Y = float64(level.Height)
	}
	if whom != forTabletop {
		m.Frame = m.Frame.Grown(0.1)
	}
	for i, link := range d.Links {
		both, either := shown[link.From] && shown[link.To], shown[link.From] || shown[link.To]
		if link.Kind != adventure.Secret && either || both && whom != forPlayers {
			m.links = append(m.links, &d.Links[i])
		}
	}
	m.isBuried = slices.ContainsFunc(grounds.Works, func(w adventure.Groundwork) bool {
		return w.Kind == adventure.GroundMound || w.Kind == adventure.GroundCrag
	})
	for _, stored := range grounds.Works {
		w := outlined(stored)
		isOutdoors := w.box.Min.Y < m.ground.Max.Y
		switch {
		case w.To != "" && w.To != w.Room:
			if m.joins(w.Room, w.To) {
				m.works = append(m.works, w)
			}
		case w.Room == "" && (isOutdoors || m.isOnKnownFloor(w)), shown[w.Room]:
			m.works = append(m.works, w)
		case w.Room != "" && isOutdoors && !m.isBuried:
			if w.Kind, w.Room = fromOutside(w.Kind), ""; w.Kind != "" {
				m.works = append(m.works, w)
			}
		}
	}
	return m
}

func shownIn(d *adventure.Dungeon, whom audience) map[string]bool {
	walked := routes.Of(d).Steps(adventure.Outside, func(link *adventure.Link) bool { return link.Kind != adventure.Secret })
	shown := map[string]bool{}
	for _, room := range d.Levels[0].Rooms {
		switch whom {
		case forPlayers:
			shown[room.ID] = walked[room.ID] > 0
		case forParty:
			shown[room.ID] = room.State != ""
		default:
			shown[room.ID] = true
		}
	}
	return shown
}

// fromOutside is what shows of a work that has not been entered, if anything does.
func fromOutside(kind adventure.GroundKind) adventure.GroundKind {
	switch kind {
	case adventure.GroundMasonry, adventure.GroundTimber:
		return adventure.GroundRoof
	case adventure.GroundTent:
		return adventure.GroundBivouac
	case adventure.GroundFence, adventure.GroundHull, adventure.GroundTiers:
		return kind
	default:
		return ""
	}
}

func (m *siteMap) joins(a, b string) bool {
	return slices.ContainsFunc(m.links, func(link *adventure.Link) bool {
		return link.From == a && link.To == b || link.From == b && link.To == a
	})
}

func (m *siteMap) isOnKnownFloor(w work) bool {
	return slices.ContainsFunc(m.Floors, func(f adventure.Floor) bool { return m.areaOf(f).Grown(0.6).Overlaps(w.box) })
}

// areaOf is round the known rooms of a floor, of which there must be one.
func (m *siteMap) areaOf(f adventure.Floor) ink.Rect {
	var cells []adventure.Cell
	for _, room := range m.rooms {
		if slices.Contains(f.Rooms, room.ID) {
			cells = append(cells, room.Cells...)
		}
	}
	return draw.AreaOf(grid.Around(cells...))
}

func (m *siteMap) room(id string) *adventure.Room {
	if i := slices.IndexFunc(m.rooms, func(room adventure.Room) bool { return room.ID == id }); i >= 0 {
		return &m.rooms[i]
	}
	return nil
}
