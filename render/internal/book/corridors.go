package book

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
)

// mostServed is how many places a corridor's entry names before it leaves the rest to the map.
const mostServed = 6

// corridor names a junction of the referee's own map by where it leads. Unlike one that was dug, it may hold stairs and
// doors of its own, or lead nowhere.
func (e editor) corridor(id, from string) string {
	type stretch struct{ id, behind string }
	var served []string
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
				next.behind = e.Say("behind-" + string(link.Kind))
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
			served = append(served, name+next.behind)
		}
	}
	if len(served) > mostServed {
		served = append(served[:mostServed-1], e.Say("to-others"))
	}
	switch list := strings.Join(served, e.Say("or")); {
	case served == nil && len(e.Ways(id)) > 1:
		return e.Say("to-loop")
	case served == nil:
		return e.Say("to-dead-end")
	case forks:
		return e.Say("junction", "list", list)
	default:
		return e.Say("to-corridor", "list", list)
	}
}
