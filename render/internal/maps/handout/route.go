package handout

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
)

// treasureRoute is the way across one level to a cache.
type treasureRoute struct {
	start  *adventure.Link   // a stair or an entrance
	rooms  []string          // from the start
	links  []*adventure.Link // between them
	secret *adventure.Link   // the door that it stops at, if the cache lies behind one
}

func isOrdinary(link *adventure.Link) bool { return link.Kind != adventure.Secret }

// routeTo finds the way to a room that passes no secret door or, failing that, the way to the door nearest to it.
func routeTo(ways *routes.Map, to string) (route treasureRoute) {
	open := ways.Steps(adventure.Outside, isOrdinary)
	anyWay := func(*adventure.Link) bool { return true }
	stairIn := func(id string, fromAbove bool) *adventure.Link {
		for _, link := range ways.Ways(id) {
			if link.Kind.Descends() && (!fromAbove || link.To == id && link.Kind != adventure.Chute) {
				return link
			}
		}
		return nil
	}
	isOpen := func(id string) bool { _, found := open[id]; return found }
	rooms, links := searchBack(ways, to, anyWay, isOpen)
	if rooms == nil { // this part of the level is entered only from a hidden part of another
		isOpen = func(id string) bool {
			found, _ := searchBack(ways, id, isOrdinary, func(id string) bool { return stairIn(id, false) != nil })
			return found != nil
		}
		rooms, links = searchBack(ways, to, anyWay, isOpen)
	}
	if len(links) > 0 {
		to, route.secret = rooms[0], links[0]
	}
	for _, fromAbove := range []bool{true, false} {
		route.rooms, route.links = searchBack(ways, to, isOrdinary, func(id string) bool { return stairIn(id, fromAbove) != nil && isOpen(id) })
		if route.rooms != nil {
			route.start = stairIn(route.rooms[0], fromAbove)
			return route
		}
	}
	route.rooms = []string{to}
	return route
}

// searchBack returns the shortest way on one level to a room, from any that passes a test.
func searchBack(ways *routes.Map, to string, passable func(*adventure.Link) bool, isStart func(string) bool) (rooms []string, links []*adventure.Link) {
	onward := map[string]*adventure.Link{to: nil}
	for queue := []string{to}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if isStart(at) {
			for rooms = []string{at}; onward[at] != nil; rooms = append(rooms, at) {
				links, at = append(links, onward[at]), routes.Beyond(onward[at], at)
			}
			return rooms, links
		}
		for _, link := range ways.Ways(at) {
			before := routes.Beyond(link, at)
			if _, seen := onward[before]; !seen && routes.OnLevel(link) && passable(link) && (!link.OneWay || link.To == at) {
				onward[before], queue = link, append(queue, before)
			}
		}
	}
	return nil, nil
}
