package chapters

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
)

// mostServed is how many places a corridor's entry names before it leaves the rest to the map.
const mostServed = 6

// stretch is a place, and the kind of door that it lies behind, if any.
type stretch struct {
	id     string
	behind adventure.LinkKind
}

// corridor names a junction of the referee's own map by where it leads. Unlike one that was dug, it may hold stairs and
// doors of its own, or lead nowhere.
func (e editor) corridor(id, from string) string {
	var served []stretch // by name
	seen, forks := map[string]bool{id: true, from: true}, false
	for queue := []stretch{{id: id}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		ways := slices.Concat(e.Ways(at.id), routes.LooseEnds(e.Level(id), at.id))
		forks = forks || len(ways) > 2
		for _, link := range ways {
			next := stretch{routes.Beyond(link, at.id), at.behind}
			if seen[next.id] || next.id == "" && !link.Kind.Descends() {
				continue
			}
			seen[next.id] = true
			room, name := e.Room(next.id), roomid.Ref(next.id)
			isJunction := room != nil && room.Stock == adventure.Junction
			if link.Kind == adventure.Secret || isJunction && link.Kind != adventure.Open && next.behind == "" {
				next.behind = link.Kind
			}
			switch {
			case isJunction:
				queue = append(queue, next)
				continue
			case next.id == adventure.Outside:
				name = e.Say("to-outside")
			case next.id == "":
				name = e.Say("to-stairs")
			}
			served = append(served, stretch{name, next.behind})
		}
	}
	switch list := e.destinations(served); {
	case served == nil && len(e.Ways(id)) > 1:
		return e.Say("to-loop")
	case served == nil:
		return e.Say("to-dead-end")
	case forks:
		return e.Say("to-junction", "list", list)
	default:
		return e.Say("to-corridor", "list", list)
	}
}

// destinations names the nearest places, those behind each kind of door together: "5; 6 or 9, past a portcullis".
func (e editor) destinations(served []stretch) string {
	var groups []string
	shown := served[:min(len(served), mostServed)]
	for _, kind := range []adventure.LinkKind{"", adventure.Door, adventure.Stuck, adventure.Locked, adventure.Portcullis, adventure.Secret} {
		var names []string
		for _, place := range shown {
			if place.behind == kind {
				names = append(names, place.id)
			}
		}
		if list := e.Either(names); names != nil && kind == "" {
			groups = append(groups, list)
		} else if names != nil {
			groups = append(groups, e.Say("behind-"+string(kind), "list", list))
		}
	}
	if len(shown) < len(served) {
		groups = append(groups, e.Say("to-others"))
	}
	return strings.Join(groups, e.Say("semicolon"))
}
