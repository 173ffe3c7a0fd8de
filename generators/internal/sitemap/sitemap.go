// Package sitemap turns the entry of a lair, a ruin or a stronghold into a small dungeon: it chooses a plan, describes
// its areas, shares the entry's creatures and treasure among them, and says how it answers an attack.
package sitemap

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/dungeon/dress"
	"github.com/delvepress/delvepress/generators/internal/sitemap/plans"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Order is a site to be mapped.
type Order struct {
	adventure.Site
	Letter, Hex    string
	Realm, Terrain string
	// Buildings are a stronghold's, as the domains appendix values them.
	Buildings []adventure.Building
}

// seatFact is stored with the area where the chief lives.
const seatFact = "seat"

// guardedFact is stored with one whose creatures were set there to guard something, and stay by it.
const guardedFact = "guarded"

// Seat returns the id of that area.
func Seat(d *adventure.Dungeon) string {
	rooms := d.Levels[0].Rooms
	return rooms[max(slices.IndexFunc(rooms, func(room adventure.Room) bool { return slices.Contains(room.Facts, seatFact) }), 0)].ID
}

// survey is a site while it is mapped.
type survey struct {
	Order
	r      table.Roller
	dealer *table.Dealer
	brief  plans.Brief
	plan   plans.Plan
	facts  *table.Facts
}

// Map returns the site as a dungeon, at the depth of the roller's place. Every creature and coin of the order is in one of
// its rooms.
func Map(r table.Roller, dealer *table.Dealer, order Order) (adventure.Dungeon, error) {
	s := &survey{Order: order, r: r, dealer: dealer}
	s.brief = s.briefFor()
	var err error
	if s.plan, err = plans.Draw(r.At("plan").Stream, order.Letter, s.brief); err != nil {
		return adventure.Dungeon{}, cmp.Or(r.Err(), err)
	}
	s.facts = s.factsOfSite()
	s.describe()
	s.shareCreatures()
	s.shareTreasure()
	d := s.dungeon()
	ways := routes.Of(&d)
	for i, link := range d.Links {
		if link.Kind == adventure.Secret {
			d.Links[i].Text = dress.SecretDoor(r.At("secret"), dealer, ways, &d.Links[i])
		}
	}
	Defend(r, dealer, &d)
	return d, r.Err()
}

func (s *survey) dungeon() adventure.Dungeon {
	level := adventure.Level{
		Depth: s.r.Where.Depth, Name: s.Name, Style: adventure.Halls, Width: s.plan.Width, Height: s.plan.Height,
		Wandering: []adventure.Wanderer{},
	}
	grounds := &adventure.Grounds{Realm: s.brief.Realm, Terrain: s.Terrain, Height: s.plan.Ground, Ruined: s.brief.Ruined, Razed: s.brief.Razed, Works: s.plan.Works}
	var ids []string
	for i, a := range s.plan.Areas {
		level.Rooms, ids = append(level.Rooms, a.Room), append(ids, a.ID)
		if a.Shape == adventure.Cave {
			level.Style = adventure.Caves
		}
		if a.Floor == 0 {
			continue
		}
		if a.Floor != s.plan.Areas[i-1].Floor {
			grounds.Floors = append(grounds.Floors, adventure.Floor{Name: s.floorName(a.Floor)})
		}
		floor := &grounds.Floors[len(grounds.Floors)-1]
		floor.Rooms = append(floor.Rooms, a.ID)
	}
	if body := s.mainBody(); body >= 0 {
		level.Residents = []adventure.Resident{{Monster: s.Monsters[body].ID, Rooms: ids}}
	}
	return adventure.Dungeon{
		ID: s.Letter, Kind: adventure.DungeonKind(s.Kind), Name: s.Name, Hex: s.Hex, Origin: string(s.brief.Kind), Approach: s.Description,
		Levels: []adventure.Level{level}, Links: s.plan.Links, Grounds: grounds,
	}
}

func (s *survey) floorName(floor int) string {
	key := "floor-" + strconv.Itoa(floor)
	switch {
	case s.brief.Kind == plans.Ship:
		key = "lower-deck"
	case floor < 0:
		key = "cellar"
	}
	return s.r.Line("site-lines", key, nil)
}

// mainBody is the index of the rank and file, or -1 if nobody is there. A stronghold's are its most numerous.
func (s *survey) mainBody() int {
	if s.Kind != adventure.StrongholdSite || len(s.Monsters) == 0 {
		return min(len(s.Monsters)-1, 0)
	}
	most := slices.MaxFunc(s.Monsters, func(a, b adventure.Group) int { return a.Count - b.Count })
	return slices.IndexFunc(s.Monsters, func(g adventure.Group) bool { return g.Count == most.Count })
}

func (s *survey) factsOfSite() *table.Facts {
	f := table.Knowing(s.brief.Realm, s.Terrain, string(s.Kind))
	f.Note("ruined", s.brief.Ruined)
	f.Note("razed", s.brief.Razed)
	f.Note("kept", !s.brief.Ruined)
	f.Note("hands", s.brief.Hands)
	f.Note("beast", !s.brief.Hands)
	f.Note("talks", len(s.Monsters) > 0 && creature.Talks(s.r, s.Monsters[0].ID))
	f.Note("tents", s.brief.Kind == "camp")
	return f
}

// areas returns those that have the first of some posts that any has, or else the seat.
func (s *survey) areas(posts ...plans.Post) []*plans.Area {
	for _, post := range append(posts, plans.Seat) {
		if found := slices.DeleteFunc(slices.Clone(s.plan.Areas), func(a *plans.Area) bool { return a.Posts&post == 0 }); len(found) > 0 {
			return found
		}
	}
	return s.plan.Areas
}

func (s *survey) seat() *plans.Area { return s.areas()[0] }
