package serve

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/screen"
)

// place is a room, a hex or a building, as its tools and forms need it.
type place struct {
	ID, Name             string
	Description, Players string
	Note                 string
	State                adventure.State
	IsRoom, IsBuilding   bool
	// Site is the kind that a hex has, if it has one.
	Site     adventure.SiteKind
	IsMapped bool
	// Neighbours are the rooms that a door of a room's may lead to.
	Neighbours []*adventure.Room
}

// placeIn reports whether a module has a place with that anchor.
func placeIn(m *adventure.Module, anchor string) (place, bool) {
	for i := range m.Dungeons {
		plan := routes.Of(&m.Dungeons[i])
		if room := plan.Room(anchor); room != nil {
			return place{
				ID: anchor, Name: room.Name, Description: room.Description, Players: room.Players, Note: room.Note, State: room.State,
				IsRoom: true, Neighbours: plan.NextDoor(anchor),
			}, true
		}
	}
	for _, h := range cmp.Or(m.Region, &adventure.Region{}).Hexes {
		site := cmp.Or(h.Site, &adventure.Site{})
		if h.ID == anchor {
			return place{
				ID: anchor, Name: site.Name, Description: site.Description, Players: site.Players, Note: h.Note, State: h.State,
				Site: site.Kind, IsMapped: site.Plan != nil || m.SiteIn(anchor) != nil,
			}, true
		}
		for _, b := range cmp.Or(site.Plan, &adventure.TownPlan{}).Keyed {
			if screen.BuildingAnchor(b) == anchor {
				return place{ID: anchor, Name: b.Name, IsBuilding: true}, true
			}
		}
	}
	return place{}, false
}

// CanBeMapped leaves it to the change to say why a site of a likely kind cannot be.
func (p place) CanBeMapped() bool {
	return !p.IsMapped && !slices.Contains([]adventure.SiteKind{"", adventure.LandmarkSite, adventure.DungeonSite}, p.Site)
}

// CanTakeDungeon is true of a hex where no one lives and there is none yet.
func (p place) CanTakeDungeon() bool {
	return !p.IsRoom && !p.IsMapped && !p.Site.IsSettled() && p.Site != adventure.DungeonSite
}

// words are the inputs that open with what the place has now.
func (p place) words() url.Values {
	return url.Values{"name": {p.Name}, "description": {p.Description}, "players": {p.Players}, "note": {p.Note}}
}

// reworded returns what an input holds, or nothing if that is what the form opened with.
func (p place) reworded(v visit, field string) string {
	if slices.Equal(strings.Fields(v.text(field)), strings.Fields(p.words().Get(field))) {
		return ""
	}
	return v.text(field)
}

type toolsPage struct {
	place
	// Unkeyed is an entry to put them in, for a hex that the book has none for.
	Unkeyed *screen.Entry
}

// tools are what can be done at an entry.
func (s *Server) tools(v visit, m opened) error {
	p, found := placeIn(m.Module, v.text("id"))
	if !found {
		return v.send(typeOf(".html"), nil)
	}
	page := toolsPage{place: p}
	if entry, isUnkeyed := m.screen.Unkeyed(p.ID); isUnkeyed {
		page.Unkeyed = &entry
	}
	return v.show("tools", page)
}
