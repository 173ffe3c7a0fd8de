package layout

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
)

// roomsPerSecret is how many rooms a level has for each hidden room, and for each secret short cut.
const roomsPerSecret = 12

// HangDoors gives a kind to each link on one level. Secret doors hide a few dead ends and short cuts, and never the
// only way to more than one room. The rest take the kind that door rolls. No entrance is made a dead end by a lock
// or a secret.
func HangDoors(roll *dice.Stream, m *routes.Map, level *adventure.Level, door func() adventure.LinkKind) {
	var doorways []*adventure.Link
	rooms := routes.Keyed(*level)
	for _, room := range rooms {
		for _, link := range m.Ways(room.ID) {
			if link.To == room.ID && routes.OnLevel(link) {
				if link.Kind = door(); m.IsEntrance(link.From) || m.IsEntrance(link.To) {
					if link.Kind == adventure.Locked {
						link.Kind = adventure.Stuck
					}
					continue
				}
				doorways = append(doorways, link)
			}
		}
	}
	doorways = dice.Shuffled(roll, doorways)
	slices.SortStableFunc(doorways, func(a, b *adventure.Link) int { return cmp.Compare(len(a.Cells)/4, len(b.Cells)/4) })
	hidden := (len(rooms) + roomsPerSecret - roomsPerLoop) / roomsPerSecret
	shortCuts, finale := hidden, ""
	if level == &m.Levels[len(m.Levels)-1] {
		finale = Finales(m)[0].ID
	}
	for _, link := range doorways {
		deadEnd := len(m.Ways(link.To)) == 1
		if deadEnd && hidden > 0 && link.To != finale {
			link.Kind, hidden = adventure.Secret, hidden-1
		} else if !deadEnd && shortCuts > 0 && hasWayRound(m, link) {
			link.Kind, shortCuts = adventure.Secret, shortCuts-1
		}
	}
}

func hasWayRound(m *routes.Map, link *adventure.Link) bool {
	_, found := m.Steps(link.From, func(other *adventure.Link) bool {
		return other != link && other.Kind != adventure.Secret && routes.OnLevel(other)
	})[link.To]
	return found
}
