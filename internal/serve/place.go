package serve

import (
	"cmp"
	"errors"
	"net/http"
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
	Site        adventure.SiteKind
	IsMapped    bool
	isOpenWater bool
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
				Site: site.Kind, IsMapped: site.Plan != nil || m.SiteIn(anchor) != nil, isOpenWater: h.Site == nil && h.Terrain == "water",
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
	return !p.IsRoom && !p.isOpenWater && !p.IsMapped && !p.Site.IsSettled() && p.Site != adventure.DungeonSite
}

// CanBeRerolled is false where a change would always leave the place alone, as is CanBeRestocked.
func (p place) CanBeRerolled() bool {
	return !p.isOpenWater && p.Site != adventure.DungeonSite && (!p.IsMapped || p.isTown())
}

// CanBeRestocked is as CanBeRerolled.
func (p place) CanBeRestocked() bool { return p.CanBeRerolled() && !p.isTown() }

func (p place) isTown() bool { return p.Site == adventure.TownSite || p.Site == adventure.VillageSite }

// CanBeRenamed is false of a building that is called only by what it is, as "the market" is.
func (p place) CanBeRenamed() bool {
	return p.Name != "" && (!p.IsBuilding || p.Name != strings.ToLower(p.Name))
}

// wasInput and an input's name hold what that opened with.
const wasInput = "was-"

// words are the inputs that open with what the place has now.
func (p place) words() url.Values {
	return url.Values{"name": {p.Name}, "description": {p.Description}, "players": {p.Players}, "note": {p.Note}}
}

// reworded reports whether the referee has altered an input. It refuses, once, to put that over what someone else has
// written there since the form was opened.
func (p place) reworded(v visit, field string) (bool, error) {
	isSame := func(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }
	now := p.words().Get(field)
	was := now
	if v.Form.Has(wasInput + field) {
		was = v.text(wasInput + field)
	}
	switch {
	case !v.Form.Has(field) || isSame(v.text(field), was):
		return false, nil
	case !isSame(was, now):
		return false, refusal{error: errors.New(v.say("rewritten", "text", now)), status: http.StatusConflict, field: field, now: &now}
	}
	return true, nil
}

type toolsPage struct {
	place
	// Unkeyed is an entry to put them in, for a hex that the book has none for.
	Unkeyed *screen.Entry
	// Edition tells a page that has another that it is out of date.
	Edition string
}

// tools are what can be done at an entry.
func (s *Server) tools(v visit, m opened) error {
	p, found := placeIn(m.Module, v.text("id"))
	if !found {
		return v.send(typeOf(".html"), nil)
	}
	page := toolsPage{place: p, Edition: m.Edition}
	if entry, isUnkeyed := m.screen.Unkeyed(p.ID); isUnkeyed {
		page.Unkeyed = &entry
	}
	return v.show("tools", page)
}
