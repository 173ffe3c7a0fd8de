package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// keyRange is how many of the rooms last walked may hold the key to the next lock.
const keyRange = 20

type keyLook struct{ Key, Lock string }

// hideKeys walks the dungeon as a party would from the first way in, and puts the key to each lock that stops it in a room already walked.
// So no key is behind its own lock, or behind one whose key is behind that. It passes no chute, which might strand a
// party, and a secret door only when nothing else is left.
func (w weaver) hideKeys(r table.Roller) {
	var walked []*adventure.Room
	var locks, secrets []*adventure.Link
	seen, met := map[string]bool{}, map[*adventure.Link]bool{}
	var walk func(id string)
	walk = func(id string) {
		if seen[id] || id == adventure.Outside {
			return
		}
		if seen[id] = true; w.Room(id).Stock != adventure.Junction {
			walked = append(walked, w.Room(id))
		}
		for _, link := range w.Ways(id) {
			switch {
			case met[link] || link.OneWay:
			case link.Kind == adventure.Locked:
				locks, met[link] = append(locks, link), true
			case link.Kind == adventure.Secret:
				secrets, met[link] = append(secrets, link), true
			default:
				walk(routes.Beyond(link, id))
			}
		}
	}
	for _, start := range w.starts() {
		walked = nil
		for walk(start); len(locks)+len(secrets) > 0; {
			var link *adventure.Link
			if len(locks) == 0 {
				link, secrets = secrets[0], secrets[1:]
			} else if link, locks = locks[0], locks[1:]; walked != nil { // a lock that comes before any room has no key
				w.hideKey(r.Fork(), link, walked)
			}
			walk(link.From)
			walk(link.To)
		}
	}
}

// starts are the ways in and, since the referee's map may be in several parts, all of its rooms.
func (w weaver) starts() (ids []string) {
	for _, link := range w.Ways(adventure.Outside) {
		ids = append(ids, link.To)
	}
	if !w.Levels[0].Imported {
		return ids[:1]
	}
	for _, room := range w.rooms {
		ids = append(ids, room.ID)
	}
	return ids
}

func (w weaver) hideKey(r table.Roller, door *adventure.Link, walked []*adventure.Room) {
	var near []*adventure.Room
	for i := len(walked) - 1; i >= 0 && len(near) < keyRange; i-- {
		if w.Level(walked[i].ID) == w.Level(door.To) {
			near = slices.Insert(near, 0, walked[i])
		}
	}
	apart := func(room *adventure.Room) bool {
		return room.ID != door.From && room.ID != door.To && !isFinale(room) && !room.Dangerous
	}
	if !slices.ContainsFunc(near, apart) {
		near = walked
	}
	room := preferably(r, near[max(len(near)-keyRange, 0):],
		func(room *adventure.Room) bool {
			return apart(room) && !slices.ContainsFunc(w.module.Keys, func(key adventure.Key) bool { return key.At == room.ID })
		}, apart)
	where, carried := w.keyPlace(r, room)
	look := table.Next[keyLook](w.dealer, r, "key-look")
	door.Key = room.ID
	w.module.Keys = append(w.module.Keys, adventure.Key{
		At: room.ID, From: door.From, To: door.To,
		Name: r.Fill(look.Key, nil), Lock: r.Fill(look.Lock, nil), Where: where, Carried: carried,
	})
}

func (w weaver) keyPlace(r table.Roller, room *adventure.Room) (where string, carried bool) {
	if hasMonsters(room) && creature.HasHands(r, occupant(room)) {
		return r.Line("lines", "key-carried", table.Values{"captors": occupants(r, room), "where": w.dealer.Text(r, "key-carried", nil)}), true
	}
	return w.dealer.Text(r, "key-place", nil), false
}
